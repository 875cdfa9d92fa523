"""A user's own model in the page. Python writes each request and reads each reply; only the page holds the key."""

from aquascope.ai_engine.providers import PROVIDERS, Ledger, Model, OpenPrompt
from aquascope.ai_engine.providers.catalogue import ModelProvider
from aquascope.ai_engine.providers.choosing import require_private, resolved
from aquascope.ai_engine.providers.dialects import Post
from aquascope.bridge.request import Emit, Request
from aquascope.core.value import Value
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack
from aquascope.sources.transport.wire import Response


class ProviderChoice(Value, frozen=True):
    provider: str
    model: str
    base_url: str
    max_usd: float


class PostReply(Value, frozen=True):
    """As the transport's `Response`."""

    status: int
    body: str
    fault: str


class ProviderStep(Value, frozen=True):
    """Either a `post` to send within `limit_s`, or the `reply`. `spent` is the ledger in words."""

    post: Post | None
    limit_s: float
    reply: ModelReply | None
    ledger: Ledger
    spent: str


class _Unsent(Exception):
    def __init__(self, post: Post, limit_s: float) -> None:
        self.post, self.limit_s = post, limit_s


class ListProviders(Request, frozen=True):
    def answer(self, _pack: Pack, _: Emit) -> tuple[ModelProvider, ...]:
        return tuple(each for each in PROVIDERS.values() if each.dialect != "ollama")


class NameModel(Request, frozen=True):
    """Checks a choice, and gives the model's name."""

    choice: ProviderChoice

    def answer(self, pack: Pack, _: Emit) -> str:
        return _model(self.choice, pack, Ledger(), []).name


class AskProvider(Request, frozen=True):
    """The page asks again with each `received` reply added, until there is no more to post."""

    choice: ProviderChoice
    pick: Prompt | None
    open: OpenPrompt | None
    ledger: Ledger
    received: tuple[PostReply, ...]

    def answer(self, pack: Pack, _: Emit) -> ProviderStep:
        model, prompt = _model(self.choice, pack, self.ledger, list(self.received)), self.pick or self.open
        try:
            reply = model.answer(prompt) if prompt else None
        except _Unsent as unsent:
            return ProviderStep(unsent.post, unsent.limit_s, None, self.ledger, "")
        return ProviderStep(None, 0, reply, model.ledger, model.ledger.line())


def _model(choice: ProviderChoice, pack: Pack, ledger: Ledger, received: list[PostReply]) -> Model:
    def send(post: Post, limit_s: float) -> Response:
        if not received:
            raise _Unsent(post, limit_s)
        reply = received.pop(0)
        return Response(reply.status, reply.body.encode(), fault=reply.fault)

    provider, model = resolved(choice.provider, choice.model, choice.base_url)
    require_private(provider, keyed=True, offline=pack.transport.offline)
    return Model(provider, model, send, True, choice.max_usd, ledger)
