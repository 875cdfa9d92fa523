"""The water that a crop needs, over its season and in its highest month."""

from calendar import month_name, monthrange
from datetime import date
from typing import Annotated, Literal

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts import evaporation as facts
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import amount, heading, number
from aquascope.core.records import Record
from aquascope.core.units import SECONDS_PER_DAY
from aquascope.core.value import Value
from aquascope.explore.evaporation.crop_choice import choose_calendar, find_crop, local_kc, unknown_crop, usual_month
from aquascope.explore.evaporation.estimates import estimate_evaporation
from aquascope.explore.evaporation.weather import (
    Elevation,
    Latitude,
    borrowed,
    dated_record,
    given_evaporation,
    has_range,
    lender,
    read_weather,
)
from aquascope.explore.tool import Result, tool
from aquascope.methods.evaporation import demand
from aquascope.methods.evaporation.crops import Coefficients, StageDays, crops, kc_curve
from aquascope.methods.registry import METHODS, judge
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

_M3_PER_MM_HA = 10
_SEASONS_FOR_DRY_YEAR = 10
_DRY_YEAR = 0.8
# A month at either end with fewer of the season's days is too short to size a supply on.
_FEWEST_PEAK_DAYS = 10

GrassReference = Literal["given", "penman_monteith", "hargreaves"]
_Kc = Annotated[float, msgspec.Meta(gt=0, le=2)]
_Stage = Annotated[int, msgspec.Meta(ge=1, le=600)]


class CropMonth(Value, frozen=True):
    """Means over the seasons, for the days of the month that are in the season."""

    month: int
    days: float
    reference_mm: float
    crop_mm: float
    effective_rain_mm: float
    net_mm: float


class CropSeason(Value, frozen=True):
    planted: date
    crop_mm: float
    net_mm: float


class CropDemand(Value, frozen=True):
    """Net depths are what the roots need; volumes and flows include the losses."""

    crop_mm: float
    net_mm: float
    gross_m3: float
    peak_month: int | None
    peak_month_mm_day: float
    peak_month_m3s: float
    dry_year_net_mm: float | None
    dry_year_peak_m3s: float | None


class CropWaterDemand(Result, frozen=True):
    """`kc` is as used, adjusted for climate. `years` counts the seasons, and `irrigated_months` need water."""

    years: int
    irrigated_months: tuple[int, ...]
    crop: str
    kc: Coefficients
    stage_days: StageDays
    demand: CropDemand
    months: tuple[CropMonth, ...]
    seasons: tuple[CropSeason, ...]


@tool("Crop water demand", methods=("crop_water_demand",), reads="evaporation")
def crop_water_demand(
    source: str,
    station_id: str,
    crop: Annotated[str, msgspec.Meta(min_length=1, max_length=80)],
    planting_month: Annotated[int, msgspec.Meta(ge=1, le=12)] | None = None,
    planting_day: Annotated[int, msgspec.Meta(ge=1, le=31)] = 1,
    area_ha: Annotated[float, msgspec.Meta(gt=0, le=1e8)] = 1.0,
    efficiency: Annotated[float, msgspec.Meta(ge=0.1, le=1)] = 0.75,
    region: Annotated[str, msgspec.Meta(max_length=80)] | None = None,
    stage_days: tuple[_Stage, ...] = (),
    kc: tuple[_Kc, ...] = (),
    rain: bool = True,
    lat: Latitude | None = None,
    elevation_m: Elevation | None = None,
    evaporation: GrassReference | None = None,
    rain_from: str | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> CropWaterDemand:
    """Irrigation over the season and in the peak month, from weather or from grass reference evaporation (pet_mm).

    crop: a name from FAO-56, such as maize, potato or spring wheat; an unknown one lists them.
    planting_month, planting_day: sowing, or the first leaves of a perennial; by default as in FAO-56's calendar.
    area_ha, efficiency: the irrigated area, and the share of the water taken that reaches the roots.
    region: picks one of FAO-56's calendars; by default, the one planted nearest to this month.
    stage_days: your own days for the initial, development, mid-season and late stages.
    kc: your own initial, mid-season and end coefficients, which are not adjusted for climate.
    rain: whether effective rain lowers the demand.
    lat, elevation_m: as for reference_evaporation.
    evaporation: by default the given pet_mm, or else the formula that uses most of what was measured.
    rain_from: the id of another station that gives the rain.
    """
    station = pack.station(f"{source}/{station_id}")
    listed_as = find_crop(crop)
    if not listed_as and not (kc and stage_days):
        raise unknown_crop(crop)
    name, calendar, southern = listed_as or crop, None, (lat or station.lat) < 0
    planting_month = planting_month or usual_month(name, southern, region)
    _check(planting_month, planting_day, stage_days, kc)
    if not stage_days:
        calendar = choose_calendar(name, crops()[name], planting_month, southern, region)
    first, second, third, fourth = calendar.stage_days if calendar else stage_days
    stages = (first, second, third, fourth)

    record, limits = _grass_reference(station, pack, evaporation, lat, elevation_m)
    days = demand.season_days(record.dates, planting_month, planting_day, sum(stages))
    reference, effective = demand.daily_depths(days, record.dates, record.values), np.zeros(days.shape)
    wet = lender(station, rain_from, pack)
    if rain := rain and wet.holds("precipitation"):
        fallen = dated_record(wet, "precipitation", pack)
        limits += borrowed(station, wet, fallen)
        effective = demand.daily_effective_rain(days, fallen.dates, fallen.values)
    whole = ~np.isnan(reference + effective).any(axis=1)
    if not whole.any():
        raise UnsupportedRecordError(f"the record does not cover one whole season of {sum(stages)} days")
    if not reference[whole].any():
        raise UnsupportedRecordError("evaporation is zero throughout the season")
    days, standing = days[whole], judge("crop_water_demand", int(whole.sum())).require()

    used = (kc[0], kc[1], kc[2]) if kc else crops()[name].kc
    if not kc and has_range(station):
        used = local_kc(crops()[name], stages, days, read_weather(station, pack))
    balance = demand.season_months(days, kc_curve(used, stages), reference[whole], effective[whole])
    months = _mean_months(balance, planting_month)
    found = _demand(balance, months, _M3_PER_MM_HA * area_ha / efficiency)
    planted, excludes = days[:, 0].tolist(), crops()[name].excludes if listed_as else ""

    doubtful = limits or calendar or excludes
    period = Period(planted[0].year, days[-1, -1].item().year)
    title = METHODS["crop_water_demand"].title
    basis = msgspec.structs.replace(record.basis(title, "indicative" if doubtful else standing.grade), period=period)
    said = _facts(basis, name, planted, found, area_ha, efficiency)
    if calendar:
        said.append(facts.TabulatedStages(basis, name, calendar.region, sum(stages)))
    if excludes:
        said.append(facts.WaterNotCounted(basis, name, excludes))
    if station.holds("evaporation") and evaporation in (None, "given") and not record.origin.modelled:
        said.append(facts.GrassReferenceAssumed(basis))
    if not rain:
        said.append(facts.RainNotCounted(basis))
    totals = (depths.sum(axis=1).tolist() for depths in (balance.crop, balance.irrigation))
    return CropWaterDemand(
        len(planted),
        tuple(dict.fromkeys(month.month for month in months if month.net_mm and month.days >= _FEWEST_PEAK_DAYS)),
        name,
        used,
        stages,
        found,
        months,
        tuple(CropSeason(*row) for row in zip(planted, *totals, strict=True)),
        facts=(*said, *limits, *standing.limits(basis)),
        figures=(_figure(months, name, station.name),),
        tables=(_table(months),),
    )


def _check(month: int, day: int, stage_days: tuple[int, ...], kc: tuple[float, ...]) -> None:
    if day > monthrange(2001, month)[1]:
        raise InputError(f"Not every year has a {day} {month_name[month]}; choose another planting day.")
    if len(stage_days) not in (0, 4):
        raise InputError("stage_days takes four lengths: the initial, development, mid-season and late stages.")
    if len(kc) not in (0, 3):
        raise InputError("kc takes three coefficients: initial, mid-season and end of season.")


def _grass_reference(
    station: Station, pack: Pack, formula: GrassReference | None, lat: float | None, elevation_m: float | None
) -> tuple[Record, tuple[Fact, ...]]:
    if formula == "given" or (not formula and station.holds("evaporation")):
        return given_evaporation(station, pack), ()
    if not has_range(station):
        raise InputError(
            f"Crop coefficients apply to grass reference evaporation, which {station.name} cannot give. "
            "A table needs pet_mm, or tmin_c and tmax_c."
        )
    found = estimate_evaporation(station, pack, formula, lat, elevation_m)
    return found.record, found.limits


def _mean_months(balance: demand.SeasonMonths, planting_month: int) -> tuple[CropMonth, ...]:
    means = np.array([*balance, balance.irrigation]).mean(axis=1).T.tolist()
    return tuple(CropMonth((planting_month - 1 + place) % 12 + 1, *row) for place, row in enumerate(means))


def _demand(balance: demand.SeasonMonths, months: tuple[CropMonth, ...], m3_per_mm: float) -> CropDemand:
    fewest = min(_FEWEST_PEAK_DAYS, max(month.days for month in months))
    peak = max((month for month in months if month.days >= fewest), key=lambda month: month.net_mm / month.days)
    net, rate, to_m3s = balance.irrigation.sum(axis=1), peak.net_mm / peak.days, m3_per_mm / SECONDS_PER_DAY
    highest = (balance.irrigation / np.maximum(balance.days, 1) * (balance.days >= fewest)).max(axis=1)
    enough = net.size >= _SEASONS_FOR_DRY_YEAR
    return CropDemand(
        crop_mm=float(balance.crop.sum(axis=1).mean()),
        net_mm=float(net.mean()),
        gross_m3=float(net.mean()) * m3_per_mm,
        peak_month=peak.month if rate else None,
        peak_month_mm_day=rate,
        peak_month_m3s=rate * to_m3s,
        dry_year_net_mm=float(np.quantile(net, _DRY_YEAR, method="weibull")) if enough else None,
        dry_year_peak_m3s=float(np.quantile(highest, _DRY_YEAR, method="weibull")) * to_m3s if enough else None,
    )


def _facts(basis: Basis, crop: str, planted: list[date], found: CropDemand, area: float, share: float) -> list[Fact]:
    start = f"{planted[0].day} {month_name[planted[0].month]}"
    said: list[Fact] = [
        facts.SeasonalIrrigation(
            basis, crop, start, len(planted), found.crop_mm, found.net_mm, found.gross_m3, area, share
        )
    ]
    if month := found.peak_month:
        said.append(
            facts.PeakIrrigation(basis, crop, month, found.peak_month_mm_day, found.peak_month_m3s, area, share)
        )
    if found.dry_year_net_mm and found.dry_year_peak_m3s:
        said.append(facts.DryYearIrrigation(basis, crop, found.dry_year_net_mm, found.dry_year_peak_m3s, area))
    return said


def _table(months: tuple[CropMonth, ...]) -> Table:
    columns = (
        "Month",
        "Days",
        *(heading(name, "mm") for name in ("Reference", "Crop use", "Rain used", "Net irrigation")),
    )
    rows = tuple(
        (month_name[month], number(days), *(amount(depth, "mm") for depth in depths))
        for month, days, *depths in map(msgspec.structs.astuple, months)
    )
    return Table("The mean season", columns, rows)


def _figure(months: tuple[CropMonth, ...], crop: str, subject: str) -> Figure:
    days = np.array([month.days for month in months])
    x = coordinates(np.repeat(np.append(0, days.cumsum()), 2)[1:-1])
    use, rain = (
        coordinates(np.repeat(depths / days, 2))
        for depths in np.array([(month.crop_mm, month.effective_rain_mm) for month in months]).T
    )
    return Figure(
        "crop_demand",
        "Crop water use and irrigation",
        f"The mean use of water by {crop} at {subject}, month by month. Irrigation supplies what the rain does not.",
        Axis("Days from planting"),
        Axis("Water", "mm a day", limits=(0, 1.1 * float(np.max(np.array(use))))),
        (
            Series("band", "Net irrigation", "second", x, rain, use),
            Series("line", "Crop use", "second", x, use),
            Series("line", "Rain used", "main", x, rain),
        ),
    )
