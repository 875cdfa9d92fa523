"""Requests about a gauge or a point. Those that open a card never wait on the network."""

from datetime import date

from aquascope.bridge.request import Emit, Request
from aquascope.core.geography import Box
from aquascope.core.records import Variable
from aquascope.explore.card_parts import CardPart, card_part
from aquascope.explore.cards import Card, Download, PartName, gauge_card, point_card, stored_gauge_card
from aquascope.explore.downloads import download_csv
from aquascope.explore.finding import GaugesInView, gauges_in_view
from aquascope.explore.hydrographs import Hydrograph, hydrograph
from aquascope.sources.pack import Pack


class OpenGauge(Request, frozen=True):
    gauge: str

    def answer(self, pack: Pack, _: Emit) -> Card | None:
        return stored_gauge_card(self.gauge, pack)


class RenewGauge(Request, frozen=True):
    gauge: str

    def answer(self, pack: Pack, _: Emit) -> Card:
        return gauge_card(self.gauge, pack.impatient())


class OpenPoint(Request, frozen=True):
    lat: float
    lon: float

    def answer(self, pack: Pack, _: Emit) -> Card:
        return point_card(self.lat, self.lon, pack)


class OpenPart(Request, frozen=True):
    part: PartName
    lat: float
    lon: float

    def answer(self, pack: Pack, _: Emit) -> CardPart:
        return card_part(self.part, self.lat, self.lon, pack.impatient())


class ZoomRecord(Request, frozen=True):
    gauge: str
    variable: Variable
    start: date
    end: date

    def answer(self, pack: Pack, _: Emit) -> Hydrograph:
        stored = pack.stored()
        station = stored.station(self.gauge)
        return hydrograph(station.source, station.station_id, self.variable, self.start, self.end, pack=stored)


class SaveRecord(Request, frozen=True):
    download: Download

    def answer(self, pack: Pack, _: Emit) -> str:
        return download_csv(self.download, pack.stored())


class ListGauges(Request, frozen=True):
    box: Box

    def answer(self, pack: Pack, _: Emit) -> GaugesInView:
        return gauges_in_view(self.box, pack.impatient())
