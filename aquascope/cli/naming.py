"""The station that `--at` names, by its id or in words."""

import re

import typer

from aquascope.core.errors import InputError
from aquascope.core.words import fold
from aquascope.sources.pack import Pack

_MOST_COMPARED, _MOST_OFFERED = 200, 6


def station_named(words: str, pack: Pack) -> str:
    """Its id. Words must fit one station only, or be its whole name, since a guess could be another river."""
    one_code = rf"(?:(?:{'|'.join(pack.providers)}) )?\S*\d\S*"
    if "/" in words or re.fullmatch(one_code, words.strip(), re.IGNORECASE) or pack.with_id(words):
        return words
    from aquascope.sources.search import fetch_lists, naming, search  # noqa: PLC0415  (an id needs no index)

    missing, given = fetch_lists(pack), fold(words).split()
    found = [each.station for each in search(words, pack, _MOST_COMPARED)]
    exact = [station for station in found if fold(station.name).split() == given]
    # An unfinished word is no name: "Tamar" must not become the only Tamarack.
    whole = [station for station in found if set(naming(given) or given) <= set(fold(station.name).split())]
    if len(meant := exact or whole) == 1:
        typer.echo(f"At {meant[0].name} ({meant[0].id}).", err=True)
        return meant[0].id
    unsearched = f" England's gauges were not searched. {missing[0]}" if missing else ""
    if not found:
        raise InputError(f"No station has the id or name {words!r}.{unsearched}")
    choices = "".join(f"\n  {station.id:<18}  {station.name}" for station in found[:_MOST_OFFERED])
    raise InputError(f"{words!r} does not name one station.{unsearched} Give an id, such as one of these:{choices}")
