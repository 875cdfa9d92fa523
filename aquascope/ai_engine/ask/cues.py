"""Which concepts ask for which topic, and which ask for something that AquaScope does not hold."""

from typing import NamedTuple

from aquascope.ai_engine.ask.reading import Topic, Want

# The first that fits a clause wins. A space is "and", and a bar "or". `dated` is a question that names a time.
_CUES: tuple[tuple[Topic, str], ...] = (
    ("summary", "summary"),
    ("gauges", "gauges"),
    ("gauges", "gauge near"),
    ("forecast", "forecast"),
    ("modelled", "modelled flow|mean"),
    ("elevation", "elevation"),
    ("step", "step"),
    ("flashiness", "flashy"),
    ("baseflow", "baseflow"),
    ("quality", "quality"),
    ("status", "index"),
    ("flood_trend", "change flood|highest|mean_high"),
    ("low_trend", "change drought|lowest|mean_low"),
    ("trend", "change"),
    ("mean_high", "mean_high"),
    ("mean_low", "mean_low"),
    ("dams", "dams"),
    ("source", "source"),
    ("source", "origin record"),
    ("latest", "latest"),
    ("status", "normal now|extent"),
    ("status", "now extent|drought|flood|compare"),
    ("season", "season"),
    ("climate", "climate"),
    ("area", "area"),
    ("record", "gaps"),
    ("duration", "duration"),
    ("largest", "highest"),
    ("lowest", "lowest dated"),
    ("low_flow", "drought"),
    ("lowest", "lowest"),
    ("flood", "frequency"),
    ("largest", "peak"),
    ("percentile", "median"),
    ("modelled", "modelled"),
    ("record", "span record|gauge"),
    ("latest", "now flow|record|level|groundwater|warmth|oxygen"),
    ("mean", "mean"),
)
# What a clause may be about when no cue fits, likeliest first.
_HINTS: dict[str, tuple[Topic, ...]] = {
    "flood": ("flood", "largest", "flood_trend"),
    "normal": ("status", "mean"),
    "now": ("status", "latest"),
    "span": ("record",),
    "origin": ("source", "baseflow"),
    "describe": ("summary",),
    "extent": ("status", "low_flow", "largest"),
    "near": ("gauges",),
    "record": ("record", "summary", "source"),
    "flow": ("latest", "mean", "summary"),
    "gauge": ("summary", "source"),
}
# These cues are ordinary words, which may be about anything.
LOOSE: frozenset[Topic] = frozenset(["mean", "largest", "lowest", "latest", "trend", "season", "record"])
# A topic, and those that it answers too or that were only its adjectives.
_COVERS: dict[Topic, set[Topic]] = {
    "summary": {"mean", "trend", "flood", "record", "largest", "area"},
    "season": {"largest", "lowest", "mean"},
    "trend": {"mean"},
    "flood_trend": {"trend", "largest", "flood"},
    "low_trend": {"trend", "lowest", "low_flow"},
    "step": {"trend"},
    "status": {"latest"},
    "modelled": {"mean"},
}
_SAID_OF_A_LABEL: set[Topic] = {*LOOSE, "flood", "low_flow", "duration", "percentile"} - {"trend"}


class Beyond(NamedTuple):
    line: str
    nearest: tuple[Topic, ...]


def _lacking(what: str, *nearest: Topic) -> Beyond:
    return Beyond(f"AquaScope holds nothing on {what}.", nearest)


# By concept, or by a name that the rules use.
BEYOND: dict[str, Beyond] = {
    "harm": _lacking("damage, losses or costs", "largest", "flood"),
    "life": _lacking("what lives in a river", "low_flow", "quality"),
    "leisure": Beyond("AquaScope cannot say whether a river is safe or fit to be on or in.", ("latest", "quality")),
    "cause": Beyond("A record shows what happened, and not why.", ("largest", "trend", "dams")),
    "channel": _lacking("a channel's shape or the speed of its water", "mean", "area"),
    "sediment": _lacking("sediment", "quality", "flashiness"),
    "shape": Beyond("Ask does not time the rise or fall of a flood.", ("flashiness", "largest")),
    "snow": _lacking("snow or ice", "season", "climate"),
    "level": Beyond("Ask has no water levels or depths here, and a flow does not give one.", ("latest", "flood")),
    "other_frequency": Beyond("Ask gives return periods and percentiles of flow alone.", ("flood", "climate")),
    "ranking": Beyond("Ask does not rank every gauge. Name up to five, and it compares them.", ("gauges",)),
    "weather": _lacking("the weather ahead", "forecast", "climate"),
    "meaning": Beyond("Ask gives figures, not definitions. Any figure opens to its method.", ("summary", "flood")),
    "periods": Beyond("Ask takes up to two spans of time in a question.", ("trend", "step")),
    "leaving_out": Beyond(
        "Ask cannot leave dates out of a record. Name those to keep, or use Study.", ("flood", "mean")
    ),
    "ranks": Beyond(
        "Ask gives the one highest or lowest day, month or year, and no other rank.", ("largest", "lowest")
    ),
    "spells": Beyond("Ask does not pick out single floods or droughts.", ("largest", "lowest", "low_flow")),
    "event": Beyond("Ask does not know when that was. Give its date.", ("largest", "step")),
    "depth": Beyond("Ask gives flow as a rate, and not as a depth, a volume or a yield per area.", ("mean", "area")),
    "naturalised": Beyond("Ask has the flows as gauged, and does not naturalise them.", ("dams", "low_flow")),
    "duration_of": Beyond("Ask cannot work over that length of time. It can take dates.", ("flood", "mean")),
    "elsewhere": Beyond("Ask does not follow a river up or down. Name the gauge.", ("gauges",)),
    "ahead": Beyond("That date is in the future, and the only forecast runs for 15 days.", ("forecast", "season")),
}


def clause_topic(concepts: set[str], dated: bool) -> Topic | None:
    present = concepts | {"dated"} if dated else concepts
    for topic, cue in _CUES:
        if all(present.intersection(either.split("|")) for either in cue.split()):
            return None if "label" in concepts and topic in _SAID_OF_A_LABEL else topic
    return (
        "summary" if "describe" in concepts and concepts <= {"describe", "", "flow", "gauge", "here", "break"} else None
    )


def together(topics: list[Topic | None], labelled: list[Want]) -> list[Topic]:
    """The clauses' topics, without those that another covers."""
    found = [topic for topic in dict.fromkeys(topics) if topic]
    covered = {other for topic in found for other in _COVERS.get(topic, ())}
    covered |= {want.topic for want in labelled if want.topic != "percentile"}
    return [topic for topic in found if topic not in covered]


def hinted(concepts: set[str]) -> list[Topic]:
    return list(dict.fromkeys(topic for concept, topics in _HINTS.items() if concept in concepts for topic in topics))
