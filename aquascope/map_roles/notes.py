"""What Explain and Scout share. Code words every finding and ranks by severity; a model may order equals."""

from typing import Literal, NamedTuple

from aquascope.core.value import Value
from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, Prompt, options
from aquascope.map_roles.actions import AddPin
from aquascope.map_roles.layers.findings import Finding

# What is at hand; then the world's maps; then the slow checks of the model's rivers.
Depth = Literal["stored", "maps", "models"]

_BY_RULES = "Found, worded and ordered by the rules"


class Offer(NamedTuple):
    """The first `fixed` of `findings` stay where they are, and the first `most` are shown."""

    role: Literal["explain", "scout"]
    findings: list[Finding]
    fixed: int
    most: int
    line: str
    unchecked: tuple[str, ...] = ()
    further: Depth | None = None

    @property
    def movable(self) -> list[Finding]:
        rest = self.findings[self.fixed :]
        return [each for each in rest if sum(other.severity == each.severity for other in rest) > 1]

    @property
    def menu(self) -> Menu | None:
        """There is none while more is to be fetched, since the findings may change."""
        if self.further or not self.movable:
            return None
        labels = options("f", [finding.pin.text for finding in self.movable])
        first = Choice("first", "Which finding would a hydrologist most want to see?", labels)
        return Menu(self.role, f"{self.role} this view", (first, Choice("second", "And which next?", labels)))


class Notes(Value, frozen=True):
    """`unchecked` says what could not be looked at, and why. With `further`, asking at that depth may find more."""

    pins: tuple[AddPin, ...]
    line: str
    unchecked: tuple[str, ...]
    who: str
    further: Depth | None = None
    prompt: Prompt | None = None


def settle(offered: Offer, reply: picks.ModelReply | None) -> Notes:
    shown, menu, who = offered.findings[: offered.most], offered.menu, f"{_BY_RULES}, with no model."
    if menu and reply:
        verdict = picks.settle(menu, reply)
        who = verdict.line
        if verdict.by == "model":
            picked = [offered.movable[verdict.picks[name]] for name in ("first", "second") if name in verdict.picks]
            rest = dict.fromkeys([*picked, *offered.findings[offered.fixed :]])
            ordered = [*offered.findings[: offered.fixed], *sorted(rest, key=lambda each: -each.severity)]
            who = f"Found and worded by the rules. {reply.model} chose the order among findings of equal severity."
            if ordered[: offered.most] == shown:
                who = f"{_BY_RULES}. The picks of {reply.model} changed nothing."
            shown = ordered[: offered.most]
    prompt = menu.prompt() if menu and reply is None else None
    return Notes(tuple(each.pin for each in shown), offered.line, offered.unchecked, who, offered.further, prompt)
