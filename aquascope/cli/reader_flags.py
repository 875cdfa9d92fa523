"""The reader's flags, for any command that takes a file. This module is light, so that `--help` stays quick."""

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from typing import Annotated, Any

import typer

# Each is a field of `tables.Choices`, with its placeholder and help.
FLAGS = {
    "unit": ("UNIT", "The unit, where the file gives none: m3/s, l/s, cfs, ML/day, mm, ft, F and others."),
    "true_unit": ("UNIT", "The main column's unit, where the one in the file is wrong."),
    "column": ("NAME", "The one column of values to read, by name or number."),
    "variable": ("NAME", "What the values are: discharge, annual_peak, stage, precipitation and others."),
    "date_order": ("dmy|mdy|ymd", "The order of a date such as 01/02/2001."),
    "decimal": ("point|comma", "The decimal mark, where 1,234 could be either."),
    "date_column": ("NAME", "The column of dates, by name or number."),
    "sheet": ("NAME", "The one sheet of a workbook to read."),
    "site": ("ID", "The site to read, from a file of several."),
    "repeats": ("first|last|mean|max", "The value to keep where a time has several."),
    "missing": ("A,B", "More numbers that mark a gap."),
    "area_km2": ("NUMBER", "The catchment area, which turns mm/day into a flow."),
    "utc_offset": ("HOURS", "The clock whose midnights divide zoned times into days."),
}

Flags = Mapping[str, str | None]


def with_reader_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Put under `@app.command()`. The command takes `reader: Flags`, and hands it to `cli.reading.read_data`."""
    signature = inspect.signature(command)
    own = [parameter for parameter in signature.parameters.values() if parameter.name != "reader"]
    added = {f"reader_{key}": key for key in FLAGS if key not in signature.parameters}

    @wraps(command)
    def run(**given: Any) -> None:
        reader = {key: given.pop(name) for name, key in added.items()}
        command(**given, reader=reader)

    options = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=_option(key))
        for name, key in added.items()
    ]
    run.__signature__ = signature.replace(parameters=[*own, *options])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *options)}
    return run


def _option(key: str) -> object:
    placeholder, note = FLAGS[key]
    return Annotated[str | None, typer.Option(f"--{key.replace('_', '-')}", metavar=placeholder, help=note)]
