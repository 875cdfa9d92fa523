"""The stations that some words name, one to a line."""

import msgspec
import typer

from aquascope.core.sentences import say
from aquascope.explore.finding import find_stations
from aquascope.sources.access import open_pack


def search(words: list[str], limit: int, *, as_json: bool, offline: bool) -> bool:
    """Whether any was found. What could not be searched goes to standard error."""
    found = find_stations(" ".join(words), limit, pack=open_pack(offline))
    for fact in found.facts:
        if fact.is_limit or not found.stations:
            typer.echo(say(fact).text, err=True)
    if as_json:
        typer.echo(msgspec.json.encode(found.stations))
    else:
        for row in (row for table in found.tables for row in table.rows):
            typer.echo(f"{row[0]:<18}  {' · '.join(filter(None, row[1:]))}")
    return bool(found.stations)
