"""The tools. `aquascope.explore.catalogue` loads them all, which the page need not do to start."""

from aquascope.explore.catchment import describe_catchment
from aquascope.explore.floods import flood_frequency
from aquascope.explore.hydrographs import hydrograph
from aquascope.explore.site import assess_site
from aquascope.explore.station import analyze_station
from aquascope.explore.timeseries import get_timeseries

__all__ = ["analyze_station", "assess_site", "describe_catchment", "flood_frequency", "get_timeseries", "hydrograph"]
