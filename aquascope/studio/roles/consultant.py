"""The Consultant reads the brief. Rules come first, and a model may pick among readings of what they leave."""

import re

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.numbers import exact
from aquascope.core.value import Value
from aquascope.core.words import fold
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, options
from aquascope.locks.quantities import Mention, lone_period, mentions
from aquascope.studio.roles import brief_words
from aquascope.studio.workspace import Brief
from aquascope.study.plan import Intake

PLAYBOOK = "flood_risk"
MOST_NUMBERS = 6

_GO_ON = r"(ok |okay |please )?(just go|go|go ahead|(use |take )?(the )?defaults?|skip)( please)?"


class Reading(Value, frozen=True):
    """What the rules made of one message. `candidates` are numbers that may be the return period, if none is."""

    words: str
    intake: Intake
    floods: bool
    other_topic: str | None
    go_on: bool
    candidates: tuple[Mention, ...]
    unused: tuple[str, ...]
    menu: Menu | None


def offer(words: str, brief: Brief, place: str) -> Reading:
    text, under_way = fold(words), brief.playbook is not None
    lone = lone_period(words) if under_way else None
    found = [lone] if lone else mentions(words)
    stated = {mention.value: mention for mention in found if mention.kind == "period"}
    topic = brief_words.other_topic(text, bool(stated))
    purpose = brief_words.purpose(text, bool(stated), under_way)
    intake: Intake = {"decision": purpose} if purpose else {}
    if len(stated) == 1:
        intake["return_period"] = next(iter(stated))
    loose = [mention for mention in found if mention.kind == "loose"]
    candidates = tuple([] if len(stated) == 1 else stated.values() or loose)[:MOST_NUMBERS]
    named = [
        name for name in brief_words.names_and_settings(words) if not set(fold(name).split()) & set(fold(place).split())
    ]
    unused = (*(mention.quote for mention in found if mention.kind != "period" and mention not in candidates), *named)

    choices = []
    if not purpose and not stated and "decision" not in brief.intake:
        labels = [f"{name}: {meaning}" for name, meaning in brief_words.PURPOSES.items()]
        choices.append(Choice("purpose", "What does the user want to know about floods?", options("a", labels)))
    if candidates and not stated:
        labels = [f"{exact(number.value)} years, from “{number.quote}”" for number in candidates]
        choices.append(Choice("return_period", "Which number says how rare the flood is?", options("n", labels)))
    go_on = bool(re.fullmatch(_GO_ON, text))
    menu = Menu("brief", words, tuple(choices)) if choices and not topic and not go_on else None
    floods = bool(stated or re.search(brief_words.FLOODS, text))
    return Reading(words, intake, floods, topic, go_on, candidates, unused, menu)


def settle(reading: Reading, brief: Brief, reply: picks.ModelReply | None) -> tuple[Brief, str]:
    """The brief with this message added, and the line that says who read it."""
    intake, who = dict(reading.intake), picks.RULES_ALONE
    assumed = {}
    if reading.menu:
        verdict = picks.settle(reading.menu, reply)
        who = verdict.line
        if reply and "purpose" in verdict.picks:
            intake["decision"] = list(brief_words.PURPOSES)[verdict.picks["purpose"]]
            assumed["decision"] = f"{reply.model} read the purpose as {intake['decision']}."
        if reply and "return_period" in verdict.picks:
            number = reading.candidates[verdict.picks["return_period"]]
            intake["return_period"] = number.value
            assumed["return_period"] = (
                f"{reply.model} read “{number.quote}” as a return period of {exact(number.value)} years."
            )

    playbook = playbooks.load(PLAYBOOK)
    intake = {name: playbook.field(name).coerce(value) for name, value in intake.items()}
    kept = dict(brief.intake)
    several = any(mention.kind == "period" for mention in reading.candidates)
    if several:
        kept.pop("return_period", None)
    if (several or "return_period" in intake) and kept.get("decision") in (None, "flood trend", "inundation extent"):
        # A flood of a given rarity is a frequency study whatever it is for.
        kept["decision"] = "design flow"
    candidates = tuple(mention.value for mention in reading.candidates) or brief.candidates
    return Brief(
        said=brief.said if reading.go_on else (*brief.said, reading.words),
        playbook=PLAYBOOK if intake or reading.floods else brief.playbook,
        intake=kept | intake,
        candidates=() if "return_period" in kept | intake else candidates,
        assumed={name: why for name, why in brief.assumed.items() if name in kept and name not in intake} | assumed,
        unused=tuple(dict.fromkeys([*brief.unused, *reading.unused])),
    ), who


def with_defaults(brief: Brief) -> Brief:
    """Open fields at their defaults, each listed as an assumption.

    A field with no default stays unstated, and no default overrules a return period that the user may have given.
    """
    open_fields = playbooks.open_fields(playbooks.load(PLAYBOOK), brief.intake)
    defaults = [field for field in open_fields if field.default is not None and not brief.candidates]
    assumed = {
        field.name: f"No {field.label} was given, so {field.in_words(field.default)} is assumed." for field in defaults
    }
    intake = brief.intake | {field.name: field.default for field in defaults}
    return replace(brief, intake=intake, assumed=brief.assumed | assumed)
