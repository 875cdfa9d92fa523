"""The fixed, ordered catalogue. Each entry is a check of the evidence, a situation and a review question at once."""

from collections.abc import Callable
from datetime import date
from typing import Literal, NamedTuple

from aquascope.core.facts import NotEstablished
from aquascope.core.facts.change import Trend
from aquascope.core.facts.low_flows import RecentFlow
from aquascope.core.facts.record import Completeness, FloodYears
from aquascope.core.facts.sources import RecordHeld
from aquascope.map_roles.watch.evidence import Evidence, Slot
from aquascope.methods.registry import METHODS, judge

Situation = Literal["unusual", "stale", "short", "gappy", "regulated", "changing", "sound", "no_record"]
QuestionId = Literal["unusual", "current", "length", "gaps", "regulation", "change", "instead"]

STALE_DAYS = 365
# An annual peak is published some time after its water year ends.
STALE_PEAK_DAYS = 3 * 365
GAPPY_BELOW = 0.9
DESIGN_PERIOD = 100


class Check(NamedTuple):
    """`test` gives whether the situation holds, or `None` if the evidence cannot tell.

    `answers` are to `question`, for each of those outcomes. `shows` are the slots that decide it, which are always
    shown, and `support` is the rules' order for the rest.
    """

    situation: Situation
    title: str
    headline: str
    question: str
    answers: dict[bool | None, str]
    test: Callable[[Evidence, date], bool | None]
    shows: tuple[Slot, ...]
    support: tuple[Slot, ...]


def _unusual(evidence: Evidence, today: date) -> bool | None:
    rank = evidence.get("status")
    if not isinstance(rank, RecentFlow) or (today - rank.month).days > STALE_DAYS:
        return None
    return not 0.1 <= rank.percentile <= 0.9


def _stale(evidence: Evidence, today: date) -> bool | None:
    span, gaps = evidence.get("span"), evidence.get("completeness")
    if not isinstance(span, RecordHeld) or not isinstance(gaps, Completeness):
        return None
    return (today - span.last).days > (STALE_PEAK_DAYS if gaps.step == "water year" else STALE_DAYS)


def _short(evidence: Evidence, _: date) -> bool | None:
    if isinstance(floods := evidence.get("flood_years"), FloodYears):
        return judge("at_site_flood_frequency", floods.years, DESIGN_PERIOD).verdict != "defensible"
    return None


def _gappy(evidence: Evidence, _: date) -> bool | None:
    gaps = evidence.get("completeness")
    return gaps.share < GAPPY_BELOW if isinstance(gaps, Completeness) else None


def _regulated(evidence: Evidence, _: date) -> bool | None:
    known = evidence.get("regulation")
    return None if known is None or isinstance(known, NotEstablished) else known.is_limit


def _changing(evidence: Evidence, _: date) -> bool | None:
    trends = [fact for fact in evidence.values() if isinstance(fact, Trend)]
    return any(trend.direction != "none" for trend in trends) if trends else None


def too_brief(evidence: Evidence) -> bool:
    """For a record with no floods to count, such as a well's: whether it is too short to test for a trend."""
    span = evidence.get("span")
    needed = METHODS["trend_mann_kendall"].defensible_years
    return "flood_years" not in evidence and isinstance(span, RecordHeld) and span.last.year - span.first.year < needed


CHECKS: dict[QuestionId, Check] = {
    "unusual": Check(
        "unusual",
        "Unusual flow",
        "The latest whole month's flow is far from normal for the time of year.",
        "Is the latest flow unusual?",
        {
            True: "Yes. The latest whole month is far from normal for the time of year.",
            False: "No. The latest whole month is neither much below nor much above normal.",
            None: "That cannot be told, since the record has no recent month that can be ranked.",
        },
        _unusual,
        ("status",),
        ("latest", "regulation", "mean_trend", "span"),
    ),
    "current": Check(
        "stale",
        "Stale record",
        "The record held here ended some time ago, so its numbers may not describe the site today.",
        "Is this record up to date?",
        {
            True: "No. The record held here ended some time ago. The agency may have later values.",
            False: "Yes, to within a year, or three for annual peaks.",
            None: "That cannot be told, since AquaScope holds no continuous record here.",
        },
        _stale,
        ("latest",),
        ("span", "mean_trend", "flood_trend", "source"),
    ),
    "length": Check(
        "short",
        "Short record",
        "The record is too short to say much about rare events.",
        "Is the record long enough for a 100-year flood?",
        {
            True: "No. An estimate would lean heavily on the fitted curve, and needs other gauges to support it.",
            False: "Yes. It meets the length that the at-site method asks for.",
            None: "That cannot be told, since the record has no annual floods.",
        },
        _short,
        ("flood_years",),
        ("span", "completeness", "flood_trend"),
    ),
    "gaps": Check(
        "gappy",
        "Gaps in the record",
        "More than a tenth of the record is missing, and extremes may be missing with it.",
        "Do gaps weaken the record?",
        {
            True: "Yes. More than a tenth of it is missing, and extremes may be missing with it.",
            False: "Not by much. At least nine tenths of it are there.",
            None: "That cannot be told, since AquaScope holds no continuous record here.",
        },
        _gappy,
        ("completeness",),
        ("span", "flood_years"),
    ),
    "regulation": Check(
        "regulated",
        "Regulated river",
        "Dams or abstractions alter these flows, so they describe the river as it is managed.",
        "Do dams or abstractions alter the flows?",
        {
            True: "Yes. The flows describe the river as it is managed.",
            False: "The dam inventory does not class the river as regulated. It says nothing of abstractions.",
            None: "That cannot be told from what AquaScope holds. Ask the agency.",
        },
        _regulated,
        ("regulation",),
        ("mean_trend", "flood_trend", "status"),
    ),
    "change": Check(
        "changing",
        "Changing record",
        "The record has a significant trend, so figures from the whole of it may not describe the site today.",
        "Has it changed over the record?",
        {
            True: "Yes. There is a significant trend, though the test does not give its cause.",
            False: "No significant trend was found, which is not proof that there is none.",
            None: "That cannot be told, since there are too few complete years to test.",
        },
        _changing,
        ("flood_trend", "mean_trend"),
        ("span", "regulation", "completeness"),
    ),
}

SOUND = ("Sound record", "None of Watch's checks finds a weakness in this record.")
SOUND_SUPPORT: tuple[Slot, ...] = ("span", "completeness", "flood_years", "mean_trend")
NO_RECORD = ("No record", "AquaScope holds no continuous record here, so there are no numbers to rest on.")
INSTEAD = "Where is the nearest long record?"
INSTEAD_ANSWER = "These are the nearest in the offline pack. Being near does not put them on the same river."
