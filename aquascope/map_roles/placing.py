"""The one place, gauge or point that some words name, or the several that they could."""

import re
from typing import NamedTuple

from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.candidates import (
    LISTED,
    Candidate,
    exact_candidates,
    gauge_action,
    gauges_near,
    point_action,
    respelled_candidates,
)
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.map_roles.doubts import place_in_doubt
from aquascope.map_roles.wording import KINDS, NEGATIONS, Word, search_words, split
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import Pack
from aquascope.sources.search import read_query

MOST_OPTIONS = 6
# A place is taken without asking when it is about six times as prominent as any other of its name.
CLEAR_LEAD = 0.8

_COMPASS = re.compile(r"\b(?:(north|south|east|west)ern|(?:^|the )(north|south|east|west) of) ", re.IGNORECASE)


class Placing(NamedTuple):
    """`places` are all that the words could mean. Where some are `unread`, those include guesses at misspellings.

    If `doubted`, the first was named, but unread words may ask for somewhere else.
    """

    pick: FlyTo | None
    places: tuple[FlyTo, ...]
    unread: tuple[str, ...]
    doubted: bool = False


def find_place(request: str, pack: Pack) -> Placing:
    words = split(request)
    wanted = {place for place, word in enumerate(words) if not word.manner}
    if not wanted and not find_coordinates(request):
        # The map does not know where the user is.
        return Placing(None, (), tuple(re.findall(r"(?i)\b(?:near|around) me\b", request)))
    if any(word.key in NEGATIONS and not word.proper for word in words):
        return Placing(None, (), _quoted(words, wanted))
    if stated := _coordinates(request) or _gauge_id(request, pack):
        action, rest = stated
        return _stated(action, words, split(rest))
    if near := gauges_near(words, pack):
        on_river = bool(read_query(search_words(words)).river)
        return Placing(near[0] if on_river else None, near[:MOST_OPTIONS], ())

    gazetteer = Gazetteer(pack.files)
    ranked = _ranked(exact_candidates(words, pack, gazetteer), wanted)
    if not any(wanted <= c.covers and not c.action.gauge for c in ranked) and (part := _compass_part(request, pack)):
        return Placing(part, (), ())
    pick = _clear_pick(ranked, wanted)
    # The Aral Sea is not the town of Aral.
    if pick and (beside := max(pick.covers) + 1) in wanted and words[beside].proper and words[beside].key in KINDS:
        pick = None
    unread = wanted - ranked[0].covers if ranked else wanted
    if not unread:
        return Placing(pick and pick.action, _actions([c for c in ranked if wanted <= c.covers]), ())

    guessed = _ranked([*ranked, *respelled_candidates(words, unread, pack, gazetteer)], wanted)
    if not pick:
        return Placing(None, _actions(guessed), _quoted(words, unread))
    guessed = [pick, *(other for other in guessed if len(other.covers & wanted) >= len(pick.covers & wanted))]
    unread = wanted - pick.covers
    doubted = place_in_doubt(pick.action, words, pick.covers, {at for at in unread if words[at].naming})
    return Placing(None if doubted else pick.action, _actions(guessed), _quoted(words, unread), doubted)


def _stated(place: FlyTo, words: list[Word], rest: list[Word]) -> Placing:
    """`rest` is the words without the coordinates or the id that state the place."""
    start = next((at for at, word in enumerate(rest) if word.key != words[at].key), len(rest))
    own = range(start, start + len(words) - len(rest))
    unread = {at for at, word in enumerate(words) if word.naming and at not in own}
    if place_in_doubt(place, words, own, unread):
        return Placing(None, (place,), _quoted(words, unread), doubted=True)
    return Placing(place, (), _quoted(words, unread))


def _compass_part(request: str, pack: Pack) -> FlyTo | None:
    """Half of the box around a country, a state or a continent, as for "northern India" or "the south of France"."""
    found = _COMPASS.search(request)
    whole, _, unread, _ = find_place(_COMPASS.sub("to ", request), pack) if found else Placing(None, (), ())
    if not (found and whole) or unread or len(_COMPASS.findall(request)) > 1:
        return None
    side, (lat, lon) = (found[1] or found[2]).lower(), whole.box.centre
    if not whole.detail.startswith(("country", "state", "continent")) or whole.box.east > 180:
        return None
    edge = {"north": {"south": lat}, "south": {"north": lat}, "east": {"west": lon}, "west": {"east": lon}}[side]
    return FlyTo(whole.name, f"its {side}ern half", whole.box._replace(**edge))


def _coordinates(request: str) -> tuple[FlyTo, str] | None:
    found = find_coordinates(request)
    if not found:
        return None
    lat, lon, rest = found
    return point_action(lat, lon), rest


def _gauge_id(request: str, pack: Pack) -> tuple[FlyTo, str] | None:
    for token in re.findall(r"\w[\w/.:-]*\w", request):
        # Four digits alone are more likely a year.
        likely = "/" in token or (len(token) > 4 and re.search(r"\d", token))
        if likely and len(stations := pack.with_id(token)) == 1:
            rest = re.sub(rf"(?i)(?:\b{stations[0].source} )?{re.escape(token)}", " ", request)
            return gauge_action(stations[0]), rest
    return None


def _ranked(candidates: list[Candidate], wanted: set[int]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: (-len(candidate.covers & wanted), -candidate.score))


def _clear_pick(ranked: list[Candidate], wanted: set[int]) -> Candidate | None:
    """The one place that the words name, or `None` where they could as well mean another."""
    if not ranked:
        return None
    complete = wanted <= ranked[0].covers
    eligible = [c for c in ranked if (wanted <= c.covers if complete else c.firm)]
    if not eligible or len(eligible[0].covers & wanted) < len(ranked[0].covers & wanted):
        return None
    best = eligible[0]
    # The catalogues hold so many names that nearly any one word is in one of them.
    if best.action.gauge and best.score <= LISTED and len(best.covers) == 1:
        return None
    for other in ranked:
        another_name = other.firm and not other.covers & best.covers
        # A country's rank says little against a large state of its name, as with Georgia.
        lead = 2.0 if (best.action.detail, other.action.detail[:5]) == ("country", "state") else CLEAR_LEAD
        as_likely = other.covers & wanted == best.covers & wanted and other.score > best.score - lead
        if another_name or (as_likely and not _same_view(best.action, other.action)):
            return None
    return best


def _same_view(one: FlyTo, other: FlyTo) -> bool:
    """Whether flying to the first shows the second as well, as with a city and the state named after it."""
    if one.gauge and other.gauge:
        return one.gauge == other.gauge
    return one.box.holds(*other.box.centre, margin=0.15) or other.box.holds(*one.box.centre)


def _actions(candidates: list[Candidate]) -> tuple[FlyTo, ...]:
    return tuple(dict.fromkeys(candidate.action for candidate in candidates))[:MOST_OPTIONS]


def _quoted(words: list[Word], positions: set[int]) -> tuple[str, ...]:
    """The words at these positions, with neighbours joined into phrases."""
    phrases: list[str] = []
    for place in sorted(positions):
        phrases.append(f"{phrases.pop()} {words[place].text}" if place - 1 in positions else words[place].text)
    return tuple(phrases)
