"""The commands about the public services."""

from typing import Annotated

import typer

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
