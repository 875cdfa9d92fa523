"""What every fact has."""

from typing import NamedTuple

from msgspec.structs import force_setattr

from aquascope.core.grades import Grade, weakest
from aquascope.core.numbers import percent, span
from aquascope.core.value import Value

# How the credit of a modelled source begins.
MODELLED = "Modelled: "


class Period(Value, frozen=True):
    first_year: int
    last_year: int

    def __str__(self) -> str:
        return "–".join(map(str, sorted({self.first_year, self.last_year})))


class Interval(Value, frozen=True):
    lower: float
    upper: float
    confidence: float

    def in_words(self, unit: str) -> str:
        return f"{percent(self.confidence)} interval {span(self.lower, self.upper, unit)}"


class Basis(Value, frozen=True):
    """What a fact is about and what it rests on."""

    subject: str
    method: str
    source: str
    period: Period | None
    grade: Grade

    def __post_init__(self) -> None:
        # Here, so that no method can grade a model's numbers as if they were measured.
        if MODELLED in self.source:
            force_setattr(self, "grade", weakest(self.grade, "screening"))


class Wording(NamedTuple):
    """`text` is true on its own. The rest is the same claim cut down for a tile or a table row."""

    text: str
    label: str = ""
    figure: str = ""
    detail: str = ""


class Claim(Value, frozen=True, tag=True):
    """The base of the fact types. Things that differ get different types, so neither can fill the other's sentence."""

    basis: Basis

    def wording(self) -> Wording:
        raise NotImplementedError

    @property
    def is_limit(self) -> bool:
        """Whether the fact qualifies an answer. Such a fact is never left out of one."""
        return False


class Limit(Claim, frozen=True):
    @property
    def is_limit(self) -> bool:
        return True


class NotEstablished(Limit, frozen=True):
    what: str
    because: str

    def wording(self) -> Wording:
        return Wording(f"{self.what} at {self.basis.subject} is not established, because {self.because}.")


def not_established(subject: str, what: str, because: str) -> NotEstablished:
    return NotEstablished(Basis(subject, "", "", None, "not_established"), what, because)


class Marginal(Limit, frozen=True):
    """The method ran on less than it should have. `basis.method` names it."""

    because: str

    def wording(self) -> Wording:
        return Wording(f"{self.basis.method} is marginal at {self.basis.subject}, because {self.because}.")
