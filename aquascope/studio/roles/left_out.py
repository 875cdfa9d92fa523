"""Years left out of a flood fit build up over a conversation, until the words put them back."""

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
_AFRESH = re.compile(r"\b(?:only|instead|just)\b")


def with_years_left_out(reading: Reading, words: str, earlier: Intake) -> Reading:
    lowered = words.lower()
    back = {int(year) for said in _KEPT.findall(lowered) for year in re.findall(r"\d{4}", said)}
    named, before = reading.intake.get(FIELD), earlier.get(FIELD)
    if not (named or (back and before)):
        return reading
    lists = [named] if named and _AFRESH.search(lowered) else [named, before]
    years = sorted({int(year) for own in lists if isinstance(own, list) for year in own} - back)
    others = {name: value for name, value in reading.merged.items() if name != FIELD}
    return replace(
        reading,
        merged=others | {FIELD: [*years]} if years else others,
        candidates=tuple(each for each in reading.candidates if each.value not in back),
        unused=tuple(quote for quote in reading.unused if quote not in map(str, back)),
    )
