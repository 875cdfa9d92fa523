"""Language models behind one interface. A model is used only when asked for, and its replies go to a lock."""

from aquascope.ai_engine.providers.catalogue import PRICES, PROVIDERS
from aquascope.ai_engine.providers.choosing import connect
from aquascope.ai_engine.providers.ledger import Ledger
from aquascope.ai_engine.providers.model import Model, OpenPrompt

__all__ = ["PRICES", "PROVIDERS", "Ledger", "Model", "OpenPrompt", "connect"]
