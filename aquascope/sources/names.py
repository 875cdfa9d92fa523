"""One station list, indexed by the words of its names and ids."""

import numpy as np
from numpy.typing import NDArray

from aquascope.core.words import fold_loosely
from aquascope.sources.stations import Catalogue

# Longer than any id. A longer word is compared by its first letters.
_LETTERS = 16
_BREAK = "|"
_ARTICLES = (b"le", b"la", b"l", b"les", b"rio", b"river", b"riviere")
_MOST_REMEMBERED = 32

# How a row has a word, as bits: a word of its own starts so, is the very word, or opens its name.
STARTS, WHOLE, OPENS = 1, 2, 4


class NameIndex:
    """Every word of every row lies in one array, by first letter, so no search loops over rows in Python."""

    def __init__(self, rows: Catalogue) -> None:
        self.rows = rows
        lines = (f"{name} {code}".replace("\n", " ") for name, code in zip(rows.name, rows.station_id, strict=True))
        text = fold_loosely("\n".join(lines)).replace("\n", f" {_BREAK} ")
        words = np.array(f"{_BREAK} {text}".encode().split(), f"S{_LETTERS}")
        initials = words.view(np.uint8)[::_LETTERS]
        breaks = initials == ord(_BREAK)
        firsts = np.flatnonzero(breaks) + 1
        opens = np.zeros(words.size + 2, bool)
        opens[firsts] = True
        leading = words[firsts.clip(max=words.size - 1)]
        for article in _ARTICLES:
            opens[firsts[leading == article] + 1] = True
        order = np.argsort(initials, kind="stable")
        self._words, self._opens, self._row = words[order], opens[order], (np.cumsum(breaks, dtype=np.int32) - 1)[order]
        self._shelves = np.searchsorted(initials[order], np.arange(257))
        self._remembered: dict[str, NDArray[np.uint8]] = {}
        self.lengths = np.diff(firsts, append=words.size + 1)
        self.lat, self.lon = np.array(rows.lat), np.array(rows.lon)
        self.log_area = np.log10(1 + np.nan_to_num(np.array(rows.area_km2, float)))

    def matches(self, word: str) -> NDArray[np.uint8]:
        """The bits of each row for a folded word. As someone types, all but the last word come again."""
        if (known := self._remembered.get(word)) is not None:
            return known
        letters = word.encode()[:_LETTERS]
        first, last = self._shelves[letters[0] : letters[0] + 2]
        places = first + np.flatnonzero(np.char.startswith(self._words[first:last], letters))
        rows, bits = self._row[places], np.zeros(self.lengths.size, np.uint8)
        bits[rows] = STARTS
        bits[rows[self._words[places] == letters]] |= WHOLE
        bits[rows[self._opens[places]]] |= OPENS
        kept = self._remembered if len(self._remembered) < _MOST_REMEMBERED else {}
        self._remembered = kept | {word: bits}
        return bits
