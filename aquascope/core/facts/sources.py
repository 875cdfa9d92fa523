"""Facts about how a record was obtained."""

from datetime import date

from aquascope.core.facts.base import Claim, Limit, Wording
from aquascope.core.numbers import count, exact, quantity
from aquascope.core.units import Unit
from aquascope.core.words import listed


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


class RecordHeld(Claim, frozen=True):
    variable: str
    values: int
    first: date
    last: date

    def wording(self) -> Wording:
        return Wording(
            f"The record of {self.variable} at {self.basis.subject} has {count(self.values, 'value')}, from "
            f"{in_words(self.first)} to {in_words(self.last)}."
        )


class ValuesLeftOut(Limit, frozen=True):
    """`marks` are the agency's words for them. The largest is named because it may have been a real flood."""

    variable: str
    left_out: int
    kept: int
    marks: tuple[str, ...]
    largest: float
    unit: Unit
    largest_on: date

    def wording(self) -> Wording:
        share = f"{exact(self.left_out)} of {count(self.left_out + self.kept, 'value')}"
        largest = f"{quantity(self.largest, self.unit)}, on {in_words(self.largest_on)}"
        return Wording(
            f"The agency marks {share} of {self.variable} at {self.basis.subject} as {listed(list(self.marks), 'or')}, "
            f"and no fit uses those. The largest is {largest}."
        )


class ResultsRejected(Limit, frozen=True):
    rejected: int

    def wording(self) -> Wording:
        results = count(self.rejected, "water-quality result")
        return Wording(f"The agency has rejected {results} from {self.basis.subject}, and none of those is used.")


class NotRenewed(Limit, frozen=True):
    """`trouble` is the failure's own message. `last` is `None` when no `store` had the record either."""

    variable: str
    last: date | None
    store: str
    trouble: str

    def wording(self) -> Wording:
        record = f"record of {self.variable} at {self.basis.subject}"
        if self.last is None:
            return Wording(f"{self.trouble} Any {record} is therefore missing here.")
        return Wording(f"{self.trouble} The {record} comes from {self.store}, and ends on {in_words(self.last)}.")


class DonorsMissed(Limit, frozen=True):
    trouble: str

    def wording(self) -> Wording:
        return Wording(f"{self.trouble} Nearer donors for {self.basis.subject} may therefore be missing from the pool.")


Fact = DonorsMissed | RecordHeld | ValuesLeftOut | ResultsRejected | NotRenewed
