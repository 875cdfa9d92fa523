"""Requests about a gauge or a point."""

from datetime import date

from aquascope.bridge.request import Emit, Request
from aquascope.core.records import Variable
from aquascope.explore import hydrograph
from aquascope.explore.cards import Card, gauge_card, point_card
from aquascope.explore.hydrographs import Hydrograph
from aquascope.sources.pack import Pack


class OpenGauge(Request, frozen=True):
    gauge: str

    def answer(self, pack: Pack, _: Emit) -> Card:
        return gauge_card(self.gauge, pack)


class OpenPoint(Request, frozen=True):
    lat: float
    lon: float

    def answer(self, pack: Pack, _: Emit) -> Card:
        return point_card(self.lat, self.lon, pack)


class ZoomRecord(Request, frozen=True):
    gauge: str
    variable: Variable
    start: date
    end: date

    def answer(self, pack: Pack, _: Emit) -> Hydrograph:
        station = pack.station(self.gauge)
        return hydrograph(station.source, station.station_id, self.variable, self.start, self.end, pack=pack)
