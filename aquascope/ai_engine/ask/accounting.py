"""Words that the lexicon knows and the reading does not use: "trend in baseflow" does not ask for the baseflow."""

from itertools import groupby

from aquascope.ai_engine.ask.lexicon import Token
from aquascope.ai_engine.ask.reading import Reading, Topic

_HIGHS: set[Topic] = {"flood", "rarity", "largest", "mean_high", "flood_trend"}
_LOWS: set[Topic] = {"low_flow", "lowest", "mean_low", "low_trend"}
_CHANGES: set[Topic] = {"trend", "flood_trend", "low_trend", "step"}
_EITHER_END: set[Topic] = {"percentile", "duration", "rarity", "season", "status", "forecast", "climate", "dams"}
_OF_FLOW: set[Topic] = (
    _HIGHS | _LOWS | _CHANGES | _EITHER_END | {"mean", "latest", "modelled", "baseflow", "flashiness"}
)
_OF_A_SITE: set[Topic] = {"summary", "record", "source", "quality", "elevation"}
_MEASURED = (_OF_FLOW | _OF_A_SITE).difference(["modelled", "forecast"])
# Each concept that changes what is asked for, and the topics that use it.
_USED_BY: dict[str, set[Topic]] = {
    "mean": _OF_FLOW.difference(["dams"]) | {"summary"},
    "median": {"percentile", "duration"},
    "highest": _HIGHS | _EITHER_END | {"summary", "elevation"},
    "flood": _HIGHS | _EITHER_END | {"summary", "record", "modelled", "flashiness"},
    "mean_high": {"mean_high", "flood_trend"},
    "lowest": _LOWS | _EITHER_END,
    "drought": _LOWS | _EITHER_END,
    "mean_low": {"mean_low", "low_trend"},
    "frequency": _HIGHS - {"largest", "mean_high"} | _LOWS | {"percentile", "duration", "status", "summary", "record"},
    "duration": {"duration", "percentile", "season", "flashiness", "flood", "rarity"},
    "change": _CHANGES | _EITHER_END | {"summary", "mean"},
    "step": {"step", "flashiness"},
    "season": {"season", "climate", "status", "mean", "largest", "lowest", "low_flow"},
    "baseflow": {"baseflow"},
    "flashy": {"flashiness"},
    "quality": {"quality"},
    "dams": {"dams"},
    "modelled": {"modelled", "forecast", "climate"},
    **dict.fromkeys(("rain", "warmth", "oxygen", "conductivity", "groundwater"), _MEASURED),
}
# Words that are mere filling in most questions.
_FILLING_BUT_IN: dict[str, set[Topic]] = {"total": {"largest", "latest"}, "range": {"latest", "mean"}}
_LANDMARKS = frozenset(["dam", "reservoir", "mouth", "outlet", "confluence"])
_BESIDE = frozenset(["at", "below", "above", "near", "behind", "into", "past", "over", "under"])


def without_landmarks(words: list[Token]) -> list[Token]:
    """In "mean flow at the dam", the dam is a place that no list has, and is not what is asked about."""
    if not any(word.means("mean", "median", "highest", "lowest", "flood", "label", "discharge") for word in words):
        return words
    return [
        word._replace(concepts=None)
        if word.key in _LANDMARKS and _BESIDE.intersection(lead.key for lead in words[max(at - 2, 0) : at])
        else word
        for at, word in enumerate(words)
    ]


def unused(words: list[Token], reading: Reading) -> list[Token]:
    """A word with several senses is used if one of those that matter is."""
    topics = {want.topic for want in reading.wants}
    alone = topics == {"mean"} and len(reading.subjects) == 1 and reading.against is None

    def left(word: Token) -> bool:
        users = [_USED_BY[concept] for concept in word.concepts or () if concept in _USED_BY]
        if word.stray or (alone and word.means("compare")):
            return True
        if users:
            return not any(topics & using for using in users)
        return topics <= _FILLING_BUT_IN.get(word.key, set())

    # Trends are of yearly means, highs and lows, and not of Q95 or the 100-year flood.
    of_a_label = any(
        {"label", "change"} <= {concept for word in clause for concept in word.concepts or ()}
        for _, clause in groupby(words, lambda word: word.means("break") or word.key == "and")
    )
    return [word for word in words if left(word) or (of_a_label and word.means("change"))] if topics else []
