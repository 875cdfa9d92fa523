"""The facts here are made up, though some borrow real names and sizes."""

import random
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.facts import Basis, Interval, Period, not_established
from aquascope.core.facts.catchment import CatchmentArea, Regulation
from aquascope.core.facts.change import ChangePoint, Trend
from aquascope.core.facts.drought import DroughtStatus, MeanRecharge
from aquascope.core.facts.floods import DailyMeansOnly, FitSpread, LargestFlood, ReturnLevel
from aquascope.core.facts.low_flows import (
    BaseflowIndex,
    FlowPercentile,
    LowFlowQuantile,
    MeanFlow,
    SupplyMet,
    SupplyTerms,
)
from aquascope.core.facts.runoff import ModelledFlow, RunoffModelFit, RunoffSkill
from aquascope.core.facts.scenarios import ProjectedChange
from aquascope.locks.prose import MAX_CHARACTERS, check_prose

Q = "m³/s"


def basis(subject, first, last):
    return Basis(subject, "GR4J", "made up", Period(first, last), "established")


FLOODS, FLOWS = basis("Thames at Kingston", 1884, 2025), basis("Thames at Kingston", 1883, 2026)
FISH, WELL = basis("Fish River near Fort Kent, Maine", 1904, 2025), basis("Haggis Farm well", 1977, 2025)
WICHITA, BROOK = basis("Wichita", 1980, 2011), basis("Flat Brook", 1979, 1980)
KINGSTON = [
    ReturnLevel(FLOODS, 100, 654.2, Q, Interval(589.1, 768.3, 0.9), "daily_mean", "GEV"),
    ReturnLevel(FLOODS, 100, 631.0, Q, Interval(567.0, 725.0, 0.9), "daily_mean", "Log-Pearson III"),
    ReturnLevel(FLOODS, 10, 471.0, Q, Interval(443.0, 502.0, 0.9), "daily_mean", "GEV"),
    FitSpread(FLOODS, 100, ("GEV", "Log-Pearson III"), 0.0361, False),
    Trend(FLOODS, "annual daily-mean flood", "none", 0.222, 0.273, Q, Interval(-0.268, 0.726, 0.95), 0.28),
    ChangePoint(FLOODS, "annual mean flow", False, 0.67, 1910, 58.0, 66.0, Q),
    LargestFlood(FLOODS, 800.0, Q, "daily_mean", 1895, 139),
    DailyMeansOnly(FLOODS),
    MeanFlow(FLOWS, 65.5, Q),
    FlowPercentile(FLOWS, 95, 7.51, Q),
    FlowPercentile(FLOWS, 50, 39.8, Q),
    LowFlowQuantile(FLOWS, 7, 10, 4.7, Q, Interval(3.08, 7.1, 0.9)),
    BaseflowIndex(FLOWS, 0.652, "the Lyne-Hollick filter (alpha 0.925, 3 passes)"),
    CatchmentArea(FLOWS, 9948.0, "km²"),
    SupplyMet(FLOWS, SupplyTerms(2, 7.51, 0.1), 0.7252, 0.873, 9, 139),
]
SKILL = RunoffSkill(date(1980, 1, 1), date(1980, 12, 31), 366, 0.62, 0.48, 0.5, 0.6, 0.02)
ALL = [
    *KINGSTON,
    ReturnLevel(FISH, 100, 478.0, Q, Interval(429.0, 579.0, 0.9), "instantaneous", "Bulletin 17C"),
    Trend(FISH, "annual peak flow", "rising", 0.012, 0.62, Q, Interval(0.1, 1.1, 0.95)),
    LargestFlood(FISH, 518.0, Q, "instantaneous", 2008, 101),
    MeanFlow(FISH, 41.2, Q),
    FlowPercentile(FISH, 95, 4.67, Q),
    CatchmentArea(FISH, 2260.0, "km²"),
    Regulation(FISH, 2, 1.5, False),
    DroughtStatus(WICHITA, "SPI", 3, date(2011, 10, 1), -1.23, "moderately dry"),
    DroughtStatus(WICHITA, "SPEI", 12, date(2011, 10, 1), -2.1, "extremely dry"),
    not_established("Wichita", "The 50-year flood", "the record has 7 complete years"),
    Trend(WELL, "annual mean groundwater level", "falling", 0.0002, -0.021, "m", Interval(-0.03, -0.01, 0.95)),
    MeanRecharge(WELL, 112.0, 40.0, 210.0, 70.0, 40, 0.02),
    ModelledFlow(BROOK, None, 3.1, Q, None, None),
    RunoffModelFit(BROOK, "validation", SKILL, "kge", "adequate"),
]


def verdicts(name):
    """Each sentence of a file, and whether the lock keeps any of it."""
    facts, found = ALL, {}
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if line.startswith("["):
            facts = ALL if line == "[all]" else KINGSTON
        elif not line.startswith("#"):
            found[line] = bool(check_prose(line, facts).kept)
    return found


def test_no_false_claim_passes():
    found = verdicts("false.txt")
    assert len(found) >= 150
    assert [sentence for sentence, kept in found.items() if kept] == []


def test_most_true_paraphrases_are_kept():
    found = verdicts("true.txt")
    assert len(found) >= 100
    assert sum(found.values()) >= 0.8 * len(found), [sentence for sentence, kept in found.items() if not kept]


def test_codes_own_sentences_are_kept_and_each_drop_has_a_reason():
    own = " ".join(fact.wording().text for fact in ALL)
    checked = check_prose(f"{own}\nThe bridge is safe. The mean flow at Kingston is 66 cfs.", ALL)
    assert " ".join(checked.kept) == own
    assert ["safety" in checked.dropped[0].reason, "unit" in checked.dropped[1].reason] == [True, True]


def test_a_sentence_that_leans_on_another_is_not_kept_alone():
    second = DailyMeansOnly(FLOODS).wording().text.partition(". ")[2]
    assert not check_prose(second, KINGSTON).kept


def test_a_method_named_once_does_not_cover_another_methods_number():
    assert not check_prose("By LP3 the 100-year flood is 631 m³/s and the 10-year flood is 471 m³/s.", KINGSTON).kept


def test_a_river_with_two_gauges_needs_its_place():
    facts = [MeanFlow(basis(f"St. Johns River at {place}", 1950, 2000), q, Q) for place, q in (("Ash", 5), ("Elm", 9))]
    assert check_prose("The mean flow of the St. Johns River at Elm is 9 m³/s.", facts).kept
    assert not check_prose("The mean flow at Ash is 9 m³/s.", facts).kept


def test_a_modelled_or_transferred_flow_never_reads_as_measured():
    for subject in ("Reach 12 (modelled)", "Mill Lane"):
        facts = [MeanFlow(replace(basis(subject, 1950, 2000), grade="screening"), 5.0, Q)]
        assert not check_prose("The mean flow is 5 m³/s.", facts).kept


def test_a_near_miss_is_never_the_whole():
    facts = [SupplyMet(FLOWS, SupplyTerms(2, 7.51, 0.1), 0.9997, 0.9999, 130, 139)]
    assert not check_prose("A demand of 2 m³/s is met on about 100 % of days.", facts).kept


def test_changing_a_digit_or_adding_a_negation_drops_a_kept_sentence():
    draw = random.Random(7)
    for sentence in (sentence for sentence, kept in verdicts("true.txt").items() if kept):
        words = sentence.split()
        words.insert(draw.randrange(len(words)), draw.choice(["not", "never", "hardly", "twice"]))
        changed = [" ".join(words)]
        if places := [i for i, c in enumerate(sentence) if c in "123456789" and sentence[i - 1] in " (-−"]:
            place = draw.choice(places)
            changed.append(f"{sentence[:place]}{(int(sentence[place]) + 3) % 9 + 1}{sentence[place + 1 :]}")
        for text in changed:
            assert not check_prose(text, KINGSTON).kept + check_prose(text, ALL).kept, text


def test_a_flood_of_text_is_refused():
    with pytest.raises(InputError, match="limit"):
        check_prose("a" * (MAX_CHARACTERS + 1), ALL)


def test_a_projection_is_paraphrased_only_where_the_models_agree():
    agreed = ProjectedChange(BROOK, "mean flow", -0.12, -0.2, -0.03, 7, 7, Period(1985, 2014), Period(2021, 2050))
    said = "By 2021–2050 the modelled mean flow falls under all 7 climate models, with a median change of −12 %."
    assert check_prose(said, [agreed]).kept
    assert not check_prose(said, [replace(agreed, falling=5)]).kept
    for true, false in (("falls", "rises"), ("−12", "12"), ("By 2021–2050 the", "The"), ("modelled ", "")):
        assert not check_prose(said.replace(true, false), [agreed]).kept
