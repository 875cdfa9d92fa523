"""Questions in the terminal: arrow-key lists where it can draw them, and plain lines where it cannot."""

import os
import sys
from collections.abc import Sequence

import typer

from aquascope.cli.screen import Screen, printable
from aquascope.core.errors import InputError
from aquascope.core.words import typed
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station
from aquascope.study.plan import Site

OWN_WORDS = "Something else…"
MOST_MATCHES = 8


class Prompter:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen

    def require(self, remedy: str) -> None:
        if not sys.stdin.isatty():
            raise InputError(f"There is no terminal to ask in. {remedy}")

    def line(self, label: str, default: str = "") -> str:
        """The end of input raises `typer.Abort`, as Ctrl-C does."""
        words = typer.prompt(label, default, show_default=False, prompt_suffix=" ", err=self._screen.json)
        return str(words).strip() or default

    def choose(self, question: str, why: str, options: Sequence[str], own: str = OWN_WORDS) -> str:
        """One of the options, or words of the user's own unless `own` is empty."""
        self._screen.say()
        self._screen.say(question, bold=True)
        if why:
            self._screen.say(why, dim=True)
        if not (self._screen.stream.isatty() and os.environ.get("TERM") != "dumb"):
            self._screen.say(f"  {' · '.join(options)}")
            return self.line("Your answer:", "just go")
        if not options:
            return self.line("Your answer:")
        # prompt_toolkit is slow to import.
        import questionary  # noqa: PLC0415
        from prompt_toolkit.output import create_output  # noqa: PLC0415

        choices = [questionary.Choice(printable(option), option) for option in (*options, own) if option]
        try:
            picked = questionary.select("", choices, qmark=">", output=create_output(self._screen.stream)).unsafe_ask()
        except (KeyboardInterrupt, EOFError) as error:
            raise typer.Abort from error
        return self.line("Your answer:") if picked == own else str(picked)

    def place(self, pack: Pack, words: str = "") -> Site:
        while True:
            words = words or self.line("Where? A gauge or river, a station id, or lat, lon:")
            try:
                found = places(words, pack)
            except InputError as error:
                self._screen.say(str(error), "red")
                words = ""
                continue
            if isinstance(found, Site):
                return found
            labels = {_label(station): station for station in found}
            words = self.choose("Which gauge?", "", list(labels), "Search again…")
            if words in labels:
                return Site(gauge=labels[words].id)


def places(words: str, pack: Pack) -> Site | list[Station]:
    """The site, if the words are an id or a position; otherwise the gauges that they could mean."""
    if len(by_id := pack.with_id(typed(words))) == 1:
        return Site(gauge=by_id[0].id)
    if not by_id and (position := find_coordinates(words)) and not position[2].strip():
        return Site(position[0], position[1])
    if "/" in words:
        return Site(gauge=pack.station(words).id)
    from aquascope.explore.finding import find_stations  # noqa: PLC0415

    if found := [each.station for each in find_stations(words, MOST_MATCHES, pack=pack).stations]:
        return found
    raise InputError(f"No station has the id or name {words!r}. Try a river and a town, an id, or lat, lon.")


def _label(station: Station) -> str:
    years = [year for held in station.holdings for year in (held.first_year, held.last_year)]
    return f"{station.name} ({station.id}){f', {min(years)}–{max(years)}' if years else ''}"
