"""A workbook's sheets as rows of text."""

import io
import re
import zipfile
import zlib
from datetime import timedelta

from aquascope.core.errors import InputError
from aquascope.tables.table import TYPED

MAX_UNPACKED = 300_000_000
# A sheet is loaded as a full rectangle, however few of its cells are filled.
MAX_SHEET_CELLS = 20_000_000

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_CELL_COLUMN = re.compile(rb"""\br=["']([A-Za-z]+)\d""")
_FAR_ROW = re.compile(rb""" r=["'][A-Za-z]+\d{7}""")
_FILLED_CELL = re.compile(rb"""\br=["']([A-Za-z]+)(\d+)["'][^<>/]*>""")


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND_FILE))


def sheets(content: bytes) -> dict[str, list[list[str]]]:
    """Hidden sheets are left out."""
    # In the browser, the library is fetched on its first import.
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum  # noqa: PLC0415

    if content.startswith(_ZIP):
        _check_unpacked(content)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        found = {
            sheet.name: book.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        }
    except BaseException as error:
        # On some damaged files the library panics, which is not an Exception.
        if isinstance(error, KeyboardInterrupt | SystemExit):
            raise
        raise InputError(f"The workbook is damaged or has a password: {str(error)[:100]}.") from error
    return {name: [[as_text(cell) for cell in row] for row in rows] for name, rows in found.items()}


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, float):
        return "" if cell != cell else TYPED + str(cell).removesuffix(".0")
    if isinstance(cell, timedelta):
        minutes = round(cell.total_seconds() / 60)
        return f"{minutes // 60:02}:{minutes % 60:02}"
    return "" if cell is None else str(cell)


def _check_unpacked(content: bytes) -> None:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = archive.infolist()
            if sum(member.file_size for member in members) > MAX_UNPACKED:
                raise InputError(
                    f"The workbook unpacks to more than the limit of {MAX_UNPACKED // 10**6} MB. Save the sheet as CSV."
                )
            if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                raise InputError(
                    "This is an archive or a document, not an XLSX, XLS or ODS workbook. Unpack it, or save it as CSV."
                )
            for member in members:
                # Reading also catches a member that is larger than it declares.
                with archive.open(member) as file:
                    _check_extent(file.read(member.file_size + 1))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise InputError(f"The workbook is damaged or has a password: {str(error)[:100]}.") from error


def _check_extent(xml: bytes) -> None:
    def width(letters: bytes) -> int:
        return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters.upper()[:5])))

    columns = max(map(width, set(_CELL_COLUMN.findall(xml))), default=0)
    if columns * 2**20 <= MAX_SHEET_CELLS and not _FAR_ROW.search(xml):
        return
    # Cells that have only a format are written as <c r="A1"/>, and take no room.
    filled = _FILLED_CELL.findall(xml)
    columns = max(map(width, {letters for letters, _ in filled}), default=0)
    if columns * max((int(row[:9]) for _, row in filled), default=0) > MAX_SHEET_CELLS:
        raise InputError(
            f"A sheet spans more than the limit of {MAX_SHEET_CELLS:,} cells. Clear any stray cell far from its table."
        )
