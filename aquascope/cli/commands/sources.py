"""The commands about the public services."""

from typing import Annotated

import typer

from aquascope.cli.units import Units

app = typer.Typer()


@app.command()
def doctor(
    services: Annotated[list[str] | None, typer.Argument(help="Check only these, such as usgs.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Check that each public service answers as AquaScope expects. Needs a network."""
    from aquascope.cli import doctor as checking

    if not checking.doctor(services or [], as_json=as_json):
        raise typer.Exit(1)


@app.command()
def search(
    words: Annotated[list[str], typer.Argument(help='An id, a name, a river or "near PLACE".')],
    limit: Annotated[int, typer.Option(min=1, max=200, help="The most stations to list.")] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print the stations as JSON, in SI units.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")] = False,
    _units: Units = None,
) -> None:
    """Find stations, such as: Thames near Kingston."""
    from aquascope.cli import search as searching

    if not searching.search(words, limit, as_json=as_json, offline=offline):
        raise typer.Exit(1)
