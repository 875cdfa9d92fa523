"""The pack, completed from the agencies."""

from aquascope.sources.pack import Pack


class LivePack(Pack):
    """Answers as the pack does for what it cannot fetch."""
