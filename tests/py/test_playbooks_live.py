"""The playbooks at stations that only the agencies list, against imitations with made-up records, and their replay."""

import pytest

from aquascope.ai_engine.team import solve
from aquascope.sources.access import open_pack
from aquascope.study.file import load
from aquascope.study.replay import replay
from tests.playbook_runs import CHOPTANK, FLAT_BROOK, HAGGIS_FARM, POCONOS, WICHITA, declined, finished
from tests.services import england, portal

TAMAR = (50.64, -4.33)


@pytest.mark.parametrize(
    ("playbook", "place", "intake", "branch", "station"),
    [
        ("supply_reliability", TAMAR, {"demand_m3s": 0.5}, "gauged", england.GAUGE),
        ("groundwater_decline", TAMAR, {}, "well", england.WELL),
        ("drought_status", TAMAR, {}, "gauge_indices", england.RAIN),
        ("water_quality", (portal.LAT, portal.LON), {"use": "drinking"}, "drinking", portal.SITE),
    ],
)
def test_a_study_finds_its_station_in_the_agency_s_list(services, playbook, place, intake, branch, station):
    done = finished(playbook, place, **intake)
    assert (done.study.branch, done.study.site.gauge.partition("/")[2]) == (branch, station)
    assert done.answer.grade in ("established", "indicative")


def test_a_supply_study_asks_for_no_well_rain_gauge_or_model(services):
    finished("supply_reliability", TAMAR, demand_m3s=0.5)
    assert {asked.service for asked in services.asked} == {"uk_ea"}
    assert not any(word in str(asked) for asked in services.asked for word in ("rainfall", "groundwater"))


def test_an_agency_that_is_down_is_not_taken_for_a_lack_of_gauges(services):
    services.fail("uk_ea", "429 for an hour")
    reason = declined("supply_reliability", TAMAR, demand_m3s=0.5).reason
    assert "could not get" in reason
    assert "holds no" not in reason


@pytest.mark.parametrize(
    ("words", "site"),
    [
        ("Mean flow of this ungauged stream, which drains 60 km2", {"lat": POCONOS[0], "lon": POCONOS[1]}),
        ("Can I irrigate 100 ha of maize?", {"at": FLAT_BROOK}),
        ("Is there a drought now?", {"at": WICHITA}),
        ("Is the water table falling?", {"at": HAGGIS_FARM}),
        ("Is the water suitable for irrigation?", {"at": CHOPTANK}),
    ],
)
def test_a_saved_study_replays_unchanged(tmp_path, words, site):
    solution = solve(words, **site)
    assert solution.grade != "not_established"
    solution.save(tmp_path / "study.yaml")
    assert not replay(*load(tmp_path / "study.yaml"), open_pack(offline=True)).changes
