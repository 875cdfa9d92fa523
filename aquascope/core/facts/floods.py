"""Facts about floods, and about the records that they are taken from."""

from typing import Literal

from aquascope.core.facts.base import MODELLED, Claim, Interval, Limit, Wording
from aquascope.core.numbers import count, exact, percent, quantity
from aquascope.core.units import Unit
from aquascope.core.words import listed

# A day's mean understates the peak within it, so the two kinds of flood never share a name.
FloodBasis = Literal["instantaneous", "daily_mean"]
FLOOD_NAMES: dict[FloodBasis, str] = {"instantaneous": "peak flow", "daily_mean": "daily-mean flood"}


class ReturnLevel(Claim, frozen=True):
    return_period: float
    value: float
    unit: Unit
    interval: Interval
    flood: FloodBasis
    distribution: str

    def wording(self) -> Wording:
        name = f"{exact(self.return_period)}-year {FLOOD_NAMES[self.flood]}"
        size, limits = quantity(self.value, self.unit), self.interval.in_words(self.unit)
        return Wording(
            f"The {name} at {self.basis.subject} is {size} by {self.distribution} ({limits}).", name, size, limits
        )


class FitSpread(Claim, frozen=True):
    """How far apart two fits are, as a share of their mean."""

    return_period: float
    distributions: tuple[str, str]
    share: float
    too_wide: bool

    @property
    def is_limit(self) -> bool:
        return self.too_wide

    def wording(self) -> Wording:
        verdict = ", so the answer depends heavily on the choice of distribution" * self.too_wide
        return Wording(
            f"The {listed(list(self.distributions))} estimates of the {exact(self.return_period)}-year flood "
            f"at {self.basis.subject} differ by {percent(self.share)}{verdict}."
        )


class DistributionTest(Claim, frozen=True):
    kept: tuple[str, ...]
    rejected: tuple[str, ...]

    def wording(self) -> Wording:
        kept = f"are consistent with {listed(list(self.kept))}" if self.kept else "fit none of the distributions tried"
        rejected = f"; the test rejects {listed(list(self.rejected))}" if self.kept and self.rejected else ""
        return Wording(f"At the 5 % level, the annual floods at {self.basis.subject} {kept}{rejected}.")


class LargestFlood(Claim, frozen=True):
    value: float
    unit: Unit
    flood: FloodBasis
    water_year: int
    years: int

    def wording(self) -> Wording:
        name, size, when = FLOOD_NAMES[self.flood], quantity(self.value, self.unit), f"water year {self.water_year}"
        how = "modelled" if MODELLED in self.basis.source else "gauged"
        text = (
            f"The largest {name} in {count(self.years, f'{how} year')} at {self.basis.subject} was {size}, in {when}."
        )
        return Wording(text, f"Largest {how}", size, f"{name}, {when}")


class DailyMeansOnly(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(
            f"The floods at {self.basis.subject} are daily means. The peak within a day is higher, most of all on a "
            "small or flashy river, so a structure needs a peak-flow estimate as well."
        )


class IncompleteYears(Limit, frozen=True):
    water_years: tuple[int, ...]
    highest: float
    unit: Unit

    def wording(self) -> Wording:
        return Wording(
            f"The floods at {self.basis.subject} leave out {_years(self.water_years, 'incomplete water year')}, whose "
            f"highest recorded daily flow was {quantity(self.highest, self.unit)}."
        )


class HistoricFloods(Limit, frozen=True):
    """Floods known from outside the gauged years, which a fit to the gauged years cannot use."""

    water_years: tuple[int, ...]
    highest: float | None
    unit: Unit

    def wording(self) -> Wording:
        size = "of unknown size" if self.highest is None else f"of up to {quantity(self.highest, self.unit)}"
        return Wording(
            f"The record at {self.basis.subject} notes {_years(self.water_years, 'historic flood')} {size} outside "
            "the gauged years. A fit to the gauged years alone may understate rare floods."
        )


class QualifiedPeaks(Limit, frozen=True):
    peaks: int
    code: str
    meaning: str

    def wording(self) -> Wording:
        return Wording(
            f"The agency gives code {self.code} ({self.meaning}) to {count(self.peaks, 'annual peak')} at "
            f"{self.basis.subject}; {'it is' if self.peaks == 1 else 'they are'} used as published."
        )


class ExcludedFloods(Limit, frozen=True):
    water_years: tuple[int, ...]
    values: tuple[float | None, ...]
    unit: Unit

    def wording(self) -> Wording:
        floods = [
            f"{year}" if value is None else f"{year} ({quantity(value, self.unit)})"
            for year, value in zip(self.water_years, self.values, strict=True)
        ]
        years = "water years" if len(floods) > 1 else "water year"
        return Wording(
            f"By the analyst's choice, the floods at {self.basis.subject} leave out {years} {listed(floods)}."
        )


class RecentFloodsOnly(Limit, frozen=True):
    first_year: int
    earlier: int

    def wording(self) -> Wording:
        return Wording(
            f"By the analyst's choice, the floods at {self.basis.subject} start in water year {self.first_year}, "
            f"which leaves out {count(self.earlier, 'earlier year')}."
        )


def _years(water_years: tuple[int, ...], noun: str) -> str:
    return f"{count(len(water_years), noun)} ({', '.join(map(str, water_years))})"


Fact = (
    ReturnLevel
    | DistributionTest
    | FitSpread
    | LargestFlood
    | DailyMeansOnly
    | IncompleteYears
    | HistoricFloods
    | QualifiedPeaks
    | ExcludedFloods
    | RecentFloodsOnly
)
