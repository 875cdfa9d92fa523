"""A sheet as the page draws it."""

from collections.abc import Callable
from datetime import date, timedelta

from msgspec.structs import replace

from aquascope.core.errors import NoDataError
from aquascope.core.numbers import count
from aquascope.core.value import Value
from aquascope.map_roles.actions import AddPin
from aquascope.map_roles.layers import findings
from aquascope.map_roles.layers.catalogue import SHEETS, SheetName
from aquascope.map_roles.layers.findings import Finding
from aquascope.map_roles.layers.gauges import agencies
from aquascope.map_roles.layers.survey import Survey
from aquascope.map_roles.layers.view import MapView, date_words, first_day, is_day
from aquascope.sources.layers import pictures
from aquascope.sources.layers.floods import WORLD
from aquascope.sources.layers.pictures import Picture, Tiles
from aquascope.sources.layers.status_maps import StatusMap
from aquascope.sources.pack import Pack

MOST_MARKS = 1500
_LAST_GRACE = "2022-07"
_MODIS_YEARS = 2001, 2024


class Mark(Value, frozen=True):
    key: int
    pin: AddPin


class Drawing(Value, frozen=True):
    """`dated` says in words what time it shows. It is empty if there is nothing for the date, and `note` says why."""

    dated: str
    note: str = ""
    credit: str = ""
    marks: tuple[Mark, ...] = ()
    status: StatusMap | None = None
    tiles: Tiles | None = None


def draw(sheet: SheetName, view: MapView, pack: Pack) -> Drawing:
    """Raises, saying why, if its source cannot be reached."""
    whole = sheet in ("gauges", "gauge_floods")
    try:
        drawing = _DRAW[sheet](Survey(replace(view, box=WORLD) if whole else view, pack))
    except NoDataError as reason:
        return Drawing("", str(reason))
    return replace(drawing, credit=drawing.credit or SHEETS[sheet].credit)


def _marks(found: list[Finding]) -> tuple[Mark, ...]:
    """The worst last, so that they lie on top."""
    return tuple(Mark(each.key, each.pin) for each in sorted(found, key=lambda each: (each.severity, each.size)))


def _basins(survey: Survey) -> Drawing:
    return Drawing(date_words(survey.status_map.month), status=survey.status_map)


def _gauges(survey: Survey) -> Drawing:
    when, seen = date_words(survey.gauge_date), survey.statuses
    if not seen:
        raise NoDataError(f"No record at hand covers {when} and the same season in ten other years.")
    marks = _marks([findings.gauge_status(status) for status in seen])
    return Drawing(when, f"{count(len(seen), 'long record')}.", agencies([status.gauge for status in seen]), marks)


def _gauge_floods(survey: Survey) -> Drawing:
    when, (floods, quiet) = date_words(survey.gauge_date), survey.gauge_floods
    checked = [*(flood.gauge for flood in floods), *quiet]
    if not checked:
        raise NoDataError(f"No long record at hand covers {when}.")
    note = f"In flood at {len(floods) or 'none'} of {count(len(checked), 'long record')}."
    return Drawing(when, note, agencies(checked), _marks(list(map(findings.gauge_flood, floods))))


def _forecast(survey: Survey) -> Drawing:
    ahead, seen = survey.ahead, survey.forecasts()
    cut = ahead.cut_short or len(seen) > MOST_MARKS
    note = "Only the strongest are shown; go closer for the rest." if cut else "" if seen else "None in view."
    marks = _marks([findings.forecast(reach, str(ahead.read)) for reach in seen[:MOST_MARKS]])
    return Drawing(f"read on {date_words(ahead.read)}", note, marks=marks)


def _reported(survey: Survey) -> Drawing:
    found = survey.reports(MOST_MARKS + 1)
    cut = "Only the most reported are shown; go closer for the rest." * (len(found) > MOST_MARKS)
    note = cut if found else "None in view."
    return Drawing(date_words(survey.reported.month), note, marks=_marks(found[:MOST_MARKS]))


def _storage(survey: Survey) -> Drawing:
    month = min((survey.view.date or _LAST_GRACE)[:7], _LAST_GRACE)
    # Some of its months start in the middle.
    days = [first_day(month), first_day(month).replace(day=20)]
    tiles, _ = pictures.gibs(pictures.STORAGE, days, survey.pack.transport)
    return Drawing(date_words(month), "These maps end in that month." * (month == _LAST_GRACE), tiles=tiles)


def _modis(survey: Survey) -> Drawing:
    first, last = _MODIS_YEARS
    year = min(max(int((survey.view.date or str(last))[:4]), first), last)
    return Drawing(str(year), tiles=pictures.gibs(pictures.LAND_COVER, [date(year, 1, 1)], survey.pack.transport)[0])


def _daily(picture: Picture, survey: Survey, when: str | None) -> Drawing:
    today = survey.pack.transport.today()
    days = [today - timedelta(back) for back in range(1, 5)]
    if when:
        days = [first_day(when) if is_day(when) else min(first_day(when).replace(day=15), days[1])]
    tiles, day = pictures.gibs(picture, days, survey.pack.transport)
    return Drawing(date_words(day), "One day, not the whole month." * bool(when and not is_day(when)), tiles=tiles)


def _fixed(dated: str, picture: Picture) -> Callable[[Survey], Drawing]:
    return lambda survey: Drawing(dated, tiles=pictures.tiles(picture, survey.pack.transport))


_DRAW: dict[SheetName, Callable[[Survey], Drawing]] = {
    "basins": _basins,
    "gauges": _gauges,
    "forecast": _forecast,
    "gauge_floods": _gauge_floods,
    "reported": _reported,
    "storage": _storage,
    "occurrence": _fixed("1984–2024", pictures.SURFACE_WATER),
    "modis": _modis,
    "worldcover": _fixed("2021", pictures.WORLDCOVER),
    "imerg": lambda survey: _daily(pictures.RAIN, survey, survey.view.date),
    "lines": lambda _: Drawing("present day"),
    "satellite": lambda survey: _daily(pictures.SATELLITE, survey, None),
    "relief": _fixed("present day", pictures.RELIEF),
}
