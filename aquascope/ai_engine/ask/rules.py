"""Reads a question by rules. What they are not sure of is left as a short list of topics."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from msgspec.structs import replace

from aquascope.ai_engine.ask import accounting, lexicon, qualifiers
from aquascope.ai_engine.ask.cues import BEYOND, LOOSE, Beyond, clause_topic, hinted, together
from aquascope.ai_engine.ask.labels import take_labels
from aquascope.ai_engine.ask.lexicon import Token
from aquascope.ai_engine.ask.reading import (
    ALWAYS,
    MOST_SUBJECTS,
    MOST_WANTS,
    OF_A_POINT,
    Method,
    Reading,
    Subject,
    Topic,
    Want,
    When,
)
from aquascope.ai_engine.ask.subjects import find_names, locate, take_stated
from aquascope.ai_engine.ask.times import as_water_years, take_times, take_water_years
from aquascope.core.errors import InputError, NoDataError, UnreachableError
from aquascope.core.records import Variable
from aquascope.core.words import typed
from aquascope.explore.annual_series import FLOOD_RECORDS
from aquascope.locks.quantities import NUMBER, number_value
from aquascope.sources.pack import Pack

MOST_WORDS = 100
MOST_GAUGES = 20

_OPENING = re.compile(r"(?:(?:ok|okay|so|thanks),? )?(?:and|also|now|then|same|what about|how about|make it|try)\b")
_PRONOUN = re.compile(
    r"\b(?:its|their|they|them|those|both|that (?:one|gauge|river))\b|\b(?<!is )(?<!are )there\b|\bit\b"
)
_ON_SCREEN = re.compile(r"\bhere\b|\bthis (?:gauge|gage|station|site|river|one|place|point|spot)")
_ONE_FLOOD = re.compile(r"how rare|return period|recurrence|\baep\b")
_NOT_QUANTITIES = re.compile(r"(?i)\b17 ?[bc]\b|(?<=pearson) (?:type )?3|\bin (?:m[3³]/s|l/s)")
_STORM_NAME = re.compile(r"\b((?i:hurricane|typhoon|cyclone|storm)) [A-Z][a-z]+")
_US_UNITS = re.compile(r"\bcfs\b|cubic f[eo]+t|\bmiles\b|\binches\b|fahrenheit|\bfeet\b")
_METHODS: dict[Method, str] = {
    "b17c": r"bulletin|b17|17c",
    "lp3": r"\blp ?(?:3|iii)\b|pearson",
    "gev": r"\bgev\b|generali[sz]ed extreme",
    "gumbel": r"gumbel",
}
_VARIABLES: dict[str, tuple[Variable, ...]] = {
    "rain": ("precipitation",),
    "oxygen": ("dissolved_oxygen",),
    "conductivity": ("conductivity",),
    "groundwater": ("groundwater_level", "groundwater_depth"),
    "level": ("stage", "groundwater_level", "groundwater_depth"),
}
_OF_A_VARIABLE: frozenset[Topic] = frozenset(
    [
        "mean",
        "largest",
        "lowest",
        "latest",
        "season",
        "trend",
        "step",
        "record",
        "status",
        "low_trend",
        "flood_trend",
        "mean_high",
        "mean_low",
    ]
)


class Heard(NamedTuple):
    """`doubts` are the topics of a menu, with the rules' own pick first if `reading` has a want.

    `study` marks a problem at a place. `unplaced` is a name that no list has, or that several far-off
    `namesakes` have, each given with the question as it would be put of it. `other_unit` marks words that ask for a
    flow in a unit that is not shown.
    """

    reading: Reading
    doubts: tuple[Topic, ...] = ()
    unread: tuple[str, ...] = ()
    beyond: Beyond | None = None
    study: bool = False
    unplaced: str = ""
    other_unit: bool = False
    namesakes: tuple[tuple[str, str], ...] = ()


def hear(question: str, at: Subject | None, after: Reading | None, pack: Pack, today: date) -> Heard:
    question = typed(question).replace(lexicon.LABEL, " ").replace("’", "'")
    if len(question.split()) > MOST_WORDS:
        raise InputError(f"A question can have up to {MOST_WORDS} words. For a longer problem, use Study.")
    unwanted, question = qualifiers.take_unwanted(question)
    lower = question.lower()
    stated, text = take_stated(question, pack)
    water_years, text = take_water_years(text)
    method = next((method for method, cue in _METHODS.items() if re.search(cue, lower)), None)
    labelled, text = take_labels(_NOT_QUANTITIES.sub(" ", text))
    times, text = take_times(text, today, southern=bool(at and at.lat < 0))
    words, names = _words(_STORM_NAME.sub(r"\1", text), pack)
    concepts = {concept for word in words for concept in word.concepts or ()}

    if re.search(r"\bwhat does .+ mean\W*$", lower):
        concepts.add("meaning")
    if take_times(unwanted, today, southern=False)[0] or (times and qualifiers.leaves_out(lower)):
        concepts.add("leaving_out")
    if len(times) == 1 and re.search(r"\bthan\b", lower) and not names and not stated:
        times.append(ALWAYS)

    topics = together([clause_topic(clause, bool(times)) for clause in _clauses(words)], labelled)
    if len(times) == 2 or (names and re.search(r"which is (?:drier|wetter)|(?:drier|wetter) than (?!it|bef)", lower)):
        # "Was 1976 drier than 2022?" is no trend.
        topics = ["mean" if topic in ("trend", "status") else topic for topic in topics]
    if topics == ["flood"] and len(times) == 1 and _ONE_FLOOD.search(lower) and times[0].within_a_year():
        topics = ["rarity"]
    wants = qualifiers.over_whole([*labelled, *(_want(topic, text) for topic in topics)], lower)
    opens = bool(after and _OPENING.match(lower))
    if again := _again(after, wants, text, opens) if after and after.wants else []:
        wants, topics, words = again, [], [word for word in words if not NUMBER.fullmatch(word.key)]
    point = any(want.topic in OF_A_POINT for want in wants) or (
        bool(concepts & {"rain", "warmth"}) and "flow" not in concepts
    )
    seen = [*stated, *([at] if at else []), *(after.subjects if after else ())]
    located = [locate(name, point, seen, pack) for name in names]
    subjects = list(dict.fromkeys([*stated, *(found[0] for found in located if len(found) == 1)]))
    named = bool(subjects)

    follows = bool(after and (opens or _PRONOUN.search(lower) or not at) and not _ON_SCREEN.search(lower))
    around = list(after.subjects) if after and follows and after.subjects else [at] if at else []
    if not subjects or (len(subjects) == 1 and ("compare" in concepts or re.search(r"\bhere and|and here\b", lower))):
        subjects = list(dict.fromkeys([*around, *subjects]))
    if len(subjects) > MOST_SUBJECTS or len(wants) > MOST_WANTS:
        raise InputError(f"Ask for up to {MOST_WANTS} things at a time, at up to {MOST_SUBJECTS} gauges.")

    if any(want.over == "year" for want in wants):
        # "Was 2011 the wettest year?" is asked of all the years.
        times = [span for span in times if not span.within_a_year()]
    if water_years:
        gauge = subjects[0].gauge if subjects else None
        listed = pack.with_id(gauge) if gauge else []
        times = [as_water_years(span, pack.water_year_month(listed[0]) if listed else 10) for span in times]
    study = bool(concepts & {"works", "scenario"})
    if not study and not again and (lacking := qualifiers.unanswered(text, wants, named)):
        concepts.add(lacking)

    unread = tuple(word.text for word in words if word.concepts is None and not _counted(word, wants))
    when, variable = times[0] if times else ALWAYS, None
    if after and not wants and not unread and (opens or "compare" in concepts) and (named or times or method):
        wants, when, variable = list(after.wants), when or after.when, after.variable
    elif after and opens and not when and all(want.topic in ("mean", "largest", "lowest") for want in wants):
        when = after.when
    if not wants and not unread and (len(subjects) > 1 or times):
        wants = [Want("largest" if "flood" in concepts and times else "flood" if "flood" in concepts else "mean")]
    against, us_units = times[1] if len(times) > 1 else None, bool(_US_UNITS.search(lower))
    reading = Reading(tuple(dict.fromkeys(wants)), tuple(subjects), when, variable, method, against, us_units)
    reading, beyond = _measured(reading, concepts, pack)
    beyond = _beyond(concepts, times, today, reading) or beyond
    unplaced, alike = next((pair for pair in zip(names, located, strict=True) if len(pair[1]) != 1), ([], []))
    name = " ".join(word.text for word in unplaced)
    written = re.compile(r"\W*".join(re.escape(word.text) for word in unplaced))
    namesakes = tuple((subject.name, written.sub(subject.reference, question, 1)) for subject in alike)
    heard = Heard(reading, (), unread, beyond, study, name, qualifiers.in_another_unit(lower), namesakes)
    if beyond or study or unplaced:
        return heard
    heard = _weighed(heard, words, concepts, named)
    if heard.doubts:
        return heard
    return heard._replace(unread=(*unread, *(word.text for word in accounting.unused(words, heard.reading))))


def _words(text: str, pack: Pack) -> tuple[list[Token], list[list[Token]]]:
    """The words that are not names, with slips put right, and the names."""
    words = lexicon.with_concepts(lexicon.tokens(text))
    spans = find_names(words, pack)
    rest = [word for at, word in enumerate(words) if not any(at in span for span in spans)]
    rest = [word if word.concepts else word._replace(key=lexicon.respelled(word.key) or word.key) for word in rest]
    return accounting.without_landmarks(lexicon.with_concepts(rest)), [words[span.start : span.stop] for span in spans]


def _clauses(words: list[Token]) -> list[set[str]]:
    clauses: list[set[str]] = [set()]
    for word in words:
        if word.means("break") or word.key in ("and", "plus"):
            clauses.append(set())
        clauses[-1] |= word.concepts or set()
    return clauses


def _want(topic: Topic, text: str) -> Want:
    if topic == "gauges" and (count := re.search(rf"({NUMBER.pattern})(?! ?(?:k|mi|\d))(?= \w)", text.lower())):
        return Want(topic, min(max(int(number_value(count[1])), 1), MOST_GAUGES))
    return Want(topic, 50 if topic == "percentile" else None)


def _counted(word: Token, wants: list[Want]) -> bool:
    return bool(NUMBER.fullmatch(word.key)) and Want("gauges", number_value(word.key)) in wants


def _again(after: Reading, wants: list[Want], text: str, opens: bool) -> list[Want]:
    """ "What about 200?" is the last question with another number."""
    last, numbers = after.wants[0], [number_value(found[0]) for found in NUMBER.finditer(text.lower())]
    if last.topic == "low_flow" and opens and wants and all(want.topic == "flood" for want in wants):
        return [] if "flood" in text.lower() else [Want(last.topic, want.number, last.days) for want in wants]
    bare = opens or NUMBER.fullmatch(text.strip(" ?.").lower())
    if wants or not bare or last.topic not in ("flood", "percentile", "low_flow", "gauges"):
        return []
    return [Want(last.topic, number, last.days) for number in numbers]


def _measured(reading: Reading, concepts: set[str], pack: Pack) -> tuple[Reading, Beyond | None]:
    """Which variable is meant depends on what the gauge measures. Weather that it does not measure is modelled."""
    subject = reading.subjects[0] if reading.subjects else None
    held: list[Variable] = []
    if subject and subject.gauge and concepts & {*_VARIABLES, "warmth", "discharge", "drought"}:
        with suppress(NoDataError, UnreachableError):
            held = [holding.variable for holding in pack.stored().station(subject.gauge).holdings]
    warmth: tuple[Variable, ...] = ("water_temperature",) if "flow" in concepts else ("temperature_mean",)
    meant = next((kinds for concept, kinds in (_VARIABLES | {"warmth": warmth}).items() if concept in concepts), ())
    topics = {want.topic for want in reading.wants}
    if "warmth" in concepts and "water_temperature" in held:
        meant = ("water_temperature",)
    variable = next((variable for variable in meant if variable in held), meant[0] if meant else reading.variable)
    wants = reading.wants or ((Want("mean"),) if meant else ())
    if meant and topics & {"flood", "rarity", "percentile", "low_flow"}:
        return reading, BEYOND["level" if "level" in concepts else "other_frequency"]
    if variable in ("precipitation", "temperature_mean") and variable not in held:
        if topics <= {"mean", "climate", "season", "summary"} and not reading.when:
            wants, variable = (Want("climate"),), None
    elif variable == "stage" and variable not in held and not topics & OF_A_POINT and (held or not subject):
        return reading, BEYOND["level"]
    if held and not {*held} & {*FLOOD_RECORDS} and "discharge" not in concepts:
        wants = tuple(Want("status") if want == Want("low_flow") else want for want in wants)
    if not any(want.topic in _OF_A_VARIABLE for want in wants):
        variable = None
    elif not variable and "discharge" in concepts and held and not {*held} & {*FLOOD_RECORDS}:
        variable = "discharge"
    if subject and not subject.gauge and not variable and not reading.when:
        wants = tuple(dict.fromkeys(Want("modelled") if want.topic == "mean" else want for want in wants))
    return replace(reading, wants=wants, variable=variable), None


def _beyond(concepts: set[str], times: list[When], today: date, reading: Reading) -> Beyond | None:
    listing = len(reading.subjects) > 1 or any(want.topic == "gauges" for want in reading.wants)
    answerable = {"level", "ranking"} if listing else {"level"}
    if cued := [beyond for concept, beyond in BEYOND.items() if concept in concepts - answerable]:
        return cued[0]
    if len(times) > 2:
        return BEYOND["periods"]
    if "except" in concepts and times:
        return BEYOND["leaving_out"]
    ahead = reading.when.start and reading.when.start > today
    return BEYOND["ahead"] if ahead and not concepts & {"works", "scenario"} else None


def _weighed(heard: Heard, words: list[Token], concepts: set[str], named: bool) -> Heard:
    """A loose cue such as "highest" is sure only if every other word was read."""
    wants = heard.reading.wants
    if wants and not (heard.unread and all(want.topic in LOOSE and want.number is None for want in wants)):
        return heard
    hints = hinted(concepts)
    doubts = tuple(dict.fromkeys([*(want.topic for want in wants), *hints]))
    # "The average turbidity" is not the average flow.
    foreign = heard.unread and not concepts & {"flow", "flood", "drought", "record", "gauge", "extent"}
    vague = heard.unread and not wants and not concepts & {"flood", "extent", "normal", "now", "span"}
    if foreign or vague or len(heard.unread) > len(words) / 2:
        wants = ()
    elif not wants and (hints or named):
        wants = (Want(hints[0] if hints else "summary"),)
    sure = named and not heard.unread and not concepts - {"", "break", "flow", "gauge"}
    reading = replace(heard.reading, wants=(Want("summary"),) if sure else wants)
    return heard._replace(reading=reading, doubts=() if sure else doubts or ("summary",))
