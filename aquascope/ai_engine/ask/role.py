"""Ask's two steps. `offer` reads the question, and `settle` answers it with the rules' reading or a model's pick."""

from datetime import date

from msgspec.structs import replace

from aquascope.ai_engine.ask.answers import Part, answer_want
from aquascope.ai_engine.ask.comparing import compared
from aquascope.ai_engine.ask.reading import OF_A_POINT, Reading, Subject, Topic, Want
from aquascope.ai_engine.ask.rules import Heard, hear
from aquascope.ai_engine.ask.subjects import on_screen
from aquascope.ai_engine.ask.topics import TOPICS
from aquascope.core.facts import Fact
from aquascope.core.figures import Figure
from aquascope.core.sentences import Sentence, distinct, say
from aquascope.core.unit_system import shown_in
from aquascope.core.value import Value
from aquascope.core.words import listed, typed
from aquascope.locks import picks
from aquascope.locks.menus import NONE, Choice, Menu, Prompt, options
from aquascope.sources.pack import DEFAULT_PACK, Pack

MOST_OPTIONS = 4
MOST_UNREAD = 6
_USUAL: tuple[Topic, ...] = ("summary", "flood", "mean", "trend")


class Suggestion(Value, frozen=True):
    """`words` are a question that the rules are sure of."""

    label: str
    words: str


class Answer(Value, frozen=True):
    """`answer` is the whole of it as text: `line`, then `sentences`. `line` is what Ask says of the question itself.

    Where words were not read, `sentences` answer the nearest question, and `answered` is false.
    `study` is where a problem can be taken to Study. Give `reading` back with the next question, for a follow-up.
    """

    answered: bool
    answer: str
    line: str
    sentences: tuple[Sentence, ...]
    limits: tuple[Sentence, ...]
    details: tuple[Sentence, ...]
    figures: tuple[Figure, ...]
    suggestions: tuple[Suggestion, ...]
    study: Subject | None
    reading: Reading
    who: str
    prompt: Prompt | None


class Offer(Value, frozen=True):
    """`topics` are the options of `menu`, which exists only where the rules are not sure."""

    heard: Heard
    at: Subject | None
    topics: tuple[Topic, ...]
    menu: Menu | None
    today: date


def ask(
    question: str,
    at: str | None = None,
    after: Reading | None = None,
    reply: picks.ModelReply | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
    today: date,
) -> Answer:
    """`at` is the gauge's id or the LAT,LON on screen, and `after` the reading of the question before."""
    return settle(offer(question, at, after, pack, today), reply, pack)


def offer(question: str, at: str | None, after: Reading | None, pack: Pack, today: date) -> Offer:
    subject = on_screen(at, pack) if at else None
    heard = hear(question, subject, after, pack, today)
    topics = tuple(dict.fromkeys((*heard.doubts, *_USUAL)))[:MOST_OPTIONS] if heard.doubts else ()
    menu = None
    if topics and heard.reading.subjects:
        labels = options("r", [TOPICS[topic].question for topic in topics])
        pick = labels[0].id if heard.reading.wants else NONE
        menu = Menu("ask", typed(question), (Choice("reading", "Which question is being asked?", labels, pick),))
    return Offer(heard, subject, topics, menu, today)


def settle(offered: Offer, reply: picks.ModelReply | None, pack: Pack) -> Answer:
    if not offered.heard.reading.us_units:
        return _answer(offered, reply, pack)
    with shown_in("us"):
        return replace(_answer(offered, reply, pack), figures=())


def _answer(offered: Offer, reply: picks.ModelReply | None, pack: Pack) -> Answer:
    heard, reading, who = offered.heard, offered.heard.reading, picks.RULES_ALONE
    if offered.menu:
        verdict = picks.settle(offered.menu, reply)
        who = verdict.line
        if verdict.by == "model":
            topic = offered.topics[verdict.picks["reading"]]
            # Agreeing with the rules keeps what they read with the topic.
            agreed = tuple(want for want in reading.wants if want.topic == topic)
            reading = replace(reading, wants=agreed or (Want(topic),))
    if heard.unplaced:
        reading = replace(reading, subjects=())
    wants, line, nearest = _stance(heard, reading, offered.topics)
    spans = [reading, *([] if reading.against is None else [replace(reading, when=reading.against)])]
    parts = [
        [answer_want(want, at, span, pack, offered.today) for at in reading.subjects for span in spans]
        for want in wants
    ]
    lead = distinct(fact for row in parts for fact in _lead(row, reading))
    rest = [fact for fact in distinct(fact for row in parts for part in row for fact in part.rest) if fact not in lead]
    established = any(part.established for row in parts for part in row)
    if wants and not established:
        nearest = _instead(wants[0], reading)

    suggestions = [_suggestion(topic, reading, offered.at) for topic in nearest if reading.subjects]
    suggestions += (Suggestion(*namesake) for namesake in heard.namesakes if not heard.beyond)
    sentences = tuple(map(say, lead))
    ungauged = any(want.topic not in OF_A_POINT for want in wants) and not established
    ungauged = ungauged and not reading.subjects[0].gauge
    return Answer(
        answered=established and (heard.study or not heard.unread),
        answer=" ".join(filter(None, (line, *(sentence.text for sentence in sentences)))),
        line=line,
        sentences=sentences,
        limits=tuple(say(fact) for fact in rest if fact.is_limit),
        details=tuple(say(fact) for fact in rest if not fact.is_limit),
        figures=parts[0][0].figures if len(parts) == 1 == len(parts[0]) else (),
        suggestions=tuple(suggestions),
        study=reading.subjects[0] if reading.subjects and (heard.study or ungauged) else None,
        reading=replace(reading, wants=wants),
        who=who,
        prompt=offered.menu.prompt() if offered.menu and reply is None else None,
    )


def _stance(
    heard: Heard, reading: Reading, topics: tuple[Topic, ...]
) -> tuple[tuple[Want, ...], str, tuple[Topic, ...]]:
    """What will be answered, what to say of the question, and what else to offer."""
    if heard.beyond:
        return (
            (),
            f"{heard.beyond.line} {'These can be answered.' * bool(reading.subjects)}".strip(),
            heard.beyond.nearest,
        )
    if heard.namesakes:
        return (), f"Several gauges or towns are called “{heard.unplaced}”, and none is near here. Which one?", ()
    if heard.unplaced:
        return (), f"No gauge or town called “{heard.unplaced}” is in AquaScope's lists. Try its id or coordinates.", ()
    if not reading.subjects:
        return (), "Which gauge or place is that about? Open one, or name it in the question.", ()
    if heard.study:
        stated = tuple(want for want in reading.wants if want.number and want.topic not in ("rarity", "gauges"))
        return stated, "That is a problem at a place, which Study plans, checks and grades.", ()
    quoted = [f"“{word}”" for word in dict.fromkeys(heard.unread)]
    unread = f"The rules did not read {listed(quoted[:MOST_UNREAD])}. " if quoted else ""
    if heard.other_unit:
        unread += "Ask gives flows in SI or US units, and not in the one that you named. "
    if not reading.wants:
        return (), f"{unread}Ask cannot answer that as it stands. Is it one of these?", topics
    taken = reading.wants[0].topic
    others = tuple(topic for topic in topics if topic != taken)
    if quoted:
        return (
            reading.wants,
            f"{unread}So this is not an answer to your question, only the nearest that Ask has.",
            others,
        )
    if not topics:
        return reading.wants, unread.strip(), ()
    return reading.wants, f"{unread}This answers “{TOPICS[taken].question}”", others


def _lead(row: list[Part], reading: Reading) -> list[Fact]:
    """One want at each subject, after their comparison if there is one."""
    comparison = compared([part.lead[0] for part in row], gauges=len(reading.subjects) > 1)
    return [*([comparison] if comparison else []), *(fact for part in row for fact in part.lead)]


def _instead(want: Want, reading: Reading) -> tuple[Topic, ...]:
    if not reading.subjects[0].gauge or want.topic in OF_A_POINT:
        nearest: tuple[Topic, ...] = ("gauges", "modelled") if not reading.subjects[0].gauge else ("summary", "gauges")
        return tuple(topic for topic in nearest if topic != want.topic)
    if want.topic == "flood":
        return ("flood", "largest", "gauges") if want.number or reading.when else ("largest", "gauges")
    return ("gauges",) if want.topic == "summary" else ("summary", "gauges")


def _suggestion(topic: Topic, reading: Reading, at: Subject | None) -> Suggestion:
    question, subject = TOPICS[topic].question, reading.subjects[0]
    return Suggestion(question, question if subject == at else f"At {subject.reference}: {question}")
