import os

import pytest
from hypothesis import settings
from msgspec.structs import replace

from aquascope.ai_engine.providers import PROVIDERS
from tests.model_server import ModelServer
from tests.services.server import Services

# Only the `services` fixture undoes this.
os.environ["AQUASCOPE_OFFLINE"] = "1"
# Nothing can be stored under this, so no test meets the user's own cache.
os.environ["AQUASCOPE_CACHE"] = os.devnull

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

pytest.register_assert_rewrite("tests.e2e.driver")


@pytest.fixture
def services(monkeypatch, tmp_path):
    """Points `open_pack`, the command and the served page at imitations of the services, with an empty cache."""
    with Services() as imitation:
        monkeypatch.setenv("AQUASCOPE_SERVICES", imitation.address)
        monkeypatch.setenv("AQUASCOPE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("AQUASCOPE_OFFLINE")
        monkeypatch.delenv("API_USGS_PAT", raising=False)
        yield imitation


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process takes all the browser tests, and each file's tests stay together to share their fixtures."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("browser" if item.path.parent.name == "e2e" else item.path.stem))


@pytest.fixture
def models(monkeypatch, tmp_path):
    """A stand-in for every provider, at Ollama's address too, with none of the user's own keys in reach."""
    with ModelServer() as stub:
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
        monkeypatch.setenv("OLLAMA_HOST", stub.address)
        for name, provider in PROVIDERS.items():
            monkeypatch.delenv(provider.variable or "NO_KEY", raising=False)
            monkeypatch.setitem(
                PROVIDERS, name, replace(provider, address=provider.address and f"{stub.address}/{name}")
            )
        yield stub
