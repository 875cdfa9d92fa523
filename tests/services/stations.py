"""One station for each adapter, with the values that its imitation holds, for CPython and the worker alike."""

from datetime import date
from typing import NamedTuple

from tests.services import canada, england, france, made_up, portal, usgs

# Short records keep the many runs under faults quick.
SHORT = {"first day": date(2000, 10, 1), "last day": date(2003, 9, 30), "page size": 600}


class Case(NamedTuple):
    """`path` is part of the address of its record. `gaps` are the days that are missing or marked bad."""

    service: str
    id: str
    path: str
    flows: object = None
    gaps: tuple = ()

    def expected(self, state):
        span = {name.split()[0]: day for name, day in state.items() if name.endswith(" day")}
        flows = self.flows(**{"last": made_up.YESTERDAY} | span)
        return {day: flow for day, flow in flows.items() if day not in self.gaps}


GAUGES = [
    Case("usgs", f"usgs/{usgs.GAUGE}", "/daily/", lambda **span: usgs.daily_flows(usgs.GAUGE, **span), (usgs.ICED,)),
    Case("uk_ea", f"uk_ea/{england.GAUGE}", "/readings", england.daily_flows, (england.SUSPECT, england.MISSING)),
    Case("hubeau", f"hubeau/{france.GAUGE}", "/obs_elab", france.daily_flows, (france.DOUBTFUL, france.RAW)),
    Case("eccc", f"eccc/{canada.GAUGE}", "-daily-mean/", canada.daily_flows),
]
SAMPLED = Case("wqp", f"wqp/{portal.SITE}", "/Result/")
