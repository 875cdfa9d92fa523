"""The catchment above any point."""

import math
from contextlib import suppress
from typing import Literal

from aquascope.core.errors import NoDataError, UnreachableError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, not_established
from aquascope.core.facts.catchment import CatchmentArea, OffGauge
from aquascope.core.geography import distance_km
from aquascope.core.numbers import position
from aquascope.explore.annual_series import regulation
from aquascope.explore.missing import MISSING, because
from aquascope.explore.nearby import AT_GAUGE_KM, Nearby, other_river, station_at
from aquascope.explore.river_match import River, reach_at
from aquascope.explore.tool import Area, Result, tool
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.sources.stations import Station

_NLDI = "U.S. Geological Survey, Network Linked Data Index (public domain)"


class Catchment(Result, frozen=True):
    area_km2: float | None
    dams: int | None
    area_from: Literal["user", "gauge", "nldi", "geoglows"] | None = None


def catchment_area(station: Station, pack: Pack) -> Fact:
    if station.area_km2 is None:
        return not_established(station.name, "The catchment area", "the station list gives none")
    basis = Basis(station.name, "Area as published for the gauge", pack.origin(station).credit, None, "established")
    return CatchmentArea(basis, station.area_km2, "km²")


@tool("Describe the catchment")
def describe_catchment(
    lat: float, lon: float, gauge: str | None = None, area_km2: Area | None = None, *, pack: Pack = DEFAULT_PACK
) -> Catchment:
    """The area above a point: the one given, a gauge's, the NLDI basin's or the GEOGLOWS reach's, in that order."""
    try:
        return find_catchment(lat, lon, gauge, area_km2, pack)
    except MISSING as error:
        near = _own(_gauge_near(lat, lon, gauge, area_km2, pack), gauge, area_km2)
        reason = f"none is published there, and {because(error)}"
        unknown = not_established(near.station.name if near else position(lat, lon), "The catchment area", reason)
        return _with_dams(Catchment(None, None, facts=(unknown,)), near, pack)


def find_catchment(lat: float, lon: float, gauge: str | None, area_km2: float | None, pack: Pack) -> Catchment:
    """As the tool, but it raises the error that leaves the area unknown."""
    near = _gauge_near(lat, lon, gauge, area_km2, pack)
    own = _own(near, gauge, area_km2)
    subject = own.station.name if own else position(lat, lon)
    if area_km2:
        given = CatchmentArea(Basis(subject, "Area as given", "The user", None, "established"), area_km2, "km²")
        return _with_dams(Catchment(area_km2, None, "user", facts=(given,)), own, pack)
    if own and own.station.area_km2:
        return _published(own, pack)
    try:
        where = (own.station.lat, own.station.lon) if own else (lat, lon)
        return _with_dams(mapped_catchment(*where, subject, pack), own, pack)
    except MISSING:
        if near and near.station.area_km2:
            return _published(near, pack)
        raise


def mapped_catchment(lat: float, lon: float, subject: str, pack: Pack) -> Catchment:
    """From the US river network where there is one, and from the global one elsewhere."""
    unreached = None
    try:
        if outline := pack.outline(lat, lon):
            basis = Basis(subject, "Area of the basin above the foot of the point's reach", _NLDI, None, "indicative")
            return Catchment(outline.area_km2, None, "nldi", facts=(CatchmentArea(basis, outline.area_km2, "km²"),))
    except (NoDataError, UnreachableError) as error:
        unreached = error
    try:
        reach, unchecked = reach_at(lat, lon, pack)
    except UnsupportedRecordError as reason:
        # The finer network may well have the stream that the global one lacks.
        raise unreached or reason from None
    basis = Basis(subject, "Upstream area of the modelled reach", unchecked.basis.source, None, "screening")
    area = CatchmentArea(basis, reach.area_km2 or 0, "km²")
    return Catchment(reach.area_km2, None, "geoglows", facts=(area, unchecked))


def known_river(
    lat: float, lon: float, gauge: str | None, area_km2: float | None, mean_m3s: float | None, pack: Pack
) -> River:
    """What is known of a river's size, apart from the global models."""
    if own := _own(_gauge_near(lat, lon, gauge, area_km2, pack), gauge, area_km2):
        station = own.station
        lat, lon, area_km2 = station.lat, station.lon, area_km2 or station.area_km2
        if mean_m3s is None and station.holds("discharge"):
            with suppress(*MISSING):
                flows = pack.record(station, "discharge").values
                mean_m3s = float(flows.mean()) if flows.size >= 365 and flows.mean() > 0 else None
    if not area_km2 and not mean_m3s:
        with suppress(*MISSING):
            area_km2 = outline.area_km2 if (outline := pack.outline(lat, lon)) else None
    return River(lat, lon, area_km2, mean_m3s)


def _gauge_near(lat: float, lon: float, gauge: str | None, area_km2: float | None, pack: Pack) -> Nearby | None:
    try:
        station = station_at(lat, lon, gauge, pack)
    except (NoDataError, UnreachableError):
        # The station list has a gauge's area, even when its agency cannot be reached.
        if not (listed := pack.with_id(gauge or "")):
            raise
        station = listed[0]
    if not station or math.isnan(station.lat):
        return None
    near = Nearby(station, float(distance_km(lat, lon, station.lat, station.lon)))
    return None if not gauge and area_km2 and other_river(near, area_km2) else near


def _own(near: Nearby | None, gauge: str | None, area_km2: float | None) -> Nearby | None:
    """A gauge just down the road may be on a tributary, unless it was named or its area agrees with the one given."""
    return near if near and (gauge or area_km2 or near.distance_km <= AT_GAUGE_KM) else None


def _published(near: Nearby, pack: Pack) -> Catchment:
    area = catchment_area(near.station, pack)
    return _with_dams(Catchment(near.station.area_km2, None, "gauge", facts=(area,)), near, pack)


def _with_dams(catchment: Catchment, near: Nearby | None, pack: Pack) -> Catchment:
    if not near:
        return catchment
    name, dams = near.station.name, regulation(near.station, pack)
    unscreened = not_established(name, "The effect of reservoirs", "AquaScope holds no dam figures for it")
    facts = [*catchment.facts, dams or unscreened]
    if near.distance_km > AT_GAUGE_KM:
        facts.append(OffGauge(Basis(name, "Great-circle distance", "", None, "indicative"), near.distance_km))
    return Catchment(catchment.area_km2, dams.dams if dams else None, catchment.area_from, facts=tuple(facts))
