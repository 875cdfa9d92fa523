"""Keys that the user already has: in the environment, or in a file that only they can read."""

import json
import os
import tempfile
from pathlib import Path

import msgspec

from aquascope.ai_engine.providers.catalogue import ModelProvider
from aquascope.core.errors import InputError


def keys_file() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or "~/.config", "aquascope", "keys.json").expanduser()


def held_key(provider: ModelProvider) -> tuple[str, str] | None:
    """The provider's key, and where it was found."""
    if key := os.environ.get(provider.variable, "").strip():
        return key, provider.variable
    return (key, str(keys_file())) if (key := _remembered().get(provider.id, "")) else None


def remember(provider: ModelProvider, key: str) -> None:
    path, keys = keys_file(), _remembered() | {provider.id: key}
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A temporary file has mode 600 from its first byte.
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            json.dump(keys, file)
        Path(file.name).replace(path)
    except OSError as error:
        raise InputError(f"The key could not be kept in {path}: {error.strerror}.") from error


def _remembered() -> dict[str, str]:
    try:
        return msgspec.json.decode(keys_file().read_bytes(), type=dict[str, str])
    except FileNotFoundError:
        return {}
    except (OSError, ValueError, msgspec.DecodeError):
        raise InputError(f"{keys_file()} is not a readable file of keys. Mend or delete it.") from None
