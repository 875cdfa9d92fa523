"""Facts carried to a site from gauged catchments. None of them is a measurement at the site."""

from aquascope.core.facts.base import Claim, Interval, Limit, Wording
from aquascope.core.facts.floods import FLOOD_NAMES, FloodBasis
from aquascope.core.facts.low_flows import SupplyTerms
from aquascope.core.numbers import count, exact, number, percent, quantity, span
from aquascope.core.units import Unit
from aquascope.core.words import listed


class DonorsChosen(Claim, frozen=True):
    donors: int
    compared_on: tuple[str, ...]
    likest: str
    distance_km: float

    def wording(self) -> Wording:
        return Wording(
            f"Of the {count(self.donors, 'donor')} chosen for {self.basis.subject} by "
            f"{listed(list(self.compared_on))}, the most alike is {self.likest}, "
            f"{quantity(self.distance_km, 'km')} away.",
            "Donors",
            str(self.donors),
        )


class TransferredSignature(Claim, frozen=True):
    """The band and the skill stay with the value. `skill` is 0 for a transfer no better than the donors' average."""

    name: str
    value: float
    unit: Unit
    band: Interval
    donors: int
    tested: int
    median_error: float
    skill: float

    def wording(self) -> Wording:
        size = quantity(self.value, self.unit, 2)
        band = f"{percent(self.band.confidence)} band {span(self.band.lower, self.band.upper, self.unit)}"
        verdict = (
            "no better than" if self.skill < 0.005 else "little better than" if self.skill < 0.2 else "better than"
        )
        return Wording(
            f"The {self.name} at {self.basis.subject} over {self.basis.period}, transferred from "
            f"{count(self.donors, 'donor')}, is about {size} ({band}). "
            f"At {count(self.tested, 'gauge')} left out in turn, the median error was "
            f"{number(100 * self.median_error, 2)} %, {verdict} using the regional average "
            f"(skill {number(round(self.skill, 2))}).",
            self.name[0].upper() + self.name[1:],
            size,
            band,
        )


class TransferredSupply(Claim, frozen=True):
    """Shares of days. The transferred curve spans `reach`, so a share at either end of that is only a bound."""

    terms: SupplyTerms
    days: float
    band: Interval
    reach: tuple[float, float]

    def wording(self) -> Wording:
        days, lower, upper = map(self._share, (self.days, self.band.lower, self.band.upper))
        band = f"{lower} at the dry end of its band and {upper} at the wet end"
        return Wording(
            f"The flow-duration curve of {self.basis.period} transferred to {self.basis.subject} meets "
            f"{self.terms.demand} on {days} of days ({band}), {self.terms.rule}.",
            "Days supplied",
            days,
            band,
        )

    def _share(self, share: float) -> str:
        bound = "at most " if share <= self.reach[0] else "at least " if share >= self.reach[1] else ""
        return f"{bound}{number(100 * share, 2)} %"


class DonorYears(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(
            f"The flows transferred to {self.basis.subject} are those of {self.basis.period} on rivers not classed as "
            "regulated. The bands allow neither for dams and abstractions above the site nor for wetter and drier "
            "years, which matter most to the lowest and highest flows."
        )


class RecordWithheld(Claim, frozen=True):
    nested: int

    def wording(self) -> Wording:
        others = f", with {count(self.nested, 'other gauge')} that may share its catchment" * bool(self.nested)
        return Wording(f"The record of {self.basis.subject} was withheld from the donors{others}.")


class TransferTested(Claim, frozen=True):
    """A transferred flow beside the gauge's own. `inside` of its `signatures` lie within their bands."""

    name: str
    transferred: float
    observed: float
    unit: Unit
    inside: int
    signatures: int
    same_years: bool

    def wording(self) -> Wording:
        error = self.transferred / self.observed - 1 if self.observed else None
        miss = "too high" if error is None else f"{number(100 * abs(error), 2)} % too {'high' if error > 0 else 'low'}"
        years = f"over {self.basis.period}" + ", which are not the donors' years" * (not self.same_years)
        return Wording(
            f"The withheld record of {self.basis.subject} has a {self.name} of {quantity(self.observed, self.unit)} "
            f"{years}, so the transferred {quantity(self.transferred, self.unit)} is {miss}. "
            f"Of its {count(self.signatures, 'signature')}, {self.inside} lie within their transferred bands.",
            "Error of the transfer",
            miss,
            f"{self.inside} of {self.signatures} within their bands",
        )


class TransferredFlood(Claim, frozen=True):
    """`index_flood` is the mean annual flood, scaled from the donors' by `area_km2`."""

    return_period: float
    value: float
    band: Interval
    flood: FloodBasis
    index_flood: float
    area_km2: float
    donors: int

    def wording(self) -> Wording:
        name, size = (
            f"{exact(self.return_period)}-year {FLOOD_NAMES[self.flood]}",
            quantity(float(f"{self.value:.2g}"), "m³/s"),
        )
        band = f"{percent(self.band.confidence)} band {span(self.band.lower, self.band.upper, 'm³/s')}"
        return Wording(
            f"The {name} at {self.basis.subject}, transferred from {count(self.donors, 'donor')}, is about {size} "
            f"({band}). It rests on a mean annual flood of {quantity(self.index_flood, 'm³/s')}, scaled from theirs to "
            f"{quantity(self.area_km2, 'km²')} by area alone.",
            name,
            size,
            band,
        )


Fact = (
    TransferTested
    | TransferredFlood
    | DonorsChosen
    | TransferredSignature
    | TransferredSupply
    | DonorYears
    | RecordWithheld
)
