"""Monthly rain less potential evaporation."""

import math
from typing import NamedTuple

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact
from aquascope.explore.evaporation.estimates import Formula, estimate_evaporation
from aquascope.explore.evaporation.weather import borrowed, dated_record, given_evaporation, has_range, has_temperature
from aquascope.methods.monthly_series import Monthly, monthly_totals
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station


class Balance(NamedTuple):
    """On the months of the rain. There is no `formula` where evaporation was given."""

    months: Monthly
    formula: Formula | None
    limits: tuple[Fact, ...]


def monthly_balance(
    station: Station,
    weather: Station,
    pack: Pack,
    rain: Monthly,
    formula: Formula | None,
    lat: float | None,
    elevation_m: float | None,
) -> Balance:
    """Penman-Monteith is never the default, since a gap in one of its terms shifts it."""
    if station.holds("water_balance") and not (formula and station.holds("precipitation")):
        given = dated_record(station, "water_balance", pack)
        return Balance(Monthly(rain.months, monthly_totals(given.dates, given.values).on(rain.months)), None, ())
    limits: tuple[Fact, ...] = ()
    if weather.holds("evaporation") and not formula:
        lost = given_evaporation(weather, pack)
    elif not formula and not has_temperature(weather):
        raise UnsupportedRecordError("the record has neither evaporation nor temperature, so warming goes unseen")
    elif not formula and lat is None and math.isnan(weather.lat):
        raise UnsupportedRecordError("evaporation from temperature needs the latitude (lat)")
    else:
        formula = formula or ("hargreaves" if has_range(weather) else "thornthwaite")
        lost, _, _, limits = estimate_evaporation(weather, pack, formula, lat, elevation_m)
    balance = rain.values - monthly_totals(lost.dates, lost.values).on(rain.months)
    return Balance(Monthly(rain.months, balance), formula, (*limits, *borrowed(station, weather, lost)))
