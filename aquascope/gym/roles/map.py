"""Ask the map on the bench. `want` has a term for each action, then `choose` if it asks back or else `unread`.

A reading is misread if it applies any action that no wanted reading has.
"""

import re
from datetime import date

from aquascope.core.words import fold
from aquascope.gym.roles.requests import Outcome, Request, Trial
from aquascope.locks.picks import ModelReply
from aquascope.map_roles import actions
from aquascope.map_roles.ask_map import MapAnswer, ask_map
from aquascope.map_roles.layers.catalogue import LAYERS
from aquascope.sources.pack import Pack

_TODAY = date(2026, 10, 25)


def _name(name: str) -> str:
    return "point" if "°" in name else fold(name).replace(" ", "_")


def _term(action: actions.Action) -> str:
    match action:
        case actions.FlyTo():
            term = f"fly:{action.gauge or _name(action.name)}"
        case actions.SetLayer():
            term = f"{'on' if action.on else 'off'}:{action.layer}"
        case actions.SetTime():
            term = f"time:{'..'.join(filter(None, (action.date, action.until))) or 'latest'}"
        case actions.FocusStatus():
            term = f"focus:{'+'.join(action.classes)}"
        case actions.SetBasemap():
            term = f"base:{action.basemap}"
        case actions.HighlightRiver():
            term = f"river:{_name(action.name)}"
        case actions.AddPin():
            # One with a source is a finding, which depends on the data at hand.
            term = "" if action.source else f"pin:{_name(action.title)}"
        case actions.HandOver():
            term = f"to:{action.role}"
    return term


def terms(answer: MapAnswer) -> str:
    found = [*filter(None, map(_term, answer.actions))]
    if sum(term.startswith("off:") for term in found) == len(LAYERS):
        found = ["off:all", *(term for term in found if not term.startswith("off:"))]
    if extreme := re.search(r"it is (driest|wettest) for the season", answer.line):
        found.append("extreme:dry" if extreme[1] == "driest" else "extreme:wet")
    asks = answer.choices and not any(term.startswith("fly:") for term in found)
    return " ".join([*found, *(["choose"] if asks else ["unread"] if answer.unread else [])])


def trial(request: Request, pack: Pack) -> Trial:
    def outcome(reply: ModelReply | None) -> Outcome:
        answer = ask_map(request.words, reply, today=_TODAY, pack=pack.stored())
        reading = terms(answer)
        misread = bool(set(reading.split()) - {"choose", "unread", *request.want.split()})
        return Outcome(reading, request.accepts(reading), misread, (answer.line,), answer.who)

    return Trial(ask_map(request.words, today=_TODAY, pack=pack.stored()).prompt, outcome)
