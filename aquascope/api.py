"""Any tool from Python, with pandas objects in and out."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeGuard

import msgspec
import numpy as np
import pandas as pd

from aquascope.core.errors import InputError
from aquascope.core.figures import Timeline
from aquascope.core.grades import Grade
from aquascope.core.records import Upload
from aquascope.core.sentences import say
from aquascope.core.unit_system import UnitSystem, shown_in, unit_system
from aquascope.explore.catalogue import find_tool, run_on
from aquascope.explore.files import expected_variable, shared_choices
from aquascope.explore.tool import Result
from aquascope.sources.access import open_pack
from aquascope.tables import NO_CHOICES, Account, Choices, read
from aquascope.tables.rows import read_rows

_SUFFIXES = (".csv", ".tsv", ".txt", ".dat", ".rdb", ".json", ".xlsx", ".xlsm", ".xls", ".ods", ".am", ".xle")


@dataclass(frozen=True)
class Output:
    """`output["name"]` is a field of the result: rows and series as a DataFrame, and a group of numbers as a Series."""

    result: Result
    citations: list[str]
    # What the checks of the user's table found.
    findings: tuple[str, ...] = ()
    units: UnitSystem = field(default_factory=unit_system)

    @property
    def sentences(self) -> list[str]:
        with shown_in(self.units):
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
        return "\n".join((*self.sentences, *self.findings))


@dataclass(frozen=True)
class Ingested:
    """A file as it was read. `run` takes it as its data."""

    account: Account
    upload: Upload

    @property
    def records(self) -> pd.DataFrame:
        """A column for each variable, in SI, with readings within a day made into days."""
        held = self.upload.records.items()
        return pd.DataFrame(
            {name: pd.Series(own.values, pd.DatetimeIndex(own.dates, name="date")) for name, own in held}
        )

    @property
    def samples(self) -> pd.DataFrame:
        return pd.DataFrame([msgspec.structs.asdict(result) for result in self.upload.samples])

    def __str__(self) -> str:
        return "\n".join((*self.upload.understood, *self.upload.findings))


def ingest(
    data: "pd.Series[Any] | pd.DataFrame | Path | str", *, units: str | None = None, **choices: object
) -> Ingested:
    """Read a file, text of several lines, a Series or a DataFrame. `choices` are the flags of `aquascope ingest`."""
    if isinstance(data, str) and "\n" not in data:
        data = Path(data)
    with shown_in(units):
        reading = read(_name(data), data, NO_CHOICES.given(**choices))
    return Ingested(reading.account, reading.require())


def run(
    tool: str,
    data: "pd.Series[Any] | pd.DataFrame | Ingested | Path | str | None" = None,
    *,
    unit: str | None = None,
    units: str | None = None,
    offline: bool = False,
    **arguments: object,
) -> Output:
    """Run a tool on a Series, a DataFrame, a file or a station id. `aquascope tool` lists the tools.

    A table is read as by `ingest`, whose choices can be given here too. An argument that takes rows, such as
    `thresholds`, can be a DataFrame or a file. `units` is `si` or `us`, for the sentences.
    """
    declared = find_tool(tool)
    own = declared.arguments.__struct_fields__
    stated = {key: arguments.pop(key) for key in Choices.__struct_fields__ if key in arguments and key not in own}
    plain = {name: _plain(value) for name, value in arguments.items()}
    with shown_in(units):
        if isinstance(data, Ingested) or data is None or (isinstance(data, str) and not _is_file(data)):
            if unit:
                raise InputError(
                    "unit states the unit of a table. A station's records, and the arguments for it, are in SI."
                )
            if stated:
                raise InputError(f"{min(stated)} says how to read a table, and there is none to read.")
            record = data.upload if isinstance(data, Ingested) else data
        else:
            choices = NO_CHOICES.given(unit=unit, **stated, **shared_choices(plain))
            record = read(
                _name(data), Path(data) if isinstance(data, str) else data, choices, expected_variable(declared, plain)
            ).require()
        result = run_on(declared, record, plain, open_pack(offline))
        return Output(result, declared.citations, record.findings if isinstance(record, Upload) else ())


def _name(data: object) -> str:
    if _is_file(data):
        return Path(data).name
    return "the text" if isinstance(data, str) else "the series" if isinstance(data, pd.Series) else "the table"


def _is_file(value: object) -> TypeGuard[Path | str]:
    return isinstance(value, Path) or (isinstance(value, str) and value.lower().endswith(_SUFFIXES))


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
