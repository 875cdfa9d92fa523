"""The parts of a map request that are no place: layers, dates, classes of status, basemaps, pins and hand-overs.

Each phrase that is read is struck out, so that what is left is either a place or unread.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, get_args

from aquascope.core.words import fold
from aquascope.map_roles.actions import Action, Basemap, FocusStatus, HandOver, LayerName, SetBasemap, SetLayer, Status
from aquascope.map_roles.dates import DATES
from aquascope.map_roles.hand_overs import OF_THE_VIEW, whole_hand_over
from aquascope.map_roles.wording import MANNER, NEGATIONS, split
from aquascope.sources.gazetteer import Gazetteer

Side = Literal["dry", "wet"]
Errand = Literal["pin", "highlight"]

_STRUCK, _KEPT = "\x00", "\x01"
_FLOODS = r"(?:flood(?:s|ing|ed)?)"
_LAYERS: dict[LayerName, str] = {
    "status": (
        r"(?:(?:river|flow|basin|gauge|drought|hydrological) )?status|(?:river|flow|drought) conditions|droughts?"
        r"|how (?:are|were) (?:the )?rivers(?: doing| looking)?|how the rivers (?:are|were)(?: doing)?"
        r"|state of (?:the )?rivers|river levels|how (?:dry|wet) (?:is|was)"
    ),
    "floods_ahead": (
        rf"{_FLOODS} (?:(?:are|is) )?(?:ahead|forecasts?|forecasted|outlook|expected|predicted|coming|warnings?|likely)"
        rf"|(?:forecast(?:ed)?|upcoming|coming|future|expected|predicted|going to|about to"
        rf"|will it) {_FLOODS}|forecasts?"
    ),
    "floods_past": (
        rf"{_FLOODS} (?:past|history|reports|events)|(?:has|have|did) it {_FLOODS}|flooded"
        rf"|(?:past|historic(?:al)?|previous|recent|reported|old|earlier) {_FLOODS}(?: events)?"
    ),
    "groundwater": r"(?:grace )?(?:ground ?water(?: storage| levels?)?|(?:total )?water storage)|grace|aquifers?",
    "surface_water": r"(?:surface|open|standing) water|water (?:bodies|occurrence|extent)",
    "land_cover": r"land[- ]?(?:cover|use)|vegetation|world ?cover",
    "rain": r"rain(?:fall|ing|ed|s)?|precip(?:itation)?",
    "rivers": r"(?:river|stream|drainage) (?:network|lines)|rivers|streams",
}
_LAYER = re.compile(
    rf"\b(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _LAYERS.items())}|(?P<floods>{_FLOODS})"
    r"|(?P<every>(?:all|every)(?: of)?(?: the)? (?:layers?|overlays)|everything|layers|(?<=clear the )map))\b"
    r"(?! (?:creek|brook|river|lake|run|branch)\b)(?: (?:layers?|overlays?|maps?|data))?"
)
_OFF = (
    r"(?:hide|remove|clear|disable|drop|lose|kill|ditch|close|dismiss|untick|uncheck|deselect|get rid of|without|except"
    r"|(?:turn|switch|take|toggle|shut|filter|leave) (?:off|away|out)"
    r"|(?:do not|don'?t|stop|no longer) (?:show|display|want|need)\w*"
    r"|(?:but )?not|no more|no|instead of|rather than|enough)"
)
_ON = r"(?:show|add|enable|overlay|display|load|draw|plot|activate|toggle|(?:turn|switch|put|bring)(?: on| up| back)?)"
_BETWEEN = r"(?: (?:me|the|all|any|both|of))* $"
_CLASSES: dict[str, tuple[Status, ...]] = {
    r"(?:much|well|far|way) below(?: normal| average)?|(?:very|extremely) (?:dry|low)": ("much_below",),
    r"(?:much|well|far|way) above(?: normal| average)?|(?:very|extremely) (?:wet|high)": ("much_above",),
    r"(?:below|under|(?:drier|lower) than)[- ](?:normal|average|usual)|(?:unusually|running) (?:dry|low)|in drought"
    r"|(?:dry|low)(?= (?:rivers|basins|areas|places|regions|ones|gauges|flows))": ("much_below", "below"),
    r"(?:above|(?:wetter|higher) than)[- ](?:normal|average|usual)|(?:unusually|running) (?:wet|high)"
    r"|(?:wet|high)(?= (?:rivers|basins|areas|places|regions|ones|gauges|flows))": ("above", "much_above"),
    r"(?:all|every)(?: five| the| status)* class(?:es)?|(?:clear|reset|remove) the (?:focus|filter)": (),
    r"(?<=only )normal|(?<=just )normal|(?<=are )normal|near[- ]normal": ("normal",),
}
_CLASSED = (
    r"\b(?:rivers|basins|areas?|places?|regions|parts?|ones|gauges|flows?|spot|focus|filter(?! out)|highlight|status)\b"
)
# Each word of these names a layer, but together they ask for one that the map does not hold.
_NOT_HELD = r"\b(?:(?:rain|precip|drought)\w* forecasts?|forecasts? (?:of |for )?(?:rain|precip|drought)\w*)\b"
_ALL_BUT = rf"\b{_OFF} (?:everything|all(?: the)?(?: layers)?)(?: off)? (?:except(?: for)?|but|apart from)(?: the)? $"
_SOON = r"\b(?:(?:in |over )?(?:the )?(?:next|this|coming) (?:week|few days|days)|tomorrow|soon)\b"
_SIDES: dict[Side, str] = {
    "dry": (
        r"driest|dryest|(?:worst|most severe|deepest) droughts?|droughts? (?:is )?(?:the )?worst|lowest"
        r"|most below normal"
    ),
    "wet": r"wettest|highest(?= (?:in|right|now)|\W*$)|most above normal",
}
_MAP = r"(?: (?:base ?map|background|map|view|mode|theme|style|layer|imagery|images?|photos?))"
_BASEMAPS: dict[Basemap, str] = {
    "satellite": rf"(?:satellite|aerial|imagery){_MAP}*|from space",
    "relief": rf"(?:(?:shaded )?relief|terrain|topo(?:graph\w+)?|hill ?shad\w+){_MAP}*",
    "dark": rf"(?:dark|night){_MAP}+|(?<=it )dark|(?<=map )dark|(?<=to )dark$",
    "light": rf"(?:light|plain|default|standard|normal|street){_MAP}+|(?<=map )light|(?<=to )light$",
}
_ERRANDS: dict[Errand, str] = {
    "pin": r"(?:(?:drop|add|put|place|stick|set|leave) )?(?:an? )?(?:pin|marker)|mark|flag",
    "highlight": r"highlight|trace|light up|outline|follow",
}
_TARGET = r"(?: (?:on|at|in|to|for|over|near))?(?P<target>(?:(?! and | then | with |; |\x00).)*)"
_CLAUSE_START = r"(?:^|(?<=[,;\x00] )|(?<=and )|(?<=then )|(?<=please )|(?<=you ))"
_ANOTHER = re.compile(r" and ((?:the )?[A-Z]\w+(?: [A-Z]\w+)*)")
_LATEST = (
    r"\b(?:(?:the )?(?:latest|newest|most recent|present(?: day)?)(?: date| data)?|(?<=to )(?:now"
    r"|today)|reset the (?:date|time))\b"
)
_NOW = r"\b(?:right now|today|currently|current|at the moment|at present|(?<=.)now)\b"
# Words that only go with a command, and so are read once there is one.
_GLUE = (
    r"\b(?:then|also|too|with|(?<!where )but|only|just|which|that|any|as well|it's|what's|where's|was|were"
    r"|has|have|did|does|been"
    r"|use|using|give|make|change(?= the| to)|switch|turn|put|add|back|again|both|all|plus|layers?|date|time|how"
    r"|looks?|looked"
    r"|here|this|tell|going|happened|need|base ?map|background)\b"
)
_PLAY = (
    r"\b(?:(?:re)?play(?:back)?|animat\w+|time-? ?lapse|(?:step|run|go) through|rewind|(?:month"
    r"|day) by (?:month|day))\b"
)


class Commands(NamedTuple):
    """`rest` is the words that are left. `dates` need a hemisphere, and so wait for the place.

    An errand with no words is for the request's own place. `events` stand for a date and do not give it.
    """

    actions: list[Action]
    dates: list[re.Match[str]]
    latest: bool
    side: Side | None
    errands: list[tuple[Errand, str]]
    hand_overs: list[HandOver]
    rest: str
    events: tuple[str, ...] = ()


class _Slate:
    """`text` is the words in lower case, letter for letter, with what has been read struck out."""

    def __init__(self, words: str) -> None:
        self.words = words
        self.text = "".join(letter.lower()[0] for letter in words).replace("’", "'")

    def strike(self, start: int, end: int, mark: str = _STRUCK) -> None:
        self.text = self.text[:start] + mark * (end - start) + self.text[end:]

    def take(self, pattern: str | re.Pattern[str]) -> list[re.Match[str]]:
        found = list(re.finditer(pattern, self.text))
        for each in found:
            self.strike(*each.span())
        return found

    def left(self) -> str:
        """A word of manner stands for each struck phrase, so that its neighbours are not taken for one name."""
        letters = (_STRUCK if mark == _STRUCK else letter for letter, mark in zip(self.words, self.text, strict=True))
        return " ".join(re.sub(f"{_STRUCK}+", " show ", "".join(letters)).split())


def read_commands(words: str, gazetteer: Gazetteer) -> Commands:
    slate, hand_overs = _Slate(words), []
    if whole := whole_hand_over(slate.text):
        hand_overs.append(HandOver(whole[0], words[whole[1] :]))
        slate.strike(whole[1], len(words))
    _keep_names(slate, gazetteer)
    for found in re.finditer(_NOT_HELD, slate.text):
        slate.strike(*found.span(), _KEPT)
    hand_overs += [HandOver(role, words) for role, phrases in OF_THE_VIEW.items() if slate.take(phrases)]
    past = bool(re.search(r"\b(?:did|was|were|has|have|happened)\b", slate.text))
    dates = slate.take(DATES)
    sides = [side for side, phrases in _SIDES.items() if re.search(rf"\b(?:{phrases})\b", slate.text)]
    side = sides[0] if len(sides) == 1 and slate.take(rf"\b(?:{_SIDES[sides[0]]})\b") else None
    classes = [own for phrases, own in _CLASSES.items() if slate.take(rf"\b(?:{phrases})\b")]
    actions: list[Action] = []
    if side or classes:
        slate.take(_CLASSED)
        focus = tuple(name for name in get_args(Status) if any(name in own for own in classes))
        actions.append(FocusStatus(focus) if classes else SetLayer("status"))
    actions += [SetBasemap(name) for name, phrases in _BASEMAPS.items() if slate.take(rf"\b(?:{phrases})\b")]
    actions += _layers(slate, past or bool(dates))
    if SetLayer("floods_ahead") in actions:
        slate.take(_SOON)
    latest = bool(slate.take(_LATEST)) | bool(actions and slate.take(_NOW))
    if dates:
        slate.take(rf"{_PLAY}|(?<=\x00 )or(?= \x00)")
    errands = [*_errands(slate)]
    events = slate.take(r"\b(?:during|when|before|after)\b[^,;?.\x00]*") if actions else []
    hidden = classes and re.search(rf"\b{_OFF}\b", slate.text)
    if actions or dates or latest or errands or hand_overs:
        slate.take(_GLUE)
    if hidden or any(word.key in NEGATIONS and not word.proper for word in split(slate.left())):
        # What is denied is not known, so nothing is done.
        return Commands([], [], False, None, [], [], words)
    quoted = tuple(words[slice(*event.span())].strip() for event in events)
    return Commands(
        [*dict.fromkeys(actions)], dates, latest and not dates, side, errands, hand_overs, slate.left(), quoted
    )


def _errands(slate: _Slate) -> Iterator[tuple[Errand, str]]:
    """A verb goes on through a list of names, as in "pin Cairo and Khartoum"."""
    for errand, verbs in _ERRANDS.items():
        for found in slate.take(rf"{_CLAUSE_START}(?:{verbs})\b{_TARGET}"):
            yield errand, slate.words[slice(*found.span("target"))].strip(" .!?")
            end = found.end()
            while (more := _ANOTHER.match(slate.words, end)) and _STRUCK not in slate.text[end : more.end()]:
                yield errand, more[1]
                slate.strike(end, end := more.end())


def _keep_names(slate: _Slate, gazetteer: Gazetteer) -> None:
    """Three Rivers is a town, and Mark Twain Lake asks for no pin."""
    for name in re.finditer(r"\b(?:Pin|Mark|Flag|Trace) [A-Z]\w+ (?:Creek|Brook|Lake)\b", slate.words):
        slate.strike(*name.span(), _KEPT)
    words = list(re.finditer(r"[^\W\d_]+", slate.text))
    for place, first in enumerate(words):
        for last in words[place + 1 : place + 4] if first[0] not in MANNER else ():
            key = fold(slate.text[first.start() : last.end()])
            if key and last[0] not in MANNER and gazetteer.named(key):
                slate.strike(first.start(), last.end(), _KEPT)


def _layers(slate: _Slate, past: bool) -> Iterator[SetLayer]:
    """A verb governs a whole list, from before it as in "hide rain and rivers", or from after as in "rain off"."""
    lists: list[list[re.Match[str]]] = []
    all_but = re.search(r"\b(?:everything|layers) (?:off )?(?:except|but|apart|other|besides)\b", slate.text)
    for found in _LAYER.finditer(slate.text, all_but.end() if all_but else 0):
        if lists and re.fullmatch(r"(?:,|,? (?:and|or|&))(?: the)? ", slate.text[lists[-1][-1].end() : found.start()]):
            lists[-1].append(found)
        else:
            lists.append([found])
    for named in lists:
        before, start, end = slate.text[: named[0].start()], named[0].start(), named[-1].end()
        only_after = re.fullmatch(r" only\W*", slate.text[end:]) and re.search(r"(?:^|show (?:me )?)$", before)
        if alone := re.search(rf"{_ALL_BUT}|\bonly(?: show)?{_BETWEEN}", before) or only_after:
            kept = [name for found in named for name in _names(found, past)]
            slate.strike(alone.start(), end)
            yield from (SetLayer(name, name in kept) for name in _LAYERS)
            continue
        if all_but:
            return
        off, on = (re.search(rf"\b{verbs}{_BETWEEN}", before) for verbs in (_OFF, _ON))
        after = re.match(
            r" (?:back )?(off|on|away)\b(?=$|[,;.!]| and| then| please| but| too| in| for| ?\x00)", slate.text[end:]
        )
        shown = after[1] == "on" if after else not off
        if shown and any(found["every"] for found in named):
            continue
        verb = off or on
        slate.strike(verb.start() if verb else start, end + (after.end() if after else 0))
        for found in named:
            yield from (SetLayer(name, shown) for name in _names(found, past and shown))


def _names(found: re.Match[str], past: bool) -> list[LayerName]:
    if found["floods"]:
        return ["floods_past"] if past else ["floods_past", "floods_ahead"]
    return [name for name in _LAYERS if found[name] or found["every"]]
