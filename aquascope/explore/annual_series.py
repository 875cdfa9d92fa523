"""A gauge's annual floods, with everything that limits what can be made of them."""

from calendar import month_name
from typing import Literal

import numpy as np

from aquascope.core.errors import InputError, NoDataError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Marginal, NotEstablished, Period, not_established
from aquascope.core.facts.catchment import Regulation
from aquascope.core.facts.change import Trend
from aquascope.core.facts.floods import FLOOD_NAMES, DailyMeansOnly, HistoricFloods, IncompleteYears, QualifiedPeaks
from aquascope.core.grades import Grade
from aquascope.core.numbers import count, exact
from aquascope.core.records import Record, Variable
from aquascope.core.value import Floats, Value
from aquascope.explore.flood_window import EVERY_YEAR, Window
from aquascope.methods.annual_floods import QUALIFYING_CODES, AnnualFloods, systematic_peaks, water_year_maxima
from aquascope.methods.bulletin17c.peaks import DAM_FAILURE, GREATER_THAN, LESS_THAN, OPPORTUNISTIC
from aquascope.methods.change.annual import spacing
from aquascope.methods.flood_frequency import dry_years
from aquascope.methods.registry import judge
from aquascope.methods.trend import TREND_METHOD, MannKendall, trend_tests
from aquascope.sources.pack import GAGES_II, UPLOAD, Pack
from aquascope.sources.stations import Station

FLOOD_RECORDS: tuple[Variable, ...] = ("annual_peak", "discharge")


# Several times the longest flood record, and few enough to simulate, or to compare in pairs, in a browser.
MOST_YEARS = 2000


class AnnualSeries(Value, frozen=True):
    """`record` holds the peaks or daily flows that the floods were taken from, within `window`."""

    subject: str
    source: str
    floods: AnnualFloods
    first_month: int
    limits: tuple[Fact, ...]
    record: Record
    window: Window

    @property
    def years(self) -> int:
        return self.floods.values.size

    @property
    def completeness(self) -> float:
        """The share of the years from the first flood to the last that have one."""
        years = self.floods.water_years
        return min((self.years + self.floods.ranged) / int(years[-1] - years[0] + 1), 1.0) if self.years else 0.0

    @property
    def water_year(self) -> str:
        return f"Water years start on 1 {month_name[self.first_month]} and are named for the year in which they end."

    def exact_floods(self) -> Floats:
        """Leaving out gauged peaks that are known only as a range would bias a fit."""
        if self.floods.ranged:
            raise UnsupportedRecordError("some gauged peaks are known only as a range, which only Bulletin 17C can use")
        return self.floods.values

    def dry_limits(self, method: str) -> tuple[Marginal, ...]:
        """For a method that has no allowance for dry years."""
        dry = dry_years(self.floods.values)
        because = f"it fits {count(dry, 'year')} with no flow as floods, which Bulletin 17C would not"
        return (Marginal(self.basis(method), because),) if dry else ()

    def basis(self, method: str, *, doubtful: bool = False) -> Basis:
        grade: Grade = "indicative" if self.limits or doubtful else "established"
        return Basis(self.subject, method, self.source, _period(self.floods), grade)


def annual_floods(station: Station, pack: Pack, first_month: int | None = None) -> AnnualFloods:
    """Instantaneous peaks wherever the pack has them."""
    return _floods_of(_flood_record(station, pack), first_month or pack.water_year_month(station))


def _floods_of(record: Record, first_month: int) -> AnnualFloods:
    return (systematic_peaks if record.variable == "annual_peak" else water_year_maxima)(record, first_month)


def _flood_record(station: Station, pack: Pack) -> Record:
    if station.holds("annual_peak"):
        return pack.record(station, "annual_peak")
    if station.holds("discharge"):
        return _daily(pack.record(station, "discharge"))
    if station.source == UPLOAD:
        raise InputError(
            f"There are no floods in {station.name}. It needs values in a column of annual peaks (peak) or of daily "
            "flows (flow), in a unit such as m3/s or cfs."
        )
    raise NoDataError(f"AquaScope holds no flow record for {station.name} ({station.id}). {station.note}".strip())


def _daily(flows: Record) -> Record:
    """A year's one flow may be its peak or its mean, and only its owner knows which."""
    apart = spacing(flows) if flows.dates.size > 1 else "day"
    if apart == "year" or (apart == "irregular" and np.median(np.diff(flows.dates).astype(np.int64)) > 300):
        raise InputError(
            f"There is one flow a year in {flows.subject}. If each is its year's instantaneous peak, name the column "
            "peak, peak_m3s or peak_cfs, or use --variable annual_peak. Otherwise give the daily flows."
        )
    if apart == "month":
        raise UnsupportedRecordError("the flows are monthly, and floods take annual peaks or daily flows")
    return flows


def leading_method(station: Station, floods: AnnualFloods, pack: Pack) -> Literal["b17c", "gev"]:
    """Bulletin 17C is the rule for US peaks, and the only method here for dry years and inexact or ungauged floods."""
    coded = floods.qualified.keys() & {DAM_FAILURE, LESS_THAN, GREATER_THAN, OPPORTUNISTIC}
    table = pack.uploads[station.station_id] if station.source == UPLOAD else None
    usgs = table.layout.startswith("USGS") if table else station.source == "usgs"
    needed = usgs or floods.set_aside_years.size or floods.ranged or coded or 0 in floods.values
    return "b17c" if floods.flood == "instantaneous" and needed else "gev"


def complete_years(station: Station, pack: Pack) -> int:
    """Complete water years of daily flow."""
    if not station.holds("discharge"):
        return 0
    return water_year_maxima(pack.record(station, "discharge"), pack.water_year_month(station)).values.size


def regulation(station: Station, pack: Pack) -> Regulation | None:
    basin = pack.basin(station)
    if not basin or basin.storage_days is None:
        return None
    basis = Basis(station.name, "Dam inventory of 2009", GAGES_II.credit, None, "established")
    return Regulation(basis, basin.dams, basin.storage_days, basin.site_class == "regulated")


def annual_series(
    station: Station, pack: Pack, first_month: int | None = None, window: Window = EVERY_YEAR
) -> AnnualSeries:
    first_month = first_month or pack.water_year_month(station)
    record, source = _flood_record(station, pack), pack.origin(station).credit
    floods = whole = _floods_of(record, first_month)
    if window != EVERY_YEAR:
        record = window.narrow(record, first_month, whole)
        floods = _floods_of(record, first_month)
    basis = Basis(station.name, "Screening of the record", source, _period(floods), "established")
    limits = window.limits(basis, whole)
    aside = tuple(floods.set_aside_years.tolist())
    known = floods.set_aside_values[~np.isnan(floods.set_aside_values)].tolist()
    if floods.flood == "daily_mean":
        limits.append(DailyMeansOnly(basis))
        if aside:
            limits.append(IncompleteYears(basis, aside, max(known), "m³/s"))
    elif aside:
        limits.append(HistoricFloods(basis, aside, max(known, default=None), "m³/s"))
    limits += [QualifiedPeaks(basis, peaks, code, QUALIFYING_CODES[code]) for code, peaks in floods.qualified.items()]
    if (dams := regulation(station, pack)) and dams.regulated:
        limits.append(dams)
    return AnnualSeries(station.name, source, floods, first_month, tuple(limits), record, window)


def flood_trend(series: AnnualSeries) -> tuple[MannKendall | None, Trend | NotEstablished]:
    try:
        standing = judge("trend_mann_kendall", series.years).require()
        if series.years > MOST_YEARS:
            raise UnsupportedRecordError(f"the test takes at most {exact(MOST_YEARS)} years")
        tests = trend_tests(series.floods.water_years, series.floods.values)
    except UnsupportedRecordError as reason:
        return None, not_established(series.subject, "A trend in the floods", str(reason))
    basis = series.basis(TREND_METHOD, doubtful=standing.verdict == "marginal")
    return tests.plain, tests.fact(f"annual {FLOOD_NAMES[series.floods.flood]}", "m³/s", basis)


def _period(floods: AnnualFloods) -> Period | None:
    years = floods.water_years.tolist()
    return Period(years[0], years[-1]) if years else None
