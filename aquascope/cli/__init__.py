"""The `aquascope` command."""

import gc
import os
import sys
from importlib import import_module
from typing import Annotated

import typer

from aquascope import __version__
from aquascope.cli.model_flags import ModelFlags, with_model_flags
from aquascope.cli.units import Units
from aquascope.core.errors import AquaScopeError, InputError

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(__version__)
        raise typer.Exit


@app.callback()
def aquascope(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Hydrological studies at a place."""


@app.command()
def explorer(
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Default: 8000, or any free port.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page when run from a terminal.")] = True,
    offline: Annotated[bool, typer.Option("--offline", help="Keep the page to the pack and its cache.")] = False,
    model: Annotated[
        str | None, typer.Option(metavar="ollama:NAME", help="Give the page a model that runs on this machine.")
    ] = None,
) -> None:
    """Serve the Explorer on this machine."""
    from aquascope.cli.server import SiteHandler, serve

    handler = SiteHandler
    if model is not None:
        from aquascope.cli.analyst import local_analyst, with_analyst

        handler = with_analyst(local_analyst(model, offline))
    serve(port, open_browser=browser and sys.stdout.isatty(), offline=offline, handler=handler)


@app.command()
@with_model_flags
def mcp(
    models: ModelFlags,
    handles: Annotated[bool, typer.Option("--handles", help="Return each workspace only as a short handle.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")] = False,
    _units: Units = None,
) -> None:
    """Serve the tools to an MCP client, over standard input and output."""
    from importlib.metadata import version

    if version("mcp").startswith("1."):
        raise InputError("The server needs version 2 of the MCP SDK. Run: pip install 'mcp>=2'")
    from aquascope.mcp_server.server import serve
    from aquascope.sources.access import open_pack

    serve(open_pack(offline), handles, models.connect(offline))


for group in ("ask", "studio", "solve", "tables", "tools", "review", "sources", "read", "gym"):
    app.add_typer(import_module(f"{__name__}.commands.{group}").app)


def main() -> None:
    # A command's imports make many objects and no garbage, and the default threshold has them searched often.
    gc.set_threshold(50_000)
    # The arrays are small, so threads only cost their start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app()
    except AquaScopeError as error:
        typer.echo(f"aquascope: {error}", err=True)
        sys.exit(2)
    finally:
        # Spares the last collection, as the process ends.
        gc.freeze()
