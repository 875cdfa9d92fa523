"""`aquascope read`: a role's reading of some words, as lines or as JSON."""

import re

import msgspec
import typer

from aquascope.ai_engine.providers import Model
from aquascope.core.errors import InputError
from aquascope.core.facts.scenarios import LIMITS, NO_CHANGE
from aquascope.map_roles.ask_map import ask_map
from aquascope.map_roles.what_if.reading import read_what_if
from aquascope.sources.access import open_pack


def what_if(words: list[str], lat: float, model: Model | None, *, as_json: bool) -> None:
    text = _joined(words)
    read = read_what_if(text, lat=lat)
    if model and read.prompt:
        read = read_what_if(text, model.answer(read.prompt), lat=lat)
    scenario = read.scenario or NO_CHANGE
    fields = {
        "understood": read.scenario is not None,
        "unread": read.unread,
        "scenario": {lever: getattr(scenario, lever) for lever in (*LIMITS, "months")},
    }
    _print(fields, read.line, [choice.label for choice in read.choices], read.who, as_json)


def map_request(words: list[str], model: Model | None, *, as_json: bool, offline: bool) -> None:
    text, pack = _joined(words), open_pack(offline)
    answer = ask_map(text, pack=pack)
    if model and answer.prompt:
        answer = ask_map(text, model.answer(answer.prompt), pack=pack)
    choices = [f"{place.name} ({place.detail})" for place in answer.choices]
    _print({"actions": answer.actions, "unread": answer.unread}, answer.line, choices, answer.who, as_json)


def _joined(words: list[str]) -> str:
    if unknown := next((word for word in words if re.match(r"--\w", word)), None):
        raise InputError(f"There is no option {unknown}.")
    return " ".join(words)


def _print(fields: dict[str, object], line: str, choices: list[str], who: str, as_json: bool) -> None:
    if as_json:
        typer.echo(msgspec.json.format(msgspec.json.encode(fields | {"choices": choices, "line": line, "who": who})))
    else:
        typer.echo("\n".join([line, *(f"  - {choice}" for choice in choices), who]))
