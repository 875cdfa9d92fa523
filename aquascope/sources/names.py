"""One station list, indexed by the words of its names and ids."""

import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Floats
from aquascope.core.words import fold
from aquascope.sources.stations import Catalogue

# Longer than any id. A longer word is compared by its first letters.
_LETTERS = 16
_BREAK = "|"
_ARTICLES = np.array([b"le", b"la", b"l", b"les", b"rio", b"river", b"riviere"])


class NameIndex:
    """Every word of every row lies in one array, so a search is a few passes of numpy however many rows match."""

    def __init__(self, rows: Catalogue) -> None:
        self.rows = rows
        lines = (f"{name} {code}".replace("\n", " ") for name, code in zip(rows.name, rows.station_id, strict=True))
        text = fold("\n".join(lines)).replace("\n", f" {_BREAK} ")
        self._words = np.array(f"{_BREAK} {text}".encode().split(), f"S{_LETTERS}")
        self._initials = self._words.view(np.uint8)[::_LETTERS].copy()
        breaks = self._initials == ord(_BREAK)
        self._row = np.cumsum(breaks, dtype=np.int32) - 1
        self._starts = np.flatnonzero(breaks)
        self.lengths = np.diff(self._starts, append=self._words.size)
        self.lat, self.lon = np.array(rows.lat), np.array(rows.lon)
        self.log_area = np.log10(1 + np.nan_to_num(np.array(rows.area_km2, float)))

    def matches(self, word: str) -> tuple[Floats, NDArray[np.bool_]]:
        """For each row: 1 if it has the folded word, a half if a word only starts so; and whether it opens the name."""
        letters = word.encode()[:_LETTERS]
        places = np.flatnonzero(self._initials == letters[0])
        places = places[np.char.startswith(self._words[places], letters)]
        rows = self._row[places]
        strength, opens = np.zeros(self.lengths.size), np.zeros(self.lengths.size, bool)
        strength[rows] = 0.5
        strength[rows[self._words[places] == letters]] = 1
        before = self._words[places - 1]
        article = np.isin(before, _ARTICLES) & (places - self._starts[rows] == 2)
        opens[rows[(before == _BREAK.encode()) | article]] = True
        return strength, opens
