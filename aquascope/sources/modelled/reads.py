"""What a pack can be asked of the modelled sources. The adapters load on first use, to keep the page's start quick."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from aquascope.core.errors import InputError, UnreachableError
from aquascope.core.geography import check_position
from aquascope.core.records import Record, Variable
from aquascope.sources.gazetteer import Place
from aquascope.sources.modelled.stations import glofas_at
from aquascope.sources.modelled.values import FlowForecast, Reach, RiverCell
from aquascope.sources.stations import Station
from aquascope.sources.transport import Transport
from aquascope.sources.transport.service import DAY, HOUR

# ruff: noqa: PLC0415

T = TypeVar("T")

_SELDOM = 90 * DAY


class ModelledReads:
    """Each method raises `UnreachableError` if its service cannot be reached and the cache has nothing."""

    transport: Transport

    def recent(self, station: Station, variable: Variable, years: int) -> Record:
        """The last whole years of a modelled series, which cost less of a service's allowance than all of it."""
        return self._modelled(station, variable, years)

    def reaches(self, lat: float, lon: float) -> tuple[Reach, ...]:
        """GEOGLOWS reaches near a point, nearest first. Without the river network, one reach of unknown size."""
        from aquascope.sources.modelled import geoglows

        check_position(lat, lon)
        point = f"{lat:.4f},{lon:.4f}"
        try:
            return self._kept(f"reaches/{point}", tuple[Reach, ...], lambda via: geoglows.reaches(lat, lon, via))
        except UnreachableError:
            with suppress(UnreachableError):
                return (Reach(self._kept(f"reach/{point}", int, lambda via: geoglows.nearest_reach(lat, lon, via))),)
            raise

    def river_cells(self, lat: float, lon: float) -> tuple[RiverCell, ...]:
        from aquascope.sources.modelled import open_meteo

        centre = glofas_at(lat, lon)
        return self._kept(f"{centre.id}/around", tuple[RiverCell, ...], lambda via: open_meteo.river_cells(centre, via))

    def forecast(self, station: Station) -> FlowForecast:
        from aquascope.sources.modelled import geoglows

        reach = _reach_id(station)
        key, now = f"{station.id}/forecast", self.transport.clock()
        kept = self.transport.kept(key, FlowForecast, 6 * HOUR, lambda via, _: geoglows.forecast(reach, via))
        trouble = kept.trouble or ("AquaScope is offline." if now - kept.fetched_at > 6 * HOUR else "")
        if trouble and kept.value.days[-1] < now / DAY:
            raise UnreachableError(f"{trouble} The stored forecast has run out.")
        return replace(kept.value, trouble=trouble)

    def return_periods(self, station: Station) -> dict[int, float]:
        """The model's own flood flows, by return period in years."""
        from aquascope.sources.modelled import geoglows

        reach = _reach_id(station)
        return self._kept(f"{station.id}/floods", dict[int, float], lambda via: geoglows.return_periods(reach, via))

    def elevation(self, lat: float, lon: float) -> float:
        from aquascope.sources.modelled import open_meteo

        check_position(lat, lon)
        return self._kept(f"elevation/{lat:.4f},{lon:.4f}", float, lambda via: open_meteo.elevation(lat, lon, via))

    def geocode(self, name: str) -> tuple[Place, ...]:
        from aquascope.sources.modelled import open_meteo

        return self._kept(f"places/{name.casefold()}", tuple[Place, ...], lambda via: open_meteo.geocode(name, via))

    def _modelled(self, station: Station, variable: Variable, years: int | None = None) -> Record:
        from aquascope.sources.modelled.series import modelled_record

        return modelled_record(station, variable, self.transport, years)

    def _kept(self, key: str, shape: type[T], fetch: Callable[[Transport], T]) -> T:
        return self.transport.kept(key, shape, _SELDOM, lambda via, _: fetch(via)).value


def _reach_id(station: Station) -> str:
    if station.source != "geoglows":
        raise InputError(f"Only a GEOGLOWS reach has a forecast and return periods of its own; got {station.id}.")
    return station.station_id
