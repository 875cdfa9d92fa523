"""Explain and Scout on the bench. Each request is a view of a known flood or drought, and `want` is what it was."""

from aquascope.core.geography import Box
from aquascope.gym.roles.requests import Outcome, Request, Trial
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.layers.view import MapView
from aquascope.map_roles.notes import Offer, settle

_LEADING = 3
_CONTRARY = {"dry": {"wet", "flood"}, "wet": {"dry"}, "flood": {"dry"}}


def view_of(request: Request) -> MapView:
    return MapView(Box(*map(float, request.given["box"].split(","))), request.given["date"])


def trial_of(request: Request, offered: Offer) -> Trial:
    """On the point if the leading notes say what happened, and misread if the first says the opposite."""
    terms = {each.pin: "flood" if each.kind == "flood" else each.pin.tone for each in offered.findings}
    wanted = set(request.want.split())

    def outcome(reply: ModelReply | None) -> Outcome:
        notes = settle(offered, reply)
        read = [terms[pin] for pin in notes.pins[:_LEADING]]
        misread = any(_CONTRARY[term].intersection(read[:1]) for term in wanted)
        return Outcome(" ".join(read), wanted <= set(read), misread, tuple(pin.text for pin in notes.pins), notes.who)

    return Trial(offered.menu.prompt() if offered.menu else None, outcome)
