"""What an unread word could change, and so is left undone. These rules go by where it stands, never by what it is."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import takewhile

from aquascope.core.words import fold
from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.commands import Commands, read_commands
from aquascope.map_roles.wording import KINDS, Word, split
from aquascope.sources.gazetteer import Gazetteer

_VERBS = "go|fly|zoom|take|head|jump|open|find|show|hide|turn|switch|remove|add|put|drop|pin|highlight|play|explain"
# Without a verb of its own, what follows "and" or a comma may be more of a list.
_CLAUSE_BREAK = re.compile(rf"(?:[,;.?!]| and| then)(?= (?:please )?(?:{_VERBS})\b)", re.IGNORECASE)
# "Snow in Norway" is in Norway whatever snow is. "North of Paris" and "next to Paris" are not Paris.
_PHRASE_BREAKS = frozenset(["in", "at", "on", "over", "across", "around", "near", "for", "go", "fly", "zoom", "take"])


def place_in_doubt(place: FlyTo, words: list[Word], own: Iterable[int], unread: set[int]) -> bool:
    """Whether an unread word shares a phrase with the place's `own`, or says which of that name is meant."""
    joined = {at for at, word in enumerate(words) if word.key not in _PHRASE_BREAKS}
    for position in own:
        for side in (range(position - 1, -1, -1), range(position + 1, len(words))):
            if unread.intersection(takewhile(joined.__contains__, side)):
                return True
        if position + 2 in unread and words[position + 1].key in ("in", "near") and place.detail != "country":
            return True
    return False


def without_doubted(
    request: str, commands: Commands, unread: tuple[str, ...], chosen: FlyTo | None, gazetteer: Gazetteer
) -> Commands:
    """The commands of the clauses that were read in full. A `chosen` place accounts for its own misspelling.

    An unknown name, as in "rain in Kenia", cannot change a layer. It can change a date, as in "at Easter 2015".
    """
    names = [phrase for phrase in unread if _is_name(phrase, request)]
    spelt = fold(chosen.name).split() if chosen else []
    others = {
        word.key
        for phrase in unread
        for word in split(phrase)
        if phrase not in names and not get_close_matches(word.key, spelt, cutoff=0.7)
        # The "Sea" of "Aral Sea" is part of a name.
        if word.naming or (word.key in KINDS and word.text.islower())
    }
    unplaced = set() if chosen else {word.key for name in names for word in split(name)}

    def sure(doubts: set[str]) -> Commands:
        clauses = _CLAUSE_BREAK.split(request)
        clear = [clause for clause in clauses if doubts.isdisjoint(word.key for word in split(clause))]
        return commands if clear == clauses else read_commands(",".join(clear).strip(), gazetteer)

    layers, times = sure(others), sure(others | unplaced)
    dated = len(times.dates) == len(commands.dates) and not commands.events
    return commands._replace(
        actions=[action for action in commands.actions if action in layers.actions],
        side=commands.side if layers.side and (dated or not commands.dates) else None,
        dates=commands.dates if dated else [],
        latest=commands.latest and times.latest,
    )


def _is_name(phrase: str, request: str) -> bool:
    capitals = all(word[0].isupper() for word in phrase.split())
    before = "(?:in|near|around|at|on|over|to|for)(?: the)?" if capitals else "(?:in|near|around)"
    return (capitals or " " not in phrase) and bool(re.search(rf"(?i)\b{before} {re.escape(phrase)}\b", request))
