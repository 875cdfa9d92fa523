"""Delimited or aligned text as a table. Python reads the first rows, and numpy divides the rest."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from charset_normalizer import from_bytes

from aquascope.core.errors import InputError
from aquascope.core.value import Integers
from aquascope.tables.headings import TIME_ROLES, heading
from aquascope.tables.outline import HEAD_ROWS, MOST_COLUMNS, Outline, is_sideways, kind, mostly, outline, table_of
from aquascope.tables.table import Bytes, Column, Mask, NoTableError, Offsets, Table, check_cells
from aquascope.tables.units import unit_spelled, units_in

_BLOCK = 1 << 20
_LONGEST_QUOTE = 1 << 16
# A table has too little prose to be judged by, so the sample is tiny and the first that decodes wins.
# Latin-1 always does.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]
_CLOSING_QUOTE = re.compile(rb'(?:[^"]|"")*+"(?=[,;\t|\n])')
_NEWLINE, _QUOTE, _SPACE = b'\n" '


def as_utf8(content: bytes) -> bytes:
    """With plain line ends, the last line's included."""
    content = from_bytes(content, cp_isolation=_ENCODINGS, steps=1, chunk_size=1, threshold=np.inf)[0].output()
    if b"\r" in content:
        codes = np.frombuffer(content, np.uint8)
        paired = (codes[1:][codes[:-1] == ord("\r")] == _NEWLINE).all()
        content = content.replace(b"\r", b"") if paired else content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return content if content.endswith(b"\n") else content.rstrip(b"\x1a\0") + b"\n"


def text_table(text: bytes, *, unquoted: bool = False) -> Table:
    lines = _head(text)
    declared = re.fullmatch(r'"?sep=(.)"?\W*', lines[0]) if lines else None
    found: dict[str, Outline] = {}
    for separator in declared[1] if declared and declared[1].isascii() else "\t;,|":
        if any(separator in line for line in lines):
            rows = [_cells(line, separator) for line in lines]
            if is_sideways(rows) and len(lines) < HEAD_ROWS:
                return replace(table_of(rows), separator=separator)
            if (own := outline(rows)) and own.width > 1:
                found[separator] = own
    separator = max(found, key=lambda one: (found[one].weight, bool(found[one].names)), default="")
    # A spreadsheet that held each line in one cell has quoted it whole.
    if not (separator or unquoted) and all(re.fullmatch(r'"(?:[^"]|"")++"', line) for line in lines if line):
        return text_table(re.sub(rb'(?m)^"|"$', b"", text).replace(b'""', b'"'), unquoted=True)
    if not separator or (separator == "," and not found[","].names and ":" not in lines[found[","].start]):
        spaced = _spaced_outline(lines)
        if spaced and (not separator or (spaced[0].width > 1 and spaced[0].weight >= found[","].weight)):
            return _spaced_table(text, *spaced)
    if not separator:
        raise NoTableError("It has no rows of dates or numbers.")
    own = found[separator]
    width = max(
        own.width, len(own.names), *(line.count(separator) + 1 for line in lines[own.start :][:20] if '"' not in line)
    )
    columns, counts = _columns(text, _offset(text, own.start), separator, min(width + 1, MOST_COLUMNS))
    if separator == ",":
        _refuse_split_numbers(columns, counts, len(own.names) or own.width)
    return own.table(columns, separator)


def _head(text: bytes) -> list[str]:
    lines, start, kept = [], 0, 0
    while kept < HEAD_ROWS and start < min(len(text), _BLOCK):
        end = _line_end(text, start, start)
        lines.append(text[start : min(end - 1, start + _BLOCK)].decode(errors="replace"))
        start, kept = end, kept + (not lines[-1].startswith("#") or len(lines) > 10 * HEAD_ROWS)
    return lines


def _offset(text: bytes, line: int) -> int:
    start = 0
    for _ in range(line):
        start = _line_end(text, start, start)
    return start


def _line_end(text: bytes, start: int, least: int) -> int:
    """Past the first line end from `least` on that is not inside a quoted cell."""
    end = text.find(b"\n", min(least, len(text) - 1)) + 1
    while text.find(b'"', start, end) >= 0 and _count(text, _QUOTE, start, end) % 2:
        opened = text.rfind(b'"', start, end)
        while opened > start and text[opened - 1] == _QUOTE:
            opened = text.rfind(b'"', start, opened - 1)
        at_start = opened == start or (opened > start and text[opened - 1] in b",;\t|\n ")
        closed = _CLOSING_QUOTE.match(text, end, end + _LONGEST_QUOTE)
        # A quote alone in its cell is a ditto mark.
        if not at_start or not closed or text[opened + 1] in b",;\t|\n" or text[closed.end() - 2] in b",;\t|":
            break
        end = text.find(b"\n", closed.end()) + 1
    return end


def _count(text: bytes, code: int, start: int, end: int) -> int:
    """Several times faster than bytes.count."""
    return int(np.count_nonzero(np.frombuffer(text, np.uint8, end - start, start) == code))


def _cells(line: str, separator: str) -> list[str]:
    if '"' not in line:
        return line.split(separator)
    try:
        return next(csv.reader([line.replace("\n", " ")], delimiter=separator, skipinitialspace=separator != " "))
    except (csv.Error, ValueError):
        return line.split(separator)


def _columns(text: bytes, start: int, separator: str, width: int) -> tuple[list[Column], Offsets]:
    """The columns, and the number of cells in each row. Empty lines and comments are dropped."""
    lines = sum(_count(text, _NEWLINE, at, min(at + _BLOCK, len(text))) for at in range(start, len(text), _BLOCK))
    check_cells(lines, width - 1)
    edges, counts, done = np.empty((width + 1, lines), np.int32), np.empty(lines, np.int32), 0
    for offset, block, marks in _blocks(text, start, ord(separator)):
        lasts = np.flatnonzero(block.take(marks) == _NEWLINE)
        firsts = np.append(0, lasts[:-1] + 1)
        starts = np.append(0, marks[lasts[:-1]] + 1)
        comment = block.take(starts) == ord("#")
        comment[comment] = np.isin(block[starts[comment] + 1], list(b" \n#\t,;-"))
        kept = (marks[lasts] > starts) & ~comment
        firsts, lasts = firsts[kept], lasts[kept]
        rows = slice(done, done := done + lasts.size)
        edges[0, rows], counts[rows] = starts[kept] + offset - 1, lasts - firsts + 1
        marks += offset
        for place in range(width):
            edges[place + 1, rows] = marks.take(np.minimum(firsts + place, lasts))
    used = min(width, int(counts[:done].max(initial=0)))
    return [Column("", text, edges[place, :done], edges[place + 1, :done]) for place in range(used)], counts[:done]


def _blocks(text: bytes, start: int, separator: int) -> Iterator[tuple[int, Bytes, Integers]]:
    """Whole lines at a time, with the places of the separators and line ends that are outside quotes."""
    while start < len(text):
        end = _line_end(text, start, start + _BLOCK)
        block = np.frombuffer(text, np.uint8, end - start, start)
        breaks = (block == separator) | (block == _NEWLINE)
        yield (
            start,
            block,
            _unquoted(block, breaks, separator) if text.find(b'"', start, end) >= 0 else np.flatnonzero(breaks),
        )
        start = end


def _unquoted(block: Bytes, breaks: Mask, separator: int) -> Integers:
    quotes = block == _QUOTE
    marks = np.flatnonzero(breaks | quotes)
    is_quote = quotes.take(marks)
    places = marks.compress(is_quote)
    beside = np.zeros(256, bool)
    beside[[separator, _NEWLINE, _QUOTE, _SPACE]] = True
    opening, closing = places[::2], places[1::2]
    paired = places.size % 2 == 0 and beside.take(block.take(np.append(opening - 1, closing + 1))).all()
    if paired and not (block.take(opening + 1) == _NEWLINE).any():
        return marks.compress(~(np.logical_xor.accumulate(is_quote) | is_quote))
    # Some quotes are inches, seconds or ditto marks, so only whole quoted cells count.
    edge = re.escape(bytes([separator])) + b"\n"
    cell = rb'(?<![^%b]) ?"(?!\n)(?:[^"]|""){0,%d}+" ?(?=[%b])' % (edge, _LONGEST_QUOTE, edge)
    spans = np.array([(found.start(), found.end() - 1) for found in re.finditer(cell, block.tobytes())], np.int64)
    return marks.compress(~is_quote & (np.searchsorted(spans.ravel(), marks) % 2 == 0))


def _refuse_split_numbers(columns: list[Column], counts: Offsets, width: int) -> None:
    """An unquoted 12,5 or 1,234 in a comma-separated row would be read as 12 or 1."""
    long = np.flatnonzero(counts > width)
    if not long.size or len(columns) <= width:
        return
    spilled = columns[width].take(long)
    if 2 * long.size > counts.size:
        long = long[spilled.ends - spilled.before > 1]
    for row in long[:1000].tolist():
        cells = [column.cell(row) for column in columns]
        for place in range(1, len(cells) - 1):
            if re.fullmatch(r"-?\d+", cells[place]) and re.fullmatch(r"\d+(\.\d+)?", cells[place + 1]):
                raise replace(columns[place], heading=str(place + 1)).fault(
                    row,
                    f"then {cells[place + 1]!r}, and the row has more cells than there are headings. If a comma "
                    "divides a number, put the number in quotes or save the file with semicolons",
                )


def _spaced_outline(lines: list[str]) -> tuple[Outline, bool] | None:
    """Also whether it takes two spaces to divide cells, which lets headings and dates hold single ones."""
    wide = outline([re.split(r"\s{2,}|\t", line.strip()) for line in lines])
    if wide and 1 < wide.width == len(wide.names) and not wide.names[0][:1].isdigit():
        return wide, True
    rows = [_words(line) for line in lines]
    if not (found := outline(rows)):
        return None
    names, body = found.names, [row for row in rows[found.start :][:20] if len(row) == found.width]
    clocks = [place for place in range(found.width) if mostly([row[place] for row in body], "C")]
    if names and clocks and not (clocks[0] < len(names) and heading(names[clocks[0]]).role in ("date", "hour")):
        names = [*names[: clocks[0]], "time", *names[clocks[0] :]]
    if len(names) > found.width == 2 + bool(clocks) and heading(names[0]).role in TIME_ROLES:
        names = [*names[: found.width - 1], " ".join(names[found.width - 1 :])]
    if names and (
        len(names) < found.width
        or (len(names) > found.width and heading(names[0]).role not in TIME_ROLES)
        or any(heading(name).role == "" and units_in(name) for name in names[found.width :])
    ):
        return found._replace(names=[], groups=[], notes=(*found.notes, " ".join(names))), False
    return found._replace(names=names, groups=[]), False


def _words(line: str) -> list[str]:
    """A heading keeps its unit."""
    words: list[str] = []
    written = re.findall(r'"[^"]*"|[(\[][^)\]]*[)\]]|\S+', line)
    for word in written:
        unit = (word[0] in "([" or ("/" in word and unit_spelled(word))) and words and kind(words[-1]) == "T"
        if words == ["#"] or (unit and not unit_spelled(words[-1])):
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


def _spaced_table(text: bytes, found: Outline, wide: bool) -> Table:
    body = text[_offset(text, found.start) :].replace(b"\t", b"  ")
    gap = b"  " if wide else b" "
    tabbed = (b"\n" + body).replace(gap, b"\t").replace(b"\t ", b"\t")
    while b"\t\t" in tabbed:
        tabbed = tabbed.replace(b"\t\t", b"\t")
    tabbed = tabbed.replace(b"\n\t", b"\n").replace(b"\t\n", b"\n")
    width = max(found.width, len(found.names))
    columns, counts = _columns(tabbed, 1, "\t", width + 1)
    columns = [replace(column, first_line=found.start) for column in columns]
    if columns and b"  " in body:
        led = np.isin(np.frombuffer(tabbed, np.uint8)[columns[0].before + 1], list(b"0123456789"))
        if led.any() and counts[led].min() < (most := int(counts[led].max())):
            columns = _aligned(body, most, found.start + 1) or _refuse_shifted(columns, counts, led, most)
    return found.table(columns, " ")


def _aligned(body: bytes, width: int, first_line: int) -> list[Column] | None:
    """Rows with blanks, cut where every row has a space."""
    lines = [line if line.lstrip()[:1].isdigit() else b"" for line in body.split(b"\n")]
    longest = max(map(len, lines)) + 1
    check_cells(len(lines), longest // 4)
    matrix = np.array(lines, f"S{longest}").view(np.uint8).reshape(-1, longest).copy()
    inked = np.asarray((matrix > _SPACE).any(axis=0))
    cuts = np.flatnonzero(inked[:-1] & ~inked[1:]) + 1
    if cuts.size != width:
        return None
    matrix[:, -1] = _NEWLINE
    text, starts = matrix.tobytes(), np.flatnonzero(matrix[:, 0]).astype(np.int32) * longest
    return [
        Column("", text, starts + low, starts + high, first_line)
        for low, high in zip([-1, *cuts.tolist()], cuts.tolist(), strict=False)
    ]


def _refuse_shifted(columns: list[Column], counts: Offsets, led: Mask, most: int) -> list[Column]:
    """A short row is safe only if what it lacks can be nothing but the last number, or text after it."""
    numeric = [place for place, column in enumerate(columns[:most]) if place and mostly(column.probe(), "N")]
    unsure = np.flatnonzero(led & (counts > numeric[0]) & (counts <= numeric[-1])).tolist() if numeric else []
    if unsure:
        line = columns[0].first_line + columns[0].text.count(b"\n", 0, columns[0].ends[unsure[0]])
        raise InputError(
            f"Line {line:,} has fewer values than the others, and its spaces do not show which is missing. Write NA "
            "for a gap."
        )
    return columns
