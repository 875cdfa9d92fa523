"""The pick lock: a reply is exactly valid, or it is refused with a reason and the rules' picks stand."""

import json
from typing import Literal

from aquascope.core.value import Value
from aquascope.locks.menus import NONE, Menu

MAX_REPLY_CHARACTERS = 500
RULES_ALONE = "Read by the rules, with no model."

Fault = Literal[
    "failed", "late", "busy", "missing", "stopped", "unreachable", "key", "redirect", "ceiling", "lost", "evidence"
]
_FAULTS: dict[Fault, str] = {
    "failed": "did not answer",
    "late": "did not answer in time",
    "busy": "was busy",
    "missing": "was not found",
    "stopped": "was stopped",
    "unreachable": "could not be reached",
    "key": "did not accept the key",
    "redirect": "pointed to another address, where nothing was sent",
    "ceiling": "was not asked, to keep within the spend ceiling",
    "lost": "lost its graphics device",
    "evidence": "found other evidence than this page has",
}


class ModelUse(Value, frozen=True):
    """`assumed` marks a cost that was counted high, because the model's price is not known."""

    tokens_in: int = 0
    tokens_out: int = 0
    usd: float = 0.0
    assumed: bool = False


class ModelReply(Value, frozen=True):
    """`text` is `None` when there was no reply, and `fault` then says why. `use` is for the ledger."""

    model: str
    text: str | None
    fault: Fault = "failed"
    use: ModelUse | None = None

    @property
    def silence(self) -> str:
        """Why there is no text, as a clause that starts with the model's name."""
        return f"{self.model} {_FAULTS[self.fault]}"


class Verdict(Value, frozen=True):
    """`picks` holds each choice's position among its options, and leaves out those that picked none."""

    by: Literal["rules", "model"]
    picks: dict[str, int]
    line: str


class _Refusal(Exception):
    """Its reason never quotes the reply, which would put the model's own words before the reader."""


class _Fields(list[tuple[str, object]]):
    """A JSON object with its repeated keys kept, since those would hide a second answer."""


def settle(menu: Menu, reply: ModelReply | None) -> Verdict:
    rules = {choice.name: choice.rules_pick for choice in menu.choices}
    if reply is None:
        return _verdict(menu, "rules", rules, RULES_ALONE)
    if reply.text is None:
        return _verdict(menu, "rules", rules, f"{reply.silence}, so the rules' reading stands.")
    try:
        picked = {name: pick for name, pick in _read(menu, reply.text).items() if pick != NONE}
    except _Refusal as reason:
        line = f"The reply from {reply.model} was refused: {reason}. The rules' reading stands."
        return _verdict(menu, "rules", rules, line)
    if not picked:
        return _verdict(menu, "rules", rules, f"{reply.model} chose none of the options, so the rules' reading stands.")
    line = f"Chosen by {reply.model} from options that the rules offered."
    if any(name not in picked and pick != NONE for name, pick in rules.items()):
        line += " Where it chose none, the rules' pick stands."
    return _verdict(menu, "model", rules | picked, line)


def _verdict(menu: Menu, by: Literal["rules", "model"], ids: dict[str, str], line: str) -> Verdict:
    picks = {choice.name: choice.ids.index(ids[choice.name]) for choice in menu.choices if ids[choice.name] != NONE}
    return Verdict(by, picks, line)


def _read(menu: Menu, text: str) -> dict[str, str]:
    if len(text) > MAX_REPLY_CHARACTERS:
        raise _Refusal("it was far longer than a pick")
    try:
        fields = json.loads(text, object_pairs_hook=_Fields)
    except ValueError:
        raise _Refusal("it was not the JSON that was asked for") from None
    if not isinstance(fields, _Fields):
        raise _Refusal("it was not the JSON that was asked for")
    allowed = {choice.name: choice.ids for choice in menu.choices}
    picks: dict[str, str] = {}
    for name, pick in fields:
        if name not in allowed:
            raise _Refusal("it added something that was not asked for")
        if name in picks:
            raise _Refusal("it answered one question twice")
        if isinstance(pick, int | float):
            raise _Refusal("it gave a number of its own")
        if not isinstance(pick, str) or pick not in allowed[name]:
            raise _Refusal("it named something that was not on the menu")
        picks[name] = pick
    if len(picks) < len(allowed):
        raise _Refusal("it left a question unanswered")
    return picks
