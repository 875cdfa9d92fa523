"""Where each method is defensible. Playbooks and tools both ask here, so a threshold has one home."""

from aquascope.methods.registry import (
    bulletin17c,
    change,
    drought,
    evaporation,
    floods,
    low_flows,
    modelled,
    quality,
    runoff,
    ungauged,
)
from aquascope.methods.registry.method import RETURN_PERIOD_FACTOR, Method, Standing

METHODS: dict[str, Method] = {
    name: method
    for family in (floods, bulletin17c, change, low_flows, drought, evaporation, runoff, ungauged, quality, modelled)
    for name, method in family.METHODS.items()
}


def judge(
    method: str, years: int = 0, return_period: float | None = None, *, donors: int = 0, area_km2: float | None = None
) -> Standing:
    """The standing of a method on a record with this many complete years."""
    return METHODS[method].judge(years, return_period, donors, area_km2)


__all__ = ["METHODS", "RETURN_PERIOD_FACTOR", "Standing", "judge"]
