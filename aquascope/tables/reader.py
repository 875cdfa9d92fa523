"""The one way in for a user's file."""

import csv
from pathlib import Path

from aquascope.core.errors import InputError
from aquascope.core.records import VARIABLES, Upload, Variable
from aquascope.tables.csv_file import named_columns
from aquascope.tables.reading import NO_CHOICES, Account, Choices, Option, Preview, Question, Reading, Series
from aquascope.tables.upload import read_table

MAX_BYTES = 500_000_000


def read(name: str, content: bytes | str, choices: Choices = NO_CHOICES, expects: Variable | None = None) -> Reading:
    """A file's bytes, or pasted text. `expects` is what a column that names no variable is taken to hold."""
    text = content if isinstance(content, str) else content.decode("utf-8-sig")
    names, *rows = filter(None, csv.reader(text.splitlines()))
    preview = Preview(tuple(names), tuple(map(tuple, rows[:8])))
    columns = named_columns(names, [list(cells) for cells in zip(*rows, strict=True)])
    try:
        upload = read_table(name, columns, choices.variable or expects or "discharge", choices.unit)
    except InputError as error:
        if "--unit" not in str(error):
            raise
        units = tuple(Option(unit, unit) for unit in ("m3/s", "l/s", "cfs"))
        return Reading(Account(name, "Table", preview, questions=(Question("unit", "What is the unit?", units),)))
    series = tuple(
        Series(
            *(key, key, VARIABLES[key].name, held.unit, held.unit, held.step, held.dates.size, held.dates.size),
            *(str(held.dates[0]), str(held.dates[-1])),
            *(float(held.values.mean()), float(held.values.min()), float(held.values.max())),
        )
        for key, held in upload.records.items()
    )
    return Reading(Account(name, "Table", preview, series=series), upload)


def read_file(path: Path | str, choices: Choices = NO_CHOICES, expects: Variable | None = None) -> Upload:
    """An open question is raised as an `UnsettledError`, which names its flag."""
    return read(Path(path).name, file_content(Path(path)), choices, expects).require()


def file_content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Could not read {path}: {error.strerror}.") from error
