"""Yearbook tables, with a column for each month, day or year, unfolded to a row for each value."""

import re
from dataclasses import replace

import numpy as np

from aquascope.core.words import fold
from aquascope.tables.headings import TIME_ROLES, heading
from aquascope.tables.layouts import is_unused
from aquascope.tables.outline import mostly
from aquascope.tables.stamps import YEAR_IN_TEXT
from aquascope.tables.table import Column, Table
from aquascope.tables.vocabulary import meanings, month_named

_LIMITS = re.compile(
    r"(?i)limit|guid|standard|criteri|objective|method|\b(who|mcl|mac|lod|loq|lor|mdl|rl|dl|min|max)\b"
)
_MOST_PAGE_ROWS = 20_000
_NUMBERED = re.compile(r"(.*?)[ _.]*(?<!\d)(\d{1,2}|\d{4})")


def unfolded(table: Table) -> Table:
    if not (across := _across(table)):
        return _by_sample(table)
    part, stem, numbers = across
    if part == "month" and (paged := _with_years(table)):
        table, numbers = paged, {place + 1: number for place, number in numbers.items()}
    values = [table.columns[place] for place in numbers]
    rows = np.repeat(np.arange(len(table)), len(values))
    labels = [
        column
        for place, column in enumerate(table.columns)
        if place not in numbers and not is_unused(column)
        if place < min(numbers)
        and (place == 0 or heading(column.said).role in (*TIME_ROLES, "site", "name", "parameter", "unit"))
    ]
    if (
        labels
        and heading(labels[0].said).role in ("", "id", "value")
        and not any(heading(c.said).role in TIME_ROLES for c in labels)
    ):
        labels[0] = replace(labels[0], means=_label_role(labels[0], part))
    key = Column.of(part, [str(number) for number in numbers.values()]).take(
        np.tile(np.arange(len(values)), len(table))
    )
    columns = [
        *(column.take(rows) for column in labels),
        replace(key, means=f"{part} across"),
        _stacked(stem or "value", values),
    ]
    flags = [
        column for column in table.columns if heading(column.said).role == "flag" and _NUMBERED.fullmatch(column.said)
    ]
    if len(flags) == len(values):
        columns.append(_stacked("flag", flags))
    return replace(table, columns=tuple(columns), remarks=(*table.remarks, f"The table has a column for each {part}."))


def _with_years(table: Table) -> Table | None:
    """A yearbook's pages, one under another with titles that differ only in the year, given a column of years."""
    days = table.columns[0]
    if heading(days.said).role != "day" or len(table) > _MOST_PAGE_ROWS or days.heading not in (cells := days.cells()):
        return None
    headings, top = tuple(column.heading for column in table.columns), " ".join(table.notes)
    titles, pages, rows = [top], [], []
    between: list[str] = []
    for row, cell in enumerate(cells):
        if cell.isdecimal() and len(cell) <= 2:
            between = []
            pages.append(len(titles) - 1)
            rows.append(row)
        elif cell == days.heading:
            if table.row(row) != headings:
                return None
            titles.append(" ".join(between))
        elif "summary" not in meanings(cell) or sum(map(bool, table.row(row))) <= 3:
            between += filter(None, table.row(row))
    years = [set(YEAR_IN_TEXT.findall(title)) for title in titles]
    plain = [fold(YEAR_IN_TEXT.sub("", title)) for title in titles]
    if not rows or any(len(own) != 1 for own in years) or any(own not in plain[0] for own in plain):
        return None
    year = Column.of("year", [min(own) for own in years]).take(np.array(pages))
    return replace(table, columns=(year, *table.take(np.array(rows)).columns))


def side_by_side(table: Table) -> list[Table]:
    """Blocks that each start with their own dates or years, as tables of their own."""
    roles = [heading(column.said).role for column in table.columns]
    starts = [0]
    for place, role in enumerate(roles):
        earlier = range(starts[-1], place)
        again = role in ("date", "year") and any(
            table.columns[own].heading == table.columns[place].heading for own in earlier
        )
        dated = (
            role == "date"
            and "date" in roles[starts[-1] : place]
            and roles[place + 1 : place + 2] == ["value"]
            and mostly(table.columns[place].probe(), "D")
        )
        if (
            (again or dated)
            and table.layout in ("Table", "Workbook")
            and any(roles[own] in ("value", "") for own in earlier[1:])
            and place + 1 < len(roles)
        ):
            starts.append(place)
    if len(starts) == 1:
        return [table]
    spans = zip(starts, [*starts[1:], len(roles)], strict=True)
    return [
        replace(table, columns=table.columns[start:end], sheet=f"{table.sheet} block {place}".strip())
        for place, (start, end) in enumerate(spans, 1)
    ]


def _by_sample(table: Table) -> Table:
    """A laboratory's report, with a row for each parameter and a column for each sample."""
    roles = [heading(column.said).role for column in table.columns]
    if roles[0] != "parameter" or "value" in roles or "date" in roles:
        return table
    samples = [
        column
        for column, role in zip(table.columns, roles, strict=True)
        if role in ("", "id", "sample", "site") and not _LIMITS.search(column.said) and mostly(column.probe(), "N")
    ]
    if not samples:
        return table
    labels = [column for column, role in zip(table.columns, roles, strict=True) if role in ("parameter", "unit")]
    names = [column.heading for column in samples]
    key = Column.of("date" if mostly(names, "D") else "sample", names).take(np.tile(np.arange(len(names)), len(table)))
    rows = np.repeat(np.arange(len(table)), len(samples))
    remark = f"The samples are the columns {', '.join(names[:12])}{', …' * (len(names) > 12)}."
    return replace(
        table,
        columns=(*(column.take(rows) for column in labels), key, _stacked("value", samples)),
        remarks=(*table.remarks, remark),
    )


def _across(table: Table) -> tuple[str, str, dict[int, int]] | None:
    """The part of the date that runs across, the words that its headings share, and each column's number."""
    if not table.headed:
        return None
    months = {place: month for place, column in enumerate(table.columns) if (month := month_named(column.said))}
    if len(set(months.values())) == len(months) >= 6:
        return "month", "", months
    initials = "".join(column.said.lower() if len(column.said) == 1 else "_" for column in table.columns)
    if found := re.search("[jeg]fmam[jg][jl]asond", initials):
        return "month", "", {found.start() + month: month + 1 for month in range(12)}
    stems: dict[str, dict[int, int]] = {}
    for place, column in enumerate(table.columns):
        if (found := _NUMBERED.fullmatch(column.said)) and heading(column.said).role != "flag" and found[1] != "column":
            stems.setdefault(found[1], {})[place] = int(found[2])
    roles = {heading(column.said).role for column in table.columns}
    for stem, numbers in stems.items():
        stem = "" if len(stem) < 2 or meanings(stem) & set(TIME_ROLES) else stem
        if sorted(numbers.values()) == list(range(1, 32)) and "day" not in roles and _by_month(table):
            return "day", stem, numbers
        if sorted(numbers.values()) == list(range(1, 13)) and not roles & {"month", "date"} and roles & {"year", "day"}:
            return "month", stem, numbers
        if (
            len(numbers) >= 3
            and all(1700 < year < 2200 for year in numbers.values())
            and "year" not in roles
            and not _has_years(table)
        ):
            return "year", stem, numbers
    return None


def _by_month(table: Table) -> bool:
    """As against a table of 31 numbered gauges."""
    dated = [cells for column in table.columns[:6] if mostly(cells := column.take(slice(31)).probe(), "D")]
    return not dated or all(len(set(re.findall(r"\d+", " ".join(cells)))) < 20 for cells in dated[:1])


def _has_years(table: Table) -> bool:
    return any(re.search(r"\d{4}|\d\D\d+\D\d", cell) for cell in table.columns[0].probe())


def _label_role(column: Column, across: str) -> str:
    cells = column.probe()
    if any(re.search(r"\d{4}", cell) for cell in cells):
        return "year"
    return "day" if across == "month" else "date" if mostly(cells, "D") else "month"


def _stacked(name: str, columns: list[Column]) -> Column:
    """Row by row, so that the values stay in the order of the file."""
    texts = {id(column.text): column.text for column in columns}
    starts = dict(zip(texts, np.cumsum([0, *map(len, texts.values())]).tolist(), strict=False))
    before, ends = (
        np.stack([getattr(column, edge) + starts[id(column.text)] for column in columns], axis=1).ravel()
        for edge in ("before", "ends")
    )
    return Column(name, b"".join(texts.values()), before, ends, columns[0].first_line)
