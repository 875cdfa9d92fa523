"""The gauged catchments that are most like a site."""

from aquascope.core.figures import Axis, Figure, Series, coordinates
from aquascope.explore.tool import Area, Result, tool
from aquascope.explore.ungauged.donors import (
    DONORS,
    Choice,
    DonorBasin,
    DonorCount,
    Elevation,
    Precipitation,
    Proportion,
    choose_donors,
)
from aquascope.sources.pack import DEFAULT_PACK, Pack


class SimilarBasins(Result, frozen=True):
    """`candidates` counts the gauges that the donors were chosen from."""

    area_km2: float
    candidates: int
    donor_count: int
    donors: tuple[DonorBasin, ...]


@tool("Find similar gauged catchments", methods=("similar_basins",))
def similar_basins(
    lat: float | None = None,
    lon: float | None = None,
    area_km2: Area | None = None,
    gauge: str | None = None,
    elevation_m: Elevation | None = None,
    slope: Proportion | None = None,
    impervious_share: Proportion | None = None,
    precipitation_mm: Precipitation | None = None,
    donors: DonorCount = DONORS,
    *,
    pack: Pack = DEFAULT_PACK,
) -> SimilarBasins:
    """The gauges nearest and most like a site. Outside the Delaware basin they are fetched from their agency.

    lat, lon, area_km2  the site and the area that drains to it
    gauge               a gauge to treat as the site; its record is withheld, with any that may share its catchment
    elevation_m, slope (m/m), impervious_share (0 to 1), precipitation_mm (a year)
                        means over the catchment; each one given sharpens the choice
    donors              the most donors to use
    """
    given = (area_km2, elevation_m, slope, impervious_share, precipitation_mm)
    choice = choose_donors(lat, lon, gauge, given, donors, pack)
    return SimilarBasins(
        float(choice.site.area_km2[0]),
        len(choice.stations),
        len(choice.chosen),
        choice.chosen,
        facts=choice.facts,
        figures=(_figure(choice),),
        tables=(choice.table,),
    )


def _figure(choice: Choice) -> Figure:
    others, chosen = choice.pool.rows(choice.weights == 0), choice.pool.rows(choice.weights > 0)
    return Figure(
        "donors",
        "Donor gauges",
        f"Where the donors of {choice.basis.subject} stand among the gauges they were chosen from.",
        Axis("Longitude", "°"),
        Axis("Latitude", "°"),
        (
            Series("points", "Other gauges", "observed", coordinates(others.lon), coordinates(others.lat)),
            Series("points", "Donors", "main", coordinates(chosen.lon), coordinates(chosen.lat)),
            Series("points", "Site", "second", coordinates(choice.site.lon), coordinates(choice.site.lat)),
        ),
    )
