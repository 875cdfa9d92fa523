"""Global models, which cover any point. What rests on one is never graded above screening."""

from aquascope.methods.registry.method import Method

METHODS: dict[str, Method] = {
    "reanalysis_climate": Method(
        "Climate from a reanalysis",
        citations=(
            "Hersbach, H. and others (2020). The ERA5 global reanalysis. Quarterly Journal of the Royal "
            "Meteorological Society, 146, 1999–2049.",
        ),
    ),
    "modelled_flow": Method(
        "Flow from a global river model",
        citations=(
            "Hales, R. C. and others (2022). Advancing global hydrologic modeling with the GEOGloWS ECMWF streamflow "
            "service. Journal of Flood Risk Management, e12859.",
            "Harrigan, S. and others (2020). GloFAS-ERA5 operational global river discharge reanalysis 1979–present. "
            "Earth System Science Data, 12, 2043–2060.",
        ),
    ),
}
