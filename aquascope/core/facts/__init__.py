"""The closed set of things that AquaScope can claim. Each number travels with its meaning."""

from aquascope.core.facts import (
    bulletin17c,
    catchment,
    change,
    drought,
    evaporation,
    finding,
    floods,
    groundwater,
    low_flows,
    model_review,
    modelled,
    quality,
    record,
    runoff,
    scenarios,
    sources,
    ungauged,
)
from aquascope.core.facts.base import Basis, Interval, Marginal, NotEstablished, Period, not_established

Fact = (
    NotEstablished
    | Marginal
    | bulletin17c.Fact
    | catchment.Fact
    | change.Fact
    | drought.Fact
    | evaporation.Fact
    | finding.Fact
    | floods.Fact
    | groundwater.Fact
    | low_flows.Fact
    | model_review.Fact
    | modelled.Fact
    | quality.Fact
    | record.Fact
    | runoff.Fact
    | scenarios.Fact
    | sources.Fact
    | ungauged.Fact
)

__all__ = ["Basis", "Fact", "Interval", "Marginal", "NotEstablished", "Period", "not_established"]
