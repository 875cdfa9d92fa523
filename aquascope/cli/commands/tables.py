"""The command that reads a user's file."""

from pathlib import Path
from typing import Annotated

import typer

from aquascope.cli.reader_flags import Flags, with_reader_flags
from aquascope.cli.units import Units

app = typer.Typer()


@app.command()
@with_reader_flags
def ingest(
    file: Annotated[Path, typer.Argument(help="A table as CSV, text, JSON or a workbook; - is standard input.")],
    reader: Flags,
    json: Annotated[bool, typer.Option("--json", help="Print what was read as JSON, in SI units.")] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the clean table to a new CSV file.")] = None,
    _offline: Annotated[bool, typer.Option("--offline", hidden=True)] = False,
    _units: Units = None,
) -> None:
    """Read a file of flows, levels, weather or samples, and check it."""
    from aquascope.cli.ingest import ingest

    ingest(file, reader, as_json=json, out=out)
