"""Requests about what the map shows."""

from aquascope.bridge.request import Emit, Request
from aquascope.map_roles.layers.catalogue import SheetName
from aquascope.map_roles.layers.drawing import Drawing, draw
from aquascope.map_roles.layers.view import MapView
from aquascope.sources.pack import Pack


class DrawSheet(Request, frozen=True):
    sheet: SheetName
    view: MapView

    def answer(self, pack: Pack, _: Emit) -> Drawing:
        return draw(self.sheet, self.view, pack.impatient())
