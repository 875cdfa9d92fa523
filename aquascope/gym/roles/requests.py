"""A role's labelled requests, and what a role gives the bench for each."""

import csv
from collections.abc import Callable
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec

from aquascope.core.value import Value
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply

RequestSet = Literal["tuning", "untuned"]


class Request(Value, frozen=True):
    """`want` is in the role's own notation, with " | " between readings that are equally right.

    `context` is what was on screen, as `name=value` pairs with ";" between them.
    """

    set: RequestSet
    words: str
    want: str
    context: str = ""

    @property
    def given(self) -> dict[str, str]:
        return dict(pair.split("=", 1) for pair in self.context.split(";") if pair)

    def accepts(self, reading: str) -> bool:
        """Whether a reading has the terms of a wanted one, in any order."""
        return any(sorted(reading.split()) == sorted(wanted.split()) for wanted in self.want.split(" | "))


class Outcome(NamedTuple):
    """`shown` is every sentence put before the user but the line `who`. Asking back is off the point, not `misread`."""

    reading: str
    on_point: bool
    misread: bool
    shown: tuple[str, ...]
    who: str = ""


class Trial(NamedTuple):
    """`prompt` is `None` where the rules leave a model nothing to pick. `fixed` stands in for its first options."""

    prompt: Prompt | None
    settle: Callable[[ModelReply | None], Outcome]
    fixed: ModelReply | None = None


def role_names() -> list[str]:
    names = {file.name for file in files(__package__).iterdir()}
    return sorted(name.removesuffix(".tsv") for name in names if name.endswith(".tsv") and f"{name[:-4]}.py" in names)


def load_requests(role: str) -> list[Request]:
    lines = files(__package__).joinpath(f"{role}.tsv").read_text("utf-8").splitlines()
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    return msgspec.convert(list(rows), list[Request])
