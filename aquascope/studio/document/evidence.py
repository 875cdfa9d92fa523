"""The data that a study rests on, as its documents describe them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from aquascope.core.figures import Table
from aquascope.core.numbers import count, exact, number
from aquascope.core.records import VARIABLES, Record, Upload, user_origin
from aquascope.core.samples import Measurement
from aquascope.core.words import listed
from aquascope.sources.pack import UPLOAD
from aquascope.sources.stations import Sampled, Station
from aquascope.study.inputs import Input
from aquascope.study.runs import StepRun

_MOST_CODES = 5
_STEPS = {"day": ("D", "day"), "month": ("M", "month")}


class Held(NamedTuple):
    """A record or a set of samples, and the sheet of the workbook that holds it."""

    station: str
    subject: str
    what: str
    credit: str
    content: Record | tuple[Measurement, ...]
    sheet: str = ""


class Evidence(NamedTuple):
    """`held` is of the stations that the steps name. `others` counts the further records read, such as donors'."""

    held: list[Held]
    uploads: list[Upload]
    stations: list[Station]
    others: int


def evidence(inputs: Sequence[Input], runs: Iterable[StepRun]) -> Evidence:
    named = {name for run in runs for name in _stations_named(run)}
    held: list[Held] = []
    uploads, stations, others = [], {}, 0
    for read in inputs:
        kind, _, arguments = read.call.removesuffix(")").partition("(")
        station = f"{UPLOAD}/{arguments}" if kind == UPLOAD else arguments.partition(", ")[0]
        if read.error or kind not in (UPLOAD, "record", "sampled", "station"):
            continue
        if station not in named and kind != UPLOAD:
            others += kind == "record"
            continue
        match read.value():
            case Station() as found:
                stations[station] = found
            case Record() as record if record.dates.size:
                held.append(_record(station, record))
            case Upload() as upload:
                uploads.append(upload)
                held += [_record(station, record) for record in upload.records.values() if record.dates.size]
                if upload.samples:
                    held.append(Held(station, upload.name, "Samples", user_origin(upload.name).credit, upload.samples))
            case Sampled(measurements, origin) if measurements and all(
                each.station != station or each.what != "Samples" for each in held
            ):
                held.append(Held(station, stations[station].name, "Samples", origin.credit, measurements))
    numbered = [each._replace(sheet=f"Record {place}") for place, each in enumerate(held, 1)]
    return Evidence(numbered, uploads, [each for each in stations.values() if each.source != UPLOAD], others)


def _stations_named(run: StepRun) -> Iterator[str]:
    arguments = run.step.arguments
    yield f"{arguments.get('source')}/{arguments.get('station_id')}"
    for value in arguments.values():
        yield from (each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str))


def _record(station: str, record: Record) -> Held:
    return Held(station, record.subject, VARIABLES[record.variable].name, record.origin.credit, record)


def quality_notes(held: Sequence[Held]) -> Iterator[str]:
    """What the agency says of its own values."""
    for each in held:
        if not isinstance(record := each.content, Record):
            continue
        name = f"{each.what} at {each.subject}"
        if codes := Counter(filter(None, record.flags)).most_common():
            common = listed([f"“{code}” on {count(values, 'value')}" for code, values in codes[:_MOST_CODES]])
            yield f"{name} carries quality codes{', most often' * (len(codes) > _MOST_CODES)}: {common}."
        if record.left_out:
            yield f"{name} leaves out {count(len(record.left_out), 'value')} that the agency marks as bad."


def records_table(held: Sequence[Held]) -> Table:
    columns = ("Record", "Place", "From", "To", "Values", "Complete", "Longest gap", "Sheet")
    rows = tuple((each.what, each.subject, *_coverage(each.content), each.sheet) for each in held)
    told = [place for place in range(len(columns)) if any(row[place] != "–" for row in rows)]
    head, *body = (tuple(row[place] for place in told) for row in (columns, *rows))
    return Table("The records read, and the sheet of the workbook that holds each", head, tuple(body))


def _coverage(content: Record | tuple[Measurement, ...]) -> tuple[str, ...]:
    if not isinstance(content, Record):
        days = sorted(each.day.isoformat() for each in content if each.day) or ["–"]
        return days[0], days[-1], exact(len(content)), "–", "–"
    if content.step not in _STEPS:
        dates = content.dates.astype("datetime64[Y]" if content.step == "water_year" else "datetime64[D]")
        first, last = map(str, dates[[0, -1]])
        return first, last, exact(dates.size), "–", "–"
    code, step = _STEPS[content.step]
    times = content.dates.astype(f"datetime64[{code}]")
    strides = np.diff(times.astype(np.int64))
    gap = int(strides.max(initial=1)) - 1
    # Rounded down, so that only a record with no gap reads 100 %.
    complete = f"{number(1000 * times.size // (int(strides.sum()) + 1) / 10)} %"
    return str(times[0]), str(times[-1]), exact(times.size), complete, count(gap, step) if gap else "None"
