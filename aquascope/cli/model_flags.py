"""The flags that bring a model, for any command that can use one. This module is light, so `--help` stays quick."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from aquascope.ai_engine.providers import Model

_FLAGS = {
    "provider": (str, "NAME", "Use a model from ollama, anthropic, openai, groq, openrouter, mistral or huggingface."),
    "model": (str, "NAME", "The model, such as ollama:qwen3:4b. Default: none, or the provider's usual one."),
    "api_key": (str, "KEY", "The provider's key. Default: its environment variable, or the one remembered."),
    "base_url": (str, "URL", "The address of an OpenAI-compatible service, or of the provider."),
    "max_usd": (float, "USD", "The most to spend; past it, the work goes on with no model. Default: 1."),
}


@dataclass(frozen=True)
class ModelFlags:
    provider: str | None = None
    model: str | None = None
    api_key: str | None = field(default=None, repr=False)
    base_url: str | None = None
    max_usd: float | None = None

    def connect(self, offline: bool = False) -> "Model | None":
        """`None` unless the user asked for a model."""
        from aquascope.ai_engine.providers import connect  # noqa: PLC0415

        return connect(self.provider, self.model, self.api_key, self.base_url, self.max_usd, offline=offline)


def with_model_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Put under `@app.command()`. The command takes `models: ModelFlags`."""
    signature = inspect.signature(command)
    own = [parameter for parameter in signature.parameters.values() if parameter.name != "models"]

    @wraps(command)
    def run(**given: Any) -> None:
        models = ModelFlags(**{name: given.pop(name) for name in _FLAGS})
        command(**given, models=models)

    options = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            default=None,
            annotation=Annotated[kind | None, typer.Option(f"--{name.replace('_', '-')}", metavar=shown, help=note)],
        )
        for name, (kind, shown, note) in _FLAGS.items()
    ]
    run.__signature__ = signature.replace(parameters=[*own, *options])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *options)}
    return run
