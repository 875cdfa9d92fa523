"""A file for an argument that takes rows, such as perception thresholds or water-quality objectives."""

import re
from pathlib import Path

import numpy as np

from aquascope.core.errors import InputError
from aquascope.tables.formats import tables_in
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.outline import mostly
from aquascope.tables.reader import file_content
from aquascope.tables.reading import NO_CHOICES, UnsettledError
from aquascope.tables.table import Column, NoTableError, Table
from aquascope.tables.timing import row_times
from aquascope.tables.values import numbers


def read_rows(path: Path | str) -> list[dict[str, str]]:
    """Headings in lower case with underscores, numbers with points and dates as ISO. An empty cell is left out."""
    path, inquiry = Path(path), Inquiry(NO_CHOICES, None, [])
    try:
        table = max(tables_in(file_content(path), inquiry), key=len, default=None)
        if table is None or not table.headed:
            raise NoTableError("It needs a row of column names and at least one row of values.")
        columns = {
            re.sub(r"\W+", "_", own.heading.lower()).strip("_"): _plain(own, table, inquiry) for own in table.columns
        }
    except UnsettledError as error:
        raise InputError(
            f"{path.name} can be read two ways. {error.question.text} Write dates as YYYY-MM-DD, and no separator "
            "of thousands."
        ) from error
    except NoTableError as error:
        raise InputError(f"{path.name} cannot be read as a table. {error}") from error
    rows = (
        {name: cell for name, cell in zip(columns, row, strict=True) if cell}
        for row in zip(*columns.values(), strict=True)
    )
    return [row for row in rows if row and not next(iter(row.values())).startswith("```")]


def _plain(column: Column, table: Table, inquiry: Inquiry) -> list[str]:
    cells = column.cells()
    if mostly(column.probe(), "D"):
        times = row_times(table, {"date": column}, inquiry)
        days = np.datetime_as_string(times.seconds.astype("datetime64[s]"), "D").tolist()
        return [day if dated else cell for day, dated, cell in zip(days, times.dated.tolist(), cells, strict=True)]
    found = numbers(column, table, inquiry, large=True)
    values = zip(found.values.tolist(), found.tag.tolist(), cells, strict=True)
    return [cell if tag else "" if np.isnan(value) else repr(value).removesuffix(".0") for value, tag, cell in values]
