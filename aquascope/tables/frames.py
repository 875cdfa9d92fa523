"""A pandas Series or DataFrame as a table, so that it meets the same checks as a file. pandas is not imported."""

import re
from typing import Any

import numpy as np

from aquascope.core.errors import InputError
from aquascope.tables.headings import TIME_ROLES, heading
from aquascope.tables.outline import mostly
from aquascope.tables.table import Column, Table, check_cells
from aquascope.tables.workbook import as_text


def frame_table(frame: Any) -> Table:
    if not hasattr(frame, "iloc"):
        raise InputError("The data must be a Series or DataFrame with dates or years, a file or a station id.")
    if frame.ndim == 1:
        frame = frame.to_frame("value" if frame.name is None else frame.name)
    if frame.empty:
        raise InputError("The table is empty.")
    check_cells(*frame.shape)
    columns = [
        _column(" ".join(map(str, name)) if isinstance(name, tuple) else str(name), cells)
        for name, cells in frame.items()
    ]
    timed = any(heading(column.heading).role in ("date", "year") for column in columns)
    levels = [frame.index.get_level_values(level) for level in range(frame.index.nlevels)]
    index = [own for level in levels if (own := _index(level, timed=timed)) is not None]
    return Table((*index, *columns))


def _index(index: Any, *, timed: bool) -> Column | None:
    column = _column(str(index.name), index.to_series())
    cells = column.probe()
    if index.name is not None and (
        heading(column.heading).role in (*TIME_ROLES, "site") or not (timed or mostly(cells, "N"))
    ):
        return column
    # The row numbers of a sliced frame are no years.
    years = all(re.fullmatch(r"(1\d|2[0-4])\d\d", cell) for cell in cells)
    name = "" if timed else "year" if years else "date" if mostly(cells, "D") else ""
    return Column(name, column.text, column.before, column.ends) if name else None


def _column(name: str, cells: Any) -> Column:
    if cells.dtype.kind == "M" and cells.dt.tz is None:
        return Column.of(name, np.datetime_as_string(cells.to_numpy(), "s").tolist())
    if cells.dtype.kind == "f" and cells.dtype.itemsize < 8:
        cells = cells.astype(str).astype(float)
    return Column.of(name, list(map(as_text, cells.astype(object).where(cells.notna(), None).tolist())))
