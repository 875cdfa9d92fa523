"""Explain and Scout, on the pack's records and on MADE-UP world maps, with the replies that a model has given."""

import json
import re
from itertools import combinations, product

import numpy as np
import pandas as pd
import pytest

from aquascope.core.geography import Box, distance_km
from aquascope.gym.roles.bench import bench
from aquascope.locks.picks import ModelReply
from aquascope.map_roles import explain, scout
from aquascope.map_roles.layers.view import MapView
from aquascope.map_roles.notes import settle
from aquascope.sources.access import open_pack
from aquascope.sources.layers.floods import WORLD
from aquascope.sources.pack import DEFAULT_PACK

DELAWARE, THAMES = Box(-76.5, 39.5, -74, 42), Box(-2, 50.5, 1, 52.5)
VIEWS = {
    "Bangladesh": Box(75, 15, 105, 32),
    "Europe": Box(-10, 40, 35, 60),
    "US mid-Atlantic": Box(-82, 36, -72, 42),
    "Africa": Box(-20, -35, 55, 35),
    "Australia": Box(112, -40, 155, -10),
    "world": WORLD,
    "US": Box(-125, 25, -67, 49),
    "South Asia": Box(60, 5, 98, 35),
    "South America": Box(-82, -45, -35, 10),
}
GAUGES = {"gauges": "", "gauge_floods": ""}
DRAWN = {"basins": "", "forecast": "", "reported": "", **GAUGES}

# What a model wrote when it was let word the notes, or name findings in its own way.
WRITTEN = [
    "96% of the view is significantly below normal",
    "54% (54%) is below normal across 41,000 km² (41,000 km²)",
    "6,000,000 km² km². This is located at a point on the map.",
    "The river is mapped at 21% above normal",
    "flow at least 81% below normal",
    "20% of the mapped land is below normal",
    "is pinned, unnamed, on on Sat 7 Nov",
    "poor agreement with a gauge's water flow, raising questions about the gauge's measurement",
    "suggesting substantial water flow, worth validating",
    "Floods in January {year}",
    "2026-09-1",
    "USGS-01646500",
]


def picking(first, second="none", **more):
    return ModelReply("Stub", json.dumps({"first": first, "second": second, **more}))


def explained(box, date=None, drawn=DRAWN, pack=DEFAULT_PACK):
    return settle(explain.offer(MapView(box, date), drawn, pack), None)


def scouted(box, date=None, pack=DEFAULT_PACK, depth="models", gauge=None):
    return settle(scout.offer(MapView(box, date, gauge=gauge), pack, depth), None)


@pytest.fixture
def online(services):
    return open_pack()


def test_each_view_gets_three_to_five_sourced_notes_and_up_to_ten_spread_pins(online):
    for name, box in VIEWS.items():
        notes, found = explained(box, pack=online), scouted(box, pack=online, depth="maps")
        assert 3 <= len(notes.pins) <= 5, name
        assert "of the mapped land in view" in notes.pins[0].text
        assert len(found.pins) == 10 if name == "world" else len(found.pins) <= 10
        for pin in (*notes.pins, *found.pins):
            assert box.holds(pin.lat, pin.lon), name
            assert re.search(r"\w{4}.*[;,] .*\b20\d\d$", pin.source)
            assert not re.search(r"\b(\S+) \(?\1(?!\S)|[{}]|significantly", pin.text)
            assert not re.search(r"% (much )?(above|below)", f"{pin.title} {pin.text}")
        for one, other in combinations(found.pins, 2):
            assert distance_km(one.lat, one.lon, other.lat, other.lon) > 1.5 * (box.east - box.west), name


def test_shares_are_of_land_by_area_and_the_stronger_class_is_claimed_only_of_itself(services, online):
    classes = np.zeros((180, 360), int)
    classes[30:90, 170:180], classes[30:60, 170:180], classes[30:32, 170:180] = 4, 2, 1
    services.state["status"] = classes
    shares, *areas = explained(Box(-20, -10, 20, 70), drawn={"basins": ""}, pack=online).pins
    # From 30° to 60° N against from 0° to 60° N is 1 - sin 30° / sin 60°, which is 42 %. It is half of the cells.
    assert "42 % of the mapped land in view had modelled river flow below or much below normal" in shares.text
    assert "58 % of that land had it above or much above normal" in shares.text
    assert [pin.title for pin in areas] == [
        "2,600,000 km² with rivers below or much below normal",
        "3,500,000 km² with rivers above or much above normal",
    ]


def test_an_area_is_named_by_a_town(services, online):
    classes = np.zeros((180, 360), int)
    # From 22° to 25° N and from 89° to 92° E, which is around Dhaka, at 23.7° N, 90.4° E.
    classes[65:68, 269:272] = 1
    services.state["status"] = classes
    area = explained(VIEWS["Bangladesh"], drawn={"basins": ""}, pack=online).pins[1]
    assert "around a point near Dhaka, Bangladesh (23.5° N, 90.5° E)" in area.text


def test_explain_leaves_out_the_classes_that_are_hidden(services, online):
    classes = np.zeros((180, 360), int)
    classes[30:90, 170:180], classes[30:60, 170:180] = 4, 2
    services.state["status"] = classes
    view = MapView(Box(-20, -10, 20, 70), focus=("much_below", "below"))
    share, area = settle(explain.offer(view, {"basins": ""}, online), None).pins
    assert "42 % of the mapped land in view had modelled river flow below or much below normal" in share.text
    assert area.title == "2,600,000 km² with rivers below or much below normal"
    wet = MapView(THAMES, "1976-08", focus=("above",))
    assert not explain.offer(wet, {"gauges": ""}, DEFAULT_PACK).findings


def test_august_1955_and_the_summer_of_1976_are_explained_and_scouted_offline():
    flood, drought = explained(DELAWARE, "1955-08", GAUGES), explained(THAMES, "1976-08", GAUGES)
    assert flood.pins[0].title.startswith("Record flood")
    assert re.search(r"None of the \d+ annual maxima at hand, from 19\d\d on, is higher", flood.pins[0].text)
    assert "was much above normal at every one." in flood.pins[-1].text
    assert [pin.title.split(":")[0] for pin in drought.pins][::2] == ["Thames at Kingston", "No flood"]
    assert re.search(r"below or much below normal in each of the \d+ months from \w+ 1975", drought.pins[1].text)
    found = scouted(DELAWARE, "1955-08")
    assert {pin.title.split(":")[0] for pin in found.pins} == {"Record flood"}
    assert "usgs/01463500" in [pin.gauge for pin in found.pins]
    assert "Basins: The world's status maps start in January 1990." in found.unchecked
    assert [pin.title for pin in scouted(THAMES, "1976-08").pins] == ["Thames at Kingston: much below normal"]
    assert "no model" in found.who


def test_explain_speaks_only_of_what_is_drawn(online):
    (note,) = explained(VIEWS["Bangladesh"], drawn={"storage": "July 2022"}, pack=online).pins
    assert note.title == "Total water storage, July 2022"
    assert "drawn nothing" in explained(Box(-40, 10, -30, 20), pack=online).line


@pytest.mark.parametrize("role", ["explain", "scout"])
def test_no_reply_can_word_drop_or_outrank_a_finding(online, role):
    view = MapView(VIEWS["South Asia"], gauge="usgs/01646500")
    offered = explain.offer(view, DRAWN, online) if role == "explain" else scout.offer(view, online)
    rules, severity = settle(offered, None), {each.pin: each.severity for each in offered.findings}
    assert "01646500" not in rules.prompt.text
    assert "Potomac" not in rules.prompt.text
    for words in WRITTEN:
        for reply in (picking(words), picking("f1", note=words), ModelReply("Stub", words)):
            notes = settle(offered, reply)
            assert notes.pins == rules.pins
            assert re.match("The reply from Stub was refused: it [a-z]", notes.who)
            assert words not in notes.who
    assert settle(offered, ModelReply("Stub", None)).who.startswith("Stub did not answer")

    orders = set()
    for pair in product(offered.menu.choices[0].ids, repeat=2):
        notes = settle(offered, picking(*pair))
        orders.add(notes.pins)
        assert [severity[pin] for pin in notes.pins] == [severity[pin] for pin in rules.pins]
        assert len(set(notes.pins)) == len(rules.pins)
        assert notes.pins[0] == rules.pins[0] if role == "explain" else set(notes.pins) == set(rules.pins)
        assert ("Stub chose the order" in notes.who) == (notes.pins != rules.pins)
    assert len(orders) > 1


def test_scout_answers_from_what_is_at_hand_and_then_goes_further(services, online):
    box = VIEWS["Bangladesh"]
    first = scouted(box, pack=online, depth="stored")
    assert (first.further, first.prompt, services.asked) == ("maps", None, [])
    assert "offline" not in " ".join(first.unchecked)
    assert scouted(box, pack=online, depth="maps").further == "models"
    last = scouted(box, pack=online)
    assert last.pins[0].title.startswith("50-year flow forecast")
    assert last.pins[0].text.endswith("30 of its 51 members reach that flow.")
    assert not any(pin.title.startswith("25-year") for pin in last.pins)
    assert scouted(box, pack=online, depth="stored") == last


def test_a_source_that_is_down_is_named_and_the_rest_is_still_scouted(services, online):
    services.fail("geoglows_network", "500")
    found = scouted(VIEWS["South Asia"], pack=online.through(online.transport.briefly()))
    assert found.unchecked[0].startswith("Floods ahead: Could not reach")
    assert any("reported" in pin.title for pin in found.pins)


def test_a_gauge_that_the_model_misses_is_pinned_with_its_kge(services, online):
    assert not any("misses" in pin.title for pin in scouted(THAMES, "1976-08", online).pins)
    services.state["mean_m3s"] = 200
    box = Box(-69, 47, -68, 47.5)
    (pin,) = (pin for pin in scouted(box, "1976-08", online).pins if "misses" in pin.title)
    sources = {"geoglows/100020000": online, "usgs/01013500": DEFAULT_PACK}
    records = (pack.record(pack.station(name), "discharge") for name, pack in sources.items())
    both = pd.concat([pd.Series(each.values, each.dates) for each in records], axis=1, join="inner")
    parts = (both.corr()[0][1], both[0].std() / both[1].std(), both[0].mean() / both[1].mean())
    kge = 1 - np.linalg.norm(np.subtract(parts, 1))
    assert pin.text.startswith("The GEOGLOWS model misses the river at Fish River")
    assert f"a KGE of −{-kge:.3g} against {len(both):,} days" in pin.text


def test_the_bench_finds_both_roles_on_the_point():
    scores = [score for score in bench(["explain", "scout"], DEFAULT_PACK) if score.chooser == "rules"]
    untuned = [score.on_point for score in scores if score.request.set == "untuned"]
    assert sum(untuned) >= 0.9 * len(untuned) > 0
    assert not any(score.misread for score in scores)
