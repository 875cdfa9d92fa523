"""The transport against a made-up service on loopback."""

import logging
import threading
import time
from email.utils import formatdate

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope.core.errors import CancelledError, InputError, RateLimitedError, UnreachableError
from aquascope.sources.access import cache_folder, open_transport
from aquascope.sources.transport import Allowance, Call, RefusedError, Service, Transport
from aquascope.sources.transport.client import linked
from tests.services.server import Reply, route

ECHO = Service(
    "echo", "the echo", "", (Allowance(10, 60),), key_header="X-Api-Key", keyed_allowances=(Allowance(99, 60),)
)
decode = msgspec.json.decode


@route("echo", "/query")
def echo(asked):
    if together := asked.server.state.get("barrier"):
        together.wait(5)
    return asked.query


def call(n=1, **more):
    return Call(ECHO, "/query", {"n": n}, **more)


def test_calls_run_side_by_side_and_only_a_failed_one_is_made_again(services, runs):
    services.state["barrier"] = threading.Barrier(4)
    assert runs.transport().get_all([call(n) for n in range(4)], decode) == [{"n": str(n)} for n in range(4)]
    services.state.clear()
    services.fail("echo", "500", times=1)
    assert runs.transport().get_all([call(n) for n in range(3)], decode) == [{"n": str(n)} for n in range(3)]
    assert len(services.asked) == 4 + 3 + 1


def test_separate_jobs_make_their_first_calls_side_by_side_and_only_once(services, runs):
    services.state["barrier"] = threading.Barrier(2)
    jobs = [lambda transport, n=n: transport.get(call(n), decode) for n in range(2)]
    ready = runs.transport().ahead(jobs)
    assert [job(ready) for job in jobs] == [{"n": "0"}, {"n": "1"}]
    assert len(services.asked) == 2


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_waited_out(services, runs, status, as_date):
    header = formatdate(time.time() + 12, usegmt=True) if as_date else "12"
    services.fail("echo", Reply("", status, {"Retry-After": header}), times=1)
    assert runs.transport().get(call(), decode) == {"n": "1"}
    assert runs.waits == [pytest.approx(12, abs=3)]


def test_a_long_retry_after_is_reported_and_binds_the_next_run(services, runs):
    services.fail("echo", "429 for an hour", times=1)
    for _ in range(2):
        with pytest.raises(RateLimitedError, match=r"Try again in 60 minutes\. A free key"):
            runs.transport().get(call(), decode)
    assert (len(services.asked), runs.waits) == (1, [])
    runs.ahead_s = 3601
    assert runs.transport().get(call(), decode)


def test_retries_are_bounded_and_a_refusal_has_none(services, runs):
    services.fail("echo", "500", times=3)
    with pytest.raises(UnreachableError, match="Could not reach the echo: it gave status 500"):
        runs.transport().get(call(), decode)
    services.fail("echo", Reply({"reason": "Too much\x1b[2J data"}, 400))
    with pytest.raises(RefusedError, match=r"status 400: Too data\.$"):
        runs.transport().get(call(), decode)
    assert len(services.asked) == 4


def test_weights_count_against_a_budget_that_runs_share(services, runs):
    runs.transport().get(call(weight=6), decode)
    with pytest.raises(RateLimitedError):
        runs.transport().sparingly().get(call(), decode)
    runs.transport().get(call(weight=6), decode)
    with pytest.raises(RateLimitedError, match="1 minute"):
        runs.transport().get(call(), decode)
    assert len(services.asked) == 2
    runs.ahead_s = 50
    runs.transport().get(call(), decode)
    assert runs.waits == [pytest.approx(10, abs=3)]


@given(st.lists(st.tuples(st.floats(0, 30), st.integers(1, 12)), max_size=25))
def test_no_call_starts_while_the_last_minute_holds_a_full_allowance(steps):
    now, spent = [0.0], []
    budget = Transport(clock=lambda: now[0]).budget(ECHO)
    for pause, weight in steps:
        now[0] += pause
        now[0] += budget.wait_s() + 1e-6
        assert sum(each for at, each in spent if at > now[0] - 60) < 10
        budget.charge(weight)
        spent.append((now[0], weight))


def test_cancelling_ends_a_stalled_call(services, runs):
    services.fail("echo", "stall")
    threading.Timer(0.1, runs.cancelled.set).start()
    with pytest.raises(CancelledError):
        runs.transport().get(call(), decode)


def test_a_service_that_stalled_is_not_waited_for_again_at_once(services, runs):
    services.fail("echo", "stall")
    runs.timeout_s, transport = 0.3, runs.transport()
    for _ in range(3):
        with pytest.raises(UnreachableError, match="did not answer in time"):
            transport.get(call(), decode)
    assert len(services.asked) == 1


def test_pages_that_go_round_in_a_circle_end_in_an_error(runs):
    with pytest.raises(UnreachableError, match="do not come to an end"):
        runs.transport().pages(call(), decode, lambda _, asked: linked(asked, "/elsewhere?n=2"))


def test_a_key_goes_into_its_header_and_nowhere_else(services, runs, caplog):
    key = "made-up-key-123"
    transport = runs.transport().keyed({"echo": f" {key}\n"})
    with caplog.at_level(logging.DEBUG):
        transport.kept("echo", dict, 60, lambda via, _: via.get(linked(call(), "/elsewhere?n=2"), decode))
        services.fail("echo", Reply({"message": f"The key {key} is not valid"}, 403), times=1)
        with pytest.raises(RefusedError, match="The key … is not valid"):
            transport.get(call(), decode)
        services.fail("echo", Reply("", 302, {"Location": f"{services.address}/other/query"}))
        with pytest.raises(UnreachableError):
            transport.get(call(), decode)
    assert {(each.service, each.path, each.headers["x-api-key"]) for each in services.asked} == {
        ("echo", "/query", key)
    }
    assert key not in caplog.text
    with pytest.raises(InputError, match="Copy it again"):
        transport.keyed({"echo": "two\nlines"}).get(call(), decode)


def test_a_damaged_entry_is_fetched_again_and_a_stand_in_never_fills_the_real_shelf(services, runs, monkeypatch):
    def fetch(transport):
        return transport.kept("echo", dict, 60, lambda via, _: via.get(call(), decode)).value

    fetch(runs.transport())
    for file in cache_folder().iterdir():
        file.write_bytes(file.read_bytes()[:-5])
    assert fetch(runs.transport()) == fetch(open_transport(offline=True)) == {"n": "1"}
    assert len(services.asked) == 2
    monkeypatch.delenv("AQUASCOPE_SERVICES")
    with pytest.raises(UnreachableError, match="offline"):
        fetch(open_transport(offline=True))
