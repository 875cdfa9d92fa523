"""Plain words to a playbook and its intake, by the playbooks' own keywords. Solve and the Consultant share this."""

import re
from collections.abc import Iterable

from aquascope.core.value import Value
from aquascope.core.words import fold
from aquascope.locks.measures import measures
from aquascope.locks.quantities import Mention, lone_period, mentions
from aquascope.playbooks.conditions import holds
from aquascope.playbooks.field_reading import MONTHS, FieldReader
from aquascope.playbooks.phrases import covered, found
from aquascope.playbooks.schema import Playbook, load, names
from aquascope.study.plan import Intake

MOST_CANDIDATES = 6
HINT_WEIGHT = 0.3

_GO_ON = r"(ok |okay |please )?(just go|go|go ahead|(use |take )?(the )?defaults?|skip)( please)?"
_RIVER = r"\b(?:(?:on|of) the (?:River )?|River )([A-Z][a-z]+)|\b([A-Z][a-z]+) (?:River|Brook|Creek|Beck|Burn)\b"
_PLACE = r"\b(?:on|at|in|of|near) (?:the )?((?:[A-Z][a-z]+ ?)+)"


class Reading(Value, frozen=True):
    """`intake` is what these words state, and `merged` the whole intake after them.

    `playbook` is `None` if none fits, or if the `rivals` fit equally. `candidates` are numbers that may be the return
    period, `unused` quotes what set nothing, and `other_topic` completes "That asks about …". `unclear` names the
    fields that the words hold a number for and do not settle, which no default should then fill.
    """

    playbook: str | None
    rivals: tuple[str, ...]
    intake: Intake
    merged: Intake
    candidates: tuple[Mention, ...]
    unused: tuple[str, ...]
    other_topic: str | None
    go_on: bool
    unclear: tuple[str, ...] = ()


def read(
    words: str,
    playbook: Playbook | str | None = None,
    intake: Intake | None = None,
    asked: str | None = None,
    place: str = "",
    *,
    keep: bool = False,
) -> Reading:
    """`playbook` and `intake` are the brief so far, and `asked` the field that the last question was about.

    Words that are plainly another playbook's start that one afresh, unless the user chose this one (`keep`).
    """
    book, earlier = load(playbook) if playbook else None, dict(intake or {})
    lone = lone_period(words) if book and _takes_period(book, asked) else None
    numbers = [lone] if lone else mentions(words)
    periods = {number.value: number for number in numbers if number.kind == "period"}
    question = book.field(asked) if book and asked else None
    if book and question and (reply := FieldReader(book, words, fold(words)).reply(question)):
        return Reading(book.id, (), reply, _implied(book, earlier | reply, reply), (), (), None, go_on=False)
    # However a rarity was put, a playbook knows it as "return period".
    text = fold(words) + " return period" * bool(periods)
    if re.fullmatch(_GO_ON, text):
        return Reading(book.id if book else None, (), {}, earlier, (), (), None, go_on=True)

    answered = bool(book and question and asked in FieldReader(book, words, text).stated(question, set()))
    if not book or not (keep or answered or lone):
        best = _best(text, book)
        if not book and len(best) != 1:
            topics = set() if best else {_topic(load(name), text) for name in names()} - {None}
            topic = topics.pop() if len(topics) == 1 else None
            return Reading(None, tuple(each.id for each in best), {}, earlier, (), (), topic, go_on=False)
        if not book or (len(best) == 1 and best[0].id != book.id):
            book, earlier, question = best[0], {} if book else earlier, None
    if not answered and (topic := _topic(book, text)):
        return Reading(book.id, (), {}, earlier, (), (), topic, go_on=False)

    rarity = next((field for field in book.intake if field.reads == "return_period"), None)
    reader = FieldReader(book, words, text)
    stated = reader.stated(question, {number.start for number in numbers if rarity and number.kind == "period"})
    merged = _standing(book, earlier) | stated
    candidates: list[Mention] = []
    if rarity:
        if len(periods) == 1:
            stated[rarity.name] = merged[rarity.name] = rarity.coerce(next(iter(periods)))
        elif rarity.name not in stated:
            loose = (number for number in numbers if number.kind == "loose" and number.start not in reader.used)
            candidates = list(periods.values() or loose)[:MOST_CANDIDATES]
        if len(periods) > 1:
            merged.pop(rarity.name, None)
    merged = _implied(book, merged, [*stated, *[rarity.name] * bool(periods)] if rarity else stated)

    taken = reader.used | {number.start for number in candidates}
    quotes = {number.start: number.quote for number in numbers}
    heeded = [*book.keywords, *(phrase for field in book.intake for own in field.words.values() for phrase in own)]
    known = {word for match in found(heeded, text) for group in match.groups() for word in group.split()}
    left = (each for each in measures(words) if each.start not in taken and not set(fold(each.quote).split()) <= known)
    spare = (quotes.get(each.start) if each.unit in ("", "years") else each.quote for each in left)
    unused = [*([] if lone else filter(None, spare)), *_unheeded(book, words, text, place)]
    doubted = rarity and candidates and rarity.name not in merged and holds(rarity.when, {"intake": merged})
    unclear = (*reader.unclear, *([rarity.name] if rarity and doubted and rarity.has_default else []))
    return Reading(book.id, (), stated, merged, tuple(candidates), tuple(dict.fromkeys(unused)), None, False, unclear)


def _implied(playbook: Playbook, intake: Intake, stated: Iterable[str]) -> Intake:
    """What a stated field implies fills a gap, and overrules a value under which that field would not apply."""
    for field in map(playbook.field, stated):
        applies = holds(field.when, {"intake": intake})
        intake = intake | {name: value for name, value in field.implies.items() if name not in intake or not applies}
    return intake


def _takes_period(playbook: Playbook, asked: str | None) -> bool:
    """Whether a number on its own is a return period, as it is unless the question was for another number."""
    other = asked and playbook.field(asked).type != "choice" and playbook.field(asked).reads != "return_period"
    return not other and any(field.reads == "return_period" for field in playbook.intake)


def _score(playbook: Playbook, text: str) -> float:
    """The words that its keywords cover, with a little for each that its hints do."""
    if found(playbook.unless, text):
        return 0
    strong = covered(found(playbook.keywords, text))
    return len(strong) + HINT_WEIGHT * len(covered(found(playbook.hints, text)) - strong)


def _best(text: str, current: Playbook | None) -> list[Playbook]:
    """A brief that is under way is left only for a playbook whose keywords fit, and fit better."""
    scored = [(_score(book, text), book) for book in map(load, names())]
    if current:
        own = _score(current, text)
        scored = [(score, book) for score, book in scored if score > own and found(book.keywords, text)]
    top = max((score for score, _ in scored), default=0)
    return [book for score, book in scored if score == top > 0]


def _topic(playbook: Playbook, text: str) -> str | None:
    beyond = (each for each in playbook.out_of_scope if found(each.words, text) and not found(each.unless, text))
    return next((each.topic for each in beyond), None)


def _standing(playbook: Playbook, earlier: Intake) -> Intake:
    """The earlier intake, less any value that is declined by itself. New words are a new attempt."""
    alone = (rule.when[0] for rule in playbook.declines if len(rule.when) == 1 and not rule.needs)
    refused = {each.path for each in alone if each.op != "exists" and holds([each], {"intake": earlier})}
    return {name: value for name, value in earlier.items() if f"intake.{name}" not in refused}


def other_river(words: str, gauge_name: str) -> str | None:
    """A river that the words name and the gauge's name does not."""
    known = set(fold(gauge_name).split())
    named = (found[1] or found[2] for found in re.finditer(_RIVER, "" if words.istitle() else words))
    return next((name for name in named if not known.intersection(fold(name).split())), None)


def _unheeded(playbook: Playbook, words: str, text: str, place: str) -> list[str]:
    """Other places, and the methods that the playbook says it cannot be steered to."""
    known = {*fold(place).split(), *MONTHS}
    places = [name.strip() for name in re.findall(_PLACE, "" if words.istitle() else words)]
    elsewhere = [name for name in places if not known.intersection(fold(name).split())]
    return [*elsewhere, *(match[0].strip() for match in found(playbook.ignores, text))]
