"""Where the tests of change are defensible."""

from aquascope.methods.registry.method import Method

METHODS: dict[str, Method] = {
    "trend_mann_kendall": Method(
        "Mann-Kendall trend test",
        minimum_years=10,
        defensible_years=20,
        citations=(
            "Mann, H. B. (1945). Nonparametric tests against trend. Econometrica, 13(3), 245–259.",
            "Sen, P. K. (1968). Estimates of the regression coefficient based on Kendall's tau. Journal of the "
            "American Statistical Association, 63(324), 1379–1389.",
        ),
        rests_on="any",
    ),
    "trend_hamed_rao": Method(
        "Hamed-Rao correction for serial correlation",
        minimum_years=10,
        defensible_years=20,
        citations=(
            "Hamed, K. H. and Rao, A. R. (1998). A modified Mann-Kendall trend test for autocorrelated data. Journal "
            "of Hydrology, 204(1–4), 182–196.",
        ),
        rests_on="any",
    ),
    "change_point_pettitt": Method(
        "Pettitt change-point test",
        minimum_years=10,
        defensible_years=20,
        citations=(
            "Pettitt, A. N. (1979). A non-parametric approach to the change-point problem. Applied Statistics, 28(2), "
            "126–135.",
        ),
        rests_on="any",
    ),
    "gev_with_trend": Method(
        "GEV with a trend",
        minimum_years=20,
        defensible_years=40,
        extrapolates=True,
        rests_on="floods",
        citations=(
            "Coles, S. (2001). An Introduction to Statistical Modeling of Extreme Values. Springer.",
            "Kuczera, G. (1999). Comprehensive at-site flood frequency analysis using Monte Carlo Bayesian inference. "
            "Water Resources Research, 35(5), 1551–1557.",
        ),
    ),
    "peaks_over_threshold": Method(
        "Peaks over a threshold",
        minimum_years=8,
        defensible_years=20,
        extrapolates=True,
        citations=(
            "Hosking, J. R. M. and Wallis, J. R. (1987). Parameter and quantile estimation for the generalized Pareto "
            "distribution. Technometrics, 29(3), 339–349.",
            "Lang, M., Ouarda, T. B. M. J. and Bobée, B. (1999). Towards operational guidelines for over-threshold "
            "modeling. Journal of Hydrology, 225(3–4), 103–117.",
        ),
    ),
    # Its years are those of all the pooled gauges together.
    "pooled_growth_curve": Method(
        "Pooled growth curve",
        minimum_years=24,
        defensible_years=100,
        extrapolates=True,
        minimum_donors=3,
        citations=(
            "Hosking, J. R. M. and Wallis, J. R. (1997). Regional Frequency Analysis: An Approach Based on L-Moments. "
            "Cambridge University Press.",
        ),
        rests_on="donors",
    ),
}
