"""Watch's situations and Copilot's questions, on pack gauges whose records are known to be so."""

import re
from datetime import date

import pytest
from hypothesis import given

from aquascope.core.errors import InputError, UnreachableError
from aquascope.locks.picks import RULES_ALONE, ModelReply
from aquascope.map_roles.watch import offer, settle, watch
from aquascope.map_roles.watch.evidence import gather
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK
from tests.replies import any_reply

THAMES, PLATTE, YAAK = ("uk_ea/3400TH", 2026), ("usgs/06766000", 1991), ("usgs/12304500", 2019)
FLAT_BROOK, BARABOO, SILVER = ("usgs/01440000", 2025), ("usgs/05405000", 2006), ("usgs/02239501", 2022)
OLD_PLATTE, SAMPLED, WELL = ("usgs/06766000", 2027), ("usgs/01491000", 2027), ("uk_ea/HAGGIS-FARM", 2026)


def look(case, question=None, reply=None):
    gauge, year = case
    return watch(gauge, question, reply, today=date(year, 12, 31))


@pytest.mark.parametrize(
    ("case", "situation", "evidence"),
    [
        (THAMES, "unusual", "much below normal"),
        (OLD_PLATTE, "stale", "September 1991"),
        (YAAK, "short", "rests on 19 annual"),
        (BARABOO, "gappy", "The longest gap is"),
        (PLATTE, "regulated", "regulated"),
        (SILVER, "changing", "significant falling trend"),
        (FLAT_BROOK, "sound", ""),
        (SAMPLED, "no_record", ""),
    ],
)
def test_each_situation_shows_what_decides_it(case, situation, evidence):
    seen = look(case)
    assert seen.situation == situation
    assert evidence in " ".join(said.text for said in seen.decisive[:1])
    assert bool(seen.decisive) == bool(evidence)


def test_a_later_situation_is_not_hidden_by_an_earlier_one():
    seen = look(OLD_PLATTE)
    assert seen.also == ("Regulated river", "Changing record")
    assert {"RecordValue", "Trend"} <= {type(said.fact).__name__ for said in seen.decisive}


@pytest.mark.parametrize(
    ("question", "case", "answer", "kind"),
    [
        ("unusual", THAMES, "Yes.", "RecentFlow"),
        ("unusual", FLAT_BROOK, "No.", "RecentFlow"),
        ("unusual", OLD_PLATTE, "That cannot be told", "RecentFlow"),
        ("current", THAMES, "Yes", "RecordValue"),
        ("current", OLD_PLATTE, "No.", "RecordValue"),
        ("length", FLAT_BROOK, "Yes.", "FloodYears"),
        ("length", YAAK, "No.", "FloodYears"),
        ("gaps", BARABOO, "Yes.", "Completeness"),
        ("gaps", FLAT_BROOK, "Not by much.", "Completeness"),
        ("regulation", THAMES, "Yes.", "GaugeNote"),
        ("regulation", FLAT_BROOK, "The dam inventory does not", "Regulation"),
        ("regulation", ("hubeau/F700000103", 2026), "That cannot be told", "NotEstablished"),
        ("change", WELL, "Yes.", "Trend"),
        ("change", THAMES, "No significant trend", "Trend"),
        ("instead", SAMPLED, "These are the nearest", "GaugeNear"),
    ],
)
def test_each_question_is_answered_with_the_fact_that_settles_it(question, case, answer, kind):
    seen = look(case, question)
    assert seen.line.startswith(answer)
    assert type(seen.decisive[0].fact).__name__ == kind


def test_a_question_that_was_not_offered_is_refused():
    with pytest.raises(InputError, match="choose from"):
        look(WELL, "length")


def test_a_record_that_could_not_be_reached_is_not_no_record():
    with pytest.raises(UnreachableError):
        watch("usgs/07289000", pack=open_pack(offline=True), today=date(2027, 1, 1))


def test_the_packet_has_no_name_or_number():
    text = look(THAMES).prompt.text
    assert not re.search(r"Thames|Kingston|abstractions upstream\.|(?<!e)\d", text)


def test_a_model_picks_the_support_and_the_line_is_true():
    ruled = look(YAAK)
    picked = look(YAAK, reply=ModelReply("Stub", '{"first": "e3", "second": "e2"}'))
    assert (ruled.who, picked.who[:14]) == (RULES_ALONE, "Chosen by Stub")
    assert picked.slots != ruled.slots
    twice = look(YAAK, reply=ModelReply("Stub", '{"first": "e1", "second": "e1"}'))
    assert len(set(twice.slots)) == 2
    assert "the rules added the other" in twice.who
    assert "the rules' pick stands" in look(YAAK, reply=ModelReply("Stub", '{"first": "e1", "second": "none"}')).who
    assert "the rules' pick stands" not in picked.who


def test_a_model_is_offered_only_the_slots_that_bear_on_the_question():
    today = date(2025, 12, 31)
    assert list(offer(FLAT_BROOK[0], "length", DEFAULT_PACK, today).slots) == ["span", "completeness", "flood_trend"]
    assert offer(FLAT_BROOK[0], "gaps", DEFAULT_PACK, today).menu is None


@pytest.fixture(scope="module")
def offered():
    evidence = gather(DEFAULT_PACK.station(YAAK[0]), DEFAULT_PACK)
    return offer(YAAK[0], None, DEFAULT_PACK, date(2027, 1, 1)), {fact.wording().text for fact in evidence.values()}


@given(text=any_reply("first", "second", prefix="e"))
def test_any_reply_leaves_the_situation_and_shows_two_of_this_gauges_facts(offered, text):
    menu, written = offered
    ruled, seen = settle(menu, None), settle(menu, ModelReply("Stub", text))
    assert (seen.situation, seen.line, seen.decisive) == (ruled.situation, ruled.line, ruled.decisive)
    assert len({said.text for said in seen.support} & written) == 2
    assert "§" not in seen.who
