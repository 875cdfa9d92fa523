"""One want at one subject, answered by a whole call of a tool or by facts read off the record."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from importlib import import_module
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from aquascope.ai_engine.ask.narrowing import Narrowed
from aquascope.ai_engine.ask.reading import OF_A_POINT, Reading, Subject, Topic, Want
from aquascope.ai_engine.ask.topics import sought
from aquascope.core.errors import InputError, NoDataError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, NotEstablished, not_established
from aquascope.core.facts.change import ChangePoint, Trend
from aquascope.core.facts.finding import ListMissing
from aquascope.core.facts.floods import DailyMeansOnly, ReturnLevel
from aquascope.core.facts.low_flows import Flashiness, FlowPercentile
from aquascope.core.facts.record import AnnualMean, Extreme, FloodRarity, GaugeNear
from aquascope.core.figures import Figure
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity
from aquascope.core.records import VARIABLES, Record, Variable
from aquascope.explore import record_facts
from aquascope.explore.annual_series import FLOOD_RECORDS, complete_years
from aquascope.explore.card_parts import elevation_fact
from aquascope.explore.catchment import catchment_area
from aquascope.explore.change.trend import TrendTest, trend_test
from aquascope.explore.drought.spells import dated_status
from aquascope.explore.floods import flood_frequency
from aquascope.explore.low_flows.context import latest_month
from aquascope.explore.low_flows.gauge import daily_gauge
from aquascope.explore.low_flows.regime import flow_facts, flow_percentile
from aquascope.explore.missing import MISSING, because
from aquascope.explore.tool import TOOLS, Result
from aquascope.methods.change.annual import Statistic
from aquascope.sources.modelled.stations import era5_at
from aquascope.sources.pack import Pack
from aquascope.sources.search import NEAR_KM
from aquascope.sources.stations import Station

USUAL_GAUGES = 5
# A flow that is passed on more of the days than this is no flood.
_FLOOD_SHARE = 0.02
_WELLS: tuple[Variable, ...] = ("groundwater_level", "groundwater_depth")
_AMOUNTS: tuple[Variable, ...] = (*FLOOD_RECORDS, *_WELLS, "stage", "precipitation")
# The other topics need whole years.
_BY_MONTH: tuple[Topic, ...] = ("mean", "largest", "lowest", "percentile", "latest", "status", "rarity")


class Part(NamedTuple):
    """`lead` answers the want, and `rest` supports or limits it."""

    lead: tuple[Fact, ...]
    rest: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()

    @property
    def established(self) -> bool:
        return not all(isinstance(fact, NotEstablished) for fact in self.lead)


class _Asked(NamedTuple):
    want: Want
    reading: Reading
    station: Station
    pack: Pack
    today: date

    @property
    def variable(self) -> Variable:
        main = record_facts.main_variable(self.station) or "discharge"
        # "Is it getting drier?" is not about the oxygen, even where that is all that is measured.
        implied = main in _AMOUNTS or self.want.topic in ("summary", "record")
        variable = self.reading.variable or (main if implied else "discharge")
        self.needs(variable)
        return variable

    @property
    def record(self) -> Record:
        return self.pack.record(self.station, self.variable)

    def needs(self, *variables: Variable) -> None:
        if not self.station.holds(*variables):
            why = f" ({self.station.note.rstrip('.')})" * bool(self.station.note and not self.station.holdings)
            raise UnsupportedRecordError(
                f"AquaScope holds no record of {VARIABLES[variables[0]].name.lower()} there{why}"
            )

    def run(self, module: str, tool: str, **arguments: object) -> Result:
        return _run(
            module, tool, self.pack, source=self.station.source, station_id=self.station.station_id, **arguments
        )

    def on_flows(self, module: str, tool: str, **arguments: object) -> Result:
        self.needs("discharge")
        return self.run(f"low_flows.{module}", tool, **arguments)


def answer_want(want: Want, subject: Subject, reading: Reading, pack: Pack, today: date) -> Part:
    name = subject.name
    try:
        if want.topic in OF_A_POINT or (not subject.gauge and want.topic in ("area", "summary")):
            return _at_point(want, subject, pack)
        source = _source(subject, reading.variable, pack)
        if reading.when and want.topic not in ("area", "dams", "source"):
            pack, name = Narrowed(pack, reading.when), f"{name} ({reading.when})"
            if reading.when.months and want.topic not in _BY_MONTH:
                raise UnsupportedRecordError("the method takes whole years, and not some months of each")
        station = pack.station(source)
        part = _AT_GAUGE[want.topic](_Asked(want, reading, station, pack, today))
        return part._replace(rest=(*part.rest, *station.notices))
    except (*MISSING, InputError) as error:
        refused = isinstance(error, InputError) and not isinstance(error, NoDataError)
        reason = f"the method cannot take the request ({str(error).rstrip('.')})" if refused else because(error)
        return Part((not_established(name, sought(want), reason),))


def _source(subject: Subject, variable: Variable | None, pack: Pack) -> str:
    """Weather that no gauge there measures comes from ERA5, whose name says that it is modelled."""
    weather = variable in ("precipitation", "temperature_mean")
    if variable and weather and not (subject.gauge and pack.station(subject.gauge).holds(variable)):
        return era5_at(subject.lat, subject.lon).id
    if not subject.gauge:
        raise UnsupportedRecordError("it takes a gauge's record, and there is no gauge at that point")
    return subject.gauge


def _run(module: str, tool: str, pack: Pack, **arguments: object) -> Result:
    # Late, so that the first question in a browser loads only the tool that it needs.
    import_module(f"aquascope.explore.{module}")
    declared = TOOLS[tool]
    given = {name: value for name, value in arguments.items() if value is not None}
    return declared.function(**declared.complete(given), pack=pack)


def _led(result: Result, *kinds: type, figure: bool = False) -> Part:
    """Led by the first fact, or by all those of these kinds."""
    lead = tuple(fact for fact in result.facts if isinstance(fact, kinds)) or result.facts[:1]
    return Part(lead, tuple(fact for fact in result.facts if fact not in lead), result.figures[: int(figure)])


def _only(result: Result, *kinds: type) -> Part:
    lead, rest, _ = _led(result, *kinds)
    return Part(lead, tuple(fact for fact in rest if fact.is_limit))


def _at_point(want: Want, subject: Subject, pack: Pack) -> Part:
    if want.topic == "gauges":
        return _gauges(int(want.number or USUAL_GAUGES), subject, pack)
    if want.topic == "elevation":
        return Part((elevation_fact(subject.lat, subject.lon, pack),))
    module, tool = {
        "climate": ("climate", "point_climate"),
        "modelled": ("modelled_flow", "modelled_flow"),
        "forecast": ("modelled_flow", "flow_outlook"),
        "area": ("catchment", "describe_catchment"),
        "summary": ("anywhere", "anywhere"),
    }[want.topic]
    gauge = None if want.topic == "climate" else subject.gauge
    result = _run(module, tool, pack, lat=subject.lat, lon=subject.lon, gauge=gauge)
    lead = tuple(fact for fact in result.facts if fact.wording().figure and not fact.is_limit) or result.facts[:1]
    return Part(lead, tuple(fact for fact in result.facts if fact not in lead), result.figures[:1])


def _gauges(most: int, subject: Subject, pack: Pack) -> Part:
    listing = pack.near(subject.lat, subject.lon, NEAR_KM, "flow")
    lead = tuple(
        GaugeNear(
            Basis(subject.name, "Great-circle distance", pack.origin(station).agency, None, "established"),
            station.name,
            station.id,
            float(distance_km(subject.lat, subject.lon, station.lat, station.lon)),
        )
        for station in [station for station in listing.stations if station.id != subject.gauge][:most]
    )
    unsearched = Basis(subject.name, "Search of the station lists", "", None, "not_established")
    rest: list[Fact] = [ListMissing(unsearched, trouble) for trouble in listing.missing]
    if len(lead) < most:
        reason = f"the lists searched have no {'more' if lead else 'other flow gauge'} within {quantity(NEAR_KM, 'km')}"
        rest.insert(0, not_established(subject.name, "A longer list" if lead else "The nearest gauge", reason))
    return Part(lead, tuple(rest)) if lead else Part((rest[0],), tuple(rest[1:]))


def _flood(asked: _Asked) -> Part:
    asked.needs(*FLOOD_RECORDS)
    return _led(asked.run("floods", "flood_frequency", return_period=asked.want.number, method=asked.reading.method))


def _rarity(asked: _Asked) -> Part:
    """Among the days, and among the floods if it is of their size."""
    asked.needs(*FLOOD_RECORDS)
    if asked.want.number is None and isinstance(asked.pack, Narrowed):
        return _past_flood(asked, asked.pack.whole)
    station, flow = asked.station, asked.want.number or 0
    if not station.holds("discharge"):
        return _among_floods(asked)
    days = record_facts.days_above(asked.pack.record(station, "discharge"), flow)
    if days.above < _FLOOD_SHARE * days.days and not asked.reading.when.months:
        with suppress(UnsupportedRecordError):
            floods = _among_floods(asked)
            return floods._replace(lead=(*floods.lead, days))
    return Part((days,))


def _past_flood(asked: _Asked, whole: Pack) -> Part:
    """The highest flow of those dates, among the floods of the whole record."""
    variable: Variable = "annual_peak" if asked.station.holds("annual_peak") else "discharge"
    flood = record_facts.record_value(asked.pack.record(asked.station, variable), "highest")
    want = Want("rarity", flood.value)
    floods = _among_floods(asked._replace(want=want, station=whole.station(asked.station.id), pack=whole))
    return floods._replace(lead=(flood, *floods.lead))


def _among_floods(asked: _Asked) -> Part:
    station, flow = asked.station, asked.want.number or 0
    fit = flood_frequency(station.source, station.station_id, method=asked.reading.method, pack=asked.pack)
    level = next(fact for fact in fit.facts if isinstance(fact, ReturnLevel))
    above = max((step.return_period for step in fit.levels if step.value <= flow), default=None)
    below = min((step.return_period for step in fit.levels if step.value > flow), default=None)
    rarity = FloodRarity(level.basis, flow, "m³/s", level.flood, level.distribution, above, below)
    return Part((rarity,), (level, *(fact for fact in fit.facts if fact.is_limit)))


def _largest(asked: _Asked) -> Part:
    station, pack, when = asked.station, asked.pack, asked.reading.when
    if asked.want.over:
        return _whole_step(asked, "highest")
    # A year's one peak says nothing of a month or a day within it.
    if station.holds("annual_peak") and asked.variable in FLOOD_RECORDS and not (when and station.holds("discharge")):
        highest = record_facts.record_value(pack.record(station, "annual_peak"), "highest")
        return Part((highest,))
    highest = record_facts.record_value(asked.record, "highest")
    return Part((highest,), (DailyMeansOnly(highest.basis),) if asked.variable == "discharge" else ())


def _whole_step(asked: _Asked, which: Extreme) -> Part:
    if asked.variable == "annual_peak":
        asked.needs("discharge")
    if asked.want.over == "month":
        return Part((record_facts.extreme_month(asked.record, which),), _influences(asked))
    if asked.reading.when.months:
        raise UnsupportedRecordError("the method takes whole years, and not some months of each")
    return Part((record_facts.extreme_year(asked.record, which),), _influences(asked))


def _lowest(asked: _Asked) -> Part:
    if asked.want.over:
        return _whole_step(asked, "lowest")
    if asked.variable == "annual_peak":
        asked.needs("discharge")
    if asked.want.days:
        return Part((record_facts.lowest_days(asked.record, asked.want.days),), _influences(asked))
    return Part((record_facts.record_value(asked.record, "lowest"),), _influences(asked))


def _mean(asked: _Asked) -> Part:
    if asked.variable == "annual_peak":
        asked.needs("discharge")
    record = asked.record
    if record.values.size == 1:
        return Part((record_facts.record_value(record, "highest"),))
    if record.variable == "discharge" and not asked.reading.when:
        return Part((flow_facts(record, complete_years(asked.station, asked.pack))[0],), _influences(asked))
    return Part((record_facts.record_mean(record),), _influences(asked))


def _influences(asked: _Asked) -> tuple[Fact, ...]:
    known = record_facts.influences(asked.station, asked.pack) if asked.variable == "discharge" else []
    return tuple(fact for fact in known if fact.is_limit and not isinstance(fact, NotEstablished))


def _low_flow(asked: _Asked) -> Part:
    want = asked.want
    if want.number or want.days:
        return _led(asked.on_flows("frequency", "low_flow_frequency", days=want.days, return_period=want.number))
    return _joined(asked, Want("percentile", 95), Want("low_flow", 10, 7))


def _latest(asked: _Asked) -> Part:
    latest = record_facts.record_value(asked.record, "latest")
    ended = dated_status(latest.basis, asked.record.dates[-1].item(), asked.today.year)[1]
    return Part((latest,), () if asked.reading.when else tuple(ended))


def _status(asked: _Asked) -> Part:
    year = None if asked.reading.when else asked.today.year
    if asked.variable in _WELLS:
        return _led(asked.run("drought.wells", "groundwater_index", as_of_year=year))
    if asked.variable == "precipitation":
        return _led(asked.run("drought.indices", "drought_indices", as_of_year=year))
    if asked.variable not in FLOOD_RECORDS:
        raise UnsupportedRecordError("only flow, rain and groundwater are ranked against other years")
    asked.needs("discharge")
    gauge = daily_gauge(asked.station.source, asked.station.station_id, None, None, asked.pack)
    rank, limits = latest_month(gauge, year)
    return Part((rank,), (record_facts.record_value(gauge.record, "latest"), *limits, *gauge.influences))


def _change(asked: _Asked) -> Part:
    topic, variable = asked.want.topic, asked.variable
    if topic == "trend" and variable in _WELLS:
        return _led(asked.run("drought.decline", "groundwater_trend"), figure=True)
    statistics: dict[Topic, Statistic] = {"flood_trend": "maximum", "low_trend": "minimum"}
    return _led(_tested(asked, statistics.get(topic)), ChangePoint if topic == "step" else Trend, figure=True)


def _tested(asked: _Asked, statistic: Statistic | None) -> TrendTest:
    variable = asked.variable
    if statistic == "minimum" and variable == "annual_peak":
        asked.needs("discharge")
    # The tool prefers instantaneous peaks for floods, if it is left to choose.
    chosen = None if statistic == "maximum" and variable == "discharge" else variable
    return trend_test(asked.station.source, asked.station.station_id, statistic, chosen, pack=asked.pack)


def _mean_extreme(asked: _Asked) -> Part:
    high = asked.want.topic == "mean_high"
    result = _tested(asked, "maximum" if high else "minimum")
    trend = next(fact for fact in result.facts if isinstance(fact, Trend))
    values = [year.value for year in result.series]
    mean = AnnualMean(
        replace(trend.basis, method="Mean of one value a year"), trend.series, fmean(values), trend.unit, len(values)
    )
    return Part((mean,), tuple(fact for fact in result.facts if fact.is_limit))


def _percentile(asked: _Asked) -> Part:
    percent = asked.want.number or 50
    asked.needs("discharge")
    if not asked.reading.when.months:
        gauge = daily_gauge(asked.station.source, asked.station.station_id, None, None, asked.pack)
        grade, limits = gauge.footing("flow_duration")
        return Part((flow_percentile(gauge.record, percent, grade),), limits)
    return Part(
        (flow_percentile(asked.pack.record(asked.station, "discharge"), percent, "indicative"),), _influences(asked)
    )


def _record(asked: _Asked) -> Part:
    record = asked.record
    gaps = record_facts.completeness(record, asked.pack.water_year_month(asked.station))
    return Part((record_facts.record_span(record), gaps))


def _quality(asked: _Asked) -> Part:
    """The screen against drinking-water values needs fewer samples than the index."""
    with suppress(UnsupportedRecordError):
        if (index := _led(asked.run("quality.guidelines", "ccme_wqi"))).established:
            return index
    return _led(asked.run("quality.guidelines", "who_screen"))


def _summary(asked: _Asked) -> Part:
    station = asked.station
    if station.samples and not station.holdings:
        return _quality(asked)
    wants: list[Want] = [Want("record"), Want("mean"), Want("trend"), Want("latest")]
    if asked.variable == "discharge":
        wants = [Want("record"), Want("mean"), Want("percentile", 95), Want("trend"), Want("flood"), Want("largest")]
    elif asked.variable == "annual_peak":
        wants = [Want("record"), Want("trend"), Want("flood"), Want("largest")]
    return _joined(asked, *wants, *[Want("area")] * bool(station.area_km2))


def _joined(asked: _Asked, *wants: Want) -> Part:
    """One want that cannot be met leaves the others standing."""
    asked = asked._replace(reading=replace(asked.reading, variable=asked.variable))
    lead: list[Fact] = []
    rest: list[Fact] = []
    for want in wants:
        try:
            part = _AT_GAUGE[want.topic](asked._replace(want=want))
        except UnsupportedRecordError as reason:
            part = Part((not_established(asked.station.name, sought(want), str(reason)),))
        lead.append(part.lead[0])
        rest += (*part.lead[1:], *(fact for fact in part.rest if fact.is_limit))
    return Part(tuple(lead), tuple(rest))


_AT_GAUGE: dict[Topic, Callable[[_Asked], Part]] = {
    "summary": _summary,
    "flood": _flood,
    "rarity": _rarity,
    "largest": _largest,
    "lowest": _lowest,
    "mean": _mean,
    "percentile": _percentile,
    "mean_high": _mean_extreme,
    "mean_low": _mean_extreme,
    "duration": lambda a: _led(a.on_flows("duration", "flow_duration"), FlowPercentile, figure=True),
    "low_flow": _low_flow,
    "baseflow": lambda a: _led(a.on_flows("separation", "baseflow")),
    "flashiness": lambda a: _only(a.on_flows("duration", "flow_signatures"), Flashiness),
    "season": lambda a: Part((record_facts.seasons(a.record),), _influences(a)),
    "latest": _latest,
    "status": _status,
    "trend": _change,
    "flood_trend": _change,
    "low_trend": _change,
    "step": _change,
    "record": _record,
    "area": lambda a: Part((catchment_area(a.station, a.pack),)),
    "dams": lambda a: Part(tuple(record_facts.influences(a.station, a.pack))),
    "source": lambda a: Part((record_facts.provenance(a.station, a.pack),)),
    "quality": _quality,
}
