"""Requests that carry a study on."""

from datetime import date

from aquascope.ai_engine.providers import OpenPrompt
from aquascope.bridge.attached import TableRef
from aquascope.bridge.request import Emit, Request
from aquascope.core.unit_system import unit_system
from aquascope.core.value import Value
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import Pack
from aquascope.studio import Reply, Studio, storage
from aquascope.studio.workspace import Site, Stage


class Turn(Value, frozen=True):
    """`workspace` is the text of workspace.json, which the page keeps and never reads."""

    reply: Reply
    stage: Stage
    workspace: str


def _turn(studio: Studio, reply: Reply) -> Turn:
    return Turn(reply, studio.workspace.stage, storage.dump(studio.workspace).decode())


def _opened(workspace: str, pack: Pack, emit: Emit) -> Studio:
    """In the units that the page is showing."""
    studio = Studio.resume(storage.load(workspace, pack.files), emit, pack)
    studio.show_in(unit_system())
    return studio


class Say(Request, frozen=True):
    """With no `workspace`, the words start a study at `site`, on `table` if there is one."""

    site: Site
    workspace: str | None
    words: str
    model: ModelReply | None
    table: TableRef | None = None

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        if self.workspace:
            studio = _opened(self.workspace, pack, emit)
        else:
            lat, lon = (None, None) if self.site.gauge else (self.site.lat, self.site.lon)
            data = {self.table.name: self.table.upload()} if self.table else None
            studio = Studio(lat, lon, at=self.site.gauge, data=data, on_event=emit, pack=pack)
        return _turn(studio, studio.say(self.words, self.model))


class Approve(Request, frozen=True):
    workspace: str

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        studio = _opened(self.workspace, pack, emit)
        return _turn(studio, studio.approve())


class FollowUp(Request, frozen=True):
    workspace: str
    words: str

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        studio = _opened(self.workspace, pack, emit)
        return _turn(studio, studio.follow_up(self.words))


class ShowStudy(Request, frozen=True):
    """The study where it stands."""

    workspace: str

    def answer(self, pack: Pack, emit: Emit) -> Turn:
        studio = _opened(self.workspace, pack, emit)
        return _turn(studio, studio.reply())


class Consultation(Value, frozen=True):
    """The study with a model's reply taken in, if one was given, and the next prompt for it, if there is one."""

    turn: Turn | None
    pick: Prompt | None
    open: OpenPrompt | None


class ConsultStudy(Request, frozen=True):
    """`writes` is true for a model with the user's key."""

    workspace: str
    writes: bool
    model: ModelReply | None

    def answer(self, pack: Pack, emit: Emit) -> Consultation:
        from aquascope.studio import consulting  # noqa: PLC0415  A study with no model never needs it.

        studio = _opened(self.workspace, pack, emit)
        if self.model:
            studio.workspace = consulting.settle(studio.workspace, self.model, self.writes, pack)
        turn = _turn(studio, studio.reply()) if self.model else None
        prompt = consulting.offer(studio.workspace, self.writes, pack)
        return Consultation(turn, prompt, None) if isinstance(prompt, Prompt) else Consultation(turn, None, prompt)


class WriteReport(Request, frozen=True):
    workspace: str
    today: date

    def answer(self, pack: Pack, emit: Emit) -> str:
        from aquascope.studio.document.papers import report_html  # noqa: PLC0415  The page fetches Jinja on first use.

        return report_html(_opened(self.workspace, pack, emit).workspace, pack.files, self.today)
