"""A gauge's record in outline: its flows, its annual floods and their trend."""

from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.change import Trend
from aquascope.core.facts.floods import FLOOD_NAMES, HistoricFloods, LargestFlood
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.explore.annual_series import AnnualSeries, annual_series, complete_years, flood_trend
from aquascope.explore.flood_window import LastYears, Window
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.low_flows.regime import duration_figure, flow_facts
from aquascope.explore.tool import Result, tool
from aquascope.methods.trend import MannKendall
from aquascope.sources.pack import DEFAULT_PACK, Pack


class StationAnalysis(Result, frozen=True):
    """`years` counts the annual floods. `trend_p` decides the verdict, and allows for any serial correlation."""

    years: int
    completeness: float
    trend: MannKendall | None
    trend_p: float | None


@tool("Examine the record", methods=("flow_duration", "trend_mann_kendall"))
def analyze_station(
    source: str,
    station_id: str,
    exclude_years: tuple[int, ...] = (),
    last_years: LastYears | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> StationAnalysis:
    """Mean and low flow, the flow-duration curve, and the annual floods with a test for trend.

    exclude_years  water years whose flood is left out of the test
    last_years     test only the floods of this many of the most recent water years
    """
    station = pack.station(f"{source}/{station_id}")
    series = annual_series(station, pack, window=Window(exclude_years, last_years))
    test, trend = flood_trend(series)
    facts: list[Fact] = [trend]
    figures: list[Figure] = []
    if station.holds("discharge"):
        record = pack.record(station, "discharge")
        facts += flow_facts(record, complete_years(station, pack))
        figures += [*hydrograph(source, station_id, pack=pack).figures, duration_figure(record)]
    if series.years > 1:
        floods, largest = series.floods, int(series.floods.values.argmax())
        basis = Basis(station.name, "Largest annual flood", series.source, series.basis("").period, "established")
        size, year = float(floods.values[largest]), int(floods.water_years[largest])
        facts.append(LargestFlood(basis, size, "m³/s", floods.flood, year, series.years))
        figures.append(_floods_figure(series, test))
    # What becomes of historic floods is for a frequency fit to say.
    facts += [limit for limit in series.limits if not isinstance(limit, HistoricFloods)]
    facts += station.notices
    p = (trend.corrected_p or trend.p) if isinstance(trend, Trend) else None
    return StationAnalysis(series.years, series.completeness, test, p, facts=tuple(facts), figures=tuple(figures))


def _floods_figure(series: AnnualSeries, test: MannKendall | None) -> Figure:
    years, name = series.floods.water_years, FLOOD_NAMES[series.floods.flood]
    marks = [Series("points", f"Annual {name}", "observed", coordinates(years), coordinates(series.floods.values))]
    if test:
        line = test.intercept + test.slope * years
        marks.append(Series("dashed", "Sen's slope", "second", coordinates(years), coordinates(line)))
    return Figure(
        "annual_floods",
        "Annual floods",
        f"Each year's highest {name} at {series.subject}. {series.water_year}",
        Axis("Water year", scale="year"),
        Axis(name.capitalize(), "m³/s"),
        tuple(marks),
    )
