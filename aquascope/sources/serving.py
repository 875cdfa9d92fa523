"""Where a value came from this time, in the words that follow its credit."""

from typing import Any

from aquascope.core.facts.sources import in_words
from aquascope.sources.transport import Kept


def served(kept: Kept[Any]) -> str:
    return f"{'cached' if kept.trouble else 'fetched'} on {in_words(kept.fetched)}"
