"""Ask the map: fly to the place, gauge or coordinates that a request names."""

import re

from aquascope.core.errors import InputError
from aquascope.core.value import Value
from aquascope.core.words import listed, typed
from aquascope.locks import picks
from aquascope.locks.menus import NONE, Choice, Menu, Prompt, options
from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.candidates import (
    Candidate,
    exact_candidates,
    gauge_action,
    gauges_near,
    point_action,
    respelled_candidates,
)
from aquascope.map_roles.coordinates import find_coordinates
from aquascope.map_roles.wording import NEGATIONS, Word, search_words, split
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.search import read_query

MOST_WORDS = 60
MOST_OPTIONS = 6
# A place is taken without asking when it is about six times as prominent as any other of its name.
CLEAR_LEAD = 0.8


class Offer(Value, frozen=True):
    """The rules' reading. `places` are the options of `menu`, which exists only when words were left unread."""

    pick: FlyTo | None
    places: tuple[FlyTo, ...]
    unread: tuple[str, ...]
    menu: Menu | None = None


class MapAnswer(Value, frozen=True):
    """`choices` are offered to the user. `prompt` is for a model, if there is one; this answer does not wait for it."""

    actions: tuple[FlyTo, ...]
    choices: tuple[FlyTo, ...]
    unread: tuple[str, ...]
    line: str
    who: str
    prompt: Prompt | None = None


def ask_map(request: str, reply: picks.ModelReply | None = None, *, pack: Pack = DEFAULT_PACK) -> MapAnswer:
    return settle(offer(request, pack), reply)


def offer(request: str, pack: Pack) -> Offer:
    request = typed(request)
    words = split(request)
    if len(words) > MOST_WORDS:
        raise InputError(f"A map request can have up to {MOST_WORDS} words; that one has {len(words)}.")
    wanted = {place for place, word in enumerate(words) if not word.manner}
    if any(word.key in NEGATIONS and not word.proper for word in words):
        return Offer(None, (), _quoted(words, wanted))
    if stated := _coordinates(request) or _gauge_id(request, pack):
        action, rest = stated
        return Offer(action, (), tuple(word.text for word in split(rest) if word.naming))
    if near := gauges_near(words, pack):
        on_river = bool(read_query(search_words(words)).river)
        return Offer(near[0] if on_river else None, near[:MOST_OPTIONS], ())

    gazetteer = Gazetteer(pack.files)
    ranked = _ranked(exact_candidates(words, pack, gazetteer), wanted)
    pick = _clear_pick(ranked, wanted)
    unread = wanted - ranked[0].covers if ranked else wanted
    if not unread:
        return Offer(pick and pick.action, _actions([c for c in ranked if wanted <= c.covers]), ())

    guessed = _ranked([*ranked, *respelled_candidates(words, unread, pack, gazetteer)], wanted)
    if pick:
        guessed = [pick, *(other for other in guessed if len(other.covers & wanted) >= len(pick.covers & wanted))]
    places = _actions(guessed)
    labels = options("p", [f"{place.name} ({place.detail})" for place in places])
    choice = Choice("place", "Which place do the words ask to see?", labels, labels[0].id if pick else NONE)
    menu = Menu("map", request, (choice,)) if len(places) > bool(pick) else None
    return Offer(pick and pick.action, places, _quoted(words, wanted - pick.covers if pick else unread), menu)


def settle(offered: Offer, reply: picks.ModelReply | None) -> MapAnswer:
    pick, unread, who = offered.pick, offered.unread, picks.RULES_ALONE
    if offered.menu:
        verdict = picks.settle(offered.menu, reply)
        who = verdict.line
        if verdict.by == "model":
            pick = offered.places[verdict.picks["place"]]
    choices = tuple(place for place in offered.places if place != pick)
    missed = listed([f"“{word}”" for word in unread]) if unread else ""
    if pick:
        line = f"Showing {pick.name} ({pick.detail})."
        if unread:
            line += f" The rules did not read {missed}."
    elif choices:
        line = f"The rules did not read {missed}. Is it one of these?" if unread else "Which one do you mean?"
    else:
        line = (
            f"No place to go to in {missed}. " * bool(unread)
            + "Name a river, town, country or gauge, or give coordinates."
        )
    prompt = offered.menu.prompt() if offered.menu and reply is None else None
    return MapAnswer((pick,) if pick else (), choices, unread, line, who, prompt)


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
    for other in ranked:
        another_name = other.firm and not other.covers & best.covers
        as_likely = other.covers & wanted == best.covers & wanted and other.score > best.score - CLEAR_LEAD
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
