"""One message read into the brief. The rules come first; a model may only fill what they leave open."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.numbers import exact
from aquascope.core.words import fold, listed
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, Prompt, options
from aquascope.locks.quantities import Mention, mentions
from aquascope.playbooks.reading import MOST_CANDIDATES, Reading, read
from aquascope.studio.control import checked_name
from aquascope.studio.products import TEMPLATE
from aquascope.studio.roles.years_used import with_years
from aquascope.studio.workspace import RULES, Brief, Workspace
from aquascope.study.plan import Intake, Setting

PLAYBOOK = "playbook"
PURPOSE = "decision"
FLOODS = "flood_risk"
_COUNTED = re.compile(r" (?!years|floods|flows|peaks|this|perhaps|thanks)(?:[a-z]{3,}s|people)$")


class Heard(NamedTuple):
    """`who` says who read the words, and `prompt` offers a model what the rules left unread."""

    brief: Brief
    refusal: str = ""
    who: str = picks.RULES_ALONE
    prompt: Prompt | None = None


class _Purpose(NamedTuple):
    label: str
    playbook: str
    intake: Intake


def titles() -> dict[str, str]:
    """Each playbook's id by its title, with the commonest first."""
    return {playbooks.load(name).title: name for name in sorted(playbooks.names(), key=lambda name: name != FLOODS)}


def fitting(given: Mapping[str, object]) -> list[str]:
    """The playbooks that take these settings."""
    books = [playbooks.load(name) for name in titles().values()]
    takes = {book.id: {name for field in book.intake for name in (field.name, *field.aliases)} for book in books}
    found = [name for name, own in takes.items() if own >= given.keys()]
    if not found:
        raise InputError(
            f"No playbook takes {listed(list(given))}. `aquascope playbooks show NAME` lists what each one takes."
        )
    return found


def source_name(given: object) -> str:
    """What to call a model that the user brought. It cannot pass for the crew's own code."""
    name = checked_name(str(given or "device"))
    if fold(name) in (RULES, TEMPLATE, PLAYBOOK):
        raise InputError(f"A model cannot be called {name!r}, which names the crew's own work.")
    return name


def hear(
    workspace: Workspace,
    words: str,
    model_reply: picks.ModelReply | None = None,
    proposed: Mapping[str, object] | None = None,
    *,
    keep: bool = False,
) -> Heard:
    """With `keep`, the words cannot move the brief to another playbook."""
    brief, question = workspace.brief, workspace.question
    place = workspace.inventory.recon.name if workspace.inventory else ""
    asked = question.field if question and question.field != PLAYBOOK else None
    if not brief.playbook and (chosen := {fold(title): name for title, name in titles().items()}.get(fold(words))):
        return Heard(_started(brief, chosen, place))
    reading = read(words, brief.playbook, brief.intake, asked, place, keep=keep or not brief.said)
    if reading.other_topic:
        return Heard(brief, f"That asks about {reading.other_topic}, which this study cannot answer.")
    if reading.go_on and not brief.playbook:
        return Heard(brief, f"The brief does not say what to study. Choose from: {'; '.join(titles())}.")
    if reading.go_on:
        return Heard(replace(brief, defaults=True))

    brief = _with_reading(brief, words, reading, place)
    if not brief.playbook and brief.given:
        fits = fitting(brief.given)
        if len(fits) == 1 or (FLOODS in fits and brief.given.keys() & {PURPOSE, "return_period"}):
            brief = _started(brief, fits[0], place)
    if proposed is not None:
        brief = _with_proposal(brief, proposed, place)
        return Heard(brief, who=f"Read by the rules, and by {brief.source} where they left something open.")
    return _with_picks(brief, words, place, model_reply)


def _with_reading(brief: Brief, words: str, reading: Reading, place: str) -> Brief:
    said = (*brief.said, words)
    if reading.playbook is None:
        return replace(brief, said=said, rivals=reading.rivals)
    if brief.playbook is None and brief.said:
        return _started(replace(brief, said=said), reading.playbook, place)
    if reading.playbook != brief.playbook:
        brief, said = Brief(given=brief.given), (words,)
    book, reading = playbooks.load(reading.playbook), with_years(reading, words, brief.intake)
    # Settings given outright outrank the first message.
    intake = reading.merged | book.coerce(brief.given)
    candidates = tuple(mention.value for mention in reading.candidates) or brief.candidates
    still = {*intake, PLAYBOOK} - reading.intake.keys()
    without = brief.went_without and brief.went_without.without
    return replace(
        brief,
        said=said,
        playbook=book.id,
        intake=intake,
        given={},
        unclear=tuple(name for name in dict.fromkeys((*brief.unclear, *reading.unclear)) if name not in intake),
        rivals=(),
        candidates=() if "return_period" in intake else candidates,
        assumed={name: why for name, why in brief.assumed.items() if name in still},
        went_without=brief.went_without if without and without.items() <= intake.items() else None,
        unused=tuple(dict.fromkeys([*brief.unused, *reading.unused])),
    )


def _started(brief: Brief, playbook: str, place: str) -> Brief:
    """All that has been said, read again now that the playbook is known."""
    started = Brief(playbook=playbook)
    for words in brief.said:
        started = _with_reading(started, words, read(words, playbook, started.intake, None, place, keep=True), place)
    return replace(started, intake=started.intake | playbooks.load(playbook).coerce(brief.given))


def _assuming(brief: Brief, name: str, value: Setting, because: str) -> Brief:
    candidates = () if name == "return_period" else brief.candidates
    return replace(
        brief, intake=brief.intake | {name: value}, assumed=brief.assumed | {name: because}, candidates=candidates
    )


def _with_picks(brief: Brief, words: str, place: str, reply: picks.ModelReply | None) -> Heard:
    purposes, numbers = _purposes(brief), _loose_numbers(brief, words)
    choices = []
    if purposes:
        labels = [purpose.label for purpose in purposes]
        choices.append(Choice("purpose", "What does the user want to know?", options("a", labels)))
    if numbers:
        labels = [f"{exact(number.value)} years, from “{number.quote}”" for number in numbers]
        choices.append(Choice("return_period", "Which number says how rare a flood is?", options("n", labels)))
    if not choices:
        return Heard(brief)
    menu = Menu("brief", words, tuple(choices))
    verdict = picks.settle(menu, reply)
    if reply and "purpose" in verdict.picks:
        purpose = purposes[verdict.picks["purpose"]]
        brief = brief if brief.playbook else _started(brief, purpose.playbook, place)
        assumed = {PURPOSE: f"{reply.model} read the purpose as “{purpose.label}”."}
        brief = replace(brief, intake=brief.intake | purpose.intake, assumed=brief.assumed | assumed)
    if reply and "return_period" in verdict.picks and brief.candidates:
        number = numbers[verdict.picks["return_period"]]
        because = f"{reply.model} read “{number.quote}” as a return period of {exact(number.value)} years."
        brief = _assuming(brief, "return_period", number.value, because)
    return Heard(brief, "", verdict.line, None if reply else menu.prompt())


def _purposes(brief: Brief) -> list[_Purpose]:
    if PURPOSE in brief.intake:
        return []
    purposes = []
    for name in [brief.playbook] if brief.playbook else brief.rivals or titles().values():
        book = playbooks.load(name)
        decisions = [option for field in book.intake if field.name == PURPOSE and field.ask for option in field.options]
        if brief.playbook or name == FLOODS:
            purposes += [_Purpose(f"{book.title}: {option}", name, {PURPOSE: option}) for option in decisions]
        else:
            purposes.append(_Purpose(book.title, name, {}))
    return purposes


def _may_be_meant(number: Mention) -> bool:
    """A count of things, as in "our 12 houses", is no model's to take for a setting."""
    return number.kind == "period" or (number.kind == "loose" and not _COUNTED.search(number.quote))


def _loose_numbers(brief: Brief, words: str) -> list[Mention]:
    loose = (number for number in mentions(words) if number.kind == "loose" and _may_be_meant(number))
    return [number for number in loose if not brief.playbook or number.value in brief.candidates][:MOST_CANDIDATES]


def _with_proposal(brief: Brief, proposed: Mapping[str, object], place: str) -> Brief:
    """A model's brief fills gaps only. A number of its own is kept only if the user's words hold it."""
    source, offered = source_name(proposed.get("source")), proposed.get("brief")
    if not isinstance(offered, Mapping):
        return brief
    if not brief.playbook and (name := offered.get(PLAYBOOK)) in playbooks.names():
        brief = _started(brief, str(name), place)
        brief = replace(brief, assumed={PLAYBOOK: f"{source} read the problem as “{playbooks.load(str(name)).title}”."})
    if not brief.playbook:
        return brief
    book, inner = playbooks.load(brief.playbook), offered.get("intake")
    stated = {number.value for words in brief.said for number in mentions(words) if _may_be_meant(number)}
    for name, given in {**offered, **(inner if isinstance(inner, Mapping) else {})}.items():
        with suppress(InputError):
            field, value = book.field(name), book.coerce({name: given})[book.field(name).name]
            items = value if isinstance(value, list) else [value]
            closed = field.type in ("choice", "bool") or (value in field.options and isinstance(value, str))
            if field.name not in brief.intake and value not in (None, []) and (closed or stated.issuperset(items)):
                because = f"{source} read the {field.label} as {field.in_words(value)}."
                brief = _assuming(brief, field.name, value, because)
    return replace(brief, source=source)
