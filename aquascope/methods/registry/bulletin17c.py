"""Where Bulletin 17C is defensible. The years are gauged ones; the bulletin itself asks for ten."""

from aquascope.methods.registry.method import Method

METHODS: dict[str, Method] = {
    "bulletin_17c": Method(
        "Bulletin 17C flood frequency",
        minimum_years=10,
        defensible_years=20,
        extrapolates=True,
        rests_on="floods",
        citations=(
            "England, J. F., Jr., Cohn, T. A., Faber, B. A., Stedinger, J. R., Thomas, W. O., Jr., Veilleux, A. G., "
            "Kiang, J. E. and Mason, R. R., Jr. (2018). Guidelines for Determining Flood Flow Frequency: Bulletin 17C. "
            "U.S. Geological Survey Techniques and Methods 4-B5.",
            "Cohn, T. A., Lane, W. L. and Stedinger, J. R. (2001). Confidence intervals for Expected Moments Algorithm "
            "flood quantile estimates. Water Resources Research, 37(6), 1695–1706.",
            "Cohn, T. A., England, J. F., Berenbrock, C. E., Mason, R. R., Stedinger, J. R. and Lamontagne, J. R. "
            "(2013). A generalized Grubbs-Beck test statistic for detecting multiple potentially influential low "
            "outliers in flood series. Water Resources Research, 49(8), 5047–5058.",
        ),
    ),
}
