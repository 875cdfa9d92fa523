"""Which findings get a pin. A model may choose among the lesser ones, and words none."""

import re
from typing import NamedTuple, get_args

from aquascope.locks import picks
from aquascope.locks.menus import Choice, Menu, options
from aquascope.map_roles.review.report import ModelFinding, ModelReview
from aquascope.meshes.findings import STABILITY, Severity

MOST_PINS = 8
_ABOUT_STABILITY = re.compile(r"(?i)stab[il]|oscillat|flicker|converg|bl[eo]ws? up|spik|numeric|courant")


class Offer(NamedTuple):
    """`kept` are pinned whatever a model says. `optional` fill the room that is left, in this order."""

    findings: tuple[ModelFinding, ...]
    kept: list[ModelFinding]
    optional: list[ModelFinding]
    words: str

    @property
    def room(self) -> int:
        return max(MOST_PINS - len(self.kept), 2)

    @property
    def menu(self) -> Menu | None:
        if len(self.optional) <= self.room:
            return None
        labels = options("f", [finding.text for finding in self.optional])
        first = Choice("first", "Which finding best answers the user?", labels)
        return Menu("review", self.words or "review my model", (first, Choice("second", "And which next?", labels)))


def offer(review: ModelReview, words: str = "") -> Offer:
    findings, asked = review.findings, STABILITY if _ABOUT_STABILITY.search(words) else ()
    deepest = next((each for each in findings if each.check == "deepest"), None)
    kept = [each for each in findings if each.severity == "severe" or each.check in asked or each is deepest]
    # The worst of every check comes before any check's second.
    turn = {each: sum(other.check == each.check for other in findings[:at]) for at, each in enumerate(findings)}
    return Offer(findings, kept, sorted((each for each in findings if each not in kept), key=turn.__getitem__), words)


def settle(offered: Offer, reply: picks.ModelReply | None) -> tuple[list[ModelFinding], str]:
    """The findings to pin, most severe first, and who chose them."""
    picked, who = [], "Found, worded and chosen by the rules, with no model."
    if reply and (menu := offered.menu):
        verdict = picks.settle(menu, reply)
        picked, who = [offered.optional[at] for at in verdict.picks.values()], verdict.line
        if verdict.by == "model":
            who = f"Found and worded by the rules. {reply.model} chose among the lesser findings."
    shown = {*offered.kept, *list(dict.fromkeys([*picked, *offered.optional]))[: offered.room]}
    ordered = sorted(offered.findings, key=lambda each: (get_args(Severity).index(each.severity), each not in picked))
    return [each for each in ordered if each in shown], who
