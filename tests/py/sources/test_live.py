"""The live pack and its tools, against imitations of the agencies."""

import json
import socket
import sys
import zlib
from datetime import date, timedelta
from zipfile import ZipFile

import numpy as np
import pytest

from aquascope.ai_engine.team import solve
from aquascope.cli import main
from aquascope.core.errors import NoDataError, UnreachableError
from aquascope.core.facts.sources import DonorsMissed, NotRenewed, ValuesLeftOut
from aquascope.core.geography import Box
from aquascope.core.sentences import say
from aquascope.explore.catalogue import find_tool
from aquascope.sources.access import cache_folder, open_pack
from aquascope.sources.agencies import agency
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.samples import measurements
from tests.services import canada, england, france, made_up, portal, usgs
from tests.services.stations import GAUGES, SHORT

DAY = 86_400
BRIEF = "Design flow for a road crossing, 100-year return period"
BIG_SANDY, FISH_RIVER = f"usgs/{usgs.GAUGE}", "usgs/01013500"
ASHEVILLE = {"lat": 35.5, "lon": -83.0, "area_km2": 200}


def run(tool, pack, reference=None, **arguments):
    source, _, station_id = (reference or "").partition("/")
    return find_tool(tool).run(arguments | ({"source": source, "station_id": station_id} if reference else {}), pack)


def series(result):
    (values,) = result.series.columns.values()
    return dict(zip(result.series.dates, values, strict=True))


def command(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["aquascope", *words])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code


@pytest.mark.parametrize("case", GAUGES, ids=lambda case: case.service)
def test_a_long_record_arrives_whole_and_a_day_later_is_topped_up_with_one_call(case, services, runs):
    services.state["last day"] = made_up.YESTERDAY - timedelta(10)
    assert series(run("get_timeseries", runs.pack(), case.id)) == pytest.approx(case.expected(services.state))
    services.state.clear()
    services.asked.clear()
    runs.ahead_s += DAY
    assert series(run("get_timeseries", runs.pack(), case.id)) == pytest.approx(case.expected({}))
    (asked,) = services.asked
    assert any(str(made_up.YESTERDAY - timedelta(back)) in str(asked.query) for back in (10 + 30, 10 + 59))


def test_a_top_up_replaces_provisional_values(services, runs):
    services.state.update({"provisional error": 2, "first day": date(2020, 1, 1)})
    assert set(run("get_timeseries", runs.pack(), BIG_SANDY).flags) == {"Approved", "Provisional"}
    services.state["provisional error"], runs.ahead_s = 1, DAY
    assert series(run("get_timeseries", runs.pack(), BIG_SANDY)) == pytest.approx(GAUGES[0].expected(services.state))
    assert services.asked[-1].query["time"] == f"{made_up.YESTERDAY - timedelta(59)}/.."


@pytest.mark.parametrize(("brief", "first"), [(BRIEF, 3), ("200-year flood", 4)])
def test_a_gauge_study_costs_a_few_usgs_calls_the_next_none_and_later_ones_one(brief, first, services, runs):
    calls = []
    for runs.ahead_s in (0, 0, DAY, 45 * DAY):
        services.asked.clear()
        assert solve(brief, at=BIG_SANDY, pack=runs.pack()).grade in ("established", "indicative")
        calls.append(len(services.calls("usgs") + services.calls("nldi")))
    # Over a 1 October, the year's peak falls due.
    new_year = runs.transport().today().month in (10, 11) and made_up.YESTERDAY.month < 10
    assert calls == [first, 0, 1, 1 + new_year]


def test_a_peak_that_is_due_is_asked_for_each_month(services, runs):
    services.state.update({"first day": date(2020, 1, 1), "last day": made_up.YESTERDAY - timedelta(400)})
    runs.pack().station(BIG_SANDY)
    del services.state["last day"]
    runs.ahead_s = 31 * DAY
    runs.pack().station(BIG_SANDY)
    assert sum("peaks" in asked.path for asked in services.asked) == 2


def test_a_drought_study_tries_three_wells_within_six_usgs_calls(services, runs):
    services.state.update({"more wells": True, "first day": date(2010, 1, 1)})
    calls = []
    for runs.ahead_s in (0, DAY):
        services.asked.clear()
        site = run("assess_site", runs.pack(), gauge=BIG_SANDY, problem="drought_status")
        calls.append(len(services.calls("usgs")))
    assert site.records["groundwater_level"].station.name.startswith("MADE-UP WELL")
    assert calls == [6, 1]


def test_a_dry_river_keeps_its_zero(services):
    services.state.update(SHORT | {"dry day": SHORT["first day"]})
    assert series(run("get_timeseries", open_pack(), BIG_SANDY))[SHORT["first day"]] == 0


def test_a_site_that_could_not_be_searched_is_not_said_to_have_no_record(services, runs):
    services.fail("uk_ea", "500")
    missed, standings = run("assess_site", runs.pack(), lat=52.2, lon=-2.2).tables
    because = {method: reason for method, _, reason in standings.rows}
    assert missed.rows == (("Could not reach the Environment Agency: it gave status 500.",),)
    assert because["At-site flood frequency"] == "AquaScope could not get any flow record"
    assert because["Standardised Precipitation Index"].endswith("modelled by ERA5")
    assert "Flow from a global river model" not in because


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("thames near kingston", "At Thames at Kingston (uk_ea/3400TH)."),
        ("Potomac", "does not name one station"),
        ("Tamarinero", "ana/66819000"),
        ("Tamarine", "does not name one station"),
        ("Zzyzxq", "No station has the id or name"),
    ],
)
def test_at_takes_a_name_that_fits_one_station(words, said, monkeypatch, capsys):
    code = command(monkeypatch, "tool", "get_timeseries", "--at", words, "--start", "2020-01-01", "--json")
    assert (said in capsys.readouterr().err, not code) == (True, "thames" in words)


def test_the_key_reaches_the_usgs_but_no_file(services, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("API_USGS_PAT", "made-up-key-123")
    assert not command(monkeypatch, "solve", BRIEF, "--at", BIG_SANDY, "--yes", "--study", str(tmp_path / "a.yaml"))
    assert {
        (asked.service, asked.headers.get("x-api-key")) for asked in services.asked if "x-api-key" in asked.headers
    } == {("usgs", "made-up-key-123")}
    stored = [zlib.decompress(file.read_bytes()) for file in cache_folder().iterdir()]
    stored += [file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()]
    stored += [
        archive.read(name)
        for file in tmp_path.rglob("*.zip")
        for archive in [ZipFile(file)]
        for name in archive.namelist()
    ]
    assert any(b"annual_peak" in content for content in stored)
    assert not any(b"made-up-key" in content for content in [*stored, str(capsys.readouterr()).encode()])


def test_bad_values_stay_out_of_a_fit_and_are_counted(services):
    result = run("flood_frequency", open_pack(), f"hubeau/{france.GAUGE}")
    (fact,) = [fact for fact in result.facts if isinstance(fact, ValuesLeftOut)]
    good = GAUGES[2].expected({})
    assert (fact.left_out, fact.kept, fact.marks) == (2, len(good), ("doubtful", "raw"))
    assert fact.largest == pytest.approx(100 * max(france.daily_flows()[day] for day in (france.DOUBTFUL, france.RAW)))
    assert result.levels[-1].value < 3 * max(good.values()) < fact.largest
    kept_apart = run("get_timeseries", open_pack(), f"hubeau/{france.GAUGE}", start="2003-02-01", end="2003-02-03")
    assert [each.flag for each in kept_apart.left_out] == ["validated,doubtful", "raw,not qualified"]
    assert (kept_apart.count, kept_apart.flags) == (1, ("validated,good",))


def test_two_series_at_one_site_are_not_mixed(services):
    services.state.update(SHORT)
    expected = usgs.daily_flows(usgs.TWO_SERIES, SHORT["last day"], SHORT["first day"])
    del expected[usgs.ICED]
    assert series(run("get_timeseries", open_pack(), f"usgs/{usgs.TWO_SERIES}")) == pytest.approx(expected)


def test_canadas_peaks_go_by_calendar_year_and_a_few_give_way_to_the_daily_flows(services, runs):
    pack = runs.pack()
    station = pack.station(f"eccc/{canada.GAUGE.lower()}")
    peaks = [flow for _, flow in made_up.peaks(canada.daily_flows(), 1).values()][:-1]
    assert (pack.record(station, "annual_peak").values.tolist(), pack.water_year_month(station)) == (peaks, 1)
    services.state["peaks"], runs.ahead_s = 6, 181 * DAY
    assert "daily-mean flood" in say(run("flood_frequency", runs.pack(), station.id).facts[0]).text


def test_wells_and_rain_gauges_are_found_and_read(services):
    pack = open_pack()
    dipped, logged, rain = (
        england.record(name)
        for name in (england.WELL + england.DIPPED, england.WELL + england.LOGGED, england.RAIN + england.RAINFALL)
    )
    for lat, lon, kind, expected, gaps in (
        (36.04, -88.23, "well", usgs.well_depths(), [usgs.PUMPED]),
        (47.59, 1.33, "well", france.well_levels(), []),
        (50.64, -4.33, "well", dipped | logged, []),
        (50.64, -4.33, "rain", rain, [england.SUSPECT, england.MISSING]),
    ):
        (found,) = pack.near(lat, lon, 10, kind).stations
        kept = {day: value for day, value in expected.items() if day not in gaps}
        assert series(run("get_timeseries", pack, found.id)) == pytest.approx(kept)


@pytest.mark.parametrize("reference", [BIG_SANDY, f"wqp/{portal.SITE}"])
def test_samples_leave_out_blanks_and_rejected_results_and_keep_detection_limits(reference, services):
    services.state.update(SHORT)
    pack = open_pack()
    found = measurements(pack.station(reference), pack, 5)
    assert len(found) == 5 * 12
    assert {(each.parameter, each.value, each.bound) for each in found} == {
        ("pH", 7.5, ""),
        ("dissolved oxygen", 9, ""),
        ("nitrate", 2.5, ""),
        ("chloride", 30, ""),
        ("dissolved lead", 0.5, "<"),
    }
    assert len(measurements(pack.station(reference), pack, 20)) == 5 * 16
    assert any("rejected 1 water-quality result" in say(fact).text for fact in run("who_screen", pack, reference).facts)


def test_an_empty_station_an_unknown_one_and_a_listed_one_each_say_so(services):
    for reference, words in {
        f"hubeau/{france.NO_FLOW}": "Its record at Hub'Eau is empty",
        f"usgs/{usgs.NO_RECORD}": "Its record at the USGS is empty",
        "usgs/99999999": "There is no station 99999999 at the USGS",
        "uk_ea/00000000-0000-4000-8000-ffffffffffff": "There is no station",
        "nve/1.10.0": "listed only. Its records are at https://sildre.nve.no/station/1.10.0",
    }.items():
        with pytest.raises(NoDataError, match=words):
            run("analyze_station", open_pack(), reference)


def test_with_no_network_a_pack_gauge_answers_from_the_pack_and_dates_it(services, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("AQUASCOPE_SERVICES", f"http://127.0.0.1:{closed.getsockname()[1]}")
        live, packed = (run("flood_frequency", pack, FISH_RIVER) for pack in (open_pack(), DEFAULT_PACK))
    assert live.levels == packed.levels
    assert "from the offline pack, to 2026" in live.facts[0].basis.source
    assert say(live.facts[-1]).text.startswith("Could not reach the USGS: no connection could be made.")
    assert say(live.facts[-1]).text.endswith("comes from the offline pack, and ends on 21 September 2026.")


def test_a_stalled_agency_gets_one_short_try_from_a_pack_gauges_study(services, runs):
    services.fail("uk_ea", "stall")
    runs.timeout_s = 0.3
    assert solve(BRIEF, at="uk_ea/3400TH", pack=runs.pack()).grade == "indicative"
    assert len(services.calls("uk_ea")) == 1


def test_going_online_loses_none_of_the_packs_years(services):
    pack = open_pack()
    live, packed = (each.record(each.station(FISH_RIVER), "annual_peak") for each in (pack, DEFAULT_PACK))
    earlier = packed.values[packed.dates < np.datetime64(usgs.FIRST)].tolist()
    assert live.values[: len(earlier)].tolist() == earlier
    assert live.values.size == len(earlier) + len(made_up.peaks(usgs.daily_flows("01013500"), 10)) - 1
    assert live.values[-1] == pytest.approx(list(made_up.peaks(usgs.daily_flows("01013500"), 10).values())[-2][1])
    assert "with earlier years from the offline pack" in live.origin.credit


def test_the_cache_serves_with_its_date_when_the_agency_cannot_or_may_not_be_asked(services, runs, monkeypatch, capsys):
    services.state["first day"] = date(2020, 1, 1)
    fresh = run("get_timeseries", runs.pack(), BIG_SANDY)
    fetched = fresh.credit.partition("fetched on ")[2]
    services.fail("usgs", "html 502")
    runs.ahead_s = 3 * DAY
    stale = run("get_timeseries", runs.pack(), BIG_SANDY)
    assert (stale.series, stale.credit.partition("cached on ")[2]) == (fresh.series, fetched)
    assert [(fact.store, fact.last) for fact in stale.facts if isinstance(fact, NotRenewed)] == [
        ("the cache", fresh.end)
    ]

    services.asked.clear()
    assert not command(monkeypatch, "tool", "get_timeseries", "--at", BIG_SANDY, "--offline", "--json")
    assert json.loads(capsys.readouterr().out)["credit"] == fresh.credit
    assert command(monkeypatch, "flood", "--at", "usgs/01010000", "--offline") == 2
    assert "AquaScope is offline" in capsys.readouterr().err
    assert services.asked == []


def test_a_view_is_completed_from_the_agencies_but_never_from_the_usgs(services, runs):
    pack, cornwall = runs.pack(), Box(-4.4, 50.6, -4.3, 50.7)
    found = {station.station_id: station.name for station in pack.stations_in(cornwall).stations}
    assert found[england.GAUGE] == "River Tamar at Made-up Bridge"
    assert {england.WELL, england.RAIN} < found.keys()
    assert pack.stations_in(Box(-88.5, 35.8, -88, 36.3)).stations == ()
    assert {asked.service for asked in services.asked} == {"uk_ea"}
    assert [station.station_id for station in pack.stations_in(Box(1.2, 47.5, 1.4, 47.7)).stations] == [france.WELL]
    services.fail("hubeau", "500")
    listing = pack.stations_in(Box(3.2, 45.5, 3.4, 45.7))
    assert listing.missing == ("Could not reach Hub'Eau: it gave status 500.",)


def test_a_basin_is_measured_from_its_outline(services):
    # A fifth of a degree is 22.24 km north to south, and at 36° N it is 17.99 km across.
    assert open_pack().outline(36, -88.3).area_km2 == pytest.approx(22.24 * 17.99, rel=1e-3)
    assert open_pack().outline(36, -88.3, "usgs/99999999") is None
    assert open_pack().outline(51.4, -0.3) is None


def test_donors_outside_the_pool_come_several_to_a_call(services, runs):
    # The donors' ten years and no more, which fill 3 pages.
    services.state["last day"], pack = date(made_up.YESTERDAY.year - 2, 1, 1), runs.pack()
    assert run("assess_site", pack, problem="ungauged_flow", **ASHEVILLE).context.donors == 10
    assert services.calls("usgs") == []
    transferred = run("regionalize_signatures", pack, **ASHEVILLE)
    # Every made-up gauge runs at about 15 litres a second from each km².
    assert transferred.estimates[0].value == pytest.approx(0.015 * 200, rel=0.1)
    assert len(services.calls("usgs")) == 3


def test_donors_fetched_singly_give_the_same_flood_and_stop_short_of_the_budget(services, runs, monkeypatch, tmp_path):
    services.state["first day"] = date(2005, 1, 1)
    together = run("regional_flood", runs.pack(), **ASHEVILLE)
    assert len(services.asked) == 1
    monkeypatch.setenv("AQUASCOPE_CACHE", str(tmp_path / "another"))
    services.state["no lists"], pack = True, runs.pack()
    assert run("regional_flood", pack, **ASHEVILLE) == together

    budget = pack.transport.budget(agency("usgs").service)
    budget.charge(budget.left() - 8)
    assert any(
        isinstance(fact, DonorsMissed) for fact in run("regional_flood", pack, **ASHEVILLE | {"lat": 35.6}).facts
    )
    with pytest.raises(UnreachableError, match=r"Too few donor gauges could be fetched\. The limit"):
        run("regionalize_signatures", pack, **ASHEVILLE)
    assert budget.left() == 8
    assert pack.station(BIG_SANDY).holds("discharge")


def test_the_packs_own_donors_cost_no_calls(services):
    run("regionalize_signatures", open_pack(), lat=41.1, lon=-74.95, area_km2=150)
    assert services.asked == []


def test_the_doctor_tells_a_contract_that_holds_from_one_that_is_broken_or_cannot_be_tried(
    services, monkeypatch, capsys
):
    agencies = ["usgs", "nldi", "wqp", "uk_ea", "hubeau", "eccc"]
    assert not command(monkeypatch, "doctor", *agencies)
    assert "11 of 11 contracts hold" in capsys.readouterr().out
    for service, fault in {"usgs": "429 for an hour", "nldi": "html", "wqp": "html 502", "eccc": "no cors"}.items():
        services.fail(service, fault)
    assert command(monkeypatch, "doctor", "--json") == 1
    found = {each["service"]: (each["verdict"], each["from_a_page"]) for each in json.loads(capsys.readouterr().out)}
    assert [found[name] for name in agencies] == [
        ("rate-limited", None),
        ("broken", True),
        ("unreachable", None),
        ("holds", True),
        ("holds", True),
        ("holds", False),
    ]
    assert len(found) > len(agencies)
    assert command(monkeypatch, "doctor", "usgs", "nldi") == 1
    assert "0 of 5 contracts hold, and 4 could not be tried." in capsys.readouterr().out
    monkeypatch.setenv("AQUASCOPE_OFFLINE", "1")
    assert command(monkeypatch, "doctor") == 2
