"""Facts about evaporation and the water that crops need."""

from calendar import month_name
from typing import Literal

from aquascope.core.facts.base import Claim, Limit, Wording
from aquascope.core.numbers import count, percent, quantity, setting

WeatherTerm = Literal["humidity", "radiation", "wind"]

_STAND_INS: dict[WeatherTerm, str] = {
    "humidity": "the dew point is taken as the minimum temperature, which understates evaporation in a dry climate",
    "radiation": "radiation is estimated from the daily temperature range",
    "wind": "{wind} is assumed",
}


class MeanEvaporation(Claim, frozen=True):
    """`annual_mm` needs every month of the year. A grass reference is a narrower thing than potential evaporation."""

    kind: Literal["Reference", "Potential"]
    formula: str
    mm_day: float
    annual_mm: float | None
    days: int

    def wording(self) -> Wording:
        name, rate = f"{self.kind} evaporation", quantity(self.mm_day, "mm a day")
        if self.annual_mm is None:
            size, over = rate, f"over {count(self.days, 'day')}"
        else:
            size, over = quantity(self.annual_mm, "mm a year"), f"({rate}) over {self.basis.period}"
        return Wording(
            f"{name} at {self.basis.subject} averages {size} {over}, by {self.formula}.", name, size, self.formula
        )


class PeakEvaporation(Claim, frozen=True):
    formula: str
    month: int
    mm_day: float

    def wording(self) -> Wording:
        rate, month = quantity(self.mm_day, "mm a day"), month_name[self.month]
        text = f"Evaporation at {self.basis.subject} by {self.formula} is highest in {month}, averaging {rate}."
        return Wording(text, "Highest month of evaporation", rate, month)


class EstimatedWeather(Limit, frozen=True):
    term: WeatherTerm
    share: float

    def wording(self) -> Wording:
        where = "" if self.share == 1 else f" for {percent(self.share)} of the time"
        name = "sunshine or radiation" if self.term == "radiation" else self.term
        stand_in = "its own mean wind fills the gaps" if where and self.term == "wind" else _STAND_INS[self.term]
        stand_in = stand_in.format(wind=quantity(2, "m/s"))
        return Wording(f"The record at {self.basis.subject} has no {name}{where}, so {stand_in}.")


class SeaLevelAssumed(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(f"No elevation was given for {self.basis.subject}, so Penman-Monteith takes it as sea level.")


class BorrowedWeather(Limit, frozen=True):
    what: str
    lender: str
    modelled: bool

    def wording(self) -> Wording:
        doubt = "a model's average over a grid cell, not a measurement" if self.modelled else "another station"
        return Wording(f"The {self.what} used for {self.basis.subject} comes from {self.lender}, which is {doubt}.")


class TemperatureOnly(Limit, frozen=True):
    formula: str

    def wording(self) -> Wording:
        return Wording(
            f"Evaporation at {self.basis.subject} by {self.formula} rests on air temperature alone, "
            "so it takes no account of measured wind, humidity or sunshine."
        )


class SeasonalIrrigation(Claim, frozen=True):
    """Means over the seasons. `gross_m3` is for the area, with the losses."""

    crop: str
    planted: str
    seasons: int
    crop_mm: float
    net_mm: float
    gross_m3: float
    area_ha: float
    efficiency: float

    def wording(self) -> Wording:
        net, volume = quantity(self.net_mm, "mm"), f"{quantity(self.gross_m3, 'm³')} for {setting(self.area_ha, 'ha')}"
        return Wording(
            f"A crop of {self.crop} started on {self.planted} at {self.basis.subject} uses "
            f"{quantity(self.crop_mm, 'mm')} and needs {net} of irrigation, averaged over "
            f"{count(self.seasons, 'season')}. At {percent(self.efficiency)} efficiency that takes {volume}.",
            f"Net irrigation of {self.crop}",
            net,
            volume,
        )


class PeakIrrigation(Claim, frozen=True):
    crop: str
    month: int
    net_mm_day: float
    gross_m3s: float
    area_ha: float
    efficiency: float

    def wording(self) -> Wording:
        flow, month = quantity(1000 * self.gross_m3s, "l/s"), month_name[self.month]
        return Wording(
            f"Irrigation of {self.crop} at {self.basis.subject} peaks in {month}, averaging "
            f"{quantity(self.net_mm_day, 'mm a day')}: a continuous {flow} for {setting(self.area_ha, 'ha')} at "
            f"{percent(self.efficiency)} efficiency.",
            "Peak-month demand",
            flow,
            month,
        )


class DryYearIrrigation(Claim, frozen=True):
    """What is exceeded in one season in five."""

    crop: str
    net_mm: float
    peak_m3s: float
    area_ha: float

    def wording(self) -> Wording:
        net, flow = quantity(self.net_mm, "mm"), quantity(1000 * self.peak_m3s, "l/s")
        return Wording(
            f"In one season in five, irrigation of {self.crop} at {self.basis.subject} exceeds {net}; as often, its "
            f"highest month takes more than {flow} for {setting(self.area_ha, 'ha')}, losses included.",
            "Net irrigation in a dry year",
            net,
            "exceeded one season in five",
        )


class TabulatedStages(Limit, frozen=True):
    crop: str
    region: str
    days: int

    def wording(self) -> Wording:
        return Wording(
            f"The {self.days}-day season of {self.crop} at {self.basis.subject} is FAO-56's example for "
            f"{self.region}; local stage lengths should replace it."
        )


class GrassReferenceAssumed(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(
            f"The evaporation given for {self.basis.subject} is taken as FAO-56's grass reference. Crop coefficients "
            "do not apply to pan evaporation or to Thornthwaite's or Oudin's."
        )


class RainNotCounted(Limit, frozen=True):
    def wording(self) -> Wording:
        return Wording(f"No rain is counted at {self.basis.subject}, so irrigation meets all of the crop's use.")


class WaterNotCounted(Limit, frozen=True):
    crop: str
    excludes: str

    def wording(self) -> Wording:
        return Wording(f"The demand of {self.crop} at {self.basis.subject} leaves out {self.excludes}.")


Fact = (
    MeanEvaporation
    | PeakEvaporation
    | EstimatedWeather
    | SeaLevelAssumed
    | TemperatureOnly
    | BorrowedWeather
    | SeasonalIrrigation
    | PeakIrrigation
    | DryYearIrrigation
    | TabulatedStages
    | GrassReferenceAssumed
    | RainNotCounted
    | WaterNotCounted
)
