"""Watch on the bench. The words are a question's id, and `want` lists the slots that bear on it."""

import json
from datetime import date

import msgspec

from aquascope.gym.roles.requests import Outcome, Request, Trial
from aquascope.locks.picks import ModelReply
from aquascope.map_roles.watch import QuestionId, offer, settle
from aquascope.map_roles.watch.evidence import SLOT_LABELS
from aquascope.sources.pack import Pack


def trial(request: Request, pack: Pack) -> Trial:
    question: QuestionId | None = None if request.words == "watch" else msgspec.convert(request.words, QuestionId)
    offered = offer(request.given["at"], question, pack, date.fromisoformat(request.given["today"]))

    def outcome(reply: ModelReply | None) -> Outcome:
        seen = settle(offered, reply)
        shown = (seen.line, *(sentence.text for sentence in (*seen.decisive, *seen.support)))
        return Outcome(" ".join(seen.slots), set(seen.slots) <= set(request.want.split()), False, shown, seen.who)

    if not offered.menu:
        return Trial(None, outcome)
    # The menu is ranked by the rules, so the fixed order is the catalogue's.
    ids = dict(zip(offered.slots, offered.menu.choices[0].ids, strict=False))
    first, second, *_ = (ids[slot] for slot in SLOT_LABELS if slot in ids)
    return Trial(
        offered.menu.prompt(), outcome, ModelReply("a fixed order", json.dumps({"first": first, "second": second}))
    )
