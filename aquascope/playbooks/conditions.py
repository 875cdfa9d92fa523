"""A playbook's conditions and placeholders, and the scope in which they are read."""

import operator
import re
from collections.abc import Callable, Iterable
from typing import Any, Literal

import msgspec

from aquascope.core.numbers import exact, number, percent, quantity
from aquascope.core.value import Value
from aquascope.core.words import listed
from aquascope.explore.site import SiteAssessment
from aquascope.methods.registry import METHODS, RETURN_PERIOD_FACTOR
from aquascope.methods.registry.method import RecordKind
from aquascope.study.paths import PLACEHOLDER, lookup
from aquascope.study.plan import Intake, Setting

Scope = dict[str, object]

_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "in": lambda found, allowed: found in allowed,
}
_FORMS: dict[str | None, Callable[[float], str]] = {"share": percent, "year": str, "number": number}


class Condition(Value, frozen=True):
    path: str
    op: Literal["==", "!=", ">=", "<=", ">", "<", "in", "exists"]
    value: Setting = True

    def __str__(self) -> str:
        if self.op == "exists":
            return f"{self.path} {'exists' if self.value else 'is missing'}"
        return f"{self.path} {self.op} {msgspec.json.encode(self.value).decode()}"


class Derived(Value, frozen=True):
    """`site_gauge` is `gauge`, or the one withheld. `return_period_cap` is the rarest flood that the record supports.

    `flood_years` and `flood_method` follow the intake's `last_years`, `exclude_years` and `estimator`.
    `period_start` is the first day of the daily flows' `last_years`.
    """

    gauge: str | None
    site_gauge: str | None
    summary: str
    period_start: str | None
    flood_years: int
    flood_method: str | None
    discharge_years: int
    groundwater_years: int
    precipitation_years: int
    has_temperature: bool
    donors: int
    dams: int | None
    area_km2: float | None
    return_period_cap: int
    return_period_beyond_cap: bool


def scope_of(recon: SiteAssessment | None, intake: Intake, kind: RecordKind | None = None) -> Scope:
    """`station` is the one that holds the record of this kind."""
    if recon is None:
        return {"intake": intake}
    context, years, period = recon.context, recon.context.years_by_variable, intake.get("return_period")
    intake = with_period(intake, recon)
    flood_years = _flood_years(recon, intake)
    cap = RETURN_PERIOD_FACTOR * flood_years
    too_short = recon.flood_method == "b17c" and flood_years < METHODS["bulletin_17c"].minimum_years
    station = recon.station if kind is None else recon.records[kind].station if kind in recon.records else None
    derived = Derived(
        gauge=recon.gauge,
        summary=recon.summary,
        site_gauge=recon.withheld.id if recon.withheld else recon.gauge,
        period_start=_period_start(recon, intake),
        flood_years=flood_years,
        flood_method=str(intake.get("estimator") or "") or ("gev" if too_short else recon.flood_method),
        discharge_years=years["discharge"],
        groundwater_years=years["groundwater_level"],
        precipitation_years=years["precipitation"],
        has_temperature=context.weather is not None,
        donors=context.donors,
        dams=context.dams,
        area_km2=context.area_km2,
        return_period_cap=cap,
        return_period_beyond_cap=isinstance(period, int | float) and period > cap,
    )
    return msgspec.structs.asdict(recon) | {"intake": intake, "station": station, "site": recon, "derived": derived}


def with_period(intake: Intake, recon: SiteAssessment) -> Intake:
    """The tools count a period back from the record's end, so `since_year` is turned into `last_years`."""
    since = intake.get("since_year")
    ends = recon.flood_water_years[-1:] or [each.last_year for each in recon.records.values() if each.id == recon.gauge]
    if intake.get("last_years") or not isinstance(since, int) or not (ends and ends[0]):
        return intake
    return intake | {"last_years": max(ends[0] - since + 1, 1)}


def _period_start(recon: SiteAssessment, intake: Intake) -> str | None:
    last, flows = intake.get("last_years"), recon.records.get("discharge")
    if not isinstance(last, int) or not flows or not flows.last_year:
        return None
    return f"{max(flows.last_year - last + 1, 1):04}-01-01"


def _flood_years(recon: SiteAssessment, intake: Intake) -> int:
    last, excluded = intake.get("last_years"), intake.get("exclude_years")
    years = [year for year in recon.flood_water_years if year not in (excluded if isinstance(excluded, list) else ())]
    if isinstance(last, int) and years:
        return sum(year > recon.flood_water_years[-1] - last for year in years)
    return len(years)


def holds(conditions: Iterable[Condition], scope: Scope) -> bool:
    return all(_holds(condition, lookup(scope, condition.path)) for condition in conditions)


def _holds(condition: Condition, found: object) -> bool:
    if condition.op == "exists":
        return (found not in (None, "", (), [])) == condition.value
    try:
        return _COMPARISONS[condition.op](found, condition.value)
    except TypeError:
        # A value that is missing is neither above nor below a number.
        return False


def fill(template: str, scope: Scope) -> str:
    def in_words(placeholder: re.Match[str]) -> str:
        return _words(lookup(scope, placeholder[1]), placeholder[2])

    return " ".join(PLACEHOLDER.sub(in_words, template).split())


def _words(value: object, unit: str | None) -> str:
    if isinstance(value, list | tuple):
        return listed([_words(item, unit) for item in value]) if value else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    if unit in _FORMS:
        return _FORMS[unit](value)
    return quantity(value, unit) if unit else exact(value)
