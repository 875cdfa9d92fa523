"""Requests about what the map shows."""

from aquascope.bridge.request import Emit, Request
from aquascope.locks.picks import ModelReply
from aquascope.map_roles import explain
from aquascope.map_roles.layers.catalogue import SheetName
from aquascope.map_roles.layers.drawing import Drawing, draw
from aquascope.map_roles.layers.view import MapView
from aquascope.map_roles.notes import Depth, Notes, settle
from aquascope.sources.pack import Pack


class DrawSheet(Request, frozen=True):
    sheet: SheetName
    view: MapView

    def answer(self, pack: Pack, _: Emit) -> Drawing:
        return draw(self.sheet, self.view, pack.impatient())


class ExplainView(Request, frozen=True):
    view: MapView
    drawn: dict[SheetName, str]
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> Notes:
        return settle(explain.offer(self.view, self.drawn, pack.impatient()), self.model)


class ScoutView(Request, frozen=True):
    view: MapView
    depth: Depth
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> Notes:
        from aquascope.map_roles import scout  # noqa: PLC0415  (it loads the runoff scores and the river matching)

        return settle(scout.offer(self.view, pack.impatient(), self.depth), self.model)
