"""Where the evaporation and crop methods are defensible. A formula holds for a single day, so it needs no years."""

from aquascope.methods.registry.method import Method

_FAO_56 = (
    "Allen, R. G., Pereira, L. S., Raes, D. and Smith, M. (1998). Crop Evapotranspiration: Guidelines for Computing "
    "Crop Water Requirements. FAO Irrigation and Drainage Paper 56."
)

METHODS: dict[str, Method] = {
    "penman_monteith": Method("FAO-56 Penman-Monteith", (_FAO_56,), rests_on="temperature"),
    "hargreaves": Method(
        "Hargreaves",
        (
            "Hargreaves, G. H. and Samani, Z. A. (1985). Reference crop evapotranspiration from temperature. Applied "
            "Engineering in Agriculture, 1(2), 96–99.",
        ),
        rests_on="temperature",
    ),
    "oudin": Method(
        "Oudin",
        (
            "Oudin, L., Hervieu, F., Michel, C., Perrin, C., Andréassian, V., Anctil, F. and Loumagne, C. (2005). "
            "Which potential evapotranspiration input for a lumped rainfall-runoff model? Part 2. Journal of "
            "Hydrology, 303, 290–306.",
        ),
        rests_on="temperature",
    ),
    "thornthwaite": Method(
        "Thornthwaite",
        minimum_years=1,
        defensible_years=1,
        citations=(
            "Thornthwaite, C. W. (1948). An approach toward a rational classification of climate. Geographical "
            "Review, 38(1), 55–94.",
            "Willmott, C. J., Rowe, C. M. and Mintz, Y. (1985). Climatology of the terrestrial seasonal water cycle. "
            "Journal of Climatology, 5(6), 589–606.",
        ),
        rests_on="temperature",
    ),
    "crop_water_demand": Method(
        "FAO-56 single crop coefficient",
        minimum_years=1,
        defensible_years=10,
        citations=(
            _FAO_56,
            "Smith, M. (1992). CROPWAT: A Computer Program for Irrigation Planning and Management. FAO Irrigation and "
            "Drainage Paper 46.",
        ),
        rests_on="temperature",
    ),
}
