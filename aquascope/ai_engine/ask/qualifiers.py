"""Words that turn a question into another one: a negation, a rank, a unit. Ignoring one would answer the wrong one."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from aquascope.ai_engine.ask.reading import Topic, Want
from aquascope.locks.quantities import NUMBER

_N = f"(?:{NUMBER.pattern})"
_MOST = r"(?:(?:larg|bigg|high|great|wett|low|small|dri)est|worst|max(?:imum)?|min(?:imum)?)"
_NOT_WANTED = re.compile(
    r"(?i)(?<=\w)(?:(?: ?[,(]| but| and) ?not\b| not (?=at |counting |including )|,? (?:rather than|instead of) )"
    r"[^,;?]*"
)
_LEFT_OUT = re.compile(
    r"\b(?:not (?:in|during|counting|including)|outside|besides|aside from|ignore|leave out|minus)\b"
)
_OTHER_UNIT = re.compile(r"\bin (?:l/s|lps|lit(?:re|er)s|ml/d|mld|mega ?lit|mgd|gpm|gallons|acre.f|m[3³]/[dh])")
_WHOLE = {
    "year": re.compile(
        rf"\b{_MOST} (?:year|annual (?:mean|average|total|rain\w*))|\b(?:which|what) year\b.* (?:wett|dri)est\b"
    ),
    "month": re.compile(rf"\b{_MOST} month(?:ly (?:mean|total)| (?:on record|ever))"),
}
# By the name of what Ask says instead. They are tried on the words that are left once labels and dates are read.
_UNANSWERED = {
    "ranks": rf"\b(?:second|third|fourth|fifth|next|\d+(?:nd|rd|th))[ -]{_MOST}|\btop {_N}|{_N} {_MOST} (?!flow\b)"
    r"|\b(?:low|small)est (?:annual (?:max|peak|flood)|flood|peak)|\bhighest annual min"
    rf"|\b{_MOST} (?:water year|decade|winter|summer|week)\b",
    "spells": r"\blongest (?:drought|dry|flood|low)|\b(?:when|how long).* last (?:flood|drought)"
    r"|\bhow many (?:floods|droughts)\b",
    "event": r"\b(?:hurricane|typhoon|cyclone|during storm)\b|\b(?:before|after|since) the (?:dam|reservoir)",
    "depth": r"\b(?:runoff|flow|discharge)\b.* (?:in (?:mm|millimet|inches)|per (?:km|sq|unit area|hectare))"
    r"|\bspecific (?:discharge|runoff|flow)|\brunoff (?:depth|ratio|coefficient)|\b(?:total|annual) volume",
    "shape": r"\btime (?:to peak|of concentration)|\blag time|\bunit hydrograph",
    "naturalised": r"\bnaturali[sz]ed\b",
    "duration_of": rf"{_N}[ -](?:hour|day|week|month|year)s?\b",
}
_TYPICAL = re.compile(
    r"\bin an? (?:typical|normal|average|ordinary) (?:year|summer|winter)\b"
    rf"|(?<!daily )\b(?:mean|average|typical) (?:of )?(?:the )?(?:annual |yearly )?(?:{_MOST}|peak|maxima|minima)s?\b"
)
_YEARLY: dict[Topic, Topic] = {"largest": "mean_high", "lowest": "mean_low"}
_ELSEWHERE = re.compile(r"\b(?:up|down) ?(?:stream|river)\b")
_FLOWS = frozenset(["mean", "flood", "percentile", "largest", "lowest", "low_flow", "latest"])


def take_unwanted(text: str) -> tuple[str, str]:
    """What is ruled out, as in "at Montague, not Trenton", and the text without it."""
    return " ".join(_NOT_WANTED.findall(text)), _NOT_WANTED.sub(" ", text)


def leaves_out(lower: str) -> bool:
    return bool(_LEFT_OUT.search(lower))


def in_another_unit(lower: str) -> bool:
    return bool(_OTHER_UNIT.search(lower))


def over_whole(wants: list[Want], lower: str) -> list[Want]:
    """The driest year is not the year of the lowest day, nor is a typical year's lowest the lowest of all."""
    if re.search(r"\bwhen\b.* (?:usual|typical|normal)ly\b", lower):
        return [Want("season") if want.topic in _YEARLY else want for want in wants]
    if _TYPICAL.search(lower):
        return [Want(_YEARLY[want.topic]) if want.topic in _YEARLY else want for want in wants]
    if _WHOLE["year"].search(lower):
        return [replace(want, over="year") if want.topic in ("largest", "lowest") else want for want in wants]
    if found := _WHOLE["month"].search(lower):
        extreme = Want("lowest" if re.match("low|small|dri|min", found[0]) else "largest", over="month")
        return [extreme if want.topic == "season" else want for want in wants]
    return wants


def unanswered(rest: str, wants: Iterable[Want], named: bool) -> str | None:
    """`named` is whether the words name a gauge or a place."""
    topics, rest = {want.topic for want in wants}, " ".join(rest.lower().split())
    if topics & {"gauges", "forecast", "record", "climate", "status"}:
        return None
    if topics and topics <= _FLOWS and not named and _ELSEWHERE.search(rest):
        return "elsewhere"
    return next((name for name, pattern in _UNANSWERED.items() if re.search(pattern, rest)), None)
