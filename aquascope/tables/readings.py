"""One variable's values in SI with their times, taken from a table."""

import re
from dataclasses import dataclass, replace

import numpy as np

from aquascope.core.numbers import count
from aquascope.core.records import Variable
from aquascope.core.value import Floats, Integers
from aquascope.core.words import fold
from aquascope.tables.channels import Channel
from aquascope.tables.headings import TIME_ROLES, heading
from aquascope.tables.inquiry import Inquiry
from aquascope.tables.peaks import peak_marks
from aquascope.tables.reading import Finding
from aquascope.tables.table import Mask, Offsets, Table
from aquascope.tables.timing import Precision, Times
from aquascope.tables.units import Written, fitted, unit_spelled
from aquascope.tables.values import blank_codes, is_signed, numbers, read_words
from aquascope.tables.vocabulary import meanings

_US_UNITS = ("cfs", "mgd", "gpm", "acre-ft", "acre-ft/day", "ft")
_MOST_STRAYS = 5000


@dataclass(frozen=True)
class Readings:
    """`seconds` are on the file's clock and `instants` in UTC where that is known. `flag` is a place in `flags`.

    A rate or a volume is still to be scaled by its time step. `bounds` holds the lower and upper end of each value.
    """

    name: str
    variable: Variable
    unit: Written
    seconds: Integers
    instants: Integers
    values: Floats
    flags: list[str]
    flag: Offsets
    precision: Precision
    zoned: bool
    closing: bool
    bounds: Floats | None = None

    def take(self, rows: Integers | Mask) -> "Readings":
        if rows.dtype == bool and rows.all():
            return self
        seconds = self.seconds[rows]
        return replace(
            self,
            seconds=seconds,
            instants=self.instants[rows] if self.zoned else seconds,
            values=self.values[rows],
            flag=self.flag[rows],
            bounds=None if self.bounds is None else self.bounds[rows],
        )


def readings(table: Table, channel: Channel, times: Times, inquiry: Inquiry) -> Readings:
    assert channel.variable
    assert channel.unit
    variable, unit = _by_the_year(table, channel, times, inquiry), channel.unit
    own = np.ones(len(table), bool) if channel.rows is None else channel.rows
    dated = times.dated & own
    large = unit.unit in ("m³/s", "") or unit.name in ("mm", "cm")
    column = (
        channel.column
        if channel.rows is None
        else replace(channel.column, ends=np.where(own, channel.column.ends, channel.column.before))
    )
    found = numbers(column, table, inquiry, large=large, us=unit.name in _US_UNITS)
    marks = read_words(found, column, dated, variable, unit, inquiry)
    values = found.values
    blank_codes(values, channel.name, variable, is_signed(variable, unit), table.notes, inquiry)
    _check_undated(table, channel, times, values, inquiry)
    _to_si(values, channel, dated)
    if variable == "annual_peak":
        flags, flag, bounds = peak_marks(table, channel, times, marks, inquiry)
    else:
        if (partial := times.partial & dated & ~np.isnan(values)).any():
            # A well's earliest soundings often have only a year or a month.
            if not variable.startswith("groundwater"):
                raise times.label.fault(int(partial.argmax()), "which is only part of a date")
            left = count(int(partial.sum()), "value")
            inquiry.find(Finding("unread", f"Left out {left} of {channel.name} with only part of a date."))
            dated &= ~times.partial
        (flags, flag), bounds = _flags(channel, marks, values, inquiry), None
    instants = times.seconds if times.offset is None else times.seconds - times.offset * 60
    zoned = times.offset is not None
    return Readings(
        channel.name,
        variable,
        unit,
        times.seconds,
        instants,
        values,
        flags,
        flag,
        times.precision,
        zoned,
        times.closing,
        bounds,
    ).take(dated)


def _by_the_year(table: Table, channel: Channel, times: Times, inquiry: Inquiry) -> Variable:
    """Flows a year or a month apart are peaks if the notes say so. So are a flood tool's unnamed yearly values."""
    assert channel.variable
    assert channel.unit
    # A year's wettest day is not its total.
    if channel.variable == "precipitation" and channel.said.statistic in ("max", "min") and times.days_apart >= 27:
        return inquiry.choices.variable or "value"
    if channel.variable not in ("discharge", "runoff") or channel.unit.unit != "m³/s":
        return "runoff" if channel.variable in ("discharge", "runoff") else channel.variable
    if inquiry.choices.variable:
        return "discharge"
    if channel.said.statistic == "min":
        return "value"
    apart = times.days_apart
    if apart < 27 or channel.said.statistic or channel.unit.kind != "plain":
        return "discharge"
    said = [meanings(note) for note in (table.sheet, *table.notes[:600]) if apart > 200 or not re.search(r"\d", note)]
    maxima = any(own & {"max", "annual_peak"} for own in said) and not any(
        own & {"mean", "min"} and not own & {"max"} for own in said
    )
    unnamed = not channel.said.variable and times.precision == "year" and inquiry.expects == "discharge"
    return "annual_peak" if maxima or (unnamed and not any(own & {"mean", "min"} for own in said)) else "discharge"


def _check_undated(table: Table, channel: Channel, times: Times, values: Floats, inquiry: Inquiry) -> None:
    """A number with no date is an error, unless its row is plainly a total or a note."""
    if times.dated.all():
        return
    last = len(table) - int(times.dated[::-1].argmax())
    label, passed = times.label, 0
    filled = (channel.column.ends - channel.column.before > 1) & ~times.dated
    for row in np.flatnonzero(filled)[:_MOST_STRAYS].tolist():
        written, cell = label.cell(row), channel.column.cell(row)
        if np.isnan(values[row]):
            headed = row < last and heading(written).role in TIME_ROLES and re.search(r"[^\W\d]", cell)
            if headed and fold(cell) not in fold(channel.column.heading):
                raise channel.column.fault(
                    row, "which starts a second table. Save each table in a file or sheet of its own"
                )
            continue
        cells = table.row(row)
        summary = any("summary" in meanings(own) and not own[:1].isdigit() for own in cells[:3] if own)
        note = (row >= last or not times.dated[:row].any()) and not any(
            own[:1].isdigit() for own in (written, cells[0]) if own != cell
        )
        repeated = heading(cells[0]).role in TIME_ROLES or cells[0].startswith("#")
        # Yearbooks fill 30 February with a zero.
        filler = values[row] == 0 and any(column.means.endswith(" across") for column in table.columns)
        if not (summary or note or repeated or filler):
            raise label.fault(row, f"which is not a date, beside the value {cell}")
        passed += not filler
    if passed:
        inquiry.say(f"Passed over {count(passed, 'undated number')} among totals or notes.")


def _to_si(values: Floats, channel: Channel, dated: Mask) -> None:
    unit = channel.unit
    assert channel.variable
    assert unit
    factors, offsets = np.array([unit.factor]), np.array([unit.offset])
    if channel.units:
        names, which = channel.units.labels()
        factors, offsets = np.full(len(names), unit.factor), np.full(len(names), unit.offset)
        used = np.flatnonzero(np.bincount(which[dated & ~np.isnan(values)])).tolist()
        for place in used if len(used) > 1 else ():
            own = (spelled := unit_spelled(names[place])) and fitted(spelled, channel.variable)
            if names[place] and not (own and (own.unit, own.kind, own.period) == (unit.unit, unit.kind, unit.period)):
                raise channel.units.fault(int((which == place).argmax()), f"which cannot be converted like {unit.name}")
            factors[place], offsets[place] = (own or unit).factor, (own or unit).offset
        factors, offsets = factors[which], offsets[which]
    values *= factors
    values += offsets


def _flags(channel: Channel, marks: dict[str, Integers], values: Floats, inquiry: Inquiry) -> tuple[list[str], Offsets]:
    flags, flag = channel.flags.labels() if channel.flags else ([""], np.zeros(values.size, np.int32))
    for place, name in enumerate(flags[:200]):
        if meanings(name) == {"rejected"} and (rows := (flag == place) & ~np.isnan(values)).any():
            values[rows] = np.nan
            inquiry.find(
                Finding("flags", f"Left out {count(int(rows.sum()), 'value')} of {channel.name} flagged {name!r}.")
            )
    for mark, marked in marks.items():
        flag[marked] = len(flags)
        flags.append(mark)
        inquiry.find(
            Finding("flags", f"{channel.name} has {count(marked.size, 'value')} marked {mark!r}, taken as written.")
        )
    return [name[:40] for name in flags], flag


def joined(parts: list[Readings]) -> Readings:
    """The parts of one record, from several sheets."""
    if len(parts) == 1:
        return parts[0]
    starts = np.cumsum([0, *(len(part.flags) for part in parts)]).tolist()
    unbounded = all(part.bounds is None for part in parts)
    return replace(
        parts[0],
        seconds=np.concatenate([part.seconds for part in parts]),
        instants=np.concatenate([part.instants for part in parts]),
        values=np.concatenate([part.values for part in parts]),
        flags=[name for part in parts for name in part.flags],
        flag=np.concatenate([part.flag + start for part, start in zip(parts, starts, strict=False)]),
        zoned=any(part.zoned for part in parts),
        bounds=None
        if unbounded
        else np.concatenate([np.full((p.values.size, 2), np.nan) if p.bounds is None else p.bounds for p in parts]),
    )
