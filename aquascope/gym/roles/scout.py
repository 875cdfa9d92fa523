"""Scout on the bench, with what is stored."""

from aquascope.gym.roles.requests import Request, Trial
from aquascope.gym.roles.views import trial_of, view_of
from aquascope.map_roles.scout import offer
from aquascope.sources.pack import Pack


def trial(request: Request, pack: Pack) -> Trial:
    return trial_of(request, offer(view_of(request), pack.stored()))
