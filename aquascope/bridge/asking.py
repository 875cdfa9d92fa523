"""Requests typed into the map."""

from aquascope.bridge.request import Emit, Request
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.ask_map import MapAnswer, ask_map
from aquascope.sources.pack import Pack


class AskMap(Request, frozen=True):
    words: str
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> MapAnswer:
        return ask_map(self.words, self.model, pack=pack)
