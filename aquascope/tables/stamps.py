"""Cells as dates and times, however they are spelled."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from aquascope.core.value import Integers
from aquascope.core.words import fold
from aquascope.tables.amounts import MISSING, whole_numbers
from aquascope.tables.table import Bytes, Column, Mask, Offsets
from aquascope.tables.vocabulary import month_named

# What a row's date needs before it can be placed. The two open forms hold their numbers as day, month, year.
BLANK, UNREADABLE, SETTLED, SHORT_YEAR, OPEN, OPEN_SHORT = range(6)

# Hours ahead of UTC. CST and the like are North America's, which matters only to the order of a repeated hour.
ZONES = {
    **dict.fromkeys(("z", "utc", "gmt", "tu", "wet"), 0),
    **dict.fromkeys(("bst", "cet", "mez", "west"), 1),
    **{"cest": 2, "mesz": 2, "eet": 2, "eest": 3, "aest": 10, "aedt": 11, "nzst": 12, "nzdt": 13, "jst": 9},
    **{"ast": -4, "adt": -3, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7, "mdt": -6, "pst": -8, "pdt": -7},
    **{"akst": -9, "akdt": -8, "hst": -10},
}
YEAR_IN_TEXT = re.compile(r"(?<![\d.,/-])(?:1[89]|20)\d\d(?![\d/-]|[.,]\d)")
_CLOCK = re.compile(
    r"(?:(?<![0:])(?P<hour>00?) ?[:h时時] ?(?P<minute>00)分?(?::(?P<second>00)(?:[.,]0+)?)?"
    r"|(?<=0t)(?P<packed>00|0000|000000)(?!0)|(?<![0:])(?P<lone>00?)(?= ?[ap]m\b))"
    rf"(?: ?(?P<half>[ap])\.? ?m\b\.?)?(?: ?(?P<zone>{'|'.join(ZONES)})\b)?(?: ?(?P<sign>[-+])(?P<offset>00:?00|00?))?"
)
_FILLERS = {
    *("t", "de", "del", "of", "st", "nd", "rd", "th", "er", "at", "uhr", "г", "года", "r", "z", "utc"),  # noqa: RUF001
    *(
        "年",
        "月",
        "日",
        *fold("년 월 일").split(),
        "mon",
        "tue",
        "tues",
        "wed",
        "thu",
        "thur",
        "thurs",
        "fri",
        "sat",
        "sun",
    ),
    *("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday", "wy", "c", "ca", "circa"),
}


class Spelling(NamedTuple):
    """`fields` gives where y, m, d, H, M, S and the offset's hours (h) and minutes (n) lie among the digits."""

    fields: dict[str, slice]
    state: int
    month: int = 0
    half: str = ""
    zone: int | None = None
    sign: int = 0
    dotted: bool = False


@lru_cache(4096)
def spelling(shape: str) -> Spelling | None:
    shape = unicodedata.normalize("NFKC", shape).lower().strip("\x01'*")
    if len(shape) > 64:
        return None
    shape = re.sub(r"^(0{8}) (0{4}|0{6})$", r"\1\2", shape)
    if packed := re.fullmatch(r"(0{4}|0{6}|0{8}|0{10}|0{12}|0{14})(\.0)?", shape):
        ends = range(4, len(packed[1]) + 1, 2)
        return Spelling(
            {key: slice(end - 2 if end > 4 else 0, end) for key, end in zip("ymdHMS", ends, strict=False)}, SETTLED
        )

    if hours := re.fullmatch(r"(0+[-/.]0+[-/.]0+[ ,]+)(00?(?:\.00){1,2}|00)", shape):
        shape = hours[1] + hours[2].replace(".", ":") if "." in hours[2] else f"{hours[1].rstrip(' ,')}t00"

    def among_digits(start: int, end: int) -> slice:
        return slice(shape.count("0", 0, start), shape.count("0", 0, end))

    found, rest = Spelling({}, BLANK), shape
    if clock := _CLOCK.search(shape):
        rest = shape[: clock.start()] + " " * len(clock[0]) + shape[clock.end() :]
        for keys, group in (
            ("H", "hour"),
            ("M", "minute"),
            ("S", "second"),
            ("HMS", "packed"),
            ("H", "lone"),
            ("hn", "offset"),
        ):
            span = among_digits(*clock.span(group)) if clock[group] else slice(0, 0)
            for key, start in zip(keys, range(span.start, span.stop, 2), strict=False):
                found.fields[key] = slice(start, min(start + 2, span.stop))
        zone = 0 if clock["sign"] else ZONES.get(clock["zone"])
        found = found._replace(half=clock["half"] or "", zone=zone, sign=-1 if clock["sign"] == "-" else 1)
    months = [month_named(word) for word in fold(rest.replace("0", " ")).split() if word not in _FILLERS]
    numbers = [among_digits(*number.span()) for number in re.finditer("0+", rest)]
    if not numbers and not months:
        return found if clock else None
    if len(months) > 1 or None in months or re.search(r"^[-+<>]|[:%<>=;|\t]", rest):
        return None
    sizes = "".join({1: "s", 2: "s", 4: "Y", 8: "P"}.get(number.stop - number.start, "?") for number in numbers)
    if sizes == "P" and not months:
        at = numbers[0].start
        numbers, sizes = [slice(at, at + 4), slice(at + 4, at + 6), slice(at + 6, at + 8)], "Yss"
    if months:
        orders = {
            "sY": ("dy", SETTLED),
            "Ys": ("yd", SETTLED),
            "Y": ("y", SETTLED),
            "ss": ("dy", SHORT_YEAR),
            "s": ("y", SHORT_YEAR),
        }
    elif re.fullmatch(r"0+[.,]0+|[0 ,]+|0+,[0.]+", rest.strip()) and not re.fullmatch(
        r"0+ 0+ 0+|0{8}|00\.0000", rest.strip()
    ):
        return None
    else:
        orders = {"Yss": ("ymd", SETTLED), "ssY": ("dmy", OPEN), "sss": ("dmy", OPEN_SHORT), "Ys": ("ym", SETTLED)}
        orders |= {"sY": ("my", SETTLED), "Y": ("y", SETTLED), "YY": ("_y", SETTLED)}
    if sizes not in orders:
        return None
    keys, state = orders[sizes]
    fields = found.fields | dict(zip(keys, numbers, strict=True))
    return found._replace(
        fields=fields, state=state, month=(months and months[0]) or 0, dotted=bool(re.search(r"0\. ?0+\.", rest))
    )


@dataclass
class Stamps:
    """Dates as their parts. A month or day that is not written is 0. `offset` is minutes ahead of UTC."""

    state: NDArray[np.int8]
    year: Offsets
    month: Offsets
    day: Offsets
    second: Offsets
    offset: Offsets | None = None
    dotted: bool = False

    @staticmethod
    def blank(rows: int) -> "Stamps":
        return Stamps(np.zeros(rows, np.int8), *(np.zeros(rows, np.int32) for _ in range(4)))  # type: ignore[arg-type]


def stamps(column: Column) -> Stamps:
    found = Stamps.blank(len(column))
    for shape, rows, digits in column.shapes():
        if written := spelling(shape):
            _enter(found, written, rows, digits)
        elif shape.lower() not in MISSING and shape != "--:--":
            found.state[rows] = UNREADABLE
    return found


def _enter(found: Stamps, written: Spelling, listed: Integers, digits: Bytes) -> None:
    part = {key: whole_numbers(digits[:, span]) for key, span in written.fields.items()}
    rows = slice(listed[0], listed[-1] + 1) if listed[-1] - listed[0] == listed.size - 1 else listed
    found.state[rows], found.dotted = written.state, found.dotted or written.dotted
    found.year[rows], found.month[rows], found.day[rows] = (
        part.get("y", 0),
        part.get("m", written.month),
        part.get("d", 0),
    )
    if "H" in part:
        hour = part["H"] % 12 + 12 * (written.half == "p") if written.half else part["H"]
        second = hour * 3600 + part.get("M", 0) * 60 + part.get("S", 0)
        found.second[rows] = second
        found.state[listed[(second > 86_400) | (part.get("M", 0) > 59)]] = UNREADABLE
    if written.zone is not None:
        if found.offset is None:
            found.offset = np.zeros(found.state.size, np.int32)
        found.offset[rows] = written.zone * 60 + written.sign * (part.get("h", 0) * 60 + part.get("n", 0))


def civil_days(year: Offsets, month: Offsets, day: Offsets) -> tuple[Offsets, Mask]:
    """Days since 1970, and which dates exist. A month or day of 0 counts as the first."""
    months = (np.clip(year, 1, 9999) - 1970) * 12 + np.clip(month, 1, 12) - 1
    first = int(months.min(initial=0))
    starts = (
        np.arange(first, months.max(initial=0) + 2).astype("datetime64[M]").astype("datetime64[D]").astype(np.int32)
    )
    months -= first
    exists = (
        (year >= 1) & (year <= 9999) & (month >= 0) & (month <= 12) & (day >= 0) & (day <= np.diff(starts).take(months))
    )
    return starts.take(months) + np.maximum(day, 1) - 1, exists
