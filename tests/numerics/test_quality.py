import numpy as np
import pytest

from aquascope.explore.catalogue import run_on
from aquascope.explore.quality import guidelines, irrigation, nsf  # noqa: F401 (declares the tools)
from aquascope.explore.tool import TOOLS
from aquascope.methods.quality.guidelines import guideline_set, un_ionised_share
from aquascope.methods.quality.nsf import rating_curves
from aquascope.methods.quality.parameters import PARAMETERS, example_units, factor, identify, split_heading
from aquascope.tables import read_file
from tests.reference import agree, cases, expected, rows


def run(tool, case, **arguments):
    return run_on(TOOLS[tool], read_file(case / "samples.csv"), arguments)


@cases("water_quality", "ccme_*")
def test_the_ccme_index_matches_wqindex_and_the_manual(case):
    want = expected(case)
    objectives = [{name: cell for name, cell in row.items() if cell} for row in rows(case / "objectives.csv")]
    got, reference = run("ccme_wqi", case, objectives=objectives), want["reference_run"]
    for name in ("wqi", "f1", "f2", "f3"):
        agree("CCME WQI", "wqindex 0.3.1", getattr(got, name), reference[name], abs=want["tolerances"]["index_abs"])
    for name in ("parameters", "tests", "failed_tests", "category"):
        assert getattr(got, name) == reference[name]
    if want["published"]:
        published = want["published"]["wqi"]
        assert round(got.wqi, 0 if isinstance(published, int) else 1) == published


@cases("water_quality", "nsf_*")
def test_the_nsf_index_matches_a_worked_example(case):
    want, got = expected(case), run("nsf_wqi", case)
    published, tolerances = want["published"], want["tolerances"]
    agree("NSF WQI", "A teaching example", got.wqi, published["wqi"], abs=tolerances["wqi_abs"])
    ratings = [part.sub_index for part in got.sub_indices], list(published["sub_index"].values())
    agree("NSF sub-indices", "A teaching example", *ratings, abs=tolerances["sub_index_abs"])
    assert [part.weight for part in got.sub_indices] == list(published["weights"].values())


@cases("water_quality", "irrigation_*")
def test_the_sodium_ratios_match_iwaqr(case):
    want, samples = expected(case), run("irrigation_quality", case).samples
    tolerances = want["tolerances"]
    for got, row in zip(samples, want["reference_run"], strict=True):
        assert got.sample == row["sample"]
        agree("Sodium adsorption ratio", "iwaqr 1.8.4", got.sar, row["sar"], rel=tolerances["sar_rel"])
        agree("Residual sodium carbonate", "iwaqr 1.8.4", got.rsc_meq_l, row["rsc_meq_l"], abs=tolerances["rsc_abs"])
        percentages = got.sodium_percent, row["sodium_percent"]
        agree("Sodium percentage", "iwaqr 1.8.4", *percentages, abs=tolerances["sodium_percent_abs"])


@pytest.mark.parametrize(
    ("heading", "name", "wanted", "size"),
    [
        ("As (μg/L)", "arsenic", "mg/l", 1e-3),
        ("Lead, dissolved (µg/l)", "lead", "ng/l", 1e3),
        ("NO3-N mg/L", "nitrate", "mg/l as NO3", 4.427),
        ("Nitrate (mg N/L)", "nitrate", "mg/l as NO3", 4.427),
        ("nitrate_mg_l_as_no3", "nitrate", "mg/l as N", 0.2259),
        ("Total ammonia nitrogen, ppm", "ammonia", "mg/l as NH3", 1.216),
        ("total_phosphate_mg_l_po4", "total phosphorus", "mg/l as P", 0.3261),
        ("alkalinity_caco3_mg_l", "alkalinity", "meq/l", 0.01998),
        ("mg_mg_l", "magnesium", "meq/l", 0.08229),
        ("ca_mmol_l", "calcium", "meq/l", 2),
        ("EC (mS/m)", "conductivity", "dS/m", 0.01),
        ("DO %", "oxygen saturation", "% saturation", 1),
        ("E. coli (MPN/100 mL)", "E. coli", "per 100 ml", 1),
        ("nitrate_mg_l", "nitrate", "mg/l as N", None),
        ("nitrate_n_mg_l_as_no3", "nitrate", "mg/l as N", None),
        ("total_phosphate_mg_l", "total phosphorus", "mg/l as P", None),
        ("alkalinity_mg_l", "alkalinity", "meq/l", None),
        ("arsenic", "arsenic", "mg/l", None),
        ("arsenic_ntu", "arsenic", "mg/l", None),
        ("dissolved_tp_mg_l", "dissolved tp", "NTU", None),
    ],
)
def test_units_are_converted_or_refused(heading, name, wanted, size):
    known = identify(*split_heading(heading))
    assert known.name == name
    assert factor(name, known.unit, wanted) == (size and pytest.approx(size, rel=1e-3))


def test_every_published_limit_has_a_known_parameter_and_unit():
    limits = [each for use in ("drinking", "irrigation", "aquatic_life") for each in guideline_set(use).guidelines]
    for each in (*limits, *rating_curves()):
        usual = example_units(each.parameter).split(" or ")[0].removeprefix("no unit")
        assert each.parameter in PARAMETERS
        assert factor(each.parameter, usual, each.unit)


def test_the_hardness_rules_reach_the_rounded_limit_for_hard_water():
    for rule in (each.by_hardness for each in guideline_set("aquatic_life").guidelines if each.by_hardness):
        hardness, limit = rule.hard
        assert rule.scale * np.exp(rule.slope * np.log(hardness) + rule.intercept) == pytest.approx(limit, rel=0.05)


def test_half_of_ammonia_is_un_ionised_at_its_pka():
    assert un_ionised_share(np.array([9.246]), np.array([25.0])) == pytest.approx(0.5, abs=0.002)
