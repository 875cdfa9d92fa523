"""Which years a study uses, over a conversation. Years left out build up, and a new period replaces the last."""

import re

from msgspec.structs import replace

from aquascope.playbooks.reading import Reading
from aquascope.study.plan import Intake

FIELD = "exclude_years"

_YEARS = r"(?: (?:the|water|years?|floods?|peaks?|of|in))*(?:,? (?:and )?[12]\d{3}\b(?![- ]?(?:year|yr)))+"
_NOT = r"(?:don.?t|not|never|no longer)"
_KEPT = re.compile(
    rf"\b(?:put|bring|add){_YEARS}(?: floods?)? back\b|\b{_NOT} leave{_YEARS} out\b"
    rf"|(?<!not )(?<!n't )\b(?:put back|restore|reinstate|keep){_YEARS}(?! out)"
    rf"|\b{_NOT} (?:leave out|exclude|omit|ignore|drop|remove){_YEARS}"
)
_PERIOD = {"last_years", "since_year"}
_WHOLE = re.compile(
    r"^(?:please )?(?:use|on|with|go back to) (?:the (?:whole|full|entire) record|all (?:the )?years)\b"
)
_AFRESH = re.compile(r"\b(?:only|instead|just)\b")


def with_years(reading: Reading, words: str, earlier: Intake) -> Reading:
    if _WHOLE.search(words.lower()) and not reading.intake.keys() & _PERIOD:
        reading = replace(reading, merged=reading.merged | {name: None for name in _PERIOD if earlier.get(name)})
    return _left_out(replace(reading, merged=with_one_period(reading.merged, reading.intake)), words, earlier)


def with_one_period(intake: Intake, changes: Intake) -> Intake:
    stale = "last_years" in changes and "since_year" not in changes
    return {name: value for name, value in intake.items() if not (stale and name == "since_year")}


def _left_out(reading: Reading, words: str, earlier: Intake) -> Reading:
    lowered = words.lower()
    back = {int(year) for said in _KEPT.findall(lowered) for year in re.findall(r"\d{4}", said)}
    named, before = reading.intake.get(FIELD), earlier.get(FIELD)
    if not (named or (back and before)):
        return reading
    lists = [named] if named and _AFRESH.search(lowered) else [named, before]
    years = sorted({year for own in lists if isinstance(own, list) for year in own if isinstance(year, int)} - back)
    others = {name: value for name, value in reading.merged.items() if name != FIELD}
    return replace(
        reading,
        merged=others | {FIELD: [*years]} if years else others,
        candidates=tuple(each for each in reading.candidates if each.value not in back),
        unused=tuple(quote for quote in reading.unused if quote not in map(str, back)),
    )
