"""Each adapter against each way in which its imitation can fail."""

import pytest

from aquascope.core.errors import NoDataError, RateLimitedError, UnreachableError
from tests.services.server import Reply
from tests.services.stations import GAUGES, SAMPLED, SHORT

PASSING = ["429", "500", "cut", "short", "html", "html 502"]
LASTING = {
    **dict.fromkeys(
        ["500", "cut", "short", "html", "html 502", "stall", "hang"], (UnreachableError, "Could not reach")
    ),
    **dict.fromkeys(["429", "429 for an hour"], (RateLimitedError, "limit on requests")),
    "204": (NoDataError, "empty"),
}
each_adapter = pytest.mark.parametrize("case", [*GAUGES, SAMPLED], ids=lambda case: case.service)


@pytest.fixture(autouse=True)
def _short_records(services):
    services.state.update(SHORT)


def assert_whole(case, pack):
    station = pack.station(case.id)
    if case is SAMPLED:
        assert station.samples == 5 * 12
        return
    record, expected = pack.record(station, "discharge"), case.expected(SHORT)
    assert record.dates.tolist() == list(expected)
    assert record.values.tolist() == pytest.approx(list(expected.values()), rel=1e-9)


@each_adapter
def test_a_fault_that_passes_changes_nothing(case, services, runs, tmp_path, monkeypatch):
    for fault in [*PASSING, "no cors"]:
        monkeypatch.setenv("AQUASCOPE_CACHE", str(tmp_path / fault))
        services.fail(case.service, fault, times=1, path=case.path)
        assert_whole(case, runs.pack())


@each_adapter
@pytest.mark.parametrize("fault", LASTING)
def test_a_fault_that_lasts_has_its_own_message_and_leaves_the_cache_clean(case, fault, services, runs):
    services.fail(case.service, fault, path=case.path)
    runs.timeout_s = 0.5 if fault in ("stall", "hang") else None
    kind, words = LASTING[fault]
    with pytest.raises(kind, match=words) as raised:
        runs.pack().station(case.id)
    assert raised.type is kind
    services.mend()
    runs.timeout_s, runs.ahead_s = None, runs.ahead_s + 3601
    assert_whole(case, runs.pack())


@pytest.mark.parametrize("case", GAUGES, ids=lambda case: case.service)
@pytest.mark.parametrize("fault", ["204", "cut"])
def test_part_of_a_record_is_never_taken_for_the_whole(case, fault, services, runs):
    if case.service == "eccc":
        services.state["first day"] = SHORT["first day"].replace(1975)
    services.fail(case.service, fault, after=1, path=case.path)
    with pytest.raises(UnreachableError):
        runs.pack().station(case.id)
    with pytest.raises(UnreachableError, match="offline"):
        runs.pack().stored().station(case.id)


def test_canadas_days_are_not_taken_for_the_whole_without_their_count(services, runs):
    days = [{"properties": {"DATE": "2020-01-01", "DISCHARGE": 19.3}}]
    services.fail("eccc", Reply({"features": days}), path="daily-mean")
    with pytest.raises(UnreachableError, match="could not be read"):
        runs.pack().station("eccc/02GA010")
