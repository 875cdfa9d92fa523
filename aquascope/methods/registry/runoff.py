"""Where a lumped rainfall-runoff model is defensible."""

from msgspec.structs import replace

from aquascope.methods.registry.method import Method

_GR4J = Method(
    "GR4J with CemaNeige",
    defensible_area_km2=10_000,
    maximum_area_km2=100_000,
    citations=(
        "Perrin, C., Michel, C. and Andréassian, V. (2003). Improvement of a parsimonious model for streamflow "
        "simulation. Journal of Hydrology, 279(1–4), 275–289.",
        "Valéry, A., Andréassian, V. and Perrin, C. (2014). 'As simple as possible but not simpler': what is useful in "
        "a temperature-based snow-accounting routine? Part 2. Journal of Hydrology, 517, 1176–1187.",
    ),
)

FEWEST_CLIMATE_MODELS = 3

_CHANGE_FACTORS = (
    "Anandhi, A. and others (2011). Examination of change factor methodologies for climate change impact assessment. "
    "Water Resources Research, 47, W03501."
)

METHODS: dict[str, Method] = {
    "runoff_scenario": replace(_GR4J, title="GR4J on changed weather", citations=(*_GR4J.citations, _CHANGE_FACTORS)),
    "climate_projection": replace(
        _GR4J,
        title="CMIP6 change factors through GR4J",
        citations=(
            *_GR4J.citations,
            _CHANGE_FACTORS,
            "Haarsma, R. J. and others (2016). High Resolution Model Intercomparison Project (HighResMIP v1.0) for "
            "CMIP6. Geoscientific Model Development, 9, 4185–4208.",
        ),
    ),
    "gr4j": replace(_GR4J, rests_on="precipitation"),
    "gr4j_calibration": replace(
        _GR4J,
        title="GR4J calibration",
        minimum_years=1,
        defensible_years=5,
        citations=(
            *_GR4J.citations,
            "Gupta, H. V., Kling, H., Yilmaz, K. K. and Martinez, G. F. (2009). Decomposition of the mean squared "
            "error and NSE performance criteria. Journal of Hydrology, 377(1–2), 80–91.",
            "Klemeš, V. (1986). Operational testing of hydrological simulation models. Hydrological Sciences Journal, "
            "31(1), 13–24.",
            "Knoben, W. J. M., Freer, J. E. and Woods, R. A. (2019). Inherent benchmark or not? Comparing "
            "Nash–Sutcliffe and Kling–Gupta efficiency scores. Hydrology and Earth System Sciences, 23, 4323–4331.",
            "Pushpalatha, R., Perrin, C., Le Moine, N. and Andréassian, V. (2012). A review of efficiency criteria "
            "suitable for evaluating low-flow simulations. Journal of Hydrology, 420–421, 171–182.",
        ),
    ),
}
