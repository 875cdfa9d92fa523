"""A card's record as a CSV file that a spreadsheet opens and AquaScope reads back."""

import csv
import io
import math
import re

from aquascope.core.records import Record
from aquascope.core.unit_system import shown
from aquascope.core.units import column_name
from aquascope.explore.cards import Download
from aquascope.sources.pack import Pack


def download_csv(download: Download, pack: Pack) -> str:
    """In the units being shown. The lines that start with # credit the source."""
    station = pack.station(download.station)
    records = [
        pack.recent(station, variable, download.years) if download.years else pack.record(station, variable)
        for variable in download.variables
    ]
    columns: dict[str, dict[str, str]] = {}
    for record in records:
        columns |= _columns(record)
    terms = pack.terms(station.source)
    notes = [f"{station.name} ({station.id})", records[0].origin.credit, *([terms.attribution] if terms else [])]
    notes += [notice.wording().text for notice in station.notices]
    text = io.StringIO()
    table = csv.writer(text)
    # With no separator in it, a comment stays one cell and needs no quotes, which would hide its #.
    table.writerows(["# " + " ".join(re.sub('[,;"]', " ", note).split())] for note in notes)
    table.writerow(["date", *columns])
    days = sorted({day for column in columns.values() for day in column})
    table.writerows([day, *(column.get(day, "") for column in columns.values())] for day in days)
    return text.getvalue()


def _columns(record: Record) -> dict[str, dict[str, str]]:
    unit, days = shown(record.unit), record.dates.astype(str).tolist()
    values = ("" if math.isnan(value) else f"{unit.of(value):.7g}" for value in record.values.tolist())
    columns = {column_name(record.variable, unit.name): dict(zip(days, values, strict=True))}
    if any(record.flags):
        # A spreadsheet would run a flag that starts with a sign.
        flags = (re.sub(r"^(?=\s*[-+=@])", "'", flag) for flag in record.flags)
        columns["flags"] = dict(zip(days, flags, strict=True))
    return columns
