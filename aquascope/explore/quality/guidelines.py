"""The tools that set samples against guidelines: the CCME index and the WHO screen."""

from aquascope.core.errors import InputError
from aquascope.core.facts import Marginal
from aquascope.core.facts.quality import CcmeCategory, CcmeIndex, DrinkingWaterScreen, SampledScope
from aquascope.core.grades import Grade, weakest
from aquascope.core.words import listed
from aquascope.explore.quality.findings import (
    ParameterFinding,
    doubts,
    finding,
    findings_table,
    missed,
    ratio_figures,
    tested_samples,
)
from aquascope.explore.quality.sampled import SampledSite, Years, sampled_site
from aquascope.explore.tool import Result, tool
from aquascope.methods.quality.ccme import ccme_index
from aquascope.methods.quality.guidelines import (
    Comparison,
    GuidelineSet,
    QualityObjective,
    Use,
    compare_all,
    guideline_set,
    nitrate_with_nitrite,
    own_objectives,
)
from aquascope.methods.registry.quality import judge_ccme
from aquascope.sources.pack import DEFAULT_PACK, Pack

_BACTERIA = ("E. coli", "faecal coliforms")


class CcmeResult(Result, frozen=True):
    """`f1` is the scope, `f2` the frequency and `f3` the amplitude. `untested` have a limit but no test."""

    samples: int
    wqi: float
    category: CcmeCategory
    f1: float
    f2: float
    f3: float
    parameters: int
    tests: int
    failed_tests: int
    findings: tuple[ParameterFinding, ...]
    untested: tuple[str, ...]


class WhoScreenResult(Result, frozen=True):
    samples: int
    exceeded: tuple[str, ...]
    tested: tuple[str, ...]
    untested: tuple[str, ...]
    findings: tuple[ParameterFinding, ...]


@tool("CCME water quality index", methods=("ccme_wqi",))
def ccme_wqi(
    source: str,
    station_id: str,
    use: Use | None = None,
    objectives: tuple[QualityObjective, ...] = (),
    years: Years | None = None,
    *,
    pack: Pack = DEFAULT_PACK,
) -> CcmeResult:
    """The CCME Water Quality Index 1.0, from 0 to 100. It needs four parameters, each tested on four days.

    use: the built-in limits, for aquatic_life (CCME; the default), drinking (WHO) or irrigation (FAO 29).
    objectives: your own limits instead. A row needs a unit unless its results have none either.
    years: use this many years, ending at the last sample. The default is all of a file, or 5 years of a gauge.
    """
    if use and objectives:
        raise InputError("Give either a use or your own objectives, not both.")
    guidelines = own_objectives(objectives) if objectives else guideline_set(use or "aquatic_life")
    site = sampled_site(source, station_id, years, pack, [each.parameter for each in guidelines.guidelines])
    comparisons = compare_all(site.samples, guidelines)
    standing = judge_ccme([_occasions(each, site) for each in comparisons])
    if standing.verdict == "not_defensible":
        raise site.unsupported(standing.reason)
    score, reasons = ccme_index(comparisons), doubts(comparisons)
    tested, untested = _coverage(comparisons, guidelines, site)
    if use == "drinking" and not set(_BACTERIA) & set(tested):
        reasons.append("neither E. coli nor faecal coliforms were tested")
    sampling = site.sampling(tested_samples(comparisons))
    basis = site.basis("ccme_wqi", sampling, weakest(standing.grade, "indicative" if reasons else "established"))
    findings = tuple(finding(each, site) for each in comparisons)
    counts = score.parameters, score.tests, score.failed_tests
    return CcmeResult(
        sampling.samples,
        *score,
        findings,
        untested,
        facts=(
            CcmeIndex(basis, score.wqi, score.category, guidelines.title, *counts, sampling, use == "drinking"),
            *missed(findings, basis, guidelines.title),
            SampledScope(basis, tested, untested if objectives or use == "drinking" else (), use == "drinking"),
            *standing.limits(basis),
            *(Marginal(basis, reason) for reason in reasons),
            *site.left_out(basis),
        ),
        figures=ratio_figures(comparisons, site, guidelines.title),
        tables=(findings_table(findings, guidelines.title),),
    )


@tool("Screen against the WHO drinking-water guidelines", methods=("who_screen",))
def who_screen(
    source: str, station_id: str, years: Years | None = None, *, pack: Pack = DEFAULT_PACK
) -> WhoScreenResult:
    """Which sampled parameters exceed a health-based WHO guideline value. It never shows that water is safe.

    years: use this many years, ending at the last sample. The default is all of a file, or 5 years of a gauge.
    """
    site, guidelines = sampled_site(source, station_id, years, pack), guideline_set("drinking")
    comparisons = compare_all(site.samples, guidelines)
    tested, untested = _coverage(comparisons, guidelines, site)
    if not comparisons:
        raise site.unsupported("no sampled parameter has a WHO guideline value in this screen")
    if not tested:
        names = listed([each.parameter for each in comparisons])
        raise site.unsupported(f"the detection limits for {names} are unknown or above the WHO guideline values")
    exceeded = tuple(each.parameter for each in comparisons if each.failed.any())
    reasons = doubts(comparisons)
    # The joint rule adds nothing where either of the two fails by itself.
    if not {"nitrate", "nitrite"} & set(exceeded):
        joint = [each for each in nitrate_with_nitrite(comparisons) if each.failed.any()]
        exceeded += ("nitrate and nitrite taken together",) * len(joint)
        comparisons += joint
    # An exceedance is a measurement; the lack of one is only as good as the sampling.
    grade: Grade = "established" if exceeded and not reasons else "indicative"
    sampling = site.sampling(tested_samples(comparisons))
    basis = site.basis("who_screen", sampling, grade)
    findings = tuple(finding(each, site) for each in comparisons)
    return WhoScreenResult(
        sampling.samples,
        exceeded,
        tested,
        untested,
        findings,
        facts=(
            DrinkingWaterScreen(basis, tested, exceeded, sampling),
            *missed(findings, basis, guidelines.title),
            SampledScope(basis, tested, untested, for_drinking=True),
            *(Marginal(basis, reason) for reason in reasons),
            *site.left_out(basis),
        ),
        figures=ratio_figures(comparisons, site, guidelines.title),
        tables=(findings_table(findings, guidelines.title),),
    )


def _occasions(comparison: Comparison, site: SampledSite) -> int:
    """Days, or samples where they have no date."""
    return len({site.samples.days[place] or place for place in comparison.results.sample[comparison.decided].tolist()})


def _coverage(
    comparisons: list[Comparison], guidelines: GuidelineSet, site: SampledSite
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    tested = tuple(each.parameter for each in comparisons if each.decided.any())
    names = (site.samples.parameters.get(each.parameter, each.parameter) for each in guidelines.guidelines)
    return tested, tuple(name for name in names if name not in tested)
