"""Where the low-flow methods are defensible."""

from aquascope.methods.registry.method import Method

_WMO = (
    "Gustard, A. and Demuth, S., editors (2008). Manual on Low-flow Estimation and Prediction. WMO-No. 1029, "
    "World Meteorological Organization."
)
LADSON = (
    "Ladson, A. R., Brown, R., Neal, B. and Nathan, R. (2013). A standard approach to baseflow separation using the "
    "Lyne and Hollick filter. Australian Journal of Water Resources, 17(1), 25–34."
)

METHODS: dict[str, Method] = {
    "flow_duration": Method("Flow-duration curve", minimum_years=1, defensible_years=5, citations=(_WMO,)),
    "flow_percentile_class": Method("The rank of a month's flow", (_WMO,), minimum_years=10, defensible_years=30),
    "low_flow_frequency": Method(
        "Low-flow frequency",
        minimum_years=6,
        defensible_years=10,
        extrapolates=True,
        citations=(
            "Riggs, H. C. (1972). Low-flow investigations. U.S. Geological Survey Techniques of Water-Resources "
            "Investigations, book 4, chapter B1.",
            _WMO,
        ),
    ),
    "baseflow_separation": Method(
        "Baseflow separation",
        minimum_years=1,
        defensible_years=5,
        citations=(
            LADSON,
            "Eckhardt, K. (2005). How to construct recursive digital filters for baseflow separation. Hydrological "
            "Processes, 19(2), 507–515.",
            _WMO,
        ),
    ),
    "flow_signatures": Method(
        "Flow signatures",
        minimum_years=1,
        defensible_years=10,
        citations=(
            "Addor, N., Newman, A. J., Mizukami, N. and Clark, M. P. (2017). The CAMELS data set: catchment "
            "attributes and meteorology for large-sample studies. Hydrology and Earth System Sciences, 21, 5293–5313.",
            "Baker, D. B., Richards, R. P., Loftus, T. T. and Kramer, J. W. (2004). A new flashiness index: "
            "characteristics and applications to Midwestern rivers and streams. Journal of the American Water "
            "Resources Association, 40(2), 503–522.",
            LADSON,
        ),
    ),
    "supply_reliability": Method(
        "Run-of-river supply reliability",
        minimum_years=5,
        defensible_years=10,
        citations=(
            "McMahon, T. A., Adeloye, A. J. and Zhou, S.-L. (2006). Understanding performance measures of reservoirs. "
            "Journal of Hydrology, 324, 359–382.",
            _WMO,
        ),
    ),
}
