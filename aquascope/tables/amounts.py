"""Cells as numbers, with either decimal mark, any grouping of thousands, and the words that stand in for one."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Floats, Integers
from aquascope.tables.table import TYPED, Bytes, Column, Mask, Offsets

MISSING = {
    *("", "na", "n/a", "n.a.", "nan", "nat", "<na>", "null", "none", "nil", "-", "--", "---", "–", "—", ".", "..."),
    *("?", "*", "**", "***", "m", "x", "missing", "#n/a", "no data", "nodata", "s/d", "lücke", "-nan", "\\n"),
}
UNREAD = "\0"

_NUMBER = re.compile(
    r"(?P<before><=?|>=?|[≤≥~*']|e|E)? ?(?P<sign>[-+]?) ?(?P<body>[.,]?0(?:[0.,' ]*0)?[.,]?)"
    r"(?:[eEdD](?P<power>[-+]?0{1,3}))? ?(?P<after>\*+|\(?[^\W\d]\S{0,11}|°[CF]|%|\?)?"
)
_PLAIN_MARKS = str.maketrans("−–’`٫٬", "--''.,")  # noqa: RUF001
_MOST_DIGITS = 60
_decode_floats = msgspec.json.Decoder(list[float]).decode


class Form(NamedTuple):
    """`mark` is the decimal mark. If `doubtful`, it could instead divide thousands, as in 1,234."""

    negative: bool
    whole_digits: int
    mark: str
    doubtful: bool
    power: str
    tag: str


@lru_cache(4096)
def form(shape: str) -> Form | None:
    typed = shape.startswith(TYPED)
    written = _NUMBER.fullmatch(unicodedata.normalize("NFKC", shape.lstrip(TYPED)).translate(_PLAIN_MARKS))
    if not written or shape.count("0") > _MOST_DIGITS:
        return None
    # The 3 of m3/s is the only digit that may follow the number, and it ends the cell's digits.
    after = (written["after"] or "").replace("0/", "3/")
    if "0" in after or (written["power"] and "3" in after):
        return None
    body, fits = written["body"], []
    for mark, other in (".,", ",."):
        whole, _, fraction = body.partition(mark)
        if not fraction.strip("0") and re.fullmatch(rf"0*|0{{1,3}}([{other}' ])(00\1|000\1)*000", whole):
            fits.append((mark in body, mark if mark in body or other in body else "", whole.count("0")))
    if not fits:
        return None
    _, mark, whole_digits = max(fits)
    doubtful = len(fits) == 2 and bool(mark) and not typed and not written["power"]
    tag = (written["before"] or "").lstrip("'") or after
    return Form(written["sign"] == "-", whole_digits, "" if typed else mark, doubtful, written["power"] or "", tag)


@dataclass(frozen=True)
class Amounts:
    """`values` is NaN where there is no number. A row's tag is its text other than the number, or `UNREAD`.

    `doubtful` maps a mark to the rows in which it could divide thousands; `values` takes it as the decimal mark.
    `marks` are those that some cell shows to be decimal. `whole` is true of numbers written with no mark.
    """

    values: Floats
    tags: list[str]
    tag: Offsets
    doubtful: dict[str, Integers]
    marks: set[str]
    whole: Mask

    def tagged(self) -> dict[str, Integers]:
        rows = np.flatnonzero(self.tag)
        rows = rows[np.argsort(self.tag[rows], kind="stable")]
        parts = np.split(rows, np.flatnonzero(np.diff(self.tag[rows])) + 1)
        return {self.tags[self.tag[part[0]]]: part for part in parts if part.size}


def amounts(column: Column) -> Amounts:
    values, tag, whole = np.full(len(column), np.nan), np.zeros(len(column), np.int32), np.zeros(len(column), bool)
    tags, marks = {"": 0}, set()
    doubtful: dict[str, list[Integers]] = {}
    for shape, rows, digits in column.shapes():
        if not (written := form(shape)):
            if shape.lower() not in MISSING:
                tag[rows] = tags.setdefault(UNREAD if _has_digit(shape) else shape.lstrip(TYPED), len(tags))
            continue
        values[rows] = _floats(digits, written)
        whole[rows] = not written.mark
        if written.tag:
            tag[rows] = tags.setdefault(written.tag, len(tags))
        # No thousands start with 0.
        if written.doubtful and digits[:, 0].all():
            doubtful.setdefault(written.mark, []).append(rows)
        elif written.mark:
            marks.add(written.mark)
    return Amounts(
        values, list(tags), tag, {mark: np.concatenate(rows) for mark, rows in doubtful.items()}, marks, whole
    )


def _has_digit(shape: str) -> bool:
    return "0" in shape and shape != "#DIV/0!"


def whole_numbers(digits: Bytes) -> NDArray[np.signedinteger]:
    total: NDArray[np.signedinteger] = np.zeros(len(digits), "i8" if digits.shape[1] > 9 else "i4")
    for digit in digits.T:
        total *= 10
        total += digit
    return total


def _floats(digits: Bytes, written: Form) -> Floats:
    """Correctly rounded. Up to 15 digits, one division does that; msgspec reads longer numbers, as JSON."""
    count = digits.shape[1] - written.power.count("0") - written.tag.count("3")
    sign = -1.0 if written.negative else 1.0
    if count <= 15 and not written.power:
        return np.asarray(whole_numbers(digits[:, :count]) / (sign * 10 ** (count - written.whole_digits)) + 0.0)
    template = f"0.{'0' * count}e+{written.whole_digits:03},".encode()
    text = np.tile(np.frombuffer(template, np.uint8), (len(digits), 1))
    text[:, 2 : 2 + count] += digits[:, :count]
    if written.power:
        power = whole_numbers(digits[:, count:]) * (-1 if "-" in written.power else 1) + written.whole_digits
        text[:, -5] = np.where(power < 0, ord("-"), ord("+"))
        text[:, -4:-1] = np.abs(np.clip(power, -999, 300))[:, None] // [100, 10, 1] % 10 + ord("0")
    return np.asarray(sign * np.fromiter(_decode_floats(b"[" + text.tobytes()[:-1] + b"]"), float, len(digits)) + 0.0)
