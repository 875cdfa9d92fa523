"""How many donors a site has, judged without reading any donor's record."""

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.geography import distance_km
from aquascope.core.records import Variable
from aquascope.explore.annual_series import FLOOD_RECORDS, regulation
from aquascope.explore.change.donors import flood_need
from aquascope.explore.ungauged.donors import DONORS, NEARBY, beyond_the_pool, choose_donors, typical_area_km2
from aquascope.methods.registry import METHODS
from aquascope.methods.ungauged.similarity import require_near
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

FLOOD_DONOR_KM = 500
# Taken for a listed gauge whose record has to be fetched before its length is known.
_USUAL_YEARS = 30


def signature_donors(lat: float, lon: float, gauge: Station | None, area_km2: float | None, pack: Pack) -> int:
    """With no area, those that a catchment of the donors' usual size would have, so that a plan can ask for it."""
    own = gauge.id if gauge else None
    given = (area_km2 or typical_area_km2(pack), None, None, None, None)
    if beyond_the_pool(lat, lon, own, pack):
        listed = pack.possible_donors(lat, lon, NEARBY)
        if len(listed.stations) >= METHODS["similar_basins"].minimum_donors:
            nearest = listed.stations[0]
            require_near(float(distance_km(lat, lon, nearest.lat, nearest.lon)))
            return min(DONORS, len(listed.stations))
        if listed.missing:
            raise UnsupportedRecordError(f"its neighbours could not be listed ({listed.missing[0].rstrip('.')})")
    return len(choose_donors(lat, lon, own, given, DONORS, pack).chosen)


def flood_donors(lat: float, lon: float, gauge: Station | None, pack: Pack) -> list[int]:
    """The years spanned by each unregulated gauge in reach that has the site's kind of flood."""
    fewest = METHODS["at_site_flood_frequency"].minimum_years
    near = [each for away, each in pack.nearest_recorded(lat, lon) if away <= FLOOD_DONOR_KM]

    def spans(variable: Variable) -> list[int]:
        need = flood_need(variable, FLOOD_DONOR_KM)
        listed = {
            station.id: station.years_of(variable) or _USUAL_YEARS
            for station in pack.possible_donors(lat, lon, need).stations[: need.most]
            if not (gauge and station.id == gauge.id)
        }
        return [*listed.values()] + [
            years
            for station in near
            if station.id not in listed
            for held in station.holdings
            if held.variable == variable and (years := held.last_year - held.first_year) >= fewest
            if not (gauge and station.id == gauge.id) and not ((dams := regulation(station, pack)) and dams.regulated)
        ]

    own = [variable for variable in FLOOD_RECORDS if gauge and gauge.holds(variable)]
    return max(map(spans, own[:1] or FLOOD_RECORDS), key=len)
