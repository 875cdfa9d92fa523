"""Questions put to Ask."""

from datetime import date

from aquascope.ai_engine.ask.reading import OF_A_POINT, Reading
from aquascope.ai_engine.ask.role import Answer, offer, settle
from aquascope.bridge.request import Emit, Request
from aquascope.core.facts import NotEstablished
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack


class AskQuestion(Request, frozen=True):
    words: str
    at: str | None
    after: Reading | None
    model: ModelReply | None

    def answer(self, pack: Pack, _: Emit) -> Answer:
        offered = offer(self.words, self.at, self.after, pack.impatient(), date.today())
        reading = offered.heard.reading
        # The open card has fetched its gauge, and the answer should agree with it and wait on nothing.
        loaded = reading.subjects == (offered.at,) and not any(want.topic in OF_A_POINT for want in reading.wants)
        stored = settle(offered, self.model, pack.stored()) if loaded else None
        if stored and any(not isinstance(said.fact, NotEstablished) for said in stored.sentences):
            return stored
        return settle(offered, self.model, pack.impatient())
