"""Requests typed into the map. Only `LookUp` sends any words out of the browser."""

from aquascope.bridge.request import Emit, Request
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.actions import FlyTo
from aquascope.map_roles.ask_map import MapAnswer, ask_map
from aquascope.map_roles.layers.view import MapView
from aquascope.map_roles.suggestions import look_up, suggest
from aquascope.sources.pack import Pack
from aquascope.sources.search import fetch_lists


class AskMap(Request, frozen=True):
    words: str
    model: ModelReply | None
    view: MapView | None = None
    chosen: FlyTo | None = None

    def answer(self, pack: Pack, _: Emit) -> MapAnswer:
        return ask_map(self.words, self.model, view=self.view, chosen=self.chosen, pack=pack.impatient())


class Suggest(Request, frozen=True):
    words: str

    def answer(self, pack: Pack, _: Emit) -> tuple[FlyTo, ...]:
        return suggest(self.words, pack)


class FetchLists(Request, frozen=True):
    def answer(self, pack: Pack, _: Emit) -> tuple[str, ...]:
        return fetch_lists(pack.impatient())


class LookUp(Request, frozen=True):
    words: str

    def answer(self, pack: Pack, _: Emit) -> MapAnswer | None:
        return look_up(self.words, pack.impatient())
