"""What the user is looking at, and its date in words."""

from calendar import month_name
from datetime import date

from aquascope.core.errors import InputError
from aquascope.core.geography import Box
from aquascope.core.value import Value
from aquascope.map_roles.actions import LayerName, Status, When


class MapView(Value, frozen=True):
    """With no `date`, each layer is at its latest. `gauge` is the open one, whose record may be in the cache.

    `focus` holds the classes of status that are shown, unless all are.
    """

    box: Box
    date: When | None = None
    layers: tuple[LayerName, ...] = ()
    gauge: str | None = None
    focus: tuple[Status, ...] = ()

    def __post_init__(self) -> None:
        west, south, east, north = self.box
        if not (-180 <= west <= 180 and west <= east <= west + 360 and -90 <= south <= north <= 90):
            raise InputError("A view is given as west, south, east and north, in degrees.")
        if self.date:
            first_day(self.date)


def first_day(when: str) -> date:
    try:
        return date.fromisoformat(f"{when}-01"[:10])
    except ValueError:
        raise InputError(f"{when!r} is not a month or a day of the calendar. Write 1955-08 or 1955-08-19.") from None


def is_day(when: str) -> bool:
    return when.count("-") == 2


def date_words(when: str | date) -> str:
    """As "August 1955" or "19 August 1955"."""
    day = first_day(str(when))
    return f"{f'{day.day} ' * is_day(str(when))}{month_name[day.month]} {day.year}"
