"""The ways in which each kind of fact can be put into other words. Any other kind can only be quoted."""

import re
from collections.abc import Iterator

from aquascope.core.facts import Fact, Interval
from aquascope.core.facts.bulletin17c import LowOutliers
from aquascope.core.facts.catchment import CatchmentArea, Regulation
from aquascope.core.facts.change import ChangePoint, Trend
from aquascope.core.facts.drought import DroughtCount, DroughtStatus, MeanRecharge, month_and_year
from aquascope.core.facts.floods import DailyMeansOnly, FitSpread, FloodBasis, LargestFlood, ReturnLevel
from aquascope.core.facts.low_flows import (
    BaseflowIndex,
    FlowPercentile,
    LowFlowQuantile,
    MeanFlow,
    SupplyMet,
    WorstSupplyYear,
)
from aquascope.core.facts.runoff import ModelledFlow, RunoffModelFit
from aquascope.locks.prose.headlines import headline_statements
from aquascope.locks.prose.phrases import (
    A_YEAR,
    MODELLED,
    MOVES,
    PAST,
    SIGNIFICANT,
    TESTED,
    Phrase,
    Statement,
    amount,
    chance,
    counted,
    interval_beside,
    interval_name,
    limits,
    plain,
)

_FLOW = "(?:flows?|discharge|streamflow)"
_MEAN = rf"(?:long-term )?(?:mean|average) (?:daily )?{_FLOW}"
_FLOODS: dict[FloodBasis, str] = {
    "instantaneous": rf"(?:instantaneous )?(?:flood )?peak(?: {_FLOW})?|flood",
    "daily_mean": rf"daily[ -]mean (?:flood|{_FLOW})|flood",
}
_METHOD_NAMES = {
    "gev": "gev|generali[sz]ed extreme value",
    "log-pearson iii": "log-pearson (?:type )?iii|lp3|lp-?iii",
    "bulletin 17c": "bulletin 17c|b17c",
}
_OF_DAYS = r" of (?:the |all )?(?:days|time)"


def statements(fact: Fact) -> Iterator[Statement]:
    match fact:
        case ReturnLevel():
            name = Phrase(_flood_name(fact.return_period, _FLOODS[fact.flood]))
            key = ("flood", fact.return_period)
            yield from _estimate(key, name, fact.value, fact.unit, fact.interval, _method(fact.distribution))
        case LowFlowQuantile():
            days, period = counted(fact.days), counted(fact.return_period)
            name = Phrase(rf"{days}-day,? {period}-year low flow(?: \({days}q{period}\))?|{days}q{period}")
            yield from _estimate(("low", fact.days, fact.return_period), name, fact.value, fact.unit, fact.interval)
        case FitSpread():
            yield _spread(fact)
        case LargestFlood():
            kind = f"(?:{_FLOODS[fact.flood]})"
            largest = rf"(?:largest|biggest|highest) (?:gauged |recorded |observed )?{kind}(?: on record)?"
            name = Phrase(rf"{largest}|record {kind}")
            when = Phrase(f"in water year {fact.water_year}")
            among = Phrase(rf"in {counted(fact.years)} (?:gauged )?years(?: of record)?")
            words = f"{PAST} reached occurred gauged recorded observed"
            yield _measure("largest", name, fact.value, fact.unit)._replace(allows=[when, among], words=words)
        case MeanFlow():
            yield _measure("mean", Phrase(_MEAN), fact.value, fact.unit)._replace(words=PAST)
            average = Phrase("on average|averages|averaged")
            yield Statement("averages", average, [amount(fact.value, fact.unit)], words="carries carried flow flows")
        case FlowPercentile():
            yield from _percentile(fact)
        case CatchmentArea():
            name = Phrase(r"(?:catchment|drainage|basin) (?:has an )?area|catchment|drains(?: an area| a catchment)?")
            yield _measure("area", name, fact.value, fact.unit)._replace(words="covers")
        case Regulation():
            yield Statement("dams", Phrase(rf"has {counted(fact.dams)} dams?"), words="catchment")
        case BaseflowIndex():
            name, filter_name = Phrase(r"base ?flow index(?: \(bfi\))?|bfi"), fact.separation.split(" (")[0]
            yield _measure("bfi", name, fact.value, "")._replace(method=_method(filter_name.removeprefix("the ")))
        case DailyMeansOnly():
            yield Statement("daily", Phrase("floods"), [Phrase("are daily means")])
        case Trend():
            yield from _trend(fact)
        case ChangePoint() if not fact.significant:
            verdict = Phrase(rf"no {SIGNIFICANT} (?:change[ -]?point|step change)")
            test = Phrase(r"pettitt(?:'s)?(?: test)?")
            yield Statement(("step", fact.series), _series(fact.series), [verdict], [test, chance(fact.p)], TESTED)
        case SupplyMet():
            yield from _supply(fact)
        case WorstSupplyYear() if not fact.terms.season:
            short = Phrase(f"supply fell short on {counted(fact.days_short)} days")
            allows = [
                Phrase(f"(?:which ended|ending) in {fact.year}"),
                amount(fact.terms.demand_m3s, "m³/s", "a demand of "),
            ]
            yield Statement("worst", Phrase("in the worst year"), [short], allows)
        case LowOutliers() if fact.tested and fact.threshold is not None:
            allows = [Phrase("multiple grubbs-beck test"), amount(fact.threshold, fact.unit, "(?:below|under) ")]
            yield Statement(
                "outliers", Phrase(f"{counted(fact.outliers)} low outliers?"), [], allows, f"{TESTED} identified"
            )
        case DroughtCount():
            runs = Phrase(f"{counted(fact.droughts)} droughts?")
            yield Statement(("droughts", fact.index, fact.timescale), _index(fact), [runs])
        case DroughtStatus():
            yield from _drought(fact)
        case MeanRecharge():
            assumed = amount(fact.specific_yield, "", "(?:with|assuming|for) a specific yield of ")
            needs = [assumed, amount(fact.value, "mm", after=A_YEAR)]
            name = Phrase("(?:mean |average )?(?:annual )?recharge")
            yield Statement(("recharge", fact.specific_yield), name, needs, words="averages")
            annual, needs = Phrase("(?:mean|average) annual recharge"), [assumed, amount(fact.value, "mm")]
            yield Statement(("annual recharge", fact.specific_yield), annual, needs)
        case ModelledFlow():
            what = _MEAN if fact.exceeded_pct is None else f"q{counted(fact.exceeded_pct)}"
            name = Phrase(f"(?:{MODELLED.pattern}) {what}")
            yield _measure(
                ("modelled", fact.exceeded_pct), name, fact.value, "mm a day" if fact.unit == "mm" else fact.unit
            )
        case RunoffModelFit():
            for score, other in (("kge", "nse"), ("nse", "kge")):
                needs = [Phrase(fact.stage), amount(getattr(fact.skill, score), "")]
                allows = [
                    Phrase("gr4j(?: model)?|model"),
                    amount(getattr(fact.skill, other), "", f"and an? {other} of "),
                ]
                yield Statement((score, fact.stage), Phrase(score), needs, allows, "achieves scores")
        case _:
            yield from headline_statements(fact)


def _measure(key: object, name: Phrase, value: float, unit: str) -> Statement:
    return Statement(key, name, [amount(value, unit)], size=(value, unit))


def _estimate(
    key: object, name: Phrase, value: float, unit: str, interval: Interval, method: Phrase | None = None
) -> Iterator[Statement]:
    # No past tense but this one: an estimate is not an event.
    allows = [interval_beside(interval, unit), Phrase("was estimated")]
    yield _measure(key, name, value, unit)._replace(allows=allows, method=method)
    ends = [Phrase(interval_name(interval)), limits(interval, unit, "")]
    yield Statement((key, "interval"), name, ends, words="runs ranges spans", method=method)


def _flood_name(period: float, flood: str) -> str:
    years, share = counted(period), rf"{counted(100 / period)} %"
    rarity = rf"(?:1[ -]in[ -])?{years}[ -](?:year|yr)(?: return period)?|{share} (?:aep|annual exceedance probability)"
    kind = rf"(?:design )?(?:{flood}|event)|design {_FLOW}"
    annual = rf"a {share} (?:annual chance|chance of being exceeded in (?:any|a given) year)"
    rare = f"a return period of {years} years|a {years}-year return period"
    return (
        rf"(?:{rarity}) (?:{kind})|(?:{kind}) (?:with|for) (?:{annual}|{rare})"
        rf"|a return period of {years} years,? the (?:{kind})"
    )


def _method(name: str) -> Phrase:
    spelt = _METHOD_NAMES.get(plain(name), re.escape(plain(name)))
    return Phrase(
        rf"(?:using |under |according to )?(?:the |a )?(?:{spelt})(?: fit| distribution| method| curve| analysis)?"
    )


def _spread(fact: FitSpread) -> Statement:
    first, second = (_method(name).pattern for name in fact.distributions)
    fits = Phrase(rf"(?:two|{first} and {second}|{second} and {first})(?: fits| estimates| distributions)")
    gap = amount(100 * fact.share, "%", "(?:differ by|are(?=.* apart)) ", "(?: apart)?")
    flood = Phrase(rf"{counted(fact.return_period)}-year flood")
    return Statement(("spread", fact.return_period), fits, [flood, gap])


def _percentile(fact: FlowPercentile) -> Iterator[Statement]:
    share = counted(fact.exceeded_pct)
    often = rf"(?:on |for )?{share} %{_OF_DAYS}" + rf"|half{_OF_DAYS}" * (fact.exceeded_pct == 50)
    name = rf"q{share}(?: flow)?" + rf"|median (?:daily )?{_FLOW}" * (fact.exceeded_pct == 50)
    reached = "(?:is )?(?:equall?ed or )?(?:exceeded|reached)"
    yield _measure(("q", fact.exceeded_pct), Phrase(rf"{name}|{_FLOW} {reached} (?:{often})"), fact.value, fact.unit)
    for side in (
        amount(fact.value, fact.unit, "(?:at least|exceeds|above) "),
        amount(fact.value, fact.unit, after=f" {reached}"),
    ):
        yield Statement(("often", side.pattern, fact.exceeded_pct), Phrase(often), [side], words="flow discharge")


def _series(series: str) -> Phrase:
    name = plain(series)
    others = {
        "peak flow": r"(?:annual )?(?:floods|peaks|peak flows?)|annual maxima",
        "daily-mean flood": r"(?:annual )?floods|annual maxima",
        "groundwater level": r"groundwater levels?|water table",
    }
    return Phrase("|".join([f"{re.escape(name)}s?", *(more for end, more in others.items() if name.endswith(end))]))


def _trend(fact: Trend) -> Iterator[Statement]:
    key, name = ("trend", fact.series), _series(fact.series)
    # The uncorrected p is quoted only where it tells the same story.
    agrees = (fact.p < 0.05) == (fact.direction != "none")
    chances = [chance(p) for p in (fact.p if agrees else None, fact.corrected_p) if p is not None]
    allows = [Phrase("mann-kendall(?: test)?"), *chances]
    if fact.direction == "none":
        yield Statement(key, name, [Phrase(rf"no {SIGNIFICANT} trend")], allows, TESTED)
        yield Statement((key, "not"), name, [Phrase("trend"), Phrase(rf"is not {SIGNIFICANT}")], allows)
        return
    moves = Phrase(rf"(?:{SIGNIFICANT} )?(?:{MOVES[fact.direction]})(?: trend)?(?: significantly)?")
    rate = amount(abs(fact.slope_per_year), fact.unit, "(?:by|at|of) ", A_YEAR)
    yield Statement(key, name, [moves], [*allows, rate], TESTED)
    slope = [Phrase("sen's slope"), amount(fact.slope_per_year, fact.unit, after=A_YEAR)]
    yield Statement((key, "slope"), name, slope, allows)


def _supply(fact: SupplyMet) -> Iterator[Statement]:
    # A season is a condition that only the fact's own sentence carries.
    if fact.terms.season:
        return
    demand, met = (
        amount(fact.terms.demand_m3s, "m³/s"),
        Phrase("(?:can (?:be )?)?(?:meets?|met|supply|supplied|satisfied)"),
    )
    shares = {
        "days": [met, amount(100 * fact.days, "%", "(?:on|for) ", _OF_DAYS)],
        "years": [met, Phrase(rf"in full in {counted(fact.full_years)} of (?:the )?{counted(fact.years)} years")],
        "volume": [amount(100 * fact.volume, "%", "(?:delivers|supplies|meets) ", " of the volume(?: required)?")],
    }
    for measure, needs in shares.items():
        yield Statement(("supply", measure, fact.terms.demand_m3s), demand, needs, words=f"{PAST} demand abstraction")


def _index(fact: DroughtStatus | DroughtCount) -> Phrase:
    index, months = fact.index.lower(), counted(fact.timescale)
    return Phrase(index if index == "sgi" else rf"{months}-month {index}|{index}-?{months}")


def _drought(fact: DroughtStatus) -> Iterator[Statement]:
    name, allows = _index(fact), [Phrase("for the time of year"), Phrase("according to")]
    dryness = fact.dryness.replace("dry", "low").replace("wet", "high") if fact.index == "SGI" else fact.dryness
    when, state, value = Phrase(plain(month_and_year(fact.month))), Phrase(dryness), amount(fact.value, "")
    key, words = (fact.index, fact.timescale, fact.month), f"{PAST} stood which indicating conditions classed"
    yield Statement(key, name, [when, value], [state, *allows], words)
    yield Statement((key, "class"), name, [when, state], allows, words)
