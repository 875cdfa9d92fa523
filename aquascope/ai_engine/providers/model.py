"""A model that answers prompts within a time limit and a spend ceiling."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from aquascope.ai_engine.providers.catalogue import ASSUMED_PRICE, PRICES, Provider
from aquascope.ai_engine.providers.dialects import Chat, Post, Said, post_for, said_in
from aquascope.ai_engine.providers.ledger import Entry, Ledger
from aquascope.core.value import Value
from aquascope.locks.menus import SYSTEM_PROMPTS, Prompt
from aquascope.locks.picks import Fault, ModelReply
from aquascope.sources.transport.wire import Response

PICK_LIMIT_S = 45.0
WRITING_LIMIT_S = 120.0
USUAL_CEILING_USD = 1.0
# A hosted model may think before it answers, and that counts as output.
_PICK_TOKENS, _THOUGHT_TOKENS, _WRITING_TOKENS = 200, 1000, 4000
# Few, so that a count made from the text is on the high side.
_CHARACTERS_PER_TOKEN = 2
_FAULTS: dict[int, Fault] = {401: "key", 402: "key", 403: "key", 404: "missing", 429: "busy", 503: "busy", 529: "busy"}

Send = Callable[[Post, float], Response]


class OpenPrompt(Value, frozen=True):
    """Asks for more than a pick, so it goes only to a model that `writes`. `schema` is JSON text."""

    role: str
    system: str
    text: str
    schema: str


@dataclass
class Model:
    """`connect` makes one. Only `send` holds the key. A model with no key only picks, and costs nothing."""

    provider: Provider
    id: str
    send: Send = field(repr=False)
    writes: bool = False
    max_usd: float = USUAL_CEILING_USD
    ledger: Ledger = field(default_factory=Ledger)

    @property
    def name(self) -> str:
        return self.id if self.provider.id == "custom" else f"{self.id} ({self.provider.name})"

    def answer(self, prompt: Prompt | OpenPrompt) -> ModelReply:
        """Never raises for the model's sake: a reply with no text says what went wrong."""
        if isinstance(prompt, Prompt):
            most_tokens, limit_s = _PICK_TOKENS + _THOUGHT_TOKENS * self.writes, PICK_LIMIT_S
            chat = Chat(SYSTEM_PROMPTS[prompt.role], prompt.text, prompt.schema, most_tokens)
        else:
            chat, limit_s = Chat(prompt.system, prompt.text, prompt.schema, _WRITING_TOKENS), WRITING_LIMIT_S
        at_most = Said("", len(chat.system + chat.text + chat.schema) // _CHARACTERS_PER_TOKEN, chat.most_tokens)
        if self.writes and self.ledger.usd + self._usd(at_most) > self.max_usd:
            self.ledger = replace(self.ledger, ceiling=self.max_usd)
            return ModelReply(self.name, None, "ceiling")
        response = self.send(post_for(self.provider, self.id, chat, strict=True), limit_s)
        if response.status in (400, 422):
            response = self.send(post_for(self.provider, self.id, chat, strict=False), limit_s)
        if response.status != 200:
            # A reply that never came may still be billed.
            self._book(prompt.role, Said("", 0, 0), at_most if response.fault == "stall" else None)
            return ModelReply(self.name, None, _fault_of(response))
        try:
            said = said_in(self.provider, response.body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            self._book(prompt.role, Said("", 0, 0), at_most)
            return ModelReply(self.name, None, "failed")
        self._book(prompt.role, said, said if min(said.tokens_in, said.tokens_out) > 0 else at_most)
        return ModelReply(self.name, said.text)

    def _price(self) -> tuple[float, float] | None:
        return PRICES.get(f"{self.provider.id}:{self.id}") if self.writes else (0, 0)

    def _usd(self, said: Said) -> float:
        read, written = self._price() or ASSUMED_PRICE
        return (read * said.tokens_in + written * said.tokens_out) / 1e6

    def _book(self, role: str, said: Said, billed: Said | None) -> None:
        usd = self._usd(billed) if billed else 0.0
        entry = Entry(self.name, role, 1, said.tokens_in, said.tokens_out, usd, assumed=self._price() is None)
        self.ledger = self.ledger.plus(entry)


def _fault_of(response: Response) -> Fault:
    if 300 <= response.status < 400:
        return "redirect"
    if response.fault in ("connection", "blocked"):
        return "unreachable"
    return "late" if response.fault == "stall" else _FAULTS.get(response.status, "failed")
