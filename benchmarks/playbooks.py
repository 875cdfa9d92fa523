"""The reconnaissance and the plan of each playbook, on the pack."""

from collections.abc import Iterator
from functools import partial

from aquascope import playbooks
from aquascope.sources.access import open_pack
from aquascope.sources.pack import Pack
from aquascope.study.plan import Intake, Site
from benchmarks.rows import Row, seconds

CASES: dict[str, tuple[Site, Intake]] = {
    "ungauged_flow": (Site(40.95, -75.4), {"area_km2": 60}),
    "supply_reliability": (Site(51.415, -0.308), {"demand_m3s": 2}),
    "drought_status": (Site(37.69, -97.34), {}),
    "groundwater_decline": (Site(52.2, 0.12), {}),
    "irrigation_feasibility": (Site(gauge="usgs/01440000"), {}),
    "water_quality": (Site(gauge="usgs/01491000"), {}),
}


def _plan(name: str, pack: Pack) -> object:
    (site, intake), book = CASES[name], playbooks.load(name)
    return playbooks.plan(book, playbooks.reconnoitre(book, site, intake, pack), intake)


def measure(*_: object) -> Iterator[Row]:
    pack = open_pack(offline=True)
    for name in CASES:
        taken = seconds(partial(_plan, name, pack))
        yield Row(f"Reconnoitre and plan `{name}`, with the pack's files read", f"{1000 * taken:.0f} ms", "50 ms")
