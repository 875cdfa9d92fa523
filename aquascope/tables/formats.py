"""The tables in a file, by what its bytes are rather than by its name."""

import re
from dataclasses import replace

from aquascope.tables.cards import card_table
from aquascope.tables.inquiry import Inquiry, place_of
from aquascope.tables.json_file import json_tables
from aquascope.tables.outline import kind, table_of
from aquascope.tables.table import NoTableError, Table, tidy
from aquascope.tables.text import as_utf8, text_table
from aquascope.tables.workbook import is_workbook, sheets

_NOT_TABLES = {
    b"%PDF": "a PDF",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\x1f\x8b": "compressed",
    b"\x89HDF": "HDF5",
    b"CDF\x01": "NetCDF",
    b"PAR1": "Parquet",
}
_JSON = re.compile(rb'\s*(```\w*\s*)?(\{\s*["}\'/]|\[\s*[\[{\]/]|\[\s*"[^"\n]*"\s*,)')
_RDB_HEADINGS = re.compile(rb"^agency_cd\t.*\n.*\n\w+\t(\w+)", re.MULTILINE)


def tables_in(content: bytes, inquiry: Inquiry) -> list[Table]:
    if is_workbook(content):
        return _workbook_tables(content)
    for mark, what in _NOT_TABLES.items():
        if content.startswith(mark):
            raise NoTableError(f"It is {what}. Save the table as CSV, JSON or a workbook.")
    text = as_utf8(content)
    if not text[:100_000].strip():
        raise NoTableError("It is empty.")
    if _JSON.match(text):
        return json_tables(re.sub(rb"\A\s*```\w*|```\s*\Z", b"", text) if b"```" in text[:20] else text)
    if (table := card_table(text)) is not None:
        return [table]
    if re.match(rb"\s*<[?!a-zA-Z]", text):
        raise NoTableError("It is a web page or XML. Open it in a spreadsheet, and save it as CSV or XLSX.")
    return [text_table(_one_block(text, inquiry))]


def _one_block(text: bytes, inquiry: Inquiry) -> bytes:
    """An RDB file of several sites gives each its own headings."""
    blocks = (
        list(_RDB_HEADINGS.finditer(text))
        if b"\nagency_cd\t" in text[:200_000] and text.count(b"\nagency_cd\t") > 1
        else []
    )
    sites = [block[1].decode() for block in blocks]
    if len(set(sites)) < 2:
        return text
    wanted = inquiry.choices.site
    chosen = wanted and sites[place_of(wanted, sites, "site", numbered=False)]
    place = sites.index(inquiry.settle("site", f"The file holds {len(sites):,} sites. Which is wanted?", sites, chosen))
    start, end = blocks[place].start(), blocks[place + 1].start() if place + 1 < len(blocks) else len(text)
    name = re.search(rb"# +USGS %b .*\n" % blocks[place][1], text[: blocks[0].start()])
    return (name[0] if name else b"") + b"#\n" * (text.count(b"\n", 0, start) - bool(name)) + text[start:end]


def _workbook_tables(content: bytes) -> list[Table]:
    """A sheet with no table in it lends its lines to the others as notes."""
    found, notes = [], []
    for name, rows in sheets(content).items():
        try:
            lines = [row[0] for row in rows if row]
            # Delimited text, pasted into one column.
            pasted = rows and max(map(len, rows)) == 1 and kind(tidy(lines[-1])) == "T"
            table = text_table(as_utf8("\n".join(lines).encode(errors="replace"))) if pasted else table_of(rows)
            found.append(replace(table, sheet=name, layout="Workbook"))
        except NoTableError:
            notes += ["\t".join(filter(None, map(tidy, row)))[:300] for row in rows[:100]]
    if not found:
        raise NoTableError("None of its sheets has rows of dates or numbers.")
    return [replace(table, notes=(*table.notes, *notes)) for table in found]
