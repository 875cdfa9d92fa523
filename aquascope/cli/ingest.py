"""What `aquascope ingest` prints and writes."""

import csv
from collections.abc import Iterable
from pathlib import Path

import msgspec
import numpy as np
import typer

from aquascope.cli.reader_flags import Flags
from aquascope.cli.reading import settled_reading
from aquascope.core.errors import InputError
from aquascope.core.numbers import count, quantity
from aquascope.core.records import Upload
from aquascope.tables.reading import Account, Series

_STEPS = {"day": "daily", "month": "monthly", "water_year": "yearly", "irregular": "at irregular times"}
_MOST_SHOWN = 20
_PLAIN = str.maketrans("³²µ", "32u")


def ingest(file: Path, flags: Flags, *, as_json: bool, out: Path | None) -> None:
    reading = settled_reading(file, flags)
    account, upload = reading.account, reading.require()
    if out:
        _save(upload, out)
    if as_json:
        typer.echo(msgspec.json.encode(_numbers(account, upload)))
        return
    for series in account.series[:_MOST_SHOWN]:
        typer.secho(_summary(series, converted=series.variable != series.column or not upload.samples), bold=True)
    if len(account.series) > _MOST_SHOWN:
        typer.echo(f"And {len(account.series) - _MOST_SHOWN:,} more, which --json lists.")
    for title, sentences in (("Understood", upload.understood), ("To check", upload.findings)):
        if sentences:
            typer.echo("\n".join((f"\n{title}", *(f"• {sentence}" for sentence in sentences))))


def _numbers(account: Account, upload: Upload) -> dict[str, object]:
    """The main series is at the top level. Units are in plain letters, as --unit takes them."""
    series = [msgspec.structs.asdict(own) | {"unit": own.unit.translate(_PLAIN)} for own in account.series]
    site = {key: getattr(upload, key) for key in ("station_name", "lat", "lon", "area_km2", "water_year_month")}
    return (
        series[0]
        | site
        | {"layout": account.layout, "series": series, "understood": account.understood, "qa": account.findings}
    )


def _summary(series: Series, *, converted: bool) -> str:
    """Samples stay in the units of their file."""

    def sized(value: float) -> str:
        return quantity(value, series.unit) if converted else f"{quantity(value, '')} {series.unit}".strip()

    text = f"{series.label}: {count(series.count, 'value')}"
    if series.start and series.end:
        text += f", {_STEPS.get(series.step, f'every {series.step}')}, from {series.start} to {series.end}".replace(
            "T", " "
        )
    if series.mean is not None and series.max is not None:
        text += f"; mean {sized(series.mean)}, maximum {sized(series.max)}"
    return f"{text}."


def _save(upload: Upload, path: Path) -> None:
    rows = _sample_rows(upload) if upload.samples else _record_rows(upload)
    try:
        with path.open("x", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
    except OSError as error:
        raise InputError(f"Could not write {path}: {error.strerror}.") from error


def _sample_rows(upload: Upload) -> Iterable[Iterable[object]]:
    def text(cell: str) -> str:
        # A spreadsheet would run it as a formula.
        return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell

    yield "sample", "date", "parameter", "value", "unit", "remark"
    for own in upload.samples:
        yield text(own.sample), own.day, text(own.parameter), own.value, text(own.unit), own.bound


def _record_rows(upload: Upload) -> Iterable[Iterable[object]]:
    if not upload.records:
        raise InputError(f"{upload.name} has no complete day to write.")
    dates = np.unique(np.concatenate([record.dates for record in upload.records.values()]))
    columns: dict[str, list[object]] = {"date": dates.astype(str).tolist()}
    for variable, record in upload.records.items():
        name = variable if variable != "annual_peak" else "peak"
        own = {f"{name} ({record.unit})".removesuffix(" ()"): record.values.tolist()}
        if variable == "annual_peak":
            own |= {"peak_cd": list(record.flags)} if record.flags else {}
            own |= (
                {"peak_low": record.bounds[0].tolist(), "peak_high": record.bounds[1].tolist()} if record.bounds else {}
            )
        for heading, cells in own.items():
            column = np.full(dates.size, "", object)
            column[np.searchsorted(dates, record.dates)] = [cell if cell == cell else "" for cell in cells]
            columns[heading] = column.tolist()
    return [columns.keys(), *zip(*columns.values(), strict=True)]
