"""Any tool from Python, with pandas objects in and out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeGuard

import msgspec
import numpy as np
import pandas as pd

from aquascope.core.errors import InputError
from aquascope.core.figures import Timeline
from aquascope.core.grades import Grade
from aquascope.core.records import Upload, Variable
from aquascope.core.sentences import say
from aquascope.explore.catalogue import find_tool, run_on
from aquascope.explore.tool import Result
from aquascope.tables import NO_CHOICES, Choices
from aquascope.tables.csv_file import Columns, named_columns, read_csv, read_rows
from aquascope.tables.upload import COLUMNS, read_table

_TIMES = {"date", "year", "water_year"}


@dataclass(frozen=True)
class Output:
    """`output["name"]` is a field of the result: rows and series as a DataFrame, and a group of numbers as a Series."""

    result: Result
    citations: list[str]

    @property
    def sentences(self) -> list[str]:
        return [say(fact).text for fact in self.result.facts]

    @property
    def grade(self) -> Grade:
        return self.result.facts[0].basis.grade if self.result.facts else "established"

    def keys(self) -> list[str]:
        return [name for name in self.result.__struct_fields__ if name not in Result.__struct_fields__]

    def __getitem__(self, name: str) -> Any:
        names = self.keys()
        if name not in names:
            raise KeyError(f"The result has no {name}. " + (f"It has {', '.join(names)}." if names else str(self)))
        value = getattr(self.result, name)
        if isinstance(value, Timeline):
            return pd.DataFrame(value.columns, index=pd.DatetimeIndex(value.dates, name="date"), dtype=float)
        if isinstance(value, tuple) and all(isinstance(row, msgspec.Struct) for row in value):
            return pd.DataFrame([msgspec.to_builtins(row) for row in value])
        if isinstance(value, msgspec.Struct):
            return pd.Series(msgspec.to_builtins(value), name=name)
        return value

    def __str__(self) -> str:
        return "\n".join(self.sentences)


def run(
    tool: str,
    data: "pd.Series[Any] | pd.DataFrame | Path | str | None" = None,
    *,
    unit: str | None = None,
    **arguments: object,
) -> Output:
    """Run a tool on a Series, a DataFrame, a CSV file or a station id. `aquascope tool` lists the tools.

    A Series or DataFrame is indexed by date or by year, or has a `date` or `year` column. Its columns are named
    as in a CSV file. An argument that takes rows, such as `thresholds`, can be a DataFrame or a CSV file.
    """
    declared = find_tool(tool)
    unclear = isinstance(data, pd.Series) and str(data.name).lower() not in (*COLUMNS, "value", "none")
    if unclear and declared.reads == "groundwater_level" and "depth" not in arguments:
        raise InputError("Head and depth to water have opposite signs. Name the Series level_m or depth_m.")
    plain = {name: _plain(value) for name, value in arguments.items()}
    return Output(run_on(declared, _upload(data, declared.reads, unit), plain), declared.citations)


def read_frame(
    frame: "pd.Series[Any] | pd.DataFrame",
    name: str = "the table",
    choices: Choices = NO_CHOICES,
    expects: Variable | None = None,
) -> Upload:
    """A Series or DataFrame, read as a file would be."""
    return read_table(name, _columns(pd.DataFrame(frame)), choices.variable or expects or "discharge", choices.unit)


def _upload(
    data: "pd.Series[Any] | pd.DataFrame | Path | str | None", reads: Variable, unit: str | None
) -> Upload | str | None:
    if isinstance(data, pd.Series):
        name = str(data.name).lower()
        return read_table("the series", _columns(data.to_frame(name if name in COLUMNS else "value")), reads, unit)
    if isinstance(data, pd.DataFrame):
        return read_table("the table", _columns(data), reads, unit)
    if _is_file(data):
        return read_table(Path(data).name, read_csv(Path(data)), reads, unit)
    if not isinstance(data, str | None):
        raise InputError("The data must be a Series or DataFrame with dates or years, a CSV file or a station id.")
    if unit:
        raise InputError("unit states the unit of a table. A station's records, and the arguments for it, are in SI.")
    return data


def _is_file(value: object) -> TypeGuard[Path | str]:
    return isinstance(value, Path) or (isinstance(value, str) and value.lower().endswith(".csv"))


def _columns(frame: pd.DataFrame) -> Columns:
    """As text, so that a frame meets the same checks as a file."""
    if frame.empty:
        raise InputError("The table is empty.")
    if not _TIMES & {str(name).lower() for name in frame.columns}:
        frame = frame.assign(**_index_as_time(frame.index))
    return named_columns([str(name) for name in frame.columns], [_text(column) for _, column in frame.items()])


def _index_as_time(index: "pd.Index[Any]") -> "dict[str, pd.Index[Any]]":
    if isinstance(index, pd.PeriodIndex):
        return {"year": index.year} if index.freqstr.startswith("Y") else {"date": index.to_timestamp()}
    if isinstance(index, pd.DatetimeIndex):
        return {"date": index}
    # The row numbers of a sliced frame are no years.
    if str(index.name).lower() not in _TIMES and index.astype(str).str.fullmatch(r"(1\d|2[0-4])\d\d(\.0)?").all():
        return {"year": index}
    if index.name:
        return {str(index.name): index}
    return {"date": index} if index.inferred_type in ("date", "string") and str(index[0])[:4].isdigit() else {}


def _text(column: "pd.Series[Any]") -> list[str]:
    if isinstance(column.dtype, pd.DatetimeTZDtype):
        column = column.dt.tz_localize(None)
    return column.astype(str).where(column.notna(), "").str.strip().tolist()


def _plain(value: object) -> object:
    if _is_file(value):
        return read_rows(value)
    if isinstance(value, pd.Timestamp):
        return value.date()
    if isinstance(value, pd.Series | pd.DataFrame) and isinstance(value.index, pd.DatetimeIndex):
        value = pd.DataFrame(value).reset_index(names="date")
    if isinstance(value, pd.DataFrame):
        value = value.apply(lambda cells: cells.dt.date if cells.dtype.kind == "M" else cells)
        return [{name: cell for name, cell in row.items() if pd.notna(cell)} for row in value.to_dict("records")]
    return value.tolist() if isinstance(value, np.ndarray | np.generic | pd.Series) else value
