"""A station's water-quality measurements, from its samples, its daily probes or a user's table."""

from datetime import date, timedelta

from aquascope.core.errors import InputError, NoDataError
from aquascope.core.records import Variable
from aquascope.core.samples import Measurement
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Station

_PROBES: tuple[Variable, ...] = ("dissolved_oxygen", "water_temperature", "conductivity")


def measurements(station: Station, pack: Pack, years: int | None = None) -> list[Measurement]:
    """All of them, or those of the `years` that end at the last sample."""
    if station.source == UPLOAD:
        found = list(pack.sampled(station).measurements)
        if not found:
            raise InputError(
                f"{station.name} was read as a time series. A table of samples has the columns parameter and value, "
                "or a column for each parameter and, if it also has one such as flow or temp_c, a sample column."
            )
    else:
        found = [*pack.sampled(station, years).measurements, *_from_probes(station, pack)]
        if not found:
            raise NoDataError(f"There are no water-quality samples for {station.name}.")
    return found if years is None else _latest(found, years)


def _latest(found: list[Measurement], years: int) -> list[Measurement]:
    days = [each.day for each in found if each.day]
    if len(days) < len(found):
        raise InputError("Some samples have no date, so the last years cannot be picked out. Date them all.")
    last = max(days)
    if last.year <= years:
        return found
    before = date(last.year - years, last.month, 1) + timedelta(last.day - 1)
    return [each for each, day in zip(found, days, strict=True) if day > before]


def _from_probes(station: Station, pack: Pack) -> list[Measurement]:
    records = [pack.record(station, variable) for variable in _PROBES if station.holds(variable)]
    return [
        Measurement(str(day), day, record.variable, value, record.unit)
        for record in records
        for day, value in zip(record.dates.tolist(), record.values.tolist(), strict=True)
    ]
