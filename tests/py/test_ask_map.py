import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aquascope.core.errors import InputError
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.ask_map import ask_map


@pytest.mark.parametrize(
    ("words", "lat", "lon"),
    [
        ("take me to the Thames", 51.6, -0.9),
        ("TAKE ME TO THE THAMES!", 51.6, -0.9),
        ("Cologne", 50.9, 6.95),
        ("Rhine at Cologne", 50.9, 6.95),
        ("paris", 48.85, 2.35),
        ("Paris, Texas", 33.66, -95.56),
        ("portland OR", 45.5, -122.7),
        ("sao paulo", -23.55, -46.64),
        ("France", 46.5, 2.5),
        ("the Colorado river in Argentina", -38, -66),
        ("Lake Victoria", -1.2, 33.2),
        ("zoom to the Mekong delta", 10.2, 106.1),
        ("51°24'N 0°18'W", 51.4, -0.3),
        ("lon -0.3 lat 51.4", 51.4, -0.3),
        ("30.3W 51.4N", 51.4, -30.3),
        ("33.9 S 151.2 E", -33.9, 151.2),
        ("go to 51.4, -0.3", 51.4, -0.3),
    ],
)
def test_the_rules_fly_to_a_named_place(words, lat, lon):
    answer = ask_map(words)
    assert answer.actions[0].box.centre == pytest.approx((lat, lon), abs=2.0 if "Argentina" in words else 1.2)
    assert (answer.unread, answer.prompt) == ((), None)


@pytest.mark.parametrize(
    ("words", "gauge"),
    [
        ("kingston on the thames", "uk_ea/3400TH"),
        ("3400th", "uk_ea/3400TH"),
        ("open USGS-01013500", "usgs/01013500"),
        ("St. John River at Ninemile Bridge", "usgs/01010000"),
    ],
)
def test_the_rules_open_a_gauge_by_name_or_id(words, gauge):
    assert [action.gauge for action in ask_map(words).actions] == [gauge]


@pytest.mark.parametrize("words", ["Kingston", "Springfield", "Colorado River", "from London to Paris"])
def test_an_ambiguous_place_is_offered_and_not_guessed(words):
    answer = ask_map(words)
    assert not answer.actions
    assert len(answer.choices) > 1


@pytest.mark.parametrize(
    "words", ["don't go to Paris", "take me to the best place for fishing", "show me something nice", "zoom out", "???"]
)
def test_words_that_ask_for_no_place_move_nothing(words):
    assert not ask_map(words).actions


def test_unread_words_are_named():
    answer = ask_map("show cyclone tracks in Bangladesh")
    assert (answer.actions[0].name, answer.unread) == ("Bangladesh", ("cyclone tracks",))


def test_a_misspelling_is_for_the_user_or_a_model_to_settle():
    first = ask_map("take me to the Tames")
    assert (first.actions, first.choices[0].name) == ((), "Thames")
    assert "- p1: Thames (river" in first.prompt.text
    assert ask_map("take me to the Tames", ModelReply("Stub", json.dumps({"place": "p1"}))).actions[0].name == "Thames"


def test_a_reply_is_ignored_when_the_rules_read_every_word():
    assert ask_map("the Thames", ModelReply("Stub", '{"place": "p2"}')) == ask_map("the Thames")


@pytest.mark.parametrize(
    ("words", "cause"), [(" ", "no words"), ("x" * 3000, "limit"), ("a " * 61, "60 words"), ("95.0, 3.0", "latitude")]
)
def test_bad_requests_are_refused_by_name(words, cause):
    with pytest.raises(InputError, match=cause):
        ask_map(words)


@given(st.text(min_size=1, max_size=30))
def test_any_text_gets_an_answer(words):
    assert ask_map(f"show {words} river").line
