"""The providers, and what their models cost."""

from typing import Literal

from aquascope.core.value import Value

Dialect = Literal["ollama", "openai", "anthropic"]


class ModelProvider(Value, frozen=True):
    """`variable` may hold its key in the environment, `prefix` starts its keys, and `model` is used unless told."""

    id: str
    name: str
    address: str
    variable: str = ""
    prefix: str = ""
    model: str = ""
    dialect: Dialect = "openai"


PROVIDERS = {
    provider.id: provider
    for provider in (
        ModelProvider(
            "anthropic",
            "Anthropic",
            "https://api.anthropic.com/v1",
            "ANTHROPIC_API_KEY",
            "sk-ant-",
            "claude-haiku-4-5",
            "anthropic",
        ),
        ModelProvider("openai", "OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY", "sk-", "gpt-4.1-mini"),
        ModelProvider("groq", "Groq", "https://api.groq.com/openai/v1", "GROQ_API_KEY", "gsk_", "openai/gpt-oss-120b"),
        ModelProvider(
            "openrouter",
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            "OPENROUTER_API_KEY",
            "sk-or-",
            "openai/gpt-4.1-mini",
        ),
        ModelProvider("mistral", "Mistral", "https://api.mistral.ai/v1", "MISTRAL_API_KEY", "", "mistral-small-latest"),
        ModelProvider(
            "huggingface", "Hugging Face", "https://router.huggingface.co/v1", "HF_TOKEN", "hf_", "openai/gpt-oss-120b"
        ),
        ModelProvider("ollama", "Ollama", "http://127.0.0.1:11434", dialect="ollama"),
        ModelProvider("custom", "an OpenAI-compatible service", ""),
    )
}

# List prices in USD per million tokens, read and written.
PRICES: dict[str, tuple[float, float]] = {
    "anthropic:claude-haiku-4-5": (1, 5),
    "anthropic:claude-sonnet-4-5": (3, 15),
    "anthropic:claude-sonnet-5": (2, 10),
    "anthropic:claude-opus-5": (5, 25),
    "openai:gpt-4o-mini": (0.15, 0.6),
    "openai:gpt-4.1-mini": (0.4, 1.6),
    "openai:gpt-4.1": (2, 8),
    "openai:gpt-5-mini": (0.25, 2),
    "openai:gpt-5": (1.25, 10),
    "openrouter:openai/gpt-4.1-mini": (0.4, 1.6),
    "groq:openai/gpt-oss-120b": (0.15, 0.6),
}
# A model that is not listed is counted as a dear one, so that the ceiling still holds.
ASSUMED_PRICE = (15.0, 75.0)


def suggested_by(key: str) -> ModelProvider | None:
    """Whose key this looks like. The user must confirm it before the key is sent there."""
    fitting = [each for each in PROVIDERS.values() if each.prefix and key.startswith(each.prefix)]
    return max(fitting, key=lambda each: len(each.prefix), default=None)
