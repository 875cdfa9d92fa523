"""A model that answers prompts within a time limit and a spend ceiling."""

from collections.abc import Callable
from dataclasses import dataclass, field

import msgspec

from aquascope.ai_engine.providers.catalogue import ASSUMED_PRICE, PRICES, ModelProvider
from aquascope.ai_engine.providers.dialects import Chat, Post, post_for, said_in
from aquascope.ai_engine.providers.ledger import Ledger
from aquascope.core.value import Value
from aquascope.locks.menus import SYSTEM_PROMPTS, Prompt
from aquascope.locks.picks import Fault, ModelReply, ModelUse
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
    """Asks for more than a pick, so it goes only to a model that `writes`.

    `schema` is JSON text. It is `strict` if it has no open object, so that a provider can enforce it.
    """

    role: str
    system: str
    text: str
    schema: str
    strict: bool = True


@dataclass
class Model:
    """`connect` makes one. Only `send` holds the key. A model with no key only picks, and costs nothing."""

    provider: ModelProvider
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
        reply = self._reply(prompt)
        self.ledger = self.ledger.booked(prompt.role, reply)
        return reply

    def _reply(self, prompt: Prompt | OpenPrompt) -> ModelReply:
        if isinstance(prompt, Prompt):
            most_tokens, limit_s, strict = _PICK_TOKENS + _THOUGHT_TOKENS * self.writes, PICK_LIMIT_S, True
            chat = Chat(SYSTEM_PROMPTS[prompt.role], prompt.text, prompt.schema, most_tokens)
        else:
            limit_s, strict = WRITING_LIMIT_S, prompt.strict
            chat = Chat(prompt.system, prompt.text, prompt.schema, _WRITING_TOKENS)
        at_most = self._usd(len(chat.system + chat.text + chat.schema) // _CHARACTERS_PER_TOKEN, chat.most_tokens)
        if at_most and self.ledger.usd + at_most > self.max_usd:
            return ModelReply(self.name, None, "ceiling")
        response = self.send(post_for(self.provider, self.id, chat, strict=strict), limit_s)
        if strict and response.status in (400, 422):
            strict = False
            response = self.send(post_for(self.provider, self.id, chat, strict=False), limit_s)
        # A reply that never came, or that does not count its tokens, may still be billed.
        uncounted = ModelUse(0, 0, at_most, self._price() is None)
        if response.status != 200:
            return ModelReply(self.name, None, _fault_of(response), uncounted if response.fault == "stall" else None)
        try:
            text, read, written = said_in(self.provider, response.body)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return ModelReply(self.name, None, "failed", uncounted)
        counted = ModelUse(read, written, self._usd(read, written), uncounted.assumed)
        # Asked for JSON with no schema to enforce it, models often fence it as code.
        text = text if strict else text.strip().removeprefix("```json").strip("`")
        return ModelReply(self.name, text, use=counted if min(read, written) > 0 else uncounted)

    def _price(self) -> tuple[float, float] | None:
        return PRICES.get(f"{self.provider.id}:{self.id}") if self.writes else (0, 0)

    def _usd(self, tokens_in: int, tokens_out: int) -> float:
        read, written = self._price() or ASSUMED_PRICE
        return (read * tokens_in + written * tokens_out) / 1e6


def _fault_of(response: Response) -> Fault:
    if 300 <= response.status < 400:
        return "redirect"
    if response.fault in ("connection", "blocked"):
        return "unreachable"
    return "late" if response.fault == "stall" else _FAULTS.get(response.status, "failed")
