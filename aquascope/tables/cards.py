"""Agency files that are not tables as they stand: USGS WATSTORE cards, NRFA .AM files and Solinst logger XML."""

import html
import re
from dataclasses import replace

from aquascope.core.errors import InputError
from aquascope.core.numbers import count
from aquascope.tables.stamps import stamps
from aquascope.tables.table import Column, NoTableError, Table, columns_of
from aquascope.tables.vocabulary import month_named

_PEAK_CARD = re.compile(r"(?m)^3(.{15})(\d{4})([ \d]{2})([ \d]{2})(.{0,7})(.{0,12})")
_LOG_FIELD = r"<{0}>([^<]*)</{0}>"


def card_table(text: bytes) -> Table | None:
    head = text[:20_000].decode(errors="replace")
    if re.search(r"(?m)^[ZHN]\w{8}", head) and re.search(r"(?m)^3\d{8}[ \d]{7}\d{4}[ \d]{4}", head):
        return _watstore(text.decode(errors="replace"))
    if "[am values]" in head.lower():
        return _annual_maxima(text.decode(errors="replace"))
    if "<Body_xle" in head:
        return _levelogger(text.decode(errors="replace"))
    return None


def _table(layout: str, names: list[str], rows: list[list[str]], notes: list[str], first_line: int = 1) -> Table:
    if not rows:
        raise NoTableError("It has no rows of data.")
    columns = (replace(column, heading=name) for column, name in zip(columns_of(rows, first_line), names, strict=False))
    return Table(tuple(columns), tuple(notes), ",", layout=layout)


def _watstore(text: str) -> Table:
    """Columns as in the PeakFQ manual (Flynn and others, 2006, appendix B)."""
    rows = [
        [site.strip(), f"{year}-{month}-{day}".replace(" ", "0"), flow, ",".join(re.findall(r"B[dm]|\S", codes))]
        for site, year, month, day, flow, codes in _PEAK_CARD.findall(text)
    ]
    notes = []
    if len({row[0] for row in rows}) == 1:
        notes = [f"Station name\t{name.strip()}" for name in re.findall(r"(?m)^N.{15}(.+)", text)]
        for card in re.findall(r"(?m)^H.{15}(\d{13}.*)", text):
            notes.append(f"{card[:2]}°{card[2:4]}'{card[4:6]}\"N {card[6:9]}°{card[9:11]}'{card[11:13]}\"W")
            notes.append(f"Drainage area\t{card[32:39].strip()} sq mi")
    return _table("USGS WATSTORE peaks", ["site", "date", "peak (cfs)", "peak_cd"], rows, [*notes, "Water year\tOct"])


def _annual_maxima(text: str) -> Table:
    parts = re.split(r"(?m)^\W{0,2}\[([A-Za-z ]+)\].*\n", text)
    sections = {
        name.lower(): [line for line in body.split("\n") if line.strip(' ,"')]
        for name, body in zip(parts[1::2], parts[2::2], strict=True)
    }
    rows = [[*line.split(","), ""][:2] for line in sections.get("am values", [])]
    year_type = [line.replace(",", "\t") for line in sections.get("am details", [])]
    first_month = next((month for line in year_type if (month := month_named(line.split("\t")[-1]))), 10)
    if "calendar" in " ".join(year_type).lower():
        first_month, year_type = 1, ["Water year\tJan"]
    line = text.count("\n", 0, text.lower().find("[am values]")) + 2
    table = _table("NRFA annual maxima", ["date", "peak (m3/s)"], rows, year_type, line)
    dates = stamps(table.columns[0])
    # These years are named for their start, and begin at 09:00.
    before_nine = (dates.month == first_month) & (dates.day == 1) & (dates.second > 0) & (dates.second < 9 * 3600)
    years, rejected = dates.year - ((dates.month < first_month) | before_nine), dates.year < 0
    for span in sections.get("am rejected", []):
        if not (ends := re.findall(r"\d{4}", span)):
            raise InputError(f"[AM Rejected] holds {span[:40]!r}, which is not a first and a last year.")
        rejected |= (years >= int(ends[0])) & (years <= int(ends[-1]))
    if not rejected.any():
        return table
    remark = f"Left out {count(int(rejected.sum()), 'peak')} in the water years that the file lists as rejected."
    return replace(table.take(~rejected), remarks=(remark,))


def _levelogger(text: str) -> Table:
    head, _, data = text.partition("<Data>")

    def field(name: str, within: str) -> list[str]:
        return re.findall(_LOG_FIELD.format(name), within)

    columns = {"date": field("Date", data), "time": field("Time", data)}
    for channel, body in re.findall(r"(?s)<Ch(\d)_data_header>(.{0,2000}?)</Ch", head[:20_000]):
        name, unit = (html.unescape("".join(field(tag, body)[:1])).strip() for tag in ("Identification", "Unit"))
        name = {"temperature": "water temperature"}.get(name.lower(), name.lower())
        columns[f"{name} ({unit})"] = field(f"ch{channel}", data)
    if len({len(cells) for cells in columns.values()}) > 1:
        raise InputError("The logger's file is cut short or damaged: some readings lack a date, a time or a channel.")
    keys = {"Location": "Station name", "Latitude": "Latitude", "Longtitude": "Longitude"}
    notes = tuple(f"{key}\t{html.unescape(value)}" for tag, key in keys.items() for value in field(tag, head))
    remark = "Levels are as logged, with no correction for air pressure."
    return Table(
        tuple(Column.of(*own) for own in columns.items()), notes, ",", layout="Solinst Levelogger", remarks=(remark,)
    )
