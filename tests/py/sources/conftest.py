import time
from threading import Event

import pytest

from aquascope.sources.access import cache_folder
from aquascope.sources.live import LivePack
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.sources.transport import Transport
from aquascope.sources.transport.cache import FolderStore
from aquascope.sources.transport.httpx_wire import HttpxWire


class Runs:
    """Each call of `transport` or `pack` is a new run on the same cache. Waits move its clock, and take no time."""

    def __init__(self, services):
        self.services, self.ahead_s, self.waits, self.timeout_s, self.cancelled = services, 0.0, [], None, Event()

    def transport(self):
        runs = self

        class Wire(HttpxWire):
            def send(self, requests):
                return super().send([each._replace(timeout_s=runs.timeout_s or each.timeout_s) for each in requests])

            def wait(self, seconds):
                runs.ahead_s += seconds
                runs.waits += [seconds] * (seconds > 0)
                super().wait(0)

        store = FolderStore(cache_folder())
        return Transport(Wire(self.cancelled), store, self.services.address, lambda: time.time() + self.ahead_s)

    def pack(self):
        return LivePack(DEFAULT_PACK.files, transport=self.transport())


@pytest.fixture
def runs(services):
    return Runs(services)
