"""Ask on the bench. A reading is written as terms: `flood:100`, `@usgs/01463500`, `in:1980..`, `near:trenton`.

The gauge on screen is the Thames at Kingston unless the context says otherwise, and goes unwritten when it is alone.
"""

from collections.abc import Iterator
from datetime import date, datetime

from aquascope.ai_engine.ask.reading import OF_A_POINT, Subject, Want
from aquascope.ai_engine.ask.role import Answer, ask, offer, settle
from aquascope.core.words import fold
from aquascope.gym.roles.requests import Outcome, Request, Trial
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack

_TODAY = date(2027, 1, 2)
_TERMS = {"flood_trend": "trend:max", "low_trend": "trend:min"}


def trial(request: Request, pack: Pack) -> Trial:
    at, before = request.given.get("at", "uk_ea/3400TH"), request.given.get("after")
    after = ask(before, at, pack=pack, today=_TODAY).reading if before else None
    offered = offer(request.words, at, after, pack, _TODAY)

    def outcome(reply: ModelReply | None) -> Outcome:
        answer = settle(offered, reply, pack)
        # The bench runs offline, where a global model's answer can be called for but not had.
        called = not offered.heard.unread and any(want.topic in OF_A_POINT for want in answer.reading.wants)
        met = answer.answered or called
        reading = " ".join(_terms(answer, offered.at)) if met else "study" if answer.study else "beyond"
        right = request.accepts(reading)
        shown = (answer.line, *(said.text for said in (*answer.sentences, *answer.limits, *answer.details)))
        return Outcome(reading, right, met and not right, shown, answer.who)

    return Trial(offered.menu.prompt() if offered.menu else None, outcome)


def _terms(answer: Answer, at: Subject | None) -> Iterator[str]:
    reading = answer.reading
    yield from map(_term, reading.wants)
    for subject in reading.subjects if reading.subjects != (at,) else ():
        place = f"{abs(subject.lat):g}" if "°" in subject.name else fold(subject.name).split()[0]
        yield f"@{subject.gauge}" if subject.gauge else f"near:{place}"
    if reading.when.start or reading.when.end:
        yield "in:" + "..".join(map(_iso, reading.when.ends()))
    yield from (f"month:{month}" for month in reading.when.months)
    if reading.against is not None:
        yield "against:" + "..".join(map(_iso, reading.against.ends()))
    if reading.variable not in (None, "discharge", "groundwater_level"):
        yield f"of:{reading.variable}"
    if reading.method:
        yield f"method:{reading.method}"


def _term(want: Want) -> str:
    if want.topic == "low_flow" and want.number:
        return f"low_flow:{want.days or 7}Q{want.number:g}"
    numbered = want.number and want.topic != "rarity"
    return f"{want.topic}:{want.number:g}" if numbered else _TERMS.get(want.topic, want.topic)


def _iso(written: str) -> str:
    forms = {2: ("%B %Y", "%Y-%m"), 3: ("%d %B %Y", "%Y-%m-%d")}.get(len(written.split()))
    return datetime.strptime(written, forms[0]).strftime(forms[1]) if forms else written
