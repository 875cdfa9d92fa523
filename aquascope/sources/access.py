"""Where each face gets its data."""

from aquascope.sources.pack import DEFAULT_PACK, Pack


def open_pack(offline: bool = False) -> Pack:
    return DEFAULT_PACK
