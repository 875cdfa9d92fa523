"""The one way in for a user's file."""

import re
import sys
from calendar import month_name
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.numbers import count, position, quantity
from aquascope.core.records import Record, Upload, Variable
from aquascope.core.samples import Measurement
from aquascope.core.words import fold, listed
from aquascope.tables.channels import candidates, chosen
from aquascope.tables.crosstab import side_by_side, unfolded
from aquascope.tables.formats import tables_in
from aquascope.tables.frames import frame_table
from aquascope.tables.headings import heading
from aquascope.tables.inquiry import Inquiry, place_of
from aquascope.tables.layouts import laid_out
from aquascope.tables.reading import NO_CHOICES, Account, Choices, Finding, Preview, Reading, Series, UnsettledError
from aquascope.tables.readings import Readings, joined, readings
from aquascope.tables.samples import is_long, parameter_columns, read_samples, summaries
from aquascope.tables.series import build
from aquascope.tables.site import Site, one_site, stated_site
from aquascope.tables.table import NoTableError, Table
from aquascope.tables.time_columns import time_columns
from aquascope.tables.timing import row_times
from aquascope.tables.units import NO_UNIT, fitted, stated_units

MAX_BYTES = 500_000_000

_PREVIEW_ROWS, _PREVIEW_COLUMNS = 8, 12
# A longer table with a parameter of water quality in it is a logger's series, and not a list of samples.
_MOST_VISITS = 20_000
_SAMPLED: tuple[Variable, ...] = (
    "temperature_mean",
    "water_temperature",
    "conductivity",
    "dissolved_oxygen",
    "groundwater_depth",
)


_ALL = "all"
_NUMBERED_SITE = re.compile(r"(?:site|station|gau?ge|well|borehole) ?\d+$")
_MONTHS = "|".join(f"{name}|{name[:3]}" for name in month_name[1:]).lower()
_PERIOD = re.compile(rf"(?<!\d)(?:(?:1[89]|20)\d\d|\d\d?)s?(?!\d)|\b(?:{_MONTHS}|to)\b")


class _Sheet(NamedTuple):
    table: Table
    readings: list[Readings]
    samples: tuple[Measurement, ...] = ()
    samples_lead: bool = False
    water_year_month: int | None = None
    empty: bool = False


def read(name: str, content: object, choices: Choices = NO_CHOICES, expects: Variable | None = None) -> Reading:
    """`content` is a file's bytes or `Path`, pasted text, or a pandas Series or DataFrame.

    `expects` is what a column that names no variable is taken to hold. What cannot be read raises an `InputError`.
    """
    inquiry, tables = Inquiry(choices.given(), expects, []), []
    try:
        tables = [block for table in _tables(name, content, inquiry) for block in side_by_side(laid_out(table))]
        series, upload = _upload(name, _sheets(tables, inquiry), inquiry)
    except NoTableError as error:
        garbled = " If its headings look garbled, save it as UTF-8." * bool(re.search("[\x80-\xff]{4}", str(error)))
        raise InputError(f"{name} cannot be read as a table. {error}{garbled}") from error
    except UnsettledError as error:
        settled = tuple(own for own in inquiry.settled.values() if own.key != error.question.key)
        return Reading(Account(name, *_outward(tables), questions=(error.question,), settled=settled))
    settled = tuple(inquiry.settled.values())
    return Reading(
        Account(name, *_outward(tables), upload.understood, tuple(series), (), settled, tuple(inquiry.findings)), upload
    )


def read_file(path: Path | str, choices: Choices = NO_CHOICES, expects: Variable | None = None) -> Upload:
    """An open question is raised as an `UnsettledError`, which names its flag."""
    return read(Path(path).name, Path(path), choices, expects).require()


def file_content(path: Path) -> bytes:
    """The path `-` is standard input."""
    try:
        if str(path) == "-":
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        _check_size(path.name, size := path.stat().st_size)
        with path.open("rb") as file:
            return file.read(size or MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Could not read {path}: {getattr(error, 'strerror', error)}.") from error


def _check_size(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES // 10**6} MB.")


def _tables(name: str, content: object, inquiry: Inquiry) -> list[Table]:
    if isinstance(content, Path):
        content = file_content(content)
    if not isinstance(content, bytes | bytearray | memoryview | str):
        return [frame_table(content)]
    _check_size(name, len(content))
    tables = tables_in(content.encode(errors="replace") if isinstance(content, str) else bytes(content), inquiry)
    if not (tables := [table for table in tables if len(table)]):
        raise NoTableError("It has no rows of data.")
    return tables


def _outward(tables: list[Table]) -> tuple[str, Preview]:
    if not tables:
        return "Table", Preview()
    table = max(tables, key=len)
    columns = [column for column in table.columns if column.means != "index" or len(table.columns) <= _PREVIEW_COLUMNS][
        :_PREVIEW_COLUMNS
    ]
    rows = (tuple(column.cell(row)[:80] for column in columns) for row in range(min(_PREVIEW_ROWS, len(table))))
    return table.layout, Preview(tuple(column.heading[:80] for column in columns), tuple(rows))


def _sheets(tables: list[Table], inquiry: Inquiry) -> list[_Sheet]:
    names = [table.sheet for table in tables]
    join_all = inquiry.choices.sheet == _ALL and _ALL not in names
    if not join_all and (wanted := inquiry.choices.sheet):
        tables = [tables[place_of(wanted, names, "sheet")]]
        inquiry.settle("sheet", "Which sheet holds the record?", names, tables[0].sheet)
    if len(tables) == 1:
        return [_sheet(tables[0], inquiry)]
    found: dict[int, _Sheet] = {}
    faults = []
    # The longest sheets go first, as they are likeliest to settle the order of the dates.
    for table in sorted(tables, key=len, reverse=True):
        try:
            if (
                len(table) < 10
                and found
                and not any(heading(column.said).role for column in table.columns if table.headed)
            ):
                raise NoTableError("It holds notes.")
            found[names.index(table.sheet)] = _sheet(table, inquiry)
        except NoTableError as error:
            faults.append((table, error))
        except UnsettledError:
            raise
        except InputError as error:
            raise InputError(
                f"In the sheet {table.sheet}: {error} To read another sheet alone, use --sheet."
            ) from error
    if not found:
        raise faults[0][1]
    if faults:
        inquiry.say(
            "Sheets with no record: "
            f"{listed([table.sheet for table, _ in faults[:8]] + ['others'] * (len(faults) > 8))}."
        )
    notes = tuple("\t".join(table.row(row)) for table, _ in faults for row in range(min(len(table), 30)))
    sheets = [
        sheet._replace(table=replace(sheet.table, notes=sheet.table.notes + notes))
        for _, sheet in sorted(found.items())
    ]
    if len(sheets) > 1:
        pairs = list(combinations([own for own in sheets[:300] if not own.empty], 2))
        if any(_rivals(*pair) for pair in pairs):
            inquiry.settle(
                "sheet",
                "The sheets hold different records. Which is wanted?",
                [own.table.sheet for own in sheets],
                None,
            )
        if any(_named_apart(*pair) for pair in pairs):
            options = {_ALL: "All, as one record"} | {own.table.sheet: own.table.sheet for own in sheets}
            question = "The sheets' names could be those of different sites. Which is wanted?"
            inquiry.settle("sheet", question, options, _ALL if join_all else None)
        inquiry.say(f"Joined {len(sheets)} sheets, from {sheets[0].table.sheet} to {sheets[-1].table.sheet}.")
    return sheets


def _named_apart(one: _Sheet, other: _Sheet) -> bool:
    """Whether two sheets of one variable have names that differ by more than a period or a count."""
    names = [fold(own.table.sheet) for own in (one, other)]
    first, second = (name if _NUMBERED_SITE.search(name) else _PERIOD.sub(" ", name).split() for name in names)
    return first != second and any(a.variable == b.variable for a in one.readings for b in other.readings)


def _rivals(one: _Sheet, other: _Sheet) -> bool:
    """Whether two sheets are not parts of one record: they overlap, differ in step or unit, or name two sites."""
    sites = [
        {
            note
            for note in own.table.notes
            if heading(note.partition("\t")[0].partition(":")[0]).role in ("site", "name")
        }
        for own in (one, other)
    ]
    if (one.samples and other.samples and not all(own.table.sheet.isdecimal() for own in (one, other))) or (
        all(sites) and sites[0] != sites[1]
    ):
        return True
    for first in one.readings:
        for second in (own for own in other.readings if own.variable == first.variable):
            times = [own.seconds[~np.isnan(own.values)] for own in (first, second)]
            start, end = max(own.min() for own in times), min(own.max() for own in times)
            shared = sum(int(((own >= start) & (own <= end)).sum()) for own in times)
            alike = (first.precision, first.unit.unit, first.unit.kind, first.name.lower()) == (
                second.precision,
                second.unit.unit,
                second.unit.kind,
                second.name.lower(),
            )
            if not alike or shared > 0.2 * min(own.size for own in times):
                return True
    return False


def _sheet(table: Table, inquiry: Inquiry) -> _Sheet:
    table = unfolded(one_site(table, inquiry))
    if is_long(table):
        return _Sheet(table, [], read_samples(table, inquiry), True)
    sampled = parameter_columns(table) if len(table) <= _MOST_VISITS and not inquiry.choices.column else []
    if not sampled:
        return _series(table, inquiry)
    # Samples may have the day's flow beside them, and a series a reading of pH. The larger part must be read.
    own = [heading(column.said) for column in table.columns]
    series = [said for said in own if said.role == "value" and said.variable not in _SAMPLED]
    lead = len(sampled) >= len(series) + bool(series) or any(said.role == "sample" for said in own)
    aside = Inquiry(inquiry.choices, inquiry.expects, [])
    sheet = _Sheet(table, [], read_samples(table, inquiry), True) if lead else _series(table, inquiry)
    try:
        if not lead:
            return sheet._replace(samples=read_samples(table, aside))
        others = _series(table, aside).readings
        # Two bottles on one day are no series, and a sample's temperature and depth are the water's.
        kept = [
            one
            for one in others
            if np.unique(one.seconds).size == one.seconds.size
            and one.variable not in ("temperature_mean", "groundwater_depth", "value")
        ]
        return sheet._replace(readings=kept)
    except InputError as error:
        if series:
            inquiry.find(Finding("unread", f"Only the {'samples were' if lead else 'series was'} read. {error}"))
        return sheet


def _series(table: Table, inquiry: Inquiry) -> _Sheet:
    inquiry.units = stated_units(inquiry.choices.unit)
    timing = time_columns(table, inquiry)
    found = candidates(table, list(timing.values()))
    peaks = inquiry.choices.variable == "annual_peak" or any(channel.variable == "annual_peak" for channel in found)
    times = row_times(table, timing, inquiry, peaks=peaks)
    if found and not any(channel.column.probe(1) for channel in found):
        if not (table.sheet and found[0].variable):
            raise NoTableError(f"Its column {found[0].name} holds no values.")
        # A sheet laid out for a year that is still to come.
        return _Sheet(table, [readings(table, replace(found[0], unit=NO_UNIT), times, inquiry)], empty=True)
    channels = chosen(table, found, inquiry, yearly=times.days_apart > 200)
    read = [readings(table, channel, times, inquiry) for channel in channels]
    filled = [own for own in read if not np.isnan(own.values).all() or own.bounds is not None]
    if not filled:
        raise NoTableError(f"Its column {channels[0].name} holds no values.")
    for own in read:
        if not any(own is one for one in filled):
            inquiry.find(Finding("gaps", f"{own.name} holds no values."))
    kept = [own for own in filled if inquiry.choices.column or not _accompanies(own, filled[0])]
    return _Sheet(table, kept, water_year_month=times.water_year_month)


def _accompanies(own: Readings, main: Readings) -> bool:
    """The stage of each peak is no record of stage, nor each day's highest flow one of annual peaks."""
    if (main.variable, own.variable) == ("discharge", "annual_peak") and own.precision != "year":
        return bool(np.isnan(own.values).mean() < 0.9)
    return (main.variable, own.variable) == ("annual_peak", "stage")


def _upload(name: str, sheets: list[_Sheet], inquiry: Inquiry) -> tuple[list[Series], Upload]:
    sheets = sorted(sheets, key=lambda sheet: sheet.empty)
    first = sheets[0]
    if first.empty:
        raise NoTableError(f"Its column {first.readings[0].name} holds no values.")
    site = stated_site(first.table.notes)
    month = site.water_year_month or first.water_year_month
    parts: dict[Variable, list[Readings]] = {}
    for sheet in sheets:
        for own in sheet.readings:
            named = [variable for variable, held in parts.items() if held[0].name == own.name]
            for variable in named[:1] if sheet.empty else [own.variable]:
                parts.setdefault(variable, []).append(own)
        for remark in sheet.table.remarks:
            inquiry.say(remark)
    _check_stated_units(parts, inquiry)
    series: list[Series] = []
    records: dict[Variable, Record] = {}
    area = inquiry.choices.area_km2 or site.area_km2
    for variable, pieces in parts.items():
        whole = joined(pieces)
        for km2 in (area, None) if variable == "runoff" and area and "discharge" not in parts else (None,):
            second = variable == "runoff" and "discharge" in records and "discharge" not in parts
            built = build(
                name,
                whole,
                Inquiry(inquiry.choices, None, []) if second else inquiry,
                month,
                km2,
                ranked=first.table.ranked,
            )
            series += [built.series] * (not second)
            month = month or built.water_year_month
            if built.record:
                records[built.record.variable] = built.record
    samples = tuple(result for sheet in sheets for result in sheet.samples)
    series = [*summaries(samples), *series] if first.samples_lead else [*series, *summaries(samples)]
    site = site._replace(area_km2=area, water_year_month=month)
    understood = (
        *_opening(first.table, series[: len(parts)] if not first.samples_lead else [], samples),
        *inquiry.understood,
        *_site_sentences(site),
    )
    if "runoff" in records and "discharge" not in records:
        understood += ("The flow is a depth. State the catchment's area with --area-km2 to have it as a flow too.",)
    findings = tuple(finding.text for finding in inquiry.findings)
    return series, Upload(name, records, samples, understood, findings, *site, layout=first.table.layout)


def _check_stated_units(parts: dict[Variable, list[Readings]], inquiry: Inquiry) -> None:
    """A unit that the user states, and that no column lacks, must not contradict the file."""
    for unit in set(inquiry.units) - inquiry.units_used:
        suited = [
            (own[0], fit)
            for variable, own in parts.items()
            if (fit := fitted(unit, variable)) and fit.unit == own[0].unit.unit
        ]
        if suited and not any(np.isclose(fit.factor, own.unit.factor) for own, fit in suited):
            raise InputError(
                f"The column {suited[0][0].name} has its own unit, {suited[0][0].unit.name}, and that is not "
                f"{unit.name}. If the file is wrong, overrule it with --true-unit."
            )


def _opening(table: Table, series: list[Series], samples: tuple[Measurement, ...]) -> list[str]:
    known = [f"The layout is {table.layout}."] * (table.layout not in ("Table", "JSON", "Workbook"))
    units = [{"none": "", "in": ", in inches"}.get(own.written_unit, f", in {own.written_unit}") for own in series]
    read = [f"{own.label} is read from {own.column}{unit}." for own, unit in zip(series, units, strict=True)]
    if samples:
        read.append(
            f"It holds {count(len(samples), 'result')} from {count(len({own.sample for own in samples}), 'sample')}."
        )
    return known + read


def _site_sentences(site: Site) -> list[str]:
    parts = [
        site.name,
        site.lat is not None and site.lon is not None and f"at {position(site.lat, site.lon)}",
        site.area_km2 and f"draining {quantity(site.area_km2, 'km²')}",
    ]
    said = ", ".join(part for part in parts if isinstance(part, str))
    month = site.water_year_month
    said = f"is {said}".replace("is draining", "drains", 1) if said else ""
    return [f"The site {said}."] * bool(said) + ([f"Water years start in {month_name[month]}."] if month else [])
