"""Ask the map: a request as the map's own actions. Nothing is applied that the words do not ask for."""

import re
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from aquascope.core.errors import AquaScopeError, InputError
from aquascope.core.geography import Box
from aquascope.core.value import Value
from aquascope.core.words import listed, typed
from aquascope.locks import picks
from aquascope.locks.menus import NONE, Choice, Menu, Prompt, options
from aquascope.map_roles.actions import (
    Action,
    AddPin,
    FlyTo,
    FocusStatus,
    HandOver,
    HighlightRiver,
    SetBasemap,
    SetLayer,
    SetTime,
)
from aquascope.map_roles.candidates import point_action
from aquascope.map_roles.commands import Commands, Errand, Side, read_commands
from aquascope.map_roles.dates import time_action
from aquascope.map_roles.doubts import without_doubted
from aquascope.map_roles.hand_overs import LINES, TASKS
from aquascope.map_roles.layers.catalogue import LAYERS, STATUS_NAMES, STATUSES
from aquascope.map_roles.layers.view import MapView, date_words
from aquascope.map_roles.placing import Placing, find_place
from aquascope.map_roles.wording import split
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.pack import DEFAULT_PACK, Pack

MOST_WORDS = 60
MOST_OTHERS = 3

_WORLD = MapView(Box(-180, -90, 180, 90))
_HINT = "Name a place, a gauge, a layer or a date, as in “river status in France in August 2022”."
_BY_BUTTON = re.compile(
    r"undo(?: all| that)?|reset|pause|stop(?: playing)?|zoom (?:in|out)(?: a (?:bit|little)| more)?"
    r"|(?:remove|clear|delete|hide)(?: all)?(?: the| my)? pins?",
    re.IGNORECASE,
)
_BUTTONS = "Words do not do that. Use Undo or Log under this box, a pin's card, the time bar or the map's own zoom."
_NAMED_LAST = re.compile(r"(?:\b(?:at|on|of|for|[Ss]tudy)) ((?:the )?(?:[A-Z]\w*|\w+/\w+|\d{6,})[^?!%°]*?)[?.!]?$")
_THERE = re.compile(r"(?:it|there|here|(?:this|that|the)(?: place| spot| point| location| river)?)?", re.IGNORECASE)


class MapAnswer(Value, frozen=True):
    """`choices` are offered to the user. `prompt` is for a model, if there is one; this answer does not wait for it."""

    actions: tuple[Action, ...]
    choices: tuple[FlyTo, ...]
    unread: tuple[str, ...]
    line: str
    who: str
    prompt: Prompt | None = None


class Offer(NamedTuple):
    """The rules' reading. `placings` has the request's own place, then each errand's.

    `open` is the position of the one that chips or a model may settle. A `menu` exists only if words were left unread.
    """

    words: str
    commands: Commands
    placings: list[Placing]
    open: int
    menu: Menu | None


def ask_map(
    request: str,
    reply: picks.ModelReply | None = None,
    *,
    view: MapView | None = None,
    chosen: FlyTo | None = None,
    today: date | None = None,
    pack: Pack = DEFAULT_PACK,
) -> MapAnswer:
    """`chosen` is the user's pick among the choices that the same request was given before."""
    if _BY_BUTTON.fullmatch(request.strip(" .!")):
        return MapAnswer((), (), (), _BUTTONS, picks.RULES_ALONE)
    return settle(offer(request, pack), reply, chosen, view or _WORLD, today or date.today(), pack)


def offer(request: str, pack: Pack) -> Offer:
    request = typed(request)
    if len(split(request)) > MOST_WORDS:
        raise InputError(f"A map request can have up to {MOST_WORDS} words; that one has {len(split(request))}.")
    commands = _with_named_gauge(read_commands(request, Gazetteer(pack.files)), pack)
    placings = [find_place(commands.rest, pack), *(_target(*errand, pack) for errand in commands.errands)]
    at = next((at for at, each in enumerate(placings) if each.places and not each.pick), 0)
    pick, places, unread, doubted = placings[at]
    choice = None
    said = split(request)
    # Several plain words are more likely a request in other terms than a misspelt name.
    prose = sum(word.naming for word in said) > 2 and not any(word.naming and word.proper for word in said)
    if unread and len(places) > bool(pick) and (pick or not (prose or doubted)):
        labels = options("p", [f"{place.name} ({place.detail})" for place in places])
        choice = Choice("place", "Which place do the words ask to see?", labels, labels[0].id if pick else NONE)
    elif unread and not pick and commands.rest == request and len(request.split()) > 2:
        choice = Choice("role", "What do the words ask for?", options("h", [*TASKS.values()]))
    return Offer(request, commands, placings, at, Menu("map", request, (choice,)) if choice else None)


def settle(
    offered: Offer, reply: picks.ModelReply | None, chosen: FlyTo | None, view: MapView, today: date, pack: Pack
) -> MapAnswer:
    commands, placings, who = offered.commands, [*offered.placings], picks.RULES_ALONE
    hand_overs, unsettled = commands.hand_overs, placings[offered.open]
    if chosen:
        placings[offered.open] = Placing(chosen, (), unsettled.unread if unsettled.pick else ())
    elif offered.menu:
        verdict = picks.settle(offered.menu, reply)
        who = verdict.line
        if verdict.by == "model" and "place" in verdict.picks:
            placings[offered.open] = unsettled._replace(pick=unsettled.places[verdict.picks["place"]])
        elif verdict.by == "model":
            hand_overs, placings = [HandOver([*TASKS][verdict.picks["role"]], offered.words)], [Placing(None, (), ())]
    own, asked = placings[0], offered.placings[0]
    settled = own.pick if own.pick != asked.pick else None
    doubts = asked.unread or (() if own.pick else _unlikely_names(commands.rest, asked))
    commands = without_doubted(offered.words, commands, doubts, settled, Gazetteer(pack.files))
    undone = commands != offered.commands
    if undone:
        placings[0] = own._replace(unread=asked.unread)
    goal = next((each.pick for each in placings if each.pick), None)
    box, lost = goal.box if goal else view.box, not own.pick and bool(own.places or own.unread)
    times = [time_action(found, today, box.centre[0]) for found in commands.dates]
    time = times[0] if len(times) == 1 else SetTime(None) if commands.latest else None
    actions: list[Action] = [*filter(None, [goal]), *commands.actions, *filter(None, [time])]
    actions += _errands(commands, placings, None if lost else view)
    lines = [*_lines(actions)]
    # These speak of the place, so they wait until it is known.
    if commands.side and not lost and (time or not (times or commands.events)):
        found, line = _extreme(commands.side, box, goal, time.date if time else view.date, pack)
        actions, lines = [*actions, *found], [*lines, line]
    if not lost or not (own.places or any(word[0].isupper() for word in own.unread)):
        actions, lines = [*actions, *hand_overs], [*lines, *(LINES[each.role] for each in hand_overs)]

    dates = [offered.words[slice(*found.span())] for found in commands.dates if not time] + [*commands.events]
    unread = (*(words for each in placings for words in each.unread), *dates)
    pick, places, *_ = placings[offered.open]
    choices = tuple(place for place in places if place != pick)[: MOST_OTHERS if pick else None]
    if unread:
        lines.append(f"The rules did not read {listed([f'“{words}”' for words in unread])}.")
    if undone and unread:
        lines.append("What that could change was left undone.")
    if dates:
        lines.append("Give one date or range, such as “4 March 2020” or “June to October 2022”.")
    if choices and not pick:
        lines.append("Is it one of these?" if unread else "Which one do you mean?")
    elif not (actions or dates or undone):
        lines.append(_HINT)
    prompt = offered.menu.prompt() if offered.menu and not (reply or chosen) else None
    return MapAnswer(tuple(dict.fromkeys(actions)), choices, unread, " ".join(lines), who, prompt)


def _unlikely_names(rest: str, placing: Placing) -> tuple[str, ...]:
    """A word in lower case that might be a place, or any that is only in gauges' names, is as good as unread."""
    only_gauges = all(place.gauge for place in placing.places)
    return tuple(word.text for word in split(rest) if word.naming and (only_gauges or not word.proper))


def _with_named_gauge(commands: Commands, pack: Pack) -> Commands:
    """A study or a what-if that ends with a place's name is about that place, and not the open one."""
    for hand_over in commands.hand_overs:
        named = _NAMED_LAST.search(hand_over.words) if hand_over.role in ("study", "what_if") else None
        if named and all(word.manner for word in split(commands.rest)) and not find_place(named[1], pack).unread:
            words = hand_over.words[: named.start()].strip() if hand_over.role == "what_if" else hand_over.words
            return commands._replace(rest=named[1], hand_overs=[HandOver(hand_over.role, words)])
    return commands


def _target(errand: Errand, words: str, pack: Pack) -> Placing:
    if _THERE.fullmatch(words):
        return Placing(None, (), ())
    if errand == "pin":
        return find_place(f"to {words}", pack)
    pick, places, unread, _ = find_place(f"to the river {words}", pack)
    rivers = tuple(place for place in places if _is_river(place))
    if not rivers:
        return Placing(None, (), (words,))
    pick = pick if pick in rivers else rivers[0] if len(rivers) == 1 and not unread else None
    return Placing(pick, rivers, tuple(filter(None, (re.sub(r"^river\b ?", "", each) for each in unread))))


def _is_river(place: FlyTo) -> bool:
    return place.detail.startswith("river")


def _errands(commands: Commands, placings: list[Placing], view: MapView | None) -> Iterator[Action]:
    for (errand, words), placing in zip(commands.errands, placings[1:], strict=True):
        there = _THERE.fullmatch(words)
        place = placings[0].pick if there else placing.pick
        if errand == "highlight" and place and _is_river(place):
            yield HighlightRiver(place.name, place.box)
        if errand == "pin" and (box := place.box if place else view.box if there and view else None):
            lat, lon = box.centre[0], (box.centre[1] + 180) % 360 - 180
            place = place or point_action(lat, lon)
            yield AddPin(lat, lon, place.name, place.detail[:1].upper() + place.detail[1:], gauge=place.gauge)


def _extreme(side: Side, box: Box, goal: FlyTo | None, when: str | None, pack: Pack) -> tuple[list[Action], str]:
    # This brings in the status maps' reader, which other requests do without.
    from aquascope.map_roles.layers.extremes import most_extreme  # noqa: PLC0415

    within = f"the box around {goal.name}" if goal else "this view"
    where = f"{'driest' if side == 'dry' else 'wettest'} for the season in {within}"
    try:
        found = most_extreme(box, side, pack, when)
    except AquaScopeError as reason:
        return [], f"Where it is {where} is not established. {reason}"
    return [found.pin], f"Pinned where it is {where}. {found.line}"


def _lines(actions: list[Action]) -> Iterator[str]:
    yield from (f"Showing {each.name} ({each.detail})." for each in actions if isinstance(each, FlyTo))
    layers = {each.layer: each.on for each in actions if isinstance(each, SetLayer)}
    for on in (True, False):
        titles = [LAYERS[name].title for name in layers if layers[name] == on]
        if titles:
            names = "All layers" if len(titles) == len(LAYERS) else listed(titles).capitalize()
            if not on and len(titles) < len(layers) == len(LAYERS):
                names = "Other layers"
            yield f"{names} {'on' if on else 'off'}."
    for action in actions:
        match action:
            case SetTime(None):
                yield "At the latest date."
            case SetTime(str(first), until):
                yield (
                    f"Playing {date_words(first)} to {date_words(until)}." if until else f"Set to {date_words(first)}."
                )
            case FocusStatus(classes):
                names = " or ".join(STATUS_NAMES[STATUSES.index(name)] for name in classes)
                yield f"River status, only where {names}." if names else "River status, in all five classes."
            case SetBasemap(basemap):
                yield f"The {basemap} basemap."
            case HighlightRiver(name):
                yield f"Highlighted the {name}."
            case AddPin(title=title):
                yield f"Pinned {title}."
