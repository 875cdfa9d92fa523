"""Where the flood methods are defensible."""

from aquascope.methods.registry.method import Method

METHODS: dict[str, Method] = {
    "at_site_flood_frequency": Method(
        "At-site flood frequency",
        minimum_years=8,
        defensible_years=20,
        extrapolates=True,
        rests_on="floods",
        citations=(
            "Hosking, J. R. M. (1990). L-moments: analysis and estimation of distributions using linear combinations "
            "of order statistics. Journal of the Royal Statistical Society B, 52(1), 105–124.",
            "Hosking, J. R. M. and Wallis, J. R. (1997). Regional Frequency Analysis: An Approach Based on L-Moments. "
            "Cambridge University Press.",
        ),
    ),
}
