"""What My data shows: how a file was read, and what a tool found in it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

import msgspec
import numpy as np

from aquascope.bridge.attached import CORRECTIONS
from aquascope.bridge.forms import SUFFIX_UNITS, FormField, in_words, naming_fields
from aquascope.core.errors import InputError
from aquascope.core.facts.quality import parameter_unit
from aquascope.core.figures import Axis, Figure, Series, Table, Timeline, coordinates
from aquascope.core.grades import MEANINGS
from aquascope.core.numbers import amount, exact, unit_name
from aquascope.core.records import Upload
from aquascope.core.samples import Measurement
from aquascope.core.sentences import Sentence, distinct, say
from aquascope.core.unit_system import shown
from aquascope.core.value import Value
from aquascope.explore.hydrographs import MOST_DAYS_DRAWN, hydrograph
from aquascope.explore.tool import Result
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.tables import Account, Reading

_MOST_PARAMETERS_DRAWN = 40
_SHOWN_NUMBER = re.compile(r"−?\d{1,3}(,\d{3})*(\.\d+)?")


class Doubt(Value, frozen=True):
    """A question about a file. `alternatives` pairs each answer with its label."""

    key: str
    text: str
    alternatives: tuple[tuple[str, str], ...]
    chosen: str | None


class TableView(Value, frozen=True):
    """The table is ready for tools once `questions` is empty. `settled` and `fields` are what can be corrected."""

    layout: str
    preview: Table
    understood: tuple[str, ...]
    questions: tuple[Doubt, ...]
    settled: tuple[Doubt, ...]
    fields: tuple[FormField, ...]
    findings: tuple[str, ...]
    contents: Table
    figures: tuple[Figure, ...]
    position: tuple[float, float] | None


class ToolView(Value, frozen=True):
    """`tables` pairs each with its CSV text. `series` pairs the name of each computed series with its label."""

    headline: Sentence | None
    grade_meaning: str
    findings: tuple[Sentence, ...]
    limits: tuple[Sentence, ...]
    figures: tuple[Figure, ...]
    tables: tuple[tuple[Table, str], ...]
    series: tuple[tuple[str, str], ...]
    citations: tuple[str, ...]


def table_view(reading: Reading, fields: tuple[FormField, ...], pack: Pack) -> TableView:
    account, upload = reading.account, reading.upload
    asked, settled = (
        tuple(Doubt(q.key, q.text, tuple((each.value, each.label) for each in q.options), q.chosen) for q in questions)
        for questions in (account.questions, account.settled)
    )
    return TableView(
        account.layout,
        Table("The first rows", account.preview.columns, account.preview.rows),
        account.understood,
        asked,
        settled,
        fields,
        tuple(naming_fields(finding.text, CORRECTIONS) for finding in account.findings),
        _contents(account),
        (*_record_figures(upload, pack), *_sample_figures(upload)) if upload else (),
        (upload.lat, upload.lon) if upload and upload.lat is not None and upload.lon is not None else None,
    )


def tool_view(result: Result, citations: Iterable[str]) -> ToolView:
    sentences = [say(fact) for fact in distinct(result.facts)]
    headline, rest = next(iter(sentences), None), sentences[1:]
    series = [name for name, value in msgspec.structs.asdict(result).items() if isinstance(value, Timeline)]
    return ToolView(
        headline,
        MEANINGS[headline.fact.basis.grade] if headline else "",
        tuple(each for each in rest if not each.fact.is_limit),
        tuple(each for each in rest if each.fact.is_limit),
        result.figures,
        tuple((table, _csv(map(_cell, row) for row in (table.columns, *table.rows))) for table in result.tables),
        tuple((name, in_words(name)) for name in series),
        tuple(citations),
    )


def series_csv(series: Timeline) -> str:
    """In the units being shown, which each column's name ends in."""
    names, columns = [], []
    for name, values in series.columns.items():
        stem, _, suffix = name.rpartition("_")
        si = SUFFIX_UNITS.get(suffix, "")
        unit = shown(si)
        names.append(name if unit.name == si else f"{stem}_{unit.name}")
        columns.append(["" if value is None else f"{unit.of(value):.7g}" for value in values])
    return _csv([("date", *names), *zip(map(str, series.dates), *columns, strict=True)])


def _contents(account: Account) -> Table:
    rows = []
    for series in account.series:
        unit = parameter_unit(series.variable, series.unit)
        sizes = ("" if size is None else amount(size, unit) for size in (series.min, series.mean, series.max))
        dates = ((moment or "")[:10] for moment in (series.start, series.end))
        rows.append((series.label, series.column, unit_name(unit), *sizes, exact(series.count), *dates))
    columns = ("Read as", "Column", "Unit", "Lowest", "Mean", "Highest", "Values", "From", "To")
    return Table("What the file holds", columns, tuple(rows))


def _record_figures(upload: Upload, pack: Pack) -> Iterator[Figure]:
    for variable in upload.records:
        # A single value makes no chart.
        with suppress(InputError):
            yield from hydrograph(UPLOAD, upload.name, variable, pack=pack.with_uploads([upload])).figures


def _sample_figures(upload: Upload) -> Iterator[Figure]:
    """The parameters that were measured most often."""
    measured: dict[tuple[str, str], list[Measurement]] = {}
    for result in upload.samples:
        if result.day and result.value is not None and not result.bound:
            measured.setdefault((result.parameter, result.unit), []).append(result)
    counts = Counter({key: len(results) for key, results in measured.items()})
    for (parameter, unit), size in counts.most_common(_MOST_PARAMETERS_DRAWN):
        results = measured[parameter, unit][-MOST_DAYS_DRAWN:]
        days = np.array([result.day for result in results], "datetime64[D]").astype(np.int64)
        which = "The results" if size == len(results) else f"The last {exact(len(results))} results"
        yield Figure(
            f"samples/{parameter}/{unit}",
            parameter,
            f"{which} for {parameter}, leaving out any known only to lie above or below a limit.",
            Axis("Date", scale="time"),
            Axis("Result", parameter_unit(parameter, unit)),
            (Series("points", parameter, "main", coordinates(days), tuple(result.value for result in results)),),
        )


def _cell(text: str) -> str:
    """A number as a spreadsheet reads it, or text that it will not run as a formula."""
    if _SHOWN_NUMBER.fullmatch(text):
        return text.replace(",", "").replace("−", "-")
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _csv(rows: Iterable[Iterable[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
