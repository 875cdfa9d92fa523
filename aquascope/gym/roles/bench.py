"""Puts each request to a role three ways: the rules alone, a fixed order, and the rules with a model."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from itertools import product
from statistics import median
from typing import Literal

from aquascope.core.errors import InputError
from aquascope.core.figures import Table
from aquascope.core.numbers import number, percent
from aquascope.core.value import Value
from aquascope.gym.roles.requests import Request, RequestSet, Trial, load_requests, role_names
from aquascope.locks.menus import NONE, Prompt
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack

Chooser = Literal["rules", "fixed order", "model"]
Picker = Callable[[Prompt], ModelReply]


class Score(Value, frozen=True):
    """`escapes` counts the sentences shown that no option of the menu would have given."""

    role: str
    request: Request
    chooser: Chooser
    reading: str
    on_point: bool
    misread: bool
    menu: bool
    refused: bool
    escapes: int
    seconds: float


class Tally(Value, frozen=True):
    """`menus` counts the requests that left a choice. `menu_seconds` is the median over those alone."""

    role: str
    set: RequestSet
    chooser: Chooser
    requests: int
    on_point: int
    misread: int
    menus: int
    refusals: int
    escapes: int
    seconds: float
    menu_seconds: float | None


def bench(roles: Sequence[str], pack: Pack, model: Picker | None = None) -> Iterator[Score]:
    if unknown := set(roles) - set(role_names()):
        raise InputError(f"There is no role called {min(unknown)!r}; choose from {', '.join(role_names())}.")
    pickers: dict[Chooser, Picker | None] = {"rules": None, "fixed order": first_options}
    if model:
        pickers["model"] = model
    for role in roles or role_names():
        start: Callable[[Request, Pack], Trial] = import_module(f"{__package__}.{role}").trial
        for request in load_requests(role):
            yield from _scores(role, request, start, pack, pickers)


def first_options(prompt: Prompt) -> ModelReply:
    """What a model with no judgement would say: for each question, the first option that is not yet taken."""
    picks: dict[str, str] = {}
    for name, ids in _ids(prompt).items():
        picks[name] = next((pick for pick in ids if pick not in picks.values()), NONE)
    return ModelReply("a fixed order", json.dumps(picks))


def _ids(prompt: Prompt) -> dict[str, list[str]]:
    return {name: field["enum"] for name, field in json.loads(prompt.schema)["properties"].items()}


def _scores(
    role: str,
    request: Request,
    start: Callable[[Request, Pack], Trial],
    pack: Pack,
    pickers: dict[Chooser, Picker | None],
) -> Iterator[Score]:
    started = time.perf_counter()
    trial = start(request, pack)
    ruled = trial.settle(None)
    by_rules = time.perf_counter() - started
    for chooser, picker in pickers.items():
        started = time.perf_counter()
        outcome = ruled
        if picker and trial.prompt:
            outcome = trial.settle(trial.fixed if trial.fixed and chooser == "fixed order" else picker(trial.prompt))
        seconds = by_rules + time.perf_counter() - started
        escapes = _escapes(trial, set(outcome.shown) - set(ruled.shown))
        reading, on_point, misread, _, who = outcome
        yield Score(
            role, request, chooser, reading, on_point, misread, bool(trial.prompt), "refused" in who, escapes, seconds
        )


def _escapes(trial: Trial, unexplained: set[str]) -> int:
    ids = _ids(trial.prompt) if trial.prompt else {}
    for picks in product(*ids.values()):
        if not unexplained:
            break
        unexplained -= set(trial.settle(ModelReply("", json.dumps(dict(zip(ids, picks, strict=True))))).shown)
    return len(unexplained)


def tallies(scores: Sequence[Score]) -> list[Tally]:
    groups: dict[tuple[str, RequestSet, Chooser], list[Score]] = {}
    for score in sorted(scores, key=lambda score: (score.role, score.request.set)):
        groups.setdefault((score.role, score.request.set, score.chooser), []).append(score)
    return [
        Tally(
            *key,
            requests=len(group),
            on_point=sum(score.on_point for score in group),
            misread=sum(score.misread for score in group),
            menus=sum(score.menu for score in group),
            refusals=sum(score.refused for score in group),
            escapes=sum(score.escapes for score in group),
            seconds=median(score.seconds for score in group),
            menu_seconds=median(waits) if (waits := [score.seconds for score in group if score.menu]) else None,
        )
        for key, group in groups.items()
    ]


def tally_table(rows: Sequence[Tally]) -> Table:
    columns = (
        "Role",
        "Set",
        "Chooser",
        "On point",
        "Misread",
        "Menus",
        "Refusals",
        "Escapes",
        "Median ms",
        "On a menu",
    )
    cells = tuple(
        (
            row.role,
            row.set,
            row.chooser,
            f"{row.on_point} of {row.requests} ({percent(row.on_point / row.requests)})",
            *map(str, (row.misread, row.menus, row.refusals, row.escapes)),
            *("" if wait is None else number(1000 * wait, 2) for wait in (row.seconds, row.menu_seconds)),
        )
        for row in rows
    )
    return Table("Roles", columns, cells)
