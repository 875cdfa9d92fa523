"""The coefficients and stage lengths for a crop at a site, from the user or from FAO-56."""

from difflib import get_close_matches

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Days, Floats
from aquascope.core.words import fold, listed
from aquascope.explore.evaporation.weather import Weather, first_of
from aquascope.methods.evaporation.crops import Coefficients, Crop, CropCalendar, StageDays, adjusted_kc, crops
from aquascope.methods.evaporation.demand import month_values
from aquascope.methods.evaporation.penman_monteith import TYPICAL_WIND_M_S, saturation_pressure

_OTHER_NAMES = {"corn": "maize", "peanut": "groundnut", "canola": "rapeseed", "lucerne": "alfalfa"}
_SUB_HUMID_RH_MIN = 45.0


def find_crop(name: str) -> str | None:
    """The table's name for a crop, written in any case and number."""

    def stem(words: str) -> str:
        return fold(words).replace(" ", "").removesuffix("s").removesuffix("e")

    names = {crop: crop for crop in crops()} | _OTHER_NAMES
    return next((crop for written, crop in names.items() if stem(written) == stem(name)), None)


def unknown_crop(name: str) -> InputError:
    word = fold(name)
    near = [crop for crop in crops() if word and word in crop] or get_close_matches(word, crops(), cutoff=0.7)
    choices = listed(near or list(crops()), "or")
    return InputError(f"There is no crop called {name!r}. Choose {choices}, or give both kc and stage_days.")


def choose_calendar(name: str, crop: Crop, month: int, southern: bool, region: str | None) -> CropCalendar:
    """FAO-56's months are nearly all northern, so a southern planting is matched half a year away."""
    if not crop.calendars:
        raise InputError(f"FAO-56 gives no fixed season for {name}. Give the days of its four stages as stage_days.")
    rows = tuple(row for row in crop.calendars if fold(region or "") in fold(row.region))
    if not rows:
        regions = "; ".join(dict.fromkeys(row.region for row in crop.calendars))
        raise InputError(f"FAO-56 has no calendar for {name} in {region!r}. Its regions are: {regions}.")
    northern = month + 6 * southern
    return min(rows, key=lambda row: min((abs((other - northern + 6) % 12 - 6) for other in row.planted), default=6))


def usual_month(name: str, southern: bool, region: str | None) -> int:
    """The first month of the calendar that is planted nearest to mid-spring."""
    crop = crops().get(name)
    planted = choose_calendar(name, crop, 4, False, region).planted if crop and crop.calendars else ()
    if not planted:
        raise InputError(f"FAO-56 gives no planting month for {name}. Give it as planting_month.")
    return (planted[0] - 1 + 6 * southern) % 12 + 1


def local_kc(crop: Crop, stage_days: StageDays, seasons: Days, weather: Weather) -> Coefficients:
    """The table's coefficients for the mean wind and minimum humidity of the middle and late stages."""
    dew = first_of(weather.vapour, saturation_pressure(weather.tmin))
    rh_min = first_of(weather.rh_min, 100 * dew / saturation_pressure(weather.tmax))

    def mean(values: Floats, days: Days, otherwise: float) -> float:
        known = ~np.isnan(values)
        during = month_values(days, weather.dates[known], values[known]) if known.any() else np.array([np.nan])
        return otherwise if np.isnan(during).all() else float(np.nanmean(during))

    _, _, middle, late = np.split(seasons, np.cumsum(stage_days[:3]).tolist(), axis=1)
    mid, end = (
        adjusted_kc(
            kc, mean(weather.wind, days, TYPICAL_WIND_M_S), mean(rh_min, days, _SUB_HUMID_RH_MIN), crop.height_m
        )
        for kc, days in zip(crop.kc[1:], (middle, late), strict=True)
    )
    return crop.kc[0], mid, end
