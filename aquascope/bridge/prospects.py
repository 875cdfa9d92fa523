"""Whether What if can be offered. Every card asks, so this is apart from the requests that run it."""

from aquascope.bridge.request import Emit, Request
from aquascope.map_roles.what_if.prospect import Prospect, WhatIfSite, prospect
from aquascope.sources.pack import Pack


class OfferWhatIf(Request, frozen=True):
    site: WhatIfSite

    def answer(self, pack: Pack, _: Emit) -> Prospect:
        return prospect(self.site, pack)
