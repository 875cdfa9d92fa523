"""What a file says of its site, in its notes and in columns that never change."""

import re
from dataclasses import replace
from typing import NamedTuple

from aquascope.core.units import KM2_PER_SQUARE_MILE
from aquascope.tables.headings import heading
from aquascope.tables.inquiry import Inquiry, place_of
from aquascope.tables.layouts import is_unused
from aquascope.tables.outline import kind
from aquascope.tables.table import Table
from aquascope.tables.vocabulary import meanings, month_named

_DECIMAL = r"\d{1,3}(?:[.,]\d+)?"
_ANGLE = re.compile(
    rf"(?P<sign>[-−])?(?<![\d.])(?P<degrees>{_DECIMAL})(?!\d)\s*(?P<mark>[°º]|deg\w*)?\s*"
    rf"(?:(?P<minutes>{_DECIMAL})\s*['′’]\s*(?:(?P<seconds>{_DECIMAL})\s*(?:\"|″|'')?)?)?\s*"  # noqa: RUF001
    r"(?:(?P<side>[NSEWO])(?:orth|outh|ast|est)?\b)?"
)
_AREA_UNITS = {
    r"km ?(?:\^?2|²)|sq\.? ?km|square kilomet|км": 1.0,
    r"mi ?(?:\^?2|²)|sq\.? ?mi|square mile": KM2_PER_SQUARE_MILE,
    r"\bha\b|hectare": 0.01,
}
_NEXT_KEY = re.compile(r"\s+(?=\w+=)|(?<=[\d²])[;\t] ?(?=[^\W\d][\w ()]*:)")
_OTHER_AREA = re.compile(r"(?i)lake|reservoir|irrigat|urban|forest|glaci|cross|wetted")
_WATER_YEAR = re.compile(
    r"(?i)(?:water|hydrologic\w*)[ _]year\W+(?:(?:start|begin)\w*\W+(?:in |on )?)?(?:1\w* )?([^\W\d]+)"
)


class Site(NamedTuple):
    name: str | None = None
    lat: float | None = None
    lon: float | None = None
    area_km2: float | None = None
    water_year_month: int | None = None


def one_site(table: Table, inquiry: Inquiry) -> Table:
    """The rows of the chosen site, with whatever they all share added to the notes."""
    for column in sorted(table.columns, key=lambda own: heading(own.said).role == "name"):
        if heading(column.said).role in ("site", "name") and not _holds_values(column.probe()):
            labels, which = column.labels()
            dated = _dated_sites(table, labels, which.tolist()) if len(labels) > 1 else labels
            if len(sites := [label for label in dated if label]) > 1:
                wanted = inquiry.choices.site
                chosen = wanted and sites[place_of(wanted, sites, "site", numbered=False)]
                chosen = inquiry.settle(
                    "site", f"The column {column.heading} names {len(sites):,} sites. Which is wanted?", sites, chosen
                )
                # A site may be written only on its first row.
                if "" in dated:
                    for row in (which == labels.index("")).nonzero()[0].tolist():
                        which[row] = which[max(row - 1, 0)]
                table = replace(
                    table.take(which == labels.index(chosen)),
                    remarks=(*table.remarks, f"Only the site {chosen} is read."),
                )
                break
    shared = [
        f"{column.said}\t{cells[0]}"
        for column in table.columns
        if not is_unused(column) and len(set(cells := column.probe())) == 1
        if heading(column.said).role in ("site", "name", "lat", "lon", "area")
        or (len(cells) > 2 and kind(cells[0]) == "T" and heading(column.said).role != "flag")
    ]
    return replace(table, notes=(*table.notes, *shared))


def _holds_values(cells: list[str]) -> bool:
    """A column headed Gauge 1 or Well 7 may hold that site's readings."""
    numbers = [cell for cell in cells if kind(cell) == "N"]
    return any(re.search(r"[.,]\d*[1-9]", cell) for cell in numbers) and len(set(numbers)) > 3


def _dated_sites(table: Table, labels: list[str], which: list[int]) -> list[str]:
    """A footer or a repeated heading names no site."""
    firsts = dict(zip(reversed(which), range(len(which) - 1, -1, -1), strict=True))
    lasts = dict(zip(which, range(len(which)), strict=True))
    return [
        label
        for place, label in enumerate(labels)
        if place > 500
        or (
            "summary" not in meanings(label)
            and any(
                kind(cell) in "DN" for row in (firsts[place], lasts[place]) for cell in table.row(row) if cell != label
            )
        )
    ]


def stated_site(notes: tuple[str, ...]) -> Site:
    found: dict[str, float] = {}
    names, month = [], None
    for note in (part for line in notes[:600] for part in _NEXT_KEY.split(line)):
        key, value = [*re.split(r"\s*[:=\t]\s*", note, maxsplit=1), ""][:2]
        role = heading(key).role
        if (
            role in ("name", "site")
            and re.search(r"[^\W\d]{3}", value)
            and "id" not in meanings(key)
            and "\t" not in value
        ):
            names.append((role != "name", value.strip()))
        if "area" in meanings(note) and not _OTHER_AREA.search(note) and (area := _area(note)):
            found.setdefault("area", area)
        if water_year := _WATER_YEAR.search(note):
            month = month or month_named(water_year[1])
        after = 0
        for angle in _ANGLE.finditer(note):
            named = meanings(note[after : angle.start()]) & {"lat", "lon"}
            sided = angle["side"] and angle["mark"]
            if sided or (len(named) == 1 and not note[angle.end() :][:1].isdigit()):
                found.setdefault(("lat" if angle["side"] in "NS" else "lon") if sided else min(named), _degrees(angle))
            after = angle.end()
    lat, lon = found.get("lat"), found.get("lon")
    # Loggers write 0, 0 for a position that was never set.
    placed = lat is not None and lon is not None and abs(lat) <= 90 and abs(lon) <= 180 and bool(lat or lon)
    name = min(names, key=lambda own: own[0])[1][:120] if names else None
    return Site(name, lat if placed else None, lon if placed else None, found.get("area"), month)


def _degrees(angle: re.Match[str]) -> float:
    parts = (float((angle[part] or "0").replace(",", ".")) for part in ("degrees", "minutes", "seconds"))
    size = sum(part / 60**place for place, part in enumerate(parts))
    return round(-size if angle["sign"] or angle["side"] in ("S", "W", "O") else size, 6)


def _area(note: str) -> float | None:
    for pattern, km2 in _AREA_UNITS.items():
        bare, units = re.subn(f"(?i){pattern}", " ", note)
        numbers = re.findall(r"\d(?:[\d.,' ]*\d)?", re.sub(r"(?<=\d)\t(?=\d{3}\b)", ",", bare))
        # 1.234 km² may be a brook or a river.
        if units and len(numbers) == 1 and not re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", written := numbers[0]):
            written = re.sub(r"[' ]|,(?=\d{3}(\D|$))|\.(?=\d{3},)", "", written).replace(",", ".")
            area = float(written) * km2 if written.count(".") < 2 else 0
            return area if 0 < area <= 1e7 else None
    return None
