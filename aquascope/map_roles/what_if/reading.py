"""A line of words as a scenario. If any clause is unread, there is a question and no scenario."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.facts.scenarios import LIMITS, NO_CHANGE, Lever, Scenario
from aquascope.core.numbers import span
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.core.words import listed, typed
from aquascope.locks import picks
from aquascope.locks.measures import measures
from aquascope.locks.menus import Choice, Menu, Prompt, options
from aquascope.locks.seasons import WHOLE_YEAR, Season, seasons
from aquascope.map_roles.what_if.clauses import Clause, levers_named, read_clause, without_asides

MOST_WORDS = 80
EXAMPLE = "“20 % less rain in summer and 2 °C warmer”"

_BREAK = re.compile(r"[,;:?!&()]|\.(?= |$)| [-–—+] (?=\D)|\b(?:and|but|with|while|plus(?! \d)|if|when|then|so)\b")
_UNIT_HINTS: dict[Lever, str] = {
    "rain_pct": "as a percentage",
    "warming_c": "in degrees",
    "evaporation_pct": "as a percentage",
    "take_m3s": "as a flow, such as 50 l/s or 2 cfs",
}
_RANGES: dict[Lever, tuple[str, str]] = {
    "rain_pct": ("A change in rain", "%"),
    "warming_c": ("Warming", change_in("°C")),
    "evaporation_pct": ("A change in evaporation", "%"),
    "take_m3s": ("A take", "m³/s"),
}


class ScenarioOption(Value, frozen=True):
    label: str
    scenario: Scenario


class WhatIfReading(Value, frozen=True):
    """With no `scenario`, `line` asks back and `choices` may answer it. `prompt` is for a model, if there is one."""

    scenario: Scenario | None
    unread: tuple[str, ...]
    choices: tuple[ScenarioOption, ...]
    line: str
    who: str = picks.RULES_ALONE
    prompt: Prompt | None = None


class _Part(NamedTuple):
    quote: str
    clause: Clause
    months: tuple[int, ...] | None = None
    # Its season ends the line, and so may be meant for the earlier parts too.
    trailing: bool = False


def read_what_if(words: str, reply: picks.ModelReply | None = None, *, lat: float | None = None) -> WhatIfReading:
    """`lat` decides the months of a season, which without it are those of the north."""
    words = typed(words)
    if len(words.split()) > MOST_WORDS:
        raise InputError(f"A what-if line can have up to {MOST_WORDS} words; that one has {len(words.split())}.")
    parts = _settled(list(_parts(words, lat or 0)))
    troubled = [part for part in parts if part.clause.trouble]
    if not troubled:
        return _complete(parts, words)
    first, unread = troubled[0], tuple(part.quote for part in troubled)
    # In "20 % less rain in summer and 10 % more in winter", the second change is no guess at evaporation.
    implied = {lever for lever, _ in first.clause.guesses} & {part.clause.lever for part in parts if part is not first}
    guessed = (
        _complete([part._replace(clause=Clause(*guess)) if part is first else part for part in parts], words).scenario
        for guess in (first.clause.guesses if len(troubled) == 1 and not implied else ())
    )
    choices = _options([scenario for scenario in guessed if scenario])
    asked = WhatIfReading(None, unread, choices, _question(troubled))
    # Where the words give no direction, a model would only be making one up.
    if not choices or first.clause.trouble != "unknown":
        return asked
    offered = options("s", [choice.label for choice in choices])
    menu = Menu("what_if", words, (Choice("scenario", "Which change do the words state?", offered),))
    verdict = picks.settle(menu, reply)
    if verdict.by == "rules":
        return replace(asked, who=verdict.line, prompt=None if reply else menu.prompt())
    chosen = choices[verdict.picks["scenario"]].scenario
    return WhatIfReading(chosen, (), (), f"Read as {chosen}. The rules did not read “{first.quote}”.", verdict.line)


def _options(scenarios: list[Scenario]) -> tuple[ScenarioOption, ...]:
    return tuple(ScenarioOption(str(scenario), scenario) for scenario in scenarios)


def _parts(words: str, lat: float) -> Iterator[_Part]:
    # Lower case, letter for letter, so that positions hold.
    text = without_asides("".join(letter.lower()[0] for letter in words))
    # "From June" has no end.
    named = [each for each in seasons(text, lat) if not re.fullmatch(r"from (?:the )?\w+", text[each.start : each.end])]
    for season in named:
        text = text[: season.start].ljust(season.end) + text[season.end :]
    carried: Season | None = None
    for start, end in _spans(text):
        own = [season for season in named if start <= season.start < end]
        quote, clause = words[start:end].strip(" ,;:"), read_clause(text[start:end])
        if any(measure.doubtful for measure in measures(text[start:end])):
            clause = Clause(trouble="unknown" if re.search(r"\bnot\b|instead of", quote) else "range")
        if len(own) > 1:
            clause = Clause(trouble="unknown")
        held = own[0] if own else carried if carried and (carried.led or clause.lever != "take_m3s") else None
        if own and _opens(own[0], text, start):
            carried = own[0]
        trailing = bool(own) and own[0].led and not re.search(r"\w", text[own[0].end :])
        if clause != Clause() or trailing:
            yield _Part(quote, clause, held.months if held else None, trailing)


def _opens(season: Season, text: str, start: int) -> bool:
    """Whether it sets the scene, as in "in winter, …" and "winters are …", and unlike "winter rain"."""
    following = text[season.end :].split()[:1]
    before = text[start : season.start]
    return read_clause(before) == Clause() and (season.led or not re.match("rain|prec|temp|evap", "".join(following)))


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """The clauses. A bare amount stays with the words before it, as in "much hotter, maybe three degrees"."""
    amounts = measures(text)
    held = [(each.start, each.start + len(each.quote)) for each in amounts]
    held += [(one.start, other.start) for one, other in pairwise(amounts) if other.doubtful]
    breaks = [found for found in _BREAK.finditer(text) if not any(a <= found.start() < b for a, b in held)]
    spans: list[tuple[int, int]] = []
    for start, end in zip([0, *(b.end() for b in breaks)], [*(b.start() for b in breaks), len(text)], strict=True):
        bare = measures(text[start:end]) and not levers_named(text[start:end])
        if bare and spans and read_clause(text[slice(*spans[-1])]).trouble == "amount":
            start = spans.pop()[0]
        spans.append((start, end))
    for start, end in spans:
        yield from _unpunctuated(text, start, end)


def _unpunctuated(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Cuts "rain -10% temp +2C" between its amounts, if each comes first in its clause or each comes last."""
    amounts = [each for each in measures(text[start:end]) if not each.doubtful]
    leading = [start + len(text[start : start + each.start].rstrip("+-−")) for each in amounts[1:]]
    closing = [start + each.start + len(each.quote) for each in amounts[:-1]]
    ways = {tuple(pairwise([start, *cuts, end])) for cuts in (leading, closing)}
    readings = {tuple(read_clause(text[a:b]) for a, b in way): way for way in sorted(ways)}
    read = [way for clauses, way in readings.items() if not any(clause.trouble for clause in clauses)]
    return list(read[0]) if len(read) == 1 else [(start, end)]


def _settled(parts: list[_Part]) -> list[_Part]:
    """Without the likes of "a drought:", when another clause says by how much. A closing season joins its clause."""
    if len(parts) > 1 and parts[-1].clause == Clause() and parts[-2].months is None:
        parts = [*parts[:-2], parts[-2]._replace(months=parts[-1].months, trailing=True)]
    given = {(part.clause.lever, 1 if part.clause.amount > 0 else -1) for part in parts if part.clause.amount}
    return [
        part._replace(clause=Clause(trouble="unknown")) if part.clause == Clause() else part
        for part in parts
        if not (part.clause.trouble == "amount" and (part.clause.lever, part.clause.sign) in given and not part.months)
    ]


def _complete(parts: list[_Part], words: str) -> WhatIfReading:
    stated: dict[Lever, _Part] = {}
    for part in parts:
        lever, amount = part.clause[:2]
        assert lever
        assert amount is not None
        if lever in stated:
            quotes = stated[lever].quote, part.quote
            line = f"“{quotes[0]}” and “{quotes[1]}” change the same thing. Give one amount for it."
            return WhatIfReading(None, quotes, (), line)
        if not LIMITS[lever][0] <= amount <= LIMITS[lever][1]:
            name, unit = _RANGES[lever]
            line = f"“{part.quote}” is too much for the model. {name} can be {span(*LIMITS[lever], unit)}."
            return WhatIfReading(None, (part.quote,), (), line)
        stated[lever] = part
    changes = {lever: part for lever, part in stated.items() if part.clause.amount}
    if not changes:
        return WhatIfReading(None, (words,), (), f"That changes nothing. Give an amount, as in {EXAMPLE}.")
    scenario, last = _scenario(changes, None), parts[-1]
    if last.trailing and last.clause.lever != "take_m3s" and (shared := _scenario(changes, last.months)) != scenario:
        line = "Is that season for the last change, or for all of them?"
        return WhatIfReading(None, (last.quote,), _options([scenario, shared]), line)
    return WhatIfReading(scenario, (), (), f"Read as {scenario}.")


def _scenario(changes: dict[Lever, _Part], otherwise: tuple[int, ...] | None) -> Scenario:
    months = {lever: part.months or otherwise or WHOLE_YEAR for lever, part in changes.items()}
    return replace(
        NO_CHANGE,
        **{lever: float(f"{part.clause.amount:.9g}") for lever, part in changes.items()},
        months={lever: own for lever, own in months.items() if len(own) < len(WHOLE_YEAR)},
    )


def _question(troubled: list[_Part]) -> str:
    def quoted(trouble: str) -> str:
        quotes = [f"“{part.quote}”" for part in troubled if part.clause.trouble == trouble]
        return listed(quotes) if quotes else ""

    lines = {
        "unknown": "The rules did not read {}. They read changes in rain, warming, evaporation and a take.",
        "amount": f"There is no amount for {{}}. Say by how much, as in {EXAMPLE}.",
        "direction": "Is {} a rise or a fall?",
        "range": "{} gives a range. Choose one value, and try the other after it.",
    }
    units = [
        f"Give “{part.quote}” {_UNIT_HINTS[part.clause.lever]}."
        for part in troubled
        if part.clause.trouble == "unit" and part.clause.lever
    ]
    return " ".join([*(line.format(quoted(trouble)) for trouble, line in lines.items() if quoted(trouble)), *units])
