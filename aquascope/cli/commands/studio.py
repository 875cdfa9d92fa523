"""The commands of the Studio and the Desk."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer()


@app.command()
def studio(
    problem: Annotated[str, typer.Argument(help="What you need to know, in plain words.")],
    at: Annotated[str | None, typer.Option(help="A gauge, such as uk_ea/3400TH.")] = None,
    lat: Annotated[float | None, typer.Option(help="Latitude, with --lon, in place of --at.")] = None,
    lon: Annotated[float | None, typer.Option(help="Longitude.")] = None,
    intake: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as return_period=200.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Take the defaults and approve the plan.")] = False,
    out: Annotated[Path | None, typer.Option(help="Folder for the report. Default: studio-ID.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON, in SI units.")] = False,
    quiet: Annotated[bool, typer.Option("--quiet", help="Leave out the timeline.")] = False,
    _: Annotated[bool, typer.Option("--offline", help="Keep to the pack, as every study does.")] = False,
) -> None:
    """Run a flood study: brief, plan, gates, graded answer and report."""
    from aquascope.cli.study import Terminal

    ran = Terminal(yes=yes, json=json, quiet=quiet).study(problem, at, lat, lon, intake or [], out)
    raise typer.Exit(0 if ran else 1)
