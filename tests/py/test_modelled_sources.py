"""The adapters of Open-Meteo and GEOGLOWS, on recorded replies and against imitations whose values are made up."""

import json
import time
from datetime import UTC, date, datetime
from pathlib import Path
from threading import Event

import numpy as np
import pytest

from aquascope.core.errors import InputError, NoDataError, RateLimitedError, UnreachableError
from aquascope.explore.card_parts import card_part
from aquascope.sources.modelled import geoglows, open_meteo
from aquascope.sources.modelled.checks import CHECKS
from aquascope.sources.modelled.stations import CLIMATE_MODELS, cmip6_at, era5_at, glofas_at
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.transport import Transport
from aquascope.sources.transport.httpx_wire import HttpxWire
from tests.services import made_up_world as world
from tests.services.server import FAULTS, Reply

RECORDED = Path(__file__).parents[3] / "shared/services/recorded/open-meteo"
recorded = pytest.mark.skipif(not RECORDED.is_dir(), reason="the recorded replies in ../shared are absent")

TAIPEI = 25.05, 121.55
ERA5, REACH = era5_at(*TAIPEI), DEFAULT_PACK.station("geoglows/100001000")


class Hurried(HttpxWire):
    """Real requests, on a clock that waiting moves at once."""

    def __init__(self):
        super().__init__(Event())
        self.timeout_s = 30
        self.now = datetime(2026, 6, 15, tzinfo=UTC).timestamp()

    def send(self, requests):
        return super().send([request._replace(timeout_s=self.timeout_s) for request in requests])

    def wait(self, seconds):
        self.now += seconds


@pytest.fixture
def wire():
    return Hurried()


@pytest.fixture
def pack(services, wire):
    return Pack(DEFAULT_PACK.files, transport=Transport(wire, None, services.address, clock=lambda: wire.now))


@recorded
@pytest.mark.parametrize(
    ("file", "name", "start", "first_values"),
    [
        ("flood_brisbane", "river_discharge", date(2023, 1, 1), [23.72, 22.77]),
        ("archive_daily_brasilia", "temperature_2m_max", date(2022, 12, 29), [26.4, 25.5]),
        ("climate_one_model", "temperature_2m_max", date(2030, 1, 1), [(82.4 - 32) / 1.8, (81.4 - 32) / 1.8]),
        ("climate_one_model", "precipitation_sum", date(2030, 1, 1), [0.022 * 25.4, 0.054 * 25.4]),
    ],
)
def test_recorded_series_are_read_into_si(file, name, start, first_values):
    [cell] = open_meteo.parse_daily((RECORDED / f"{file}.json").read_bytes())
    assert (cell[name].start, cell[name].values[:2]) == (start, pytest.approx(first_values))


@recorded
def test_recorded_place_names():
    france, texas = open_meteo.parse_places((RECORDED / "geocoding_paris.json").read_bytes())
    assert (france.box.centre, texas.title) == ((48.85341, 2.3488), "Paris, Texas, United States")
    assert open_meteo.parse_places((RECORDED / "geocoding_no_match.json").read_bytes()) == ()


@pytest.mark.parametrize(
    ("years", "series", "points", "published"),
    [((1987, 2026), 1, 1, 104), ((1940, 2026), 3, 1, 681), ((1997, 2026), 1, 9, 704), ((1950, 2050), 14, 1, 3689)],
)
def test_call_weights_follow_the_services_formula(years, series, points, published):
    assert round(open_meteo.weight(date(years[0], 1, 1), date(years[1], 12, 31), series, points)) == published


@pytest.mark.parametrize(
    ("written", "known_as"),
    [
        ("ERA5/51.41, -0.31", "era5/51.5,-0.25"),
        ("era5/-0.01,180", "era5/0,180"),
        ("glofas/51.415,-0.308", "glofas/51.425,-0.325"),
        ("glofas/-33.86,151.21", "glofas/-33.875,151.225"),
        ("cmip6/nicam16_8s@51.41,-0.31", "cmip6/NICAM16_8S@51.4,-0.3"),
    ],
)
def test_a_point_names_its_cell(written, known_as):
    station = DEFAULT_PACK.station(written)
    assert (station.id, DEFAULT_PACK.station(station.id)) == (known_as, station)
    assert "modelled" in station.name


@pytest.mark.parametrize("written", ["era5/95,0", "era5/london", "geoglows/../x", "cmip6/HAL@1,1", "glofas/nan,1"])
def test_a_bad_reference_is_refused(written):
    with pytest.raises(InputError):
        DEFAULT_PACK.station(written)


def test_a_series_grows_at_either_end_and_is_charged_once(pack, services, wire):
    glance = pack.recent(ERA5, "precipitation", 10)
    assert (str(glance.dates[0]), str(glance.dates[-1])) == ("2016-01-01", "2025-12-31")
    pack.record(ERA5, "precipitation")
    pack.record(era5_at(25.1, 121.6), "precipitation")
    wire.now += 30 * 86_400
    whole = pack.record(ERA5, "precipitation")
    days = world.window(date(1985, 1, 1), date(2026, 7, 9))
    np.testing.assert_array_equal(whole.dates, world.DAYS[days])
    np.testing.assert_array_equal(whole.values, world.weather()["precipitation_sum"][days])
    assert len(services.calls("era5")) == 3
    assert services.state["weight"] < 1.02 * whole.dates.size / 140


def test_a_few_cached_years_never_pass_for_the_whole_record(pack):
    pack.recent(ERA5, "precipitation", 10)
    assert pack.stored().recent(ERA5, "precipitation", 5).values.size == 1826
    with pytest.raises(UnreachableError, match="offline"):
        pack.stored().record(ERA5, "precipitation")


def test_all_the_climate_models_take_one_call_and_the_next_call_waits_its_turn(pack, services, wire):
    started = wire.now
    rain = [pack.record(cmip6_at(model, *TAIPEI), "precipitation") for model in CLIMATE_MODELS]
    assert len({record.values.sum() for record in rain}) == 7
    assert (len(services.calls("cmip6")), str(rain[0].dates[-1]), wire.now) == (1, "2050-12-31", started)
    assert pack.transport.budget(open_meteo.ARCHIVE).left() == 0
    pack.elevation(*TAIPEI)
    assert wire.now - started == 60


def test_the_services_daily_limit_is_told_from_an_outage(pack, services, monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 20 * 3600)
    services.fail("era5", Reply({"error": True, "reason": "Daily API request limit exceeded. Try tomorrow."}, 429))
    with pytest.raises(RateLimitedError, match="5 hours"):
        pack.recent(ERA5, "precipitation", 5)
    with pytest.raises(RateLimitedError):
        pack.river_cells(*TAIPEI)
    assert len(services.asked) == 1


def test_gaps_are_absent_days_and_the_sea_has_no_data(pack):
    flows = pack.record(REACH, "discharge")
    assert (flows.dates[-1] - flows.dates[0]).astype(int) == flows.dates.size
    assert flows.values.min() > 0
    assert pack.river_cells(30, -40) == ()
    with pytest.raises(NoDataError):
        pack.record(glofas_at(30, -40), "discharge")


def test_reaches_come_nearest_first_with_their_areas_in_km2(pack):
    assert [(reach.area_km2, reach.distance_km) for reach in pack.reaches(*TAIPEI)] == [
        pytest.approx((24.48, 0.1), rel=0.01),
        pytest.approx((816, 0.3), rel=0.01),
    ]


READS = {
    "era5": lambda pack: pack.recent(ERA5, "temperature_mean", 5).values.sum(),
    "glofas": lambda pack: pack.river_cells(*TAIPEI),
    "geoglows": lambda pack: (pack.forecast(REACH).median, pack.return_periods(REACH)),
    "geocoder": lambda pack: pack.geocode("Paris"),
    "elevation": lambda pack: pack.elevation(*TAIPEI),
}


# CPython has no rule about origins, so that fault is for the browser's tests.
@pytest.mark.parametrize("fault", sorted(FAULTS.keys() - {"no cors"}))
def test_a_fault_gives_its_own_error_and_leaves_the_cache_clean(pack, services, wire, fault):
    undisturbed = Pack(transport=Transport(wire, None, services.address, clock=lambda: wire.now))
    right = {name: read(undisturbed) for name, read in READS.items()}
    expected = NoDataError if fault == "204" else RateLimitedError if "429" in fault else UnreachableError
    for name, read in READS.items():
        wire.timeout_s = 0.05 if fault in ("stall", "hang") else 30
        services.fail(name, fault)
        with pytest.raises(expected) as raised:
            read(pack)
        assert raised.type is expected
        services.mend()
        wire.now, wire.timeout_s = wire.now + 3601, 30
        services.fail(name, "500", times=1)
        assert read(pack) == right[name]


@pytest.mark.parametrize(
    ("service", "body"),
    [
        (
            "era5",
            {"daily_units": {"precipitation_sum": "mm"}, "daily": {"time": ["2021-01-01"], "precipitation_sum": [1]}},
        ),
        ("era5", {"daily_units": {}, "daily": {}}),
        ("geoglows", {"datetime": ["1940-01-01T00:00:00+00:00"], "999": [1.0]}),
        ("geoglows", {"datetime": ["1940-01-01T00:00:00+00:00"], "100001000": [1.0, 2.0]}),
        ("geoglows", {"datetime": ["1940-01-01T00:00:00+00:00"], "100001000": [-9999]}),
    ],
)
def test_a_reply_that_is_not_what_was_asked_for_is_no_record(pack, services, service, body):
    services.fail(service, Reply(json.dumps(body)))
    with pytest.raises(UnreachableError, match="could not be read"):
        pack.recent(*((ERA5, "precipitation") if service == "era5" else (REACH, "discharge")), 5)


@pytest.mark.parametrize("body", [{"error": {"code": 400}}, {"features": [], "exceededTransferLimit": True}])
def test_the_networks_errors_with_status_200_are_not_a_lack_of_rivers(pack, services, body):
    services.fail(geoglows.NETWORK.key, Reply(body))
    with pytest.raises(UnreachableError):
        geoglows.reaches(*TAIPEI, pack.transport)


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.service.key)
def test_each_of_the_doctors_checks_is_one_small_request(pack, services, check):
    assert check.run(pack.transport)
    assert len(services.asked) == len(services.calls(check.service.key)) == 1
    assert services.state.get("weight", 0) < 2


def test_an_old_forecast_says_so_and_is_refused_once_it_has_run_out(pack, wire, services):
    wire.now = time.time()
    assert card_part("forecast", *TAIPEI, pack).supply.state == "held"
    services.fail("geoglows", "500", path="forecast")
    wire.now += 2 * 86_400
    for each, why in ((pack, "Could not reach GEOGLOWS"), (pack.stored(), "AquaScope is offline")):
        supply = card_part("forecast", *TAIPEI, each).supply
        assert (supply.state, supply.line.startswith(why)) == ("stale", True)
    wire.now += 14 * 86_400
    part = card_part("forecast", *TAIPEI, pack)
    assert (part.supply.state, part.numbers) == ("unreachable", ())


def test_a_river_network_that_was_cut_short_is_not_read(pack, services):
    services.fail("geoglows_network", Reply({"features": [], "properties": {"exceededTransferLimit": True}}))
    with pytest.raises(UnreachableError, match="could not be read"):
        geoglows.reaches(*TAIPEI, pack.transport)
