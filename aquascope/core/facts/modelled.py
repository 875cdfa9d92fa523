"""Facts that come from a reanalysis or a global river model."""

from datetime import date
from typing import Literal

from aquascope.core.facts.base import Claim, Limit, Wording
from aquascope.core.numbers import exact, number, quantity, span
from aquascope.core.units import Unit

_CLIMATE_NAMES = {
    "precipitation": ("Precipitation", "mean annual precipitation"),
    "evaporation": ("Evaporation", "mean annual reference evapotranspiration"),
    "temperature_mean": ("Temperature", "mean air temperature"),
}
# UNEP (1992), World Atlas of Desertification.
_ARIDITY_CLASSES = ((0.05, "hyper-arid"), (0.2, "arid"), (0.5, "semi-arid"), (0.65, "dry sub-humid"))


class ClimateMean(Claim, frozen=True):
    variable: Literal["precipitation", "evaporation", "temperature_mean"]
    value: float
    unit: Unit

    def wording(self) -> Wording:
        (label, name), size, period = _CLIMATE_NAMES[self.variable], quantity(self.value, self.unit), self.basis.period
        detail = f"{'a year, ' * (self.unit == 'mm')}{period}"
        return Wording(f"The {name} at {self.basis.subject} was {size} in {period}.", label, size, detail)


class Aridity(Claim, frozen=True):
    index: float

    def wording(self) -> Wording:
        kind = next((name for bound, name in _ARIDITY_CLASSES if self.index < bound), "humid")
        return Wording(
            f"The climate at {self.basis.subject} is {kind}: precipitation is {number(self.index)} times the "
            "reference evapotranspiration.",
            "Aridity index",
            number(self.index),
            kind,
        )


class Elevation(Claim, frozen=True):
    value: float
    unit: Unit

    def wording(self) -> Wording:
        size = quantity(self.value, self.unit)
        return Wording(f"The surface at {self.basis.subject} has an elevation of {size}.", "Elevation", size)


class RiverCheck(Claim, frozen=True):
    """A modelled river beside what is known of the real one. `balance` is a mean flow inferred from the area."""

    against: Literal["area", "mean", "balance"]
    modelled: float
    reference: float
    agrees: bool

    @property
    def is_limit(self) -> bool:
        return not self.agrees

    @property
    def comparison(self) -> str:
        unit = "km²" if self.against == "area" else "m³/s"
        known = "expected from the site's catchment and climate" if self.against == "balance" else "at the site"
        has = "drains" if self.against == "area" else "has a mean flow of"
        sizes = f"{quantity(self.modelled, unit)}, against {quantity(self.reference, unit)}"
        return f"{self.basis.subject} {has} {sizes} {known}"

    def wording(self) -> Wording:
        verdict = "so it is taken for the same river" if self.agrees else "so its flows are a poor guide here"
        rough = " That is a rough check, as the model gives no area." * (self.against == "balance")
        return Wording(f"{self.comparison}, {verdict}.{rough}")


class RiverUnchecked(Limit, frozen=True):
    """A river taken by its position. Within `within_km` there may be a smaller, nearer one, or a larger one."""

    within_km: float
    area_km2: float | None
    nearer_km2: float | None
    larger_km2: float | None = None

    def wording(self) -> Wording:
        drains = f", and drains {quantity(self.area_km2, 'km²')}" if self.area_km2 else ""
        nearer = f" A smaller stream of {quantity(self.nearer_km2, 'km²')} lies nearer." if self.nearer_km2 else ""
        within = f"within {quantity(self.within_km, 'km')}"
        which = f"the largest modelled river {within} of the point{drains}."
        if self.larger_km2:
            which = f"the stream at the point{drains}. A river of {quantity(self.larger_km2, 'km²')} lies {within}."
        return Wording(
            f"{self.basis.subject} is {which}{nearer} "
            "No gauge or known catchment area confirms that it is the river meant."
        )


class ModelledFlood(Claim, frozen=True):
    return_period: float
    value: float
    unit: Unit

    def wording(self) -> Wording:
        size, name = quantity(self.value, self.unit), f"{exact(self.return_period)}-year flow"
        return Wording(f"The model's own {name} at {self.basis.subject} is {size}.", name, size, "modelled")


class ForecastPeak(Claim, frozen=True):
    issued: date
    day: date
    value: float
    lower: float
    upper: float
    unit: Unit

    def wording(self) -> Wording:
        size = quantity(self.value, self.unit)
        return Wording(
            f"In the forecast of {self.issued}, the median flow at {self.basis.subject} is highest on {self.day}, at "
            f"{size}. The middle 60 % of the ensemble then spans {span(self.lower, self.upper, self.unit)}.",
            "Forecast peak",
            size,
            f"on {self.day}",
        )


Fact = ClimateMean | Aridity | Elevation | RiverCheck | RiverUnchecked | ModelledFlood | ForecastPeak
