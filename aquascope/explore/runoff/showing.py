"""Modelled flows as facts, figures and tables. `modelled` has a row for each parameter set, with the best first."""

import numpy as np

from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.runoff import ModelledFlow, RunoffSkill
from aquascope.core.figures import Axis, Figure, Series, Table, coordinates
from aquascope.core.numbers import amount, amounts, exact, heading, number, quantity
from aquascope.core.value import Floats
from aquascope.explore.runoff.inputs import ModelInputs
from aquascope.methods.flow_duration import flow_exceeded

_DAYS_DRAWN = 3 * 365
_PERCENTS = np.concatenate([[0.1, 0.2, 0.5], np.arange(1, 100), [99.5]])
_BAND = "Acceptable parameter sets"
_PARAMETERS = (
    ("X1, production store", "mm"),
    ("X2, exchange", "mm a day"),
    ("X3, routing store", "mm"),
    ("X4, unit hydrograph", "days"),
    ("CTG, snow's thermal inertia", ""),
    ("Kf, melt", "mm a day per °C"),
)


def flow_facts(inputs: ModelInputs, modelled: Floats, basis: Basis) -> list[Fact]:
    """A good score can hide a poor low flow, so each statistic stands beside its gauged value."""
    seen = ~np.isnan(inputs.gauged)
    facts: list[Fact] = []
    for exceeded in (None, 95):
        values = np.array([_statistic(inputs.shown(flow[inputs.warm_up_days :]), exceeded) for flow in modelled])
        check = None
        if seen.any():
            ours, measured = (_statistic(inputs.shown(flow[seen]), exceeded) for flow in (modelled[0], inputs.gauged))
            check = ours, measured
        spread = _ends(values) if values.size > 1 else None
        facts.append(ModelledFlow(basis, exceeded, float(values[0]), inputs.unit, spread, check))
    return facts


def hydrograph(inputs: ModelInputs, modelled: Floats, gauged: Floats) -> Figure:
    """The last years in which `gauged` has values, or the last of the run."""
    seen = np.flatnonzero(~np.isnan(gauged))
    first, last = seen[[0, -1]] if seen.size else (inputs.warm_up_days, gauged.size - 1)
    days = slice(max(first, last + 1 - _DAYS_DRAWN), last + 1)
    dates = inputs.dates[days]
    return Figure(
        "modelled_flow",
        "Modelled flow",
        f"Daily flow modelled at {inputs.subject} from {dates[0]} to {dates[-1]}"
        f"{', beside the gauged flow' if seen.size else ''}.",
        Axis("Date", scale="time"),
        Axis("Daily mean flow", _unit(inputs)),
        _series(dates.astype(np.float64), inputs.shown(modelled[:, days]), inputs.shown(gauged[days])),
    )


def duration_curves(inputs: ModelInputs, modelled: Floats, gauged: Floats, scores: RunoffSkill) -> Figure:
    seen = ~np.isnan(gauged)
    curves = inputs.shown(np.array([flow_exceeded(flow[seen], _PERCENTS) for flow in (gauged, *modelled)]))
    curves[curves <= 0] = np.nan
    return Figure(
        "modelled_flow_duration",
        "Modelled and gauged flow duration",
        f"The share of gauged days from {scores.start} to {scores.end} on which each flow is reached at "
        f"{inputs.subject}. A logarithmic axis cannot show dry days.",
        Axis("Time exceeded", "%", limits=(0, 100)),
        Axis("Daily mean flow", _unit(inputs), "log"),
        _series(_PERCENTS, curves[1:], curves[0]),
    )


def skill_table(stages: dict[str, RunoffSkill | None]) -> Table:
    rows = tuple(
        (stage, exact(s.days), *map(number, (s.kge, s.nse, s.log_nse, round(100 * s.bias, 1))))
        for stage, s in stages.items()
        if s
    )
    return Table("Modelled against gauged flow", ("Period", "Days", "KGE", "NSE", "NSE of logs", "Bias (%)"), rows)


def parameters_table(sets: Floats, annual_snow_mm: float | None) -> Table:
    rows = tuple(
        (heading(name, unit), amount(values[0], unit, 4), amounts(*_ends(values), unit))
        for (name, unit), values in zip(_PARAMETERS, sets.T, strict=False)
    )
    snow = "" if annual_snow_mm is None else f", for a mean annual snowfall of {quantity(annual_snow_mm, 'mm')}"
    return Table(f"Parameters{snow}", ("Parameter", "Calibrated", "Acceptable sets"), rows)


def _series(x: Floats, modelled: Floats, gauged: Floats) -> tuple[Series, ...]:
    along = coordinates(x)
    series = [Series("line", "Modelled", "main", along, coordinates(modelled[0]))]
    if not np.isnan(gauged).all():
        series.insert(0, Series("line", "Gauged", "second", along, coordinates(gauged)))
    if len(modelled) > 1:
        lower, upper = coordinates(modelled.min(axis=0)), coordinates(modelled.max(axis=0))
        series.insert(0, Series("band", _BAND, "main", along, lower, upper))
    return tuple(series)


def _statistic(flow: Floats, exceeded_pct: float | None) -> float:
    return float(flow.mean() if exceeded_pct is None else flow_exceeded(flow, exceeded_pct))


def _ends(values: Floats) -> tuple[float, float]:
    return float(values.min()), float(values.max())


def _unit(inputs: ModelInputs) -> str:
    return "mm a day" if inputs.unit == "mm" else inputs.unit
