"""Watch, which the page asks for once a gauge's card is on screen. It never waits on the network."""

from datetime import date

from aquascope.bridge.request import Emit, Request
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.watch import QuestionId, Watch, watch
from aquascope.sources.pack import Pack


class WatchGauge(Request, frozen=True):
    gauge: str
    question: QuestionId | None
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> Watch:
        return watch(self.gauge, self.question, self.model, pack=pack.stored(), today=date.today())
