"""Made-up records for the imitations to serve, in SI units. No real gauge measured these."""

import zlib
from datetime import UTC, date, datetime, timedelta
from functools import cache

import numpy as np

# A record reaches to yesterday, unless a test sets `state["last day"]`.
YESTERDAY = datetime.now(UTC).date() - timedelta(1)
_EPOCH = date(1900, 1, 1)


@cache
def _noise(name):
    draws = np.random.default_rng(zlib.crc32(name.encode())).normal(size=60_000)
    return np.convolve(draws, 0.8 ** np.arange(20))[:60_000] * 0.6


def flows(name, first, last, mean=20.0):
    """Daily flows by date, with a wet and a dry season. A day's flow does not depend on the span asked for."""
    days = np.arange((first - _EPOCH).days, (last - _EPOCH).days + 1)
    values = mean * np.exp(0.5 * _noise(name)[days] + 0.6 * np.cos(2 * np.pi * days / 365.25) - 0.2)
    return dict(zip((np.datetime64(_EPOCH) + days).tolist(), values.round(3).tolist(), strict=True))


def levels(name, first, last, every=30):
    return {day: round(40 + flow / 10, 2) for day, flow in list(flows(name, first, last).items())[::every]}


def peaks(daily, first_month):
    """The date and size of each year's peak, a fifth above its highest daily flow."""
    years = {}
    for day, flow in daily.items():
        year = day.year + (first_month > 1 and day.month >= first_month)
        if year not in years or flow > years[year][0]:
            years[year] = flow, day
    return {year: (day, round(1.2 * flow, 2)) for year, (flow, day) in years.items()}


def last_day(asked):
    return asked.server.state.get("last day", YESTERDAY)


def shuffled(rows):
    rows = list(rows)
    return [rows[place] for place in np.random.default_rng(5).permutation(len(rows)).tolist()]


def between(by_day, first, last):
    first, last = (date.fromisoformat(end) if end not in (None, "..") else None for end in (first, last))
    first, last = first or date.min, last or date.max
    return {day: value for day, value in by_day.items() if first <= day <= last}


def inside(bbox, lat, lon):
    west, south, east, north = map(float, bbox.split(","))
    return west <= lon <= east and south <= lat <= north
