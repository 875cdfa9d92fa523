"""Paraphrases of the answers on groundwater, drought, crops, water quality, transfers and scenarios.

A phrase holds the words that give its number a role, so no order of the phrases can swap two numbers.
"""

from calendar import month_name
from collections.abc import Iterator

from aquascope.core.facts import Fact, Interval
from aquascope.core.facts.change import FloodShift
from aquascope.core.facts.drought import DroughtVerdict, month_and_year
from aquascope.core.facts.evaporation import PeakIrrigation, SeasonalIrrigation
from aquascope.core.facts.groundwater import WaterTableTrend
from aquascope.core.facts.quality import CcmeIndex, DrinkingWaterScreen, GuidelineMissed
from aquascope.core.facts.scenarios import STATISTIC_NAMES, FlowResponse, ProjectedChange, Scenario, signed
from aquascope.core.facts.ungauged import TransferredSignature
from aquascope.core.words import listed
from aquascope.locks.prose.phrases import (
    A_YEAR,
    MODELLED,
    MOVES,
    SIGNIFICANT,
    TESTED,
    Phrase,
    Statement,
    amount,
    chance,
    counted,
    interval_beside,
    limits,
    literal,
    years,
)

_A_SEASON = Phrase("(?:a|per) season")
_ON_AVERAGE = Phrase("on average")
_A_DAY = " (?:a|per) day"
# A scenario has not happened, so it has no past tense.
_WOULD = {
    True: "(?:rises|increases|would (?:rise|increase))",
    False: "(?:falls|drops|decreases|declines|would (?:fall|drop|decrease|decline))",
}


def headline_statements(fact: Fact) -> Iterator[Statement]:
    match fact:
        case FloodShift() if fact.direction == "none":
            fit = r"does not fit (?:the annual (?:peaks|floods|maxima) )?significantly better than"
            yield Statement(
                "shift", Phrase(f"gev with a trend {fit} a stationary (?:gev|one|model)"), [], [chance(fact.p)]
            )
        case WaterTableTrend():
            yield _water_table(fact)
        case DroughtVerdict() if fact.in_drought or not fact.since:
            # The indices are of the weather, and say nothing of a river.
            state = Phrase(f"was {'not ' * (not fact.in_drought)}in drought", lambda found: "river" not in found.string)
            yield Statement(("drought", fact.month), state, [Phrase(literal(month_and_year(fact.month)))], words="area")
        case SeasonalIrrigation():
            yield from _season(fact)
        case PeakIrrigation():
            yield from _peak(fact)
        case DrinkingWaterScreen() if fact.exceeded:
            names, guideline = (
                literal(listed([*fact.exceeded])),
                "(?:the|a|its) who drinking-water guideline(?: value)?",
            )
            among = f"of the {counted(len(fact.tested))} parameters tested, (?:only )?"
            verdict = f"(?:{among})?{names} exceeded {guideline}|{guideline} was exceeded (?:by|for) {names}"
            yield Statement("screen", Phrase(verdict))
        case GuidelineMissed():
            often = f"in {counted(fact.failed)} (?:out )?of (?:the )?{counted(fact.tests)} tests"
            missed = Phrase(f"{literal(fact.parameter)} failed {literal(fact.against)} {often}")
            yield Statement(("missed", fact.parameter, fact.against), missed)
        case CcmeIndex():
            scope = Phrase(f"for the {counted(fact.parameters)} parameters tested")
            score = Phrase(rf"is {round(fact.wqi)}(?: out of 100)?(?: \({literal(fact.category)}\))?")
            name = Phrase("ccme (?:water quality index|index|wqi)")
            yield Statement("ccme", name, [score, scope], method=Phrase(f"against {literal(fact.against)}"))
        case TransferredSignature():
            donors = f"(?: from (?:{counted(fact.donors)} )?donor(?:s| gauges| catchments))?"
            moved = Phrase(f"(?:transferred|(?:regional )?transfer){donors}")
            needs = [moved, interval_beside(fact.band, fact.unit), amount(fact.value, fact.unit)]
            yield Statement(("transfer", fact.name), Phrase(literal(fact.name)), needs)
        case FlowResponse() if abs(fact.after / fact.before - 1) >= 0.005:
            yield from _response(fact)
        case ProjectedChange() if fact.falling in (0, fact.models):
            agreed = Phrase(f"{_WOULD[not fact.falling]} (?:under|in) all {counted(fact.models)} (?:climate )?models")
            when = Phrase(
                f"from {literal(str(fact.baseline))} to {literal(str(fact.future))}|by {literal(str(fact.future))}"
            )
            median = Phrase(f"median change of {literal(signed(fact.median))}")
            yield Statement(("projected", fact.statistic), _modelled(fact), [agreed], [median], must_name=when)


def _water_table(fact: WaterTableTrend) -> Statement:
    name, period = Phrase("water table|groundwater levels?"), fact.basis.period
    allows = [Phrase("mann-kendall(?: test)?"), chance(fact.p)]
    verdict = Phrase(f"no {SIGNIFICANT} (?:trend|rise or fall)")
    if fact.direction != "none" and period:
        verdict = Phrase(f"(?:{SIGNIFICANT} )?(?:{MOVES[fact.direction]})(?: trend)?")
        total = abs(fact.slope) * (period.last_year - period.first_year)
        allows += [
            amount(abs(fact.slope), "m", "(?:by|at|at a rate of) ", A_YEAR),
            amount(total, "m", "by ", "(?: in all)?"),
        ]
    return Statement(("water table", period), name, [verdict], allows, TESTED, must_name=next(iter(years(period))))


def _field(fact: SeasonalIrrigation | PeakIrrigation) -> tuple[Phrase, Phrase]:
    """The area and the efficiency."""
    return amount(fact.area_ha, "ha"), amount(100 * fact.efficiency, "%", "at ", " efficiency")


def _season(fact: SeasonalIrrigation) -> Iterator[Statement]:
    crop, needs = Phrase(literal(fact.crop)), "(?:needs|requires|takes) (?:an average of )?"
    sizes = {
        "net": [amount(fact.net_mm, "mm", needs, " of (?:net )?irrigation")],
        "uses": [amount(fact.crop_mm, "mm", "uses ", "(?: of water)?")],
        "use": [Phrase("(?:seasonal )?(?:crop )?water use"), amount(fact.crop_mm, "mm", "is ")],
        "volume": [*_field(fact), amount(fact.gross_m3, "m³", needs), Phrase("irrigating|irrigation")],
    }
    for measure, phrases in sizes.items():
        yield Statement((measure, fact.crop), crop, phrases, [_A_SEASON, _ON_AVERAGE], "crop")


def _peak(fact: PeakIrrigation) -> Iterator[Statement]:
    month, crop, (area, efficiency) = month_name[fact.month].lower(), Phrase(literal(fact.crop)), _field(fact)
    name = Phrase(f"irrigation (?:demand )?peaks in {month}|peak irrigation (?:demand )?(?:is )?in {month}")
    depth = amount(fact.net_mm_day, "mm", "(?:averaging|an average of) ", _A_DAY)
    flow = amount(fact.gross_m3s, "m³/s", "a continuous (?:flow of )?")
    yield Statement(("peak", fact.crop), name, [], [crop, depth])
    yield Statement(("peak flow", fact.crop), name, [flow, area], [crop, efficiency], "needs requires takes")


def _modelled(fact: FlowResponse | ProjectedChange) -> Phrase:
    return Phrase(f"(?:{MODELLED.pattern}) {literal(STATISTIC_NAMES[fact.statistic])}")


def _scenario(scenario: Scenario) -> Iterator[Phrase]:
    for pct, noun in ((scenario.rain_pct, "(?:rain|rainfall)"), (scenario.evaporation_pct, "evaporation")):
        if pct:
            size = f"{counted(abs(pct))} %"
            more, change, moved = (
                ("more", "increase|rise", "rises|increases|is increased")
                if pct > 0
                else ("less", "reduction|decrease|drop|fall", "falls|drops|decreases|is reduced")
            )
            yield Phrase(f"{size} {more} {noun}|{size} (?:{change}) in {noun}|(?:when|if) {noun} (?:{moved}) by {size}")
    if degrees := scenario.warming_c:
        yield Phrase(f"{counted(abs(degrees))} ?°c of {'warming' if degrees > 0 else 'cooling'}")


def _response(fact: FlowResponse) -> Iterator[Statement]:
    key, rises = ("response", fact.scenario, fact.statistic), fact.after > fact.before
    name, scenario = _modelled(fact), list(_scenario(fact.scenario))
    by = f"by (?:about )?{literal(signed(abs(fact.after / fact.before - 1)).lstrip('+'))}"
    ends = limits(Interval(fact.before, fact.after, 1), fact.unit, "(?=from )")
    words = "and" * (len(scenario) > 1)
    yield Statement(key, name, [*scenario, Phrase(f"{_WOULD[rises]} {by}")], [ends], words)
    acts = Phrase(f"(?:{'raises|increases' if rises else 'lowers|reduces|cuts'}) the {name.pattern}")
    yield Statement((key, "from"), acts, [*scenario, ends], words=words)
    yield Statement((key, "by"), acts, [*scenario, Phrase(by)], [ends], words)
