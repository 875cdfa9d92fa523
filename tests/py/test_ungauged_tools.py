"""Donor choice and signature transfer on the pack's Delaware gauges."""

import msgspec
import numpy as np
import pytest

from aquascope.api import run
from aquascope.core.errors import InputError
from aquascope.explore.ungauged import signatures
from aquascope.sources.pack import DEFAULT_PACK

pytestmark = pytest.mark.filterwarnings("error")

POCONOS = {"lat": 41.0, "lon": -75.3, "area_km2": 80}
TOOLS = ["similar_basins", "regionalize_signatures"]
# Each pair stands on one river, the upper gauge first.
NESTED = [("01470500", "01474500"), ("01451800", "01452000"), ("01480300", "01480617"), ("01440400", "01442500")]


def test_a_transfer_is_screening_and_keeps_its_band_skill_and_period():
    output = run("regionalize_signatures", **POCONOS)
    estimates = output["estimates"].set_index("signature")
    assert {fact.basis.grade for fact in output.result.facts} == {"screening"}
    assert ((estimates.lower < estimates.value) & (estimates.value < estimates.upper)).all()
    assert estimates.value["q5":"q95"].is_monotonic_decreasing
    assert all(word in output.sentences[0] for word in ("band", "skill", "donors"))
    assert "1979–1980" in output.sentences[-1]
    assert msgspec.json.decode(msgspec.json.encode(output.result), type=type(output.result)) == output.result


def test_the_mean_flow_is_the_donors_weighted_geometric_mean_per_km2():
    donors = run("similar_basins", **POCONOS)["donors"]
    means = [run("flow_duration", gauge, start="1979-01-01", end="1980-12-31")["mean_m3s"] for gauge in donors.id]
    want = 80 * np.prod((means / donors.area_km2) ** donors.weight)
    assert run("regionalize_signatures", **POCONOS)["estimates"].value[0] == pytest.approx(want)


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize(
    ("site", "reason"),
    [
        ({"gauge": "uk_ea/3400TH"}, "km away"),
        ({"lat": 42.7, "lon": -73.7, "area_km2": 80}, "km away"),
        (POCONOS | {"area_km2": 0.5}, "catchment area of 0.5 km²"),
        (POCONOS | {"area_km2": 200_000}, "catchment area"),
        (POCONOS | {"precipitation_mm": 600}, "annual precipitation"),
        (POCONOS | {"area_km2": None}, "not known"),
        (POCONOS | {"elevation_m": 700, "slope": 0.25, "impervious_share": 0.35}, "a transfer needs 3"),
    ],
)
def test_a_site_far_from_or_unlike_the_donors_gets_no_number(tool, site, reason):
    output = run(tool, **site)
    assert (output.grade, output.keys()) == ("not_established", [])
    assert reason in str(output)


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize("site", [{}, POCONOS | {"lat": 95}, POCONOS | {"donors": 2}])
def test_a_wrong_request_is_refused(tool, site):
    with pytest.raises(InputError):
        run(tool, **site)


@pytest.mark.parametrize("pair", NESTED)
def test_a_withheld_gauge_takes_nothing_from_itself_its_own_river_or_a_regulated_one(pair):
    for gauge in pair:
        donors = run("similar_basins", gauge=gauge, donors=30)["donors"].id
        assert not {f"usgs/{each}" for each in pair} & set(donors)
        assert all(DEFAULT_PACK.basin(DEFAULT_PACK.station(each)).site_class != "regulated" for each in donors)


def test_a_withheld_record_reaches_neither_the_estimate_nor_its_band(monkeypatch):
    before = run("regionalize_signatures", gauge="01440000")["estimates"]
    measured = signatures._measured
    monkeypatch.setattr(
        signatures, "_measured", lambda s, *rest: (0.5,) * 9 if s.station_id == "01440000" else measured(s, *rest)
    )
    after = run("regionalize_signatures", gauge="01440000")["estimates"]
    assert after.drop(columns="observed").equals(before.drop(columns="observed"))
    assert (after.observed != before.observed).all()


def test_nested_donors_flatter_the_skill():
    estimates = run("regionalize_signatures", **POCONOS)["estimates"]
    assert estimates.skill.mean() < estimates.skill_with_nested.mean()


def test_the_bands_hold_most_withheld_gauges():
    natural = [
        station.id
        for station in DEFAULT_PACK.recorded.values()
        if "01411500" <= station.station_id <= "01484100" and DEFAULT_PACK.basin(station).site_class != "regulated"
    ]
    results = [run("regionalize_signatures", gauge=gauge).result for gauge in natural]
    held = [row.lower <= row.observed <= row.upper for each in results for row in getattr(each, "estimates", ())]
    assert len(held) > 9 * 60
    assert np.mean(held) >= 0.85


def test_a_demand_is_read_off_the_band_and_never_past_the_curve():
    output = run("regionalize_signatures", **POCONOS, demand_m3s=0.06)
    band = output["day_reliability_band"]
    assert band.lower < output["day_reliability"] < band.upper
    assert "on at most 5 % of days" in run("regionalize_signatures", **POCONOS, demand_m3s=50).sentences[0]


def test_each_transferred_number_names_the_two_years_that_it_is_for():
    found = run("regionalize_signatures", lat=41, lon=-75.3, area_km2=80, demand_m3s=0.1)
    banded = [sentence for sentence in found.sentences if " band" in sentence]
    assert len(banded) >= 5
    assert all("1979–1980" in sentence for sentence in banded)
