"""Numbers that say what is wanted: "1 % AEP", "Q95", "7Q10", "600 m³/s". Each is taken out of the text once read."""

import re
from collections.abc import Callable

from aquascope.ai_engine.ask.lexicon import LABEL
from aquascope.ai_engine.ask.reading import Want
from aquascope.core.errors import InputError
from aquascope.locks.measures import measures
from aquascope.locks.quantities import NUMBER, mentions, number_value

_N = f"({NUMBER.pattern})"
_PERCENT = r" ?(?:%|per ?cent)"
_LOW = r"\b(?:low|lowest|minimum|drought|dry)\b"
_SLIPS = {"h[ou]n[der]{2,4}d": "hundred", "yaer|yera|yeer|yer": "year", "fourty": "forty"}
_WEEKS = {"weekly": 7, "week": 7, "monthly": 30, "daily": 1}
_PERIOD_WORDS = r"(?:\b(?:1|one|once)[ -](?:in|every)[ -](?:a |every )?|\b1 ?: ?|\b(?:h?q|t) ?=? ?)?"


def _period(percent: float) -> float:
    if not 0 < percent < 100:
        raise InputError("A yearly chance lies between 0 and 100 %.")
    return float(f"{100 / percent:.6g}")


_FORMS: tuple[tuple[str, Callable[..., Want]], ...] = (
    (r"\b(\d{1,3}) ?q ?(\d{1,4})\b", lambda days, period: Want("low_flow", period, int(days))),
    (r"\bqmed\b|\b(?:median annual|index) (?:flood|maximum|peak)", lambda: Want("flood", 2)),
    (r"\bq ?-?(\d{1,2}(?:\.\d+)?)\b", lambda percent: Want("percentile", percent)),
    (
        rf"{_N}{_PERCENT} (?:of (?:the |all )?(?:time|days|year)|exceedance(?! prob)|exceedence"
        r"|non.?exceed\w+|flow\b|dependable)",
        lambda percent: Want("percentile", percent),
    ),
    (r"\b(\d{1,2})(?:st|nd|rd|th)?[ -]percentile", lambda percent: Want("percentile", 100 - percent)),
    (
        rf"{_N}{_PERCENT}[ -](?:annual |yearly )?(?:chance|probability|aep|exceedance prob\w+)",
        lambda percent: Want("flood", _period(percent)),
    ),
)


def take_labels(text: str) -> tuple[list[Want], str]:
    """In the order that they were typed."""
    found: list[tuple[int, Want]] = []
    for slip, word in _SLIPS.items():
        text = re.sub(rf"(?i)\b(?:{slip})\b", word, text)
    lower = "".join(letter.lower()[0] for letter in text)

    def take(start: int, end: int, want: Want | None) -> None:
        nonlocal text, lower
        text, lower = (whole[:start] + LABEL.ljust(end - start) + whole[end:] for whole in (text, lower))
        if want:
            found.append((start, want))

    for pattern, make in _FORMS:
        for match in list(re.finditer(pattern, lower)):
            want = make(*map(number_value, match.groups()))
            if want.topic == "percentile" and _not_exceeded(lower, match):
                want = Want("percentile", round(100 - (want.number or 0), 6))
            take(*match.span(), want)
    for measure in measures(lower):
        if measure.unit == "m³/s":
            take(measure.start, measure.start + len(measure.quote), Want("rarity", measure.value))

    low, days = re.search(_LOW, lower), None
    if low and (
        length := re.search(rf"(?<![lp]ast )(?<!\d){_N}[ -]days?\b|\b({'|'.join(_WEEKS)})(?= (?:low|min|flow))", lower)
    ):
        days = int(number_value(length[1])) if length[1] else _WEEKS[length[2]]
        # MAM7 is a mean, and no quantile. Its days are left in the text, where they are found to be unread.
        if (length[1] or re.search("year|yr", lower)) and not re.search("(?:mean|average) (?:annual|yearly)", lower):
            take(*length.span(), None)
        else:
            days = None
    for mention in mentions(lower):
        spelt = re.compile(rf"(?:{_N}|once.{{1,7}}century|one.{{1,7}}century)(?:[ -]*(?:years?|yrs?|y)\b)?")
        written = spelt.match(lower, mention.start)
        if written and (mention.kind == "period" or _sounds_rare(lower, written)):
            lead = re.search(f"{_PERIOD_WORDS}$", lower[: mention.start])
            start = lead.start() if lead else mention.start
            take(start, written.end(), Want("low_flow", mention.value, days) if low else Want("flood", mention.value))
    if any(want.topic in ("flood", "low_flow") and (want.number or 0) <= 1 for _, want in found):
        raise InputError("A return period is longer than one year. The 2-year flood is passed in half of all years.")
    if any(want.topic == "percentile" and not 0 < (want.number or 0) < 100 for _, want in found):
        raise InputError("A share of days lies between 0 and 100 %.")
    if days and not any(want.topic == "low_flow" for _, want in found):
        # "The 7-day low flow" is a statistic of the yearly lows, and "the lowest 7-day flow" is one week on record.
        on_record = re.search(r"\b(?:lowest|minimum)\b", lower) and not re.search(r"annual|yearly|typical", lower)
        found.append((0, Want("lowest" if on_record else "low_flow", None, days)))
    return [want for _, want in sorted(found, key=lambda pair: pair[0])], text


def _not_exceeded(text: str, share: re.Match[str]) -> bool:
    """ "Below it 10 % of the time" is Q90, and "not below it 90 % of the time" is too."""
    if not re.search(_PERCENT + " ", share[0]):
        return False
    clause = re.split(rf"[,;{LABEL}]|\band\b", text[: share.start()])[-1] + share[0]
    # In "the flow below the dam that is exceeded", it is a place.
    below = "exceed" not in clause and re.search(r"\b(?:below|under|less than|lower than)\b", clause)
    return bool(below) != bool(re.search(r"\bnot\b|n't\b|\bnon.?exceed", clause))


def _sounds_rare(text: str, written: re.Match[str]) -> bool:
    """ "The 100-year estimate" and "1 in 50", but not "the last 30 years" nor "a 30-year average"."""
    before, after = text[: written.start()], text[written.end() :]
    if re.search(r"\b(?:1|one|once)[ -](?:in|every)[ -](?:a )?$|\bevery $", before):
        return True
    singular = re.search(r"(?:year|yr|y)$", written[0])
    span = re.match(r" (?:mean|average|record|period|trend|normal|series|window|history)", after)
    return bool(singular) and not span and not re.search(r"\b(?:last|past|next|first) $", before)
