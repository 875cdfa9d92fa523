"""What AquaScope adds to an agency's own time: a century of made-up USGS daily flows, handed over with no network."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from pathlib import Path

import pandas as pd
from playwright.sync_api import Playwright

from aquascope.sources.agencies import agency
from aquascope.sources.agencies.adapter import Wanted
from aquascope.sources.readings import kept_readings
from aquascope.sources.transport import Transport
from aquascope.sources.transport.cache import FolderStore, MemoryStore, Store
from aquascope.sources.transport.wire import Request, Response
from benchmarks.rows import Row, seconds
from benchmarks.site import Served

DAYS = 36_500


class _Canned:
    def __init__(self) -> None:
        # A stride that shares no factor with the length visits every day, out of order.
        rows = (
            {
                "time": str(date(1925, 1, 1) + timedelta(step * 7919 % DAYS)),
                "value": str(100 + step % 900),
                "unit_of_measure": "ft^3/s",
                "qualifier": None,
                "approval_status": "Approved",
                "time_series_id": "a61c1b7c739f4d89b8b4c0426586a45a",
            }
            for step in range(DAYS)
        )
        self.body = json.dumps({"features": [{"properties": row, "geometry": None} for row in rows]}).encode()

    def send(self, requests: Sequence[Request]) -> list[Response]:
        return [Response(200, self.body)]

    def wait(self, seconds: float) -> None:
        pass


def _with_pandas(body: bytes) -> object:
    """The usual way to such a table from Python."""
    frame = pd.json_normalize(json.loads(body)["features"])
    days, flows = pd.to_datetime(frame["properties.time"]), pd.to_numeric(frame["properties.value"])
    return frame.assign(day=days, flow=flows).sort_values("day")


def measure(_: Playwright, __: Served) -> Iterator[Row]:
    wire = _Canned()

    def read(store: Store) -> object:
        return kept_readings(Transport(wire, store), agency("usgs"), Wanted("01646500", "discharge"))

    usual, ours = seconds(lambda: _with_pandas(wire.body)), seconds(lambda: read(MemoryStore()))
    yield Row("Read and cache 100 years of USGS daily flows", f"{1000 * ours:.0f} ms, {usual / ours:.1f} × pandas")
    with tempfile.TemporaryDirectory() as folder:
        read(store := FolderStore(Path(folder)))
        cached = seconds(lambda: read(store))
    yield Row("The same from the cache on disk", f"{1000 * cached:.0f} ms, {usual / cached:.0f} × pandas")
