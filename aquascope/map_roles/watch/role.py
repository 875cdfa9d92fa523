"""The catalogue decides the situation and its evidence. A model may pick the two facts that are shown beside them."""

from datetime import date

from msgspec.structs import replace

from aquascope.core.errors import InputError, NoDataError
from aquascope.core.facts import Basis, Fact, NotEstablished
from aquascope.core.facts.record import GaugeNear
from aquascope.core.sentences import Sentence, say
from aquascope.core.value import Value
from aquascope.explore.nearby import nearest_long
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, Prompt, options
from aquascope.map_roles.watch import catalogue
from aquascope.map_roles.watch.catalogue import CHECKS, Check, QuestionId, Situation
from aquascope.map_roles.watch.evidence import SLOT_LABELS, Evidence, Slot, gather
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

# A small model picks by position, so the menu is short and in the rules' order.
MOST_SLOTS = 3
_PICKS = {"first": "Which evidence is the most relevant?", "second": "Which other evidence is the next most relevant?"}


class ReviewQuestion(Value, frozen=True):
    id: QuestionId
    text: str


class Watch(Value, frozen=True):
    """With a `question`, `line` is its answer. `also` names the other situations that hold.

    `decisive` is code's alone, and `support` the two slots that were picked.
    """

    gauge: str
    situation: Situation
    title: str
    also: tuple[str, ...]
    question: QuestionId | None
    line: str
    decisive: tuple[Sentence, ...]
    questions: tuple[ReviewQuestion, ...]
    slots: tuple[Slot, ...] = ()
    support: tuple[Sentence, ...] = ()
    who: str = picks.RULES_ALONE
    prompt: Prompt | None = None


class Offer(Value, frozen=True):
    """`slots` are the options of `menu`, in the rules' order."""

    watch: Watch
    slots: dict[Slot, Fact]
    menu: Menu | None


def watch(
    gauge: str,
    question: QuestionId | None = None,
    reply: picks.ModelReply | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
    today: date,
) -> Watch:
    return settle(offer(gauge, question, pack, today), reply)


def offer(gauge: str, question: QuestionId | None, pack: Pack, today: date) -> Offer:
    station = _station(gauge, pack)
    evidence = gather(station, pack)
    holding = [
        check
        for check in CHECKS.values()
        if check.test(evidence, today) or (check.situation == "short" and catalogue.too_brief(evidence))
    ]
    situation: Situation = holding[0].situation if holding else "sound" if "span" in evidence else "no_record"
    title, line = catalogue.SOUND if situation == "sound" else catalogue.NO_RECORD
    if holding:
        title, line = holding[0].title, holding[0].headline
    questions = _questions(holding, evidence)
    if question and question not in (offered.id for offered in questions):
        raise InputError(f"That is not a question for this gauge; choose from {', '.join(q.id for q in questions)}.")

    shown = [slot for check in holding for slot in _deciding(check, evidence)]
    support = holding[0].support if holding else catalogue.SOUND_SUPPORT
    if question in CHECKS:
        check = CHECKS[question]
        line, support = check.answers[check.test(evidence, today)], check.support
        shown = [slot for slot in check.shows if slot in evidence]
    decisive = [evidence[slot] for slot in shown]
    if question == "instead":
        line, decisive = catalogue.INSTEAD_ANSWER, _nearest(station, pack)
    also = tuple(check.title for check in holding[1:])
    seen = Watch(station.id, situation, title, also, question, line, tuple(map(say, decisive)), questions)

    spare = [slot for slot, fact in evidence.items() if slot not in shown and not isinstance(fact, NotEstablished)]
    # Any fact about the record bears on the first view, but a question has only its own.
    most = len(_PICKS) if question and len({*support} & {*spare}) < MOST_SLOTS else MOST_SLOTS
    ranked = tuple(slot for slot in dict.fromkeys((*support, *SLOT_LABELS)) if slot in spare)[:most]
    slots = {slot: evidence[slot] for slot in ranked}
    return Offer(seen, slots, _menu(seen, ranked) if len(ranked) > len(_PICKS) else None)


def settle(offered: Offer, reply: picks.ModelReply | None) -> Watch:
    chosen: list[Slot] = []
    who = picks.RULES_ALONE
    if offered.menu:
        verdict = picks.settle(offered.menu, reply)
        chosen, who = [list(offered.slots)[verdict.picks[name]] for name in _PICKS], verdict.line
        if len(set(chosen)) == 1:
            who += " It named one supporting fact, so the rules added the other."
        elif verdict.by == "model":
            who += " It had a say only in the last two facts."
    slots = tuple(dict.fromkeys((*chosen, *offered.slots)))[: len(_PICKS)]
    prompt = offered.menu.prompt() if offered.menu and reply is None else None
    support = tuple(say(offered.slots[slot]) for slot in slots)
    return replace(offered.watch, slots=slots, support=support, who=who, prompt=prompt)


def _station(gauge: str, pack: Pack) -> Station:
    """A gauge whose agency has nothing for it has no record. One that could not be reached is an error."""
    try:
        return pack.station(gauge)
    except NoDataError:
        if not (listed := pack.with_id(gauge)):
            raise
        return listed[0]


def _deciding(check: Check, evidence: Evidence) -> list[Slot]:
    """Of two trends, only one that is significant."""
    slots = [slot for slot in check.shows if slot in evidence]
    limiting = [slot for slot in slots if evidence[slot].is_limit and not isinstance(evidence[slot], NotEstablished)]
    return limiting or slots or ["span"]


def _questions(holding: list[Check], evidence: Evidence) -> tuple[ReviewQuestion, ...]:
    """Those that the evidence bears on, with the situations' own first."""
    asked = [(name, check) for name, check in CHECKS.items() if evidence.keys() & check.shows]
    questions = [
        ReviewQuestion(name, check.question) for name, check in sorted(asked, key=lambda q: q[1] not in holding)
    ]
    if "span" not in evidence or any(check.situation == "short" for check in holding):
        questions.append(ReviewQuestion("instead", catalogue.INSTEAD))
    return tuple(questions)


def _nearest(station: Station, pack: Pack) -> list[Fact]:
    basis = Basis(station.name, "Great-circle distance", "The offline pack", None, "established")
    others = (near for near in nearest_long(station.lat, station.lon, pack) if near.station.id != station.id)
    return [GaugeNear(basis, near.station.name, near.station.id, near.distance_km) for near in others]


def _menu(seen: Watch, slots: tuple[Slot, ...]) -> Menu:
    """The packet holds the catalogue's words alone: no name, position, number or text from a user or an agency."""
    packet = ". ".join((seen.title, *seen.also))
    if seen.question:
        packet += f". Question: {next(asked.text for asked in seen.questions if asked.id == seen.question)}"
    labels = options("e", [SLOT_LABELS[slot] for slot in slots])
    choices = (
        Choice(name, question, labels, labels[place].id) for place, (name, question) in enumerate(_PICKS.items())
    )
    return Menu("watch", packet, tuple(choices))
