"""What the modelled sources say of a point, besides their series."""

from aquascope.core.value import Value


class Reach(Value, frozen=True):
    """A GEOGLOWS reach near a point. The river network gives its area and distance; the plain look-up gives neither."""

    river_id: int
    area_km2: float | None = None
    distance_km: float | None = None


class RiverCell(Value, frozen=True):
    """A GloFAS cell near a point, with its mean flow in one year."""

    lat: float
    lon: float
    mean_m3s: float


class FlowForecast(Value, frozen=True):
    """`days` count from 1970-01-01 in UTC. The band runs from the ensemble's 20th percentile to its 80th."""

    days: tuple[float, ...]
    median: tuple[float, ...]
    lower: tuple[float, ...]
    upper: tuple[float, ...]
    # Why a newer one could not be had.
    trouble: str = ""
