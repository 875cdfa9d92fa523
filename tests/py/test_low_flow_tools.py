"""The low-flow tools, on the pack and on made-up records."""

import subprocess
import sys

import msgspec
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from aquascope.api import run
from aquascope.core.errors import InputError
from aquascope.methods.low_flows.baseflow import eckhardt, lyne_hollick, ukih
from aquascope.methods.low_flows.frequency import low_flow_levels

pytestmark = pytest.mark.filterwarnings("error")

FLAT_BROOK = "usgs/01440000"
TOOLS = {
    "flow_duration": {},
    "low_flow_frequency": {},
    "baseflow": {},
    "flow_signatures": {},
    "supply_reliability": {"demand_m3s": 0.1},
}
quick = settings(max_examples=25, deadline=None, derandomize=True)
seeds = st.integers(0, 10**6)


def made_up(years=12, seed=0, wettest_day=60):
    days = pd.date_range("2000-01-01", periods=int(365.25 * years))
    noise = np.convolve(np.random.default_rng(seed).normal(size=days.size + 19), np.ones(20) / 8, "valid")
    season = np.cos(2 * np.pi * (days.day_of_year.to_numpy() - wettest_day) / 365)
    return pd.Series(np.exp(season + noise), days, name="flow_m3s")


def kinds(output):
    return [type(fact).__name__ for fact in output.result.facts]


@pytest.fixture(scope="module")
def flat_brook():
    return run("baseflow", FLAT_BROOK)["series"]["flow_m3s"]


@pytest.mark.parametrize("tool", TOOLS)
def test_a_long_natural_record_gives_an_established_result_in_plain_json(tool):
    output = run(tool, "usgs/01013500", **TOOLS[tool])
    assert output.grade == "established"
    assert output.citations
    assert output.result.figures
    assert msgspec.json.decode(msgspec.json.encode(output.result), type=type(output.result)) == output.result


@pytest.mark.parametrize("tool", TOOLS)
@pytest.mark.parametrize(
    "spoil",
    [lambda q: q[:200], lambda q: q * 0, lambda q: q * 0 + 3, lambda q: q[::5], lambda q: q[q.index.day < 9]],
    ids=["short", "zeros", "constant", "every fifth day", "mostly gaps"],
)
def test_a_record_that_cannot_carry_the_method_says_so(tool, spoil):
    assert kinds(run(tool, spoil(made_up(8)), **TOOLS[tool])) == ["NotEstablished"]


def test_a_record_that_is_mostly_summers_gives_no_duration_curve_but_can_test_a_summer_demand():
    flows = made_up(14)
    summers = flows[(flows.index.year < 2002) | flows.index.month.isin([6, 7, 8])]
    assert "one month of the year" in str(run("flow_duration", summers))
    assert run("supply_reliability", summers, demand_m3s=0.1, months=(6, 7, 8)).grade == "not_established"
    assert run("supply_reliability", summers, demand_m3s=0.1, months=(6, 7, 8), hands_off_m3s=0.2)["years"] == 14


def test_the_outline_and_the_duration_tool_state_the_same_flows(flat_brook):
    outline, duration = run("analyze_station", FLAT_BROOK), run("flow_duration", FLAT_BROOK, percents=(95,))
    assert set(duration.result.facts) <= set(outline.result.facts)
    assert duration["q95_m3s"] == pytest.approx(np.quantile(flat_brook, 0.05, method="weibull"))


def test_the_page_boots_without_the_low_flow_tools():
    code = "import sys, aquascope.bridge.places; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in loaded if ".low_flows." in name or ".ungauged." in name] == [
        "aquascope.explore.low_flows.regime"
    ]


def test_7q10_agrees_with_pandas_and_scipy(flat_brook):
    logs = np.log10(flat_brook.rolling(7).mean()["1945-04":"2025-03"].resample("YE-MAR").min())
    want = 10 ** stats.pearson3.ppf(0.1, logs.skew(), logs.mean(), logs.std())
    assert run("low_flow_frequency", FLAT_BROOK)["design"]["value"] == pytest.approx(want)


def test_zero_years_enter_by_conditional_probability():
    flowing = np.random.default_rng(1).lognormal(size=27)
    logs = pd.Series(np.log10(flowing))
    five, twenty = low_flow_levels(np.r_[flowing, 0, 0, 0], np.array([5.0, 20.0]), 1)
    assert five.value == pytest.approx(10 ** stats.pearson3.ppf(0.1 / 0.9, logs.skew(), logs.mean(), logs.std()))
    # Three dry years in thirty rule out neither a dry year in five nor a wet year in twenty.
    assert five.lower == twenty.value == 0 < twenty.upper


def test_a_stream_that_mostly_dries_up_has_a_zero_7q10_and_no_fitted_level():
    flows = made_up()
    flows[(flows.index.month == 8) & (flows.index.year > 2002)] = 0
    assert run("low_flow_frequency", flows)["design"].tolist() == [10, 0, 0, 0]
    assert "above zero and the record has 3" in str(run("low_flow_frequency", flows, return_period=1.1))


def test_low_flow_frequency_is_limited_by_record_length_trend_skew_and_abstraction():
    assert "up to 33 years" in str(run("low_flow_frequency", made_up(), return_period=50))
    assert "Marginal" in kinds(run("low_flow_frequency", made_up(8)))
    thames = run("low_flow_frequency", "uk_ea/3400TH")
    assert thames.grade == "indicative"
    assert {"LowFlowDrift", "LowFlowSkew", "GaugeNote"} <= set(kinds(thames))
    assert "Regulation" in kinds(run("low_flow_frequency", "usgs/01434000"))


def test_a_tables_climatic_year_does_not_split_its_dry_season():
    starts = [run("low_flow_frequency", made_up(wettest_day=day))["year_start_month"] for day in (60, 240)]
    assert starts == [4, 10]


@quick
@given(seeds, st.integers(6, 60), st.integers(0, 8), st.floats(0.01, 1000))
def test_levels_fall_with_the_return_period_lie_in_their_limits_and_scale(seed, size, zeros, factor):
    minima, periods = (
        np.r_[np.random.default_rng(seed).gamma(3, size=size), np.zeros(zeros)],
        np.array([2.0, 5, 10, 18]),
    )
    got, scaled = (
        np.array([(level.lower, level.value, level.upper) for level in low_flow_levels(sample, periods, 1)])
        for sample in (minima, factor * minima)
    )
    assert (got >= 0).all()
    assert (np.diff(got, axis=1) >= 0).all()
    assert (np.diff(got[:, 1]) <= 0).all()
    assert scaled == pytest.approx(factor * got, rel=1e-5, abs=1e-6 * factor)


@pytest.mark.parametrize(("skew", "dry"), [(-0.8, 0), (0, 0.1)])
def test_the_interval_covers_the_truth(skew, dry):
    generator, covered = np.random.default_rng(2), 0
    truth = 10 ** stats.pearson3.ppf((0.2 - dry) / (1 - dry), skew, 0, 0.25)
    for seed in range(150):
        minima = 10 ** stats.pearson3.rvs(skew, 0, 0.25, 20, random_state=generator) * (generator.random(20) >= dry)
        (level,) = low_flow_levels(minima, np.array([5.0]), seed)
        covered += level.lower <= truth <= level.upper
    assert covered / 150 >= 0.85


@quick
@given(seeds, st.floats(0.01, 1000))
def test_baseflow_lies_under_the_flow_and_its_index_has_no_unit(seed, factor):
    flows = made_up(2, seed).to_numpy().round(1)
    flows[300:320] = np.nan
    for separate in (lyne_hollick, ukih, lambda q: eckhardt(q, 0.98, 0.8)):
        baseflow, index = separate(flows)
        assert not ((baseflow < 0) | (baseflow > flows)).any()
        assert np.isnan(baseflow[300:320]).all()
        assert 0 < index <= 1
        assert separate(factor * flows).bfi == pytest.approx(index)


@quick
@given(seeds, st.floats(0.5, 0.9999), st.floats(0.01, 0.99))
def test_eckhardts_filter_equals_its_day_by_day_recursion(seed, a, largest):
    flows = made_up(1, seed).to_numpy()
    want = [flows[0]]
    for flow in flows[1:]:
        want.append(min(flow, ((1 - largest) * a * want[-1] + (1 - a) * largest * flow) / (1 - a * largest)))
    assert eckhardt(flows, a, largest).baseflow == pytest.approx(want)


def test_baseflow_returns_the_series_of_the_method_asked_for():
    output = run("baseflow", made_up(6), method="eckhardt", bfi_max=0.5)
    totals = output["series"].sum()
    assert output["bfi"] == pytest.approx(totals["baseflow_m3s"] / totals["flow_m3s"])
    assert output["indices"]["method"].tolist() == ["eckhardt", "lyne_hollick", "ukih"]


def test_signatures_that_a_dry_stream_leaves_undefined_are_none():
    flows = (made_up() - 2).clip(lower=0)
    signatures = run("flow_signatures", flows).result.signatures
    assert signatures.duration_slope is signatures.high_flow_days is None
    assert signatures.dry_share == (flows == 0).mean()


def test_a_winter_demand_agrees_with_pandas(flat_brook):
    output = run("supply_reliability", FLAT_BROOK, demand_m3s=0.5, hands_off_m3s=1, share=0.3, months=(1, 2, 12))
    flows = flat_brook["1945-12":"2025-02"].loc[lambda q: q.index.month.isin([12, 1, 2])]
    taken = np.minimum(flows - 1, 0.3 * flows).clip(0, 0.5)
    assert output["day_reliability"] == pytest.approx((taken == 0.5).mean())
    assert output["volume_reliability"] == pytest.approx(taken.mean() / 0.5)
    assert output["year_reliability"] == pytest.approx((taken.resample("YE-FEB").min() == 0.5).mean())
    assert "December to February" in output.sentences[0]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("flow_duration", {"percents": (100,)}),
        ("flow_duration", {"start": "2030-01-01"}),
        ("baseflow", {"alpha": 1}),
        ("supply_reliability", {}),
        ("supply_reliability", {"demand_m3s": 1, "share": 10}),
    ],
)
def test_a_wrong_request_is_refused(tool, arguments):
    with pytest.raises(InputError):
        run(tool, FLAT_BROOK, **arguments)


def test_the_low_flow_curve_shows_its_dry_end_and_is_not_drawn_for_a_river_dry_every_year():
    assert run("low_flow_frequency", FLAT_BROOK).result.figures[0].y.scale == "log"
    flows = made_up()
    dry = run("low_flow_frequency", flows.mask(flows.index.month == 8, 0))
    assert (dry["design"].value, dry.result.figures) == (0, ())
    assert "That leaves out 2 incomplete years." in str(dry)


def test_flows_as_depths_are_told_how_to_become_a_rate():
    with pytest.raises(InputError, match="--area-km2"):
        run("baseflow", made_up().rename("flow_mm"))
