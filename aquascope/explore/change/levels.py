"""What the flood tools of this family share: their records, return periods, table and figure."""

from typing import Annotated

import msgspec
import numpy as np

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.core.numbers import exact
from aquascope.core.value import Floats
from aquascope.explore.annual_series import MOST_YEARS, AnnualSeries, annual_series
from aquascope.explore.flood_exhibits import BAND
from aquascope.explore.flood_window import EVERY_YEAR, Window
from aquascope.explore.floods import STANDARD_PERIODS
from aquascope.methods.flood_frequency import Level
from aquascope.methods.registry import RETURN_PERIOD_FACTOR
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

ReturnPeriod = Annotated[float, msgspec.Meta(ge=1.1, le=10_000)]


def check_length(years: int) -> None:
    if years > MOST_YEARS:
        raise InputError(f"The record has {exact(years)} years; the limit is {exact(MOST_YEARS)}.")


def known_floods(
    station: Station, pack: Pack, first_month: int | None = None, window: Window = EVERY_YEAR
) -> AnnualSeries:
    series = annual_series(station, pack, first_month, window)
    check_length(series.years)
    if series.floods.ranged:
        raise UnsupportedRecordError(f"some of the floods at {station.name} are known only as a range")
    return series


def daily_mean_floods(station: Station, pack: Pack, first_month: int | None = None) -> AnnualSeries:
    """From the daily record, even where the gauge has instantaneous peaks too."""
    daily = tuple(holding for holding in station.holdings if holding.variable != "annual_peak")
    return known_floods(msgspec.structs.replace(station, holdings=daily), pack, first_month)


def quoted_periods(design: float, years: int) -> list[float]:
    return sorted({design, *(period for period in STANDARD_PERIODS if period <= RETURN_PERIOD_FACTOR * years)})


def drawn_periods(quoted: list[float]) -> list[float]:
    """The quoted periods, with enough between them for a smooth curve."""
    return sorted({*quoted, *np.geomspace(1.1, quoted[-1], 24)[:-1].tolist()})


def non_exceedance(periods: list[float]) -> Floats:
    return np.array([1 - 1 / period for period in periods])


def as_levels(periods: list[float], rows: Floats) -> tuple[Level, ...]:
    return tuple(Level(period, *row) for period, row in zip(periods, np.maximum(rows, 0).T.tolist(), strict=True))


def curve_figure(
    name: str, title: str, caption: str, y: Axis, label: str, curve: tuple[Level, ...], *points: Series
) -> Figure:
    x, value, lower, upper = zip(*map(msgspec.structs.astuple, curve), strict=True)
    observed = max(height or 0 for series in points for height in series.y)
    # On a short record the upper limit runs away, and would flatten the rest of the figure.
    top = 1.04 * max(min(upper[-1], 2 * value[-1]), observed)
    reach = max(x[-1], *(period or 0 for series in points for period in series.x))
    return Figure(
        name,
        title,
        caption,
        Axis(
            "Return period", "years", "log", tuple(t for t in (1, *STANDARD_PERIODS) if t <= reach), (1, 1.05 * reach)
        ),
        msgspec.structs.replace(y, limits=(0, top)),
        (Series("band", BAND, "main", x, lower, upper), Series("line", label, "main", x, coordinates(value)), *points),
    )
