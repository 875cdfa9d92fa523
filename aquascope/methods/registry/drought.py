"""Where the drought and groundwater methods are defensible."""

from aquascope.methods.registry.method import Method

_MCKEE = (
    "McKee, T. B., Doesken, N. J. and Kleist, J. (1993). The relationship of drought frequency and duration to time "
    "scales. Eighth Conference on Applied Climatology, 179–184."
)
_BLOOMFIELD = (
    "Bloomfield, J. P. and Marchant, B. P. (2013). Analysis of groundwater drought building on the standardised "
    "precipitation index approach. Hydrology and Earth System Sciences, 17(12), 4769–4787."
)

METHODS: dict[str, Method] = {
    "spi": Method(
        "Standardised Precipitation Index",
        minimum_years=20,
        defensible_years=30,
        citations=(
            _MCKEE,
            "World Meteorological Organization (2012). Standardized Precipitation Index User Guide. WMO-No. 1090.",
        ),
        rests_on="precipitation",
    ),
    "spei": Method(
        "Standardised Precipitation Evapotranspiration Index",
        minimum_years=20,
        defensible_years=30,
        citations=(
            "Vicente-Serrano, S. M., Beguería, S. and López-Moreno, J. I. (2010). A multiscalar drought index "
            "sensitive to global warming: the Standardized Precipitation Evapotranspiration Index. Journal of "
            "Climate, 23(7), 1696–1718.",
            "Beguería, S., Vicente-Serrano, S. M., Reig, F. and Latorre, B. (2014). Standardized precipitation "
            "evapotranspiration index (SPEI) revisited. International Journal of Climatology, 34(10), 3001–3023.",
        ),
        rests_on="precipitation",
    ),
    "sgi": Method(
        "Standardised Groundwater Index",
        (_BLOOMFIELD,),
        minimum_years=10,
        defensible_years=30,
        rests_on="groundwater_level",
    ),
    "drought_propagation": Method(
        "Cross-correlation of SPI and SGI",
        (_BLOOMFIELD, _MCKEE),
        minimum_years=10,
        defensible_years=30,
        rests_on="groundwater_level",
    ),
    "soil_water_balance": Method(
        "Monthly soil-water balance",
        (
            "Thornthwaite, C. W. (1948). An approach toward a rational classification of climate. "
            "Geographical Review, 38(1), 55–94.",
        ),
        minimum_years=10,
        defensible_years=20,
        rests_on="precipitation",
    ),
    "water_table_fluctuation": Method(
        "Water-table fluctuation",
        minimum_years=1,
        defensible_years=10,
        citations=(
            "Healy, R. W. and Cook, P. G. (2002). Using groundwater levels to estimate recharge. Hydrogeology "
            "Journal, 10(1), 91–109.",
        ),
        rests_on="groundwater_level",
    ),
}
