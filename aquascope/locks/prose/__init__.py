"""The prose lock. It keeps a sentence only if it can show that the facts say so, and drops any other with a reason."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from aquascope.core.errors import InputError
from aquascope.core.facts import Fact
from aquascope.core.value import Value
from aquascope.locks.prose.binding import Binder
from aquascope.locks.prose.phrases import plain

MAX_CHARACTERS = 50_000
# Code's own sentences may be longer.
_LONGEST_PARAPHRASE = 400

_BREAK = re.compile(r"(?<=[.!?])\s+|\s*\n\s*")
_REASONS = {
    r"\b(?:no|not|never|none|neither|nor|without|cannot)\b|n't": "it has a negation that no computed verdict supports",
    r"\b(?:safe|risk|reliab|should|must|need|recommend)": "it judges safety or gives advice, which no result supports",
    r"\b(?:trend|ris|rose|fall|fell|increas|decreas|declin|significan|than|exceed|extreme|severe|dr[iy]|wet)": (
        "its direction, significance, severity or comparison does not agree with a computed verdict"
    ),
    r"\d": "a number, or a word beside it, does not match one result in value, unit, quantity and subject",
    "": "it states nothing that a result can confirm",
}


class Dropped(Value, frozen=True):
    sentence: str
    reason: str


class Checked(Value, frozen=True):
    kept: tuple[str, ...]
    dropped: tuple[Dropped, ...]


def check_prose(text: str, facts: Sequence[Fact], quotable: Iterable[str] = ()) -> Checked:
    """`facts` are those that may be quoted, with the answer first. `quotable` is other text that code wrote."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That text is {len(text):,} characters long; the limit is {MAX_CHARACTERS:,}.")
    names = {fact.basis.subject for fact in facts}
    # A later sentence of code's text leans on the one before it, so it is kept only after that one.
    quotes = {
        pair
        for own in (*(fact.wording().text for fact in facts), *quotable)
        for pair in pairwise(["", *map(plain, _sentences(own, names))])
    }
    binder = Binder(facts)
    kept: list[str] = []
    dropped: list[Dropped] = []
    for sentence in _sentences(text, names):
        quoted = {("", plain(sentence)), (plain(kept[-1]) if kept else "", plain(sentence))} & quotes
        if quoted or (len(sentence) <= _LONGEST_PARAPHRASE and binder.binds(sentence)):
            kept.append(sentence)
        else:
            reason = next(reason for sign, reason in _REASONS.items() if re.search(sign, plain(sentence)))
            dropped.append(Dropped(sentence, reason))
    return Checked(tuple(kept), tuple(dropped))


def _sentences(text: str, names: set[str]) -> list[str]:
    """A full stop in a name, as in St. Johns River, ends nothing."""
    for name in names:
        text = text.replace(name, name.replace(". ", ".\0"))
    return [sentence.replace("\0", " ") for sentence in _BREAK.split(text.strip()) if sentence]
