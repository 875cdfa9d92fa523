"""Which distributions suit a record of floods."""

import numpy as np

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.facts.floods import DistributionTest
from aquascope.core.figures import Axis, Figure, Ink, Mark, Series, Table
from aquascope.core.numbers import amount, amounts, exact, number, unit_name
from aquascope.core.value import Value
from aquascope.explore.annual_series import annual_series
from aquascope.explore.flood_window import LastYears, Window
from aquascope.explore.floods import design_period
from aquascope.explore.tool import Month, Result, tool
from aquascope.methods.flood_frequency import BY_LMOMENTS, Estimator, fit_floods, fitted_sample, plotting_periods
from aquascope.methods.intervals import goodness_of_fit
from aquascope.methods.lmoments import LMoments
from aquascope.methods.registry import RETURN_PERIOD_FACTOR, judge
from aquascope.methods.trend import SIGNIFICANCE
from aquascope.sources.pack import DEFAULT_PACK, Pack

_STYLES: dict[Estimator, tuple[Mark, Ink]] = {
    "gev": ("line", "main"),
    "glo": ("dashed", "main"),
    "gno": ("line", "second"),
    "pe3": ("dashed", "second"),
    "gpa": ("dashed", "observed"),
}


class FitTest(Value, frozen=True):
    """`correlation` is that of the probability plot. The level and its limits are at the result's return period."""

    estimator: Estimator
    p: float
    correlation: float
    value: float
    lower: float
    upper: float


class DistributionComparison(Result, frozen=True):
    lmoments: LMoments
    return_period: float
    tests: tuple[FitTest, ...]


@tool("Compare flood distributions", methods=("at_site_flood_frequency",))
def compare_distributions(
    source: str,
    station_id: str,
    water_year_start: Month | None = None,
    seed: int = 1,
    exclude_years: tuple[int, ...] = (),
    last_years: LastYears | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> DistributionComparison:
    """Goodness of fit of seven distributions fitted by L-moments, and the L-moment diagram.

    Each is tested on the first L-moment ratio that its fit leaves free, against 1,000 simulated records.
    """
    series = annual_series(
        pack.station(f"{source}/{station_id}"), pack, water_year_start, Window(exclude_years, last_years)
    )
    standing = judge("at_site_flood_frequency", series.years).require()
    floods, period = series.exact_floods(), design_period(None, RETURN_PERIOD_FACTOR * series.years)
    _, moments = fitted_sample(floods, BY_LMOMENTS["gev"])
    tests: list[FitTest] = []
    refused: list[Fact] = []
    for estimator, distribution in BY_LMOMENTS.items():
        try:
            sample, own = fitted_sample(floods, distribution)
            fit = fit_floods(floods, estimator, [period], seed)
        except UnsupportedRecordError as reason:
            refused.append(not_established(series.subject, f"The {distribution.name} fit", str(reason)))
            continue
        expected = distribution.family.quantile(fit.parameters, 1 - 1 / plotting_periods(sample.size))
        correlation = float(np.corrcoef(np.sort(sample), expected)[0, 1])
        p, level = goodness_of_fit(distribution.family, own, sample.size, seed), fit.levels[0]
        tests.append(FitTest(estimator, p, correlation, level.value, level.lower, level.upper))

    dry = series.dry_limits("The comparison")
    basis = series.basis("L-moment ratio test at the 5 % level", doubtful=standing.verdict == "marginal" or bool(dry))
    kept, rejected = (
        tuple(BY_LMOMENTS[test.estimator].name for test in tests if (test.p >= SIGNIFICANCE) == passes)
        for passes in (True, False)
    )
    return DistributionComparison(
        moments,
        period,
        tuple(tests),
        facts=(DistributionTest(basis, kept, rejected), *refused, *standing.limits(basis), *dry, *series.limits),
        figures=(_diagram(series.subject, moments),),
        tables=(_table(tests, period),),
    )


def _diagram(subject: str, moments: LMoments) -> Figure:
    left, right = min(-0.1, moments.t3 - 0.1), max(0.55, moments.t3 + 0.1)
    skewness = np.linspace(left, min(right, 0.7), 33).tolist()
    curves = []
    for estimator, (mark, ink) in _STYLES.items():
        kurtosis = map(BY_LMOMENTS[estimator].family.l_kurtosis, skewness)
        curves.append(Series(mark, BY_LMOMENTS[estimator].name, ink, tuple(skewness), tuple(kurtosis)))
    return Figure(
        "lmoment_diagram",
        "L-moment diagram",
        f"The annual floods at {subject} against the L-moment ratios that each distribution can have.",
        Axis("L-skewness", limits=(left, right)),
        Axis("L-kurtosis"),
        (*curves, Series("points", "This record", "observed", (moments.t3,), (moments.t4,))),
    )


def _table(tests: list[FitTest], period: float) -> Table:
    return Table(
        f"Goodness of fit, and the {exact(period)}-year flood in {unit_name('m³/s')}",
        ("Distribution", "p", "At 5 %", "Plot correlation", "Flood", "90 % interval"),
        tuple(
            (
                BY_LMOMENTS[test.estimator].name,
                number(test.p, 2),
                "Kept" if test.p >= SIGNIFICANCE else "Rejected",
                number(test.correlation, 4),
                amount(test.value, "m³/s"),
                amounts(test.lower, test.upper, "m³/s"),
            )
            for test in tests
        ),
    )
