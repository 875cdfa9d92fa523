"""Requests that carry a study on."""

from datetime import date

from aquascope.bridge.request import Emit, Request
from aquascope.core.value import Value
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack
from aquascope.studio import Reply, Studio
from aquascope.studio.document.report import render_report
from aquascope.studio.workspace import Site, Workspace


class Turn(Value, frozen=True):
    reply: Reply
    workspace: Workspace


class Say(Request, frozen=True):
    """With no `workspace`, the words start a study at `site`."""

    site: Site
    workspace: Workspace | None
    words: str
    model: ModelReply | None

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        studio = Studio.resume(self.workspace or Workspace(self.site), emit, pack)
        return Turn(studio.say(self.words, self.model), studio.workspace)


class Approve(Request, frozen=True):
    workspace: Workspace

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        studio = Studio.resume(self.workspace, emit, pack)
        return Turn(studio.approve(), studio.workspace)


class WriteReport(Request, frozen=True):
    workspace: Workspace
    pictures: dict[str, str]
    today: date

    def answer(self, pack: Pack, emit: Emit) -> str:
        return render_report(
            self.workspace, Studio.resume(self.workspace, emit, pack).answer(), self.pictures, self.today
        )
