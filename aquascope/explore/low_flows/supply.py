"""Whether a river can meet a demand with no storage."""

from calendar import month_name
from datetime import date

from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts.low_flows import SupplyMet, SupplyTerms, WorstSupplyYear, share_in_words
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.grades import weakest
from aquascope.core.numbers import exact
from aquascope.core.words import listed
from aquascope.explore.low_flows.gauge import Demand, HandsOff, Share, daily_gauge, year_note
from aquascope.explore.low_flows.regime import flow_percentile
from aquascope.explore.tool import Area, Month, Result, tool
from aquascope.methods.low_flows.supply import HANDS_OFF_PCT, SHARE, Abstraction, SupplyYear, supply_years
from aquascope.methods.registry import judge
from aquascope.sources.pack import DEFAULT_PACK, Pack

_WORST_YEARS_TABLED = 5


class SupplyReliability(Result, frozen=True):
    """Reliabilities are shares. `flow_needed_m3s` is the lowest flow at which the whole demand may be taken."""

    years: int
    completeness: float
    demand_m3s: float
    hands_off_m3s: float
    share: float
    flow_needed_m3s: float
    day_reliability: float
    year_reliability: float
    volume_reliability: float
    by_year: tuple[SupplyYear, ...]


@tool("Test the supply against a demand", methods=("supply_reliability",))
def supply_reliability(
    source: str,
    station_id: str,
    demand_m3s: Demand,
    hands_off_m3s: HandsOff | None = None,
    share: Share = SHARE,
    months: tuple[Month, ...] = (),
    start: date | None = None,
    end: date | None = None,
    area_km2: Area | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> SupplyReliability:
    """The share of days, of years and of the volume for which the river meets a steady demand, with no storage.

    demand_m3s     the rate wanted
    hands_off_m3s  the flow that must stay in the river; by default Q95 of the whole record
    share          the most of a day's flow that may be taken, as a fraction; 1 sets no such limit
    months         the months with a demand, such as 5,6,7,8; by default all
    start, end     the first and last dates to use
    area_km2       the catchment area, which turns flows in mm into rates
    """
    gauge = daily_gauge(source, station_id, start, end, pack, area_km2)
    record, season = gauge.record, _in_season_order(months or tuple(range(1, 13)))
    # A season within one calendar year keeps that year's name.
    seasonal_month = season[0] if season[-1] < season[0] else 1
    first_month = seasonal_month if len(season) < 12 else gauge.climatic_year_month()
    kept = flow_percentile(record, HANDS_OFF_PCT, "established").value if hands_off_m3s is None else hands_off_m3s
    abstraction = Abstraction(demand_m3s, kept, share)
    years = supply_years(gauge.days, gauge.flows, abstraction, season, first_month)
    grade, limits = gauge.footing("supply_reliability", judge("supply_reliability", len(years)))
    if hands_off_m3s is None:
        # A record of summers can test a summer demand, but cannot give the year's Q95.
        curve = gauge.footing("flow_duration")
        grade, limits = weakest(grade, curve.grade), tuple(dict.fromkeys((*limits, *curve.limits)))
        limits = (flow_percentile(record, HANDS_OFF_PCT, curve.grade), *limits)

    days = sum(year.days for year in years)
    met = 1 - sum(year.days_short for year in years) / days
    volume = sum(year.days * year.supplied for year in years) / days
    full_years = sum(not year.days_short for year in years)
    worst = sorted((year for year in years if year.days_short), key=lambda year: year.supplied)[:_WORST_YEARS_TABLED]
    terms = SupplyTerms(demand_m3s, kept, share, _season_name(season))
    period = Period(years[0].year, years[-1].year)
    basis = Basis(record.subject, "Daily run-of-river abstraction", record.origin.credit, period, grade)
    facts: list[Fact] = [SupplyMet(basis, terms, met, volume, full_years, len(years))]
    facts += [WorstSupplyYear(basis, terms, year.year, year.days_short, year.supplied) for year in worst[:1]]
    return SupplyReliability(
        len(years),
        gauge.completeness,
        demand_m3s,
        kept,
        share,
        abstraction.flow_needed,
        met,
        full_years / len(years),
        volume,
        years,
        facts=(*facts, *limits),
        figures=(_figure(record.subject, terms, years, first_month),),
        tables=(_table(worst, first_month),) if worst else (),
    )


def _in_season_order(months: tuple[int, ...]) -> tuple[int, ...]:
    """From the month after the longest break in demand, so that a season across New Year is one year."""
    ordered = sorted(set(months))
    first = max(range(len(ordered)), key=lambda place: (ordered[place] - ordered[place - 1]) % 12)
    return (*ordered[first:], *ordered[:first])


def _season_name(season: tuple[int, ...]) -> str:
    names = [month_name[month] for month in season]
    if len(season) > 2 and (season[-1] - season[0]) % 12 == len(season) - 1:
        return f"{names[0]} to {names[-1]}" * (len(season) < 12)
    return listed(names)


def _table(worst: list[SupplyYear], first_month: int) -> Table:
    return Table(
        f"The years with the least supplied. {year_note(first_month)}",
        ("Year", "Days short", "Longest run (days)", "Volume supplied"),
        tuple(
            (str(year.year), exact(year.days_short), exact(year.longest_shortfall_days), share_in_words(year.supplied))
            for year in worst
        ),
    )


def _figure(subject: str, terms: SupplyTerms, years: tuple[SupplyYear, ...], first_month: int) -> Figure:
    x, short = coordinates([year.year for year in years]), coordinates([year.days_short for year in years])
    return Figure(
        "supply_shortfalls",
        "Shortfalls by year",
        f"Days on which the flow at {subject} could not meet {terms.demand}, {terms.rule}. {year_note(first_month)}",
        Axis("Year", scale="year"),
        Axis("Days short"),
        (Series("points", "Days short", "main", x, short),),
    )
