"""`Studio` passes one workspace from role to role. The page, the command line, MCP and Python all drive this class."""

import secrets
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.narrator import unusable
from aquascope.ai_engine.providers import Model, connect
from aquascope.core.errors import InputError
from aquascope.core.geography import check_position
from aquascope.core.unit_system import shown_in, unit_system
from aquascope.core.words import typed
from aquascope.locks.picks import ModelReply
from aquascope.sources.access import open_pack
from aquascope.sources.pack import Pack
from aquascope.studio import attachments, conversation, desk, roles, storage
from aquascope.studio.conversation import Turn
from aquascope.studio.edits import Edits, edited, replanned
from aquascope.studio.proposed_plan import with_proposed_plan
from aquascope.studio.replies import Reply, reply_for, reply_to_change
from aquascope.studio.revisions import reworded, written_up
from aquascope.studio.roles.analysts import OnEvent
from aquascope.studio.roles.author import with_narration
from aquascope.studio.roles.consultant import CONTINUE_WITHOUT
from aquascope.studio.roles.hearing import fitting, source_name
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.workspace import Brief, Site, Workspace
from aquascope.study.interpreter import Answer
from aquascope.study.plan import Intake
from aquascope.tables import NO_CHOICES, Choices


def _quiet(_: object) -> None:
    pass


class Studio:
    """A study at a gauge (`at="uk_ea/3400TH"`), at a point or on tables: `say` until there is a plan, then `approve`.

    Bad input raises `InputError` and leaves the study as it was. A model is used only if one is named, or is set
    as `model` on a study that was resumed.
    """

    model: Model | None = None

    def __init__(
        self,
        lat: float | None = None,
        lon: float | None = None,
        *,
        at: str | None = None,
        data: Mapping[str, object] | None = None,
        choices: Choices = NO_CHOICES,
        playbook: str | None = None,
        intake: Mapping[str, object] | None = None,
        on_event: OnEvent | None = None,
        pack: Pack | None = None,
        provider: str | None = None,
        model: str | Model | None = None,
        api_key: str | None = None,
        base_url: str | None = None,
        max_usd: float | None = None,
    ) -> None:
        self.model = connect(provider, model, api_key, base_url, max_usd)
        self._on_event, self._pack = on_event or _quiet, pack or open_pack()
        workspace = Workspace(_site(lat, lon, at, bool(data), self._pack), secrets.token_hex(4), unit_system())
        workspace = replace(workspace, brief=_first_brief(playbook, intake or {}))
        for name, table in (data or {}).items():
            workspace = attachments.attach(workspace, name, table, choices, self._pack)
        self.workspace = workspace

    @property
    def ws(self) -> Workspace:
        return self.workspace

    @classmethod
    def resume(cls, saved: Workspace | str | Path, on_event: OnEvent | None = None, pack: Pack | None = None) -> Self:
        """Carry on from a workspace, a workspace.json or a study's folder. `reply()` says where it stands."""
        studio = cls.__new__(cls)
        studio._on_event, studio._pack = on_event or _quiet, pack or open_pack()
        studio.workspace = saved if isinstance(saved, Workspace) else storage.read(Path(saved), studio._pack.files)
        return studio

    @classmethod
    def from_dict(cls, saved: Mapping[str, object], on_event: OnEvent | None = None, pack: Pack | None = None) -> Self:
        return cls.resume(storage.from_dict(saved, pack.files if pack else None), on_event, pack)

    def to_dict(self) -> dict[str, Any]:
        """The whole study with its data, as plain JSON values."""
        return storage.to_dict(self.workspace)

    def reply(self) -> Reply:
        with shown_in(self.workspace.units):
            return reply_for(self.workspace)

    def answer(self) -> Answer:
        return self.workspace.answer

    def say(
        self, text: str, model_reply: ModelReply | None = None, *, proposed: Mapping[str, object] | None = None
    ) -> Reply:
        """Give the brief, answer a question, or change the plan. "just go" takes the defaults.

        `proposed` is a brief from a model of your own, and `model_reply` a pick from the last reply's `prompt`.
        """
        # Only a reply about a table carries on a change that has already been asked for.
        return self._turn(text, model_reply, proposed, run=bool(self.workspace.unread))

    def follow_up(self, text: str) -> Reply:
        """After the report, a question is answered from the workspace, and a change is planned, run and written up."""
        return self._turn(text, None, None, run=True)

    def attach(self, name: str | Path, table: object = None, choices: Choices = NO_CHOICES) -> Reply:
        """Add a table at any stage: a path, or a name with bytes, text or a DataFrame. A finished study runs again."""
        before = self.workspace
        with shown_in(before.units):
            after = attachments.attach(before, str(name), Path(name) if table is None else table, choices, self._pack)
            return self._take(conversation.with_tables(before, after, self._pack), run=True)

    def continue_without(self) -> Reply:
        """Go on without the data that the crew asked for, at the grade that the request named."""
        if not self.workspace.need:
            raise InputError("The study is not waiting for data.")
        return self.say(CONTINUE_WITHOUT)

    def retry(self) -> Reply:
        """A study that is waiting or was declined tries again the sources that it could not reach."""
        workspace = self.workspace
        if workspace.declined and workspace.brief.playbook:
            with shown_in(workspace.units):
                self.workspace = replanned(workspace, workspace.brief, self._pack)
        return self.reply()

    def edit(self, edits: Edits) -> Reply:
        """Change the plan, as in `{"s3.return_period": 200}`, and see it again."""
        with shown_in(self.workspace.units):
            return self._take(Turn(edited(self.workspace, edits, self._pack)), run=False)

    def approve(self, edits: Edits | None = None, plan: Mapping[str, object] | None = None) -> Reply:
        """Run the plan, or a `plan` from a model of your own, with any `edits`."""
        workspace = self.workspace if plan is None else self._at_defaults()
        if workspace.study is None or workspace.question:
            raise InputError(f"There is no plan to approve yet. {self.reply().text}")
        with shown_in(workspace.units):
            if plan is not None:
                workspace = with_proposed_plan(workspace, plan, self._pack)
            if edits:
                workspace = edited(workspace, edits, self._pack)
        before, self.workspace = self.workspace, written_up(roles.run(workspace, self._pack, self._on_event))
        return self._with_model(before, self.reply())

    def narrate(self, sections: object, source: str = "device") -> Reply:
        """Offer a model's text for sections of the report. Only sentences that pass the prose lock are kept."""
        self.answer()
        self.workspace = written_up(with_narration(self.workspace, sections, source), source_name(source))
        return self.reply()

    def consultant_context(self, text: str) -> dict[str, Any]:
        from aquascope.studio import prompts  # noqa: PLC0415  It is also run as a script.

        with shown_in(self.workspace.units):
            return prompts.consultant_context(*scouted(self.workspace, self._pack), typed(text))

    def methodologist_context(self) -> dict[str, Any]:
        from aquascope.studio import prompts  # noqa: PLC0415

        return prompts.methodologist_context(*scouted(self._at_defaults(), self._pack))

    def author_context(self, issues: Iterable[object] | None = None) -> dict[str, Any]:
        from aquascope.studio import prompts  # noqa: PLC0415

        with shown_in(self.workspace.units):
            return prompts.author_context(self.workspace, issues)

    def revise(self, changes: Mapping[str, object], by: str = "") -> Reply:
        """Move the Desk's levers: return_period, last_years, exclude_years and estimator."""
        self.workspace = desk.revise(self.workspace, changes, by, on_event=self._on_event, files=self._pack.files)
        return self.reply()

    def comment(self, text: str, by: str = "", section: str = "") -> Reply:
        self.workspace = desk.comment(self.workspace, text, by, section)
        return self.reply()

    def resolve(self, comment_id: str, response: str, by: str = "") -> Reply:
        self.workspace = desk.resolve(self.workspace, comment_id, response, by)
        return self.reply()

    def sign(self, role: str, name: str) -> Reply:
        self.workspace = desk.sign(self.workspace, role, name)
        return self.reply()

    def show_in(self, units: str) -> Reply:
        """Word the study in "si" or "us" units. Its numbers, its revision and its signatures stay."""
        self.workspace = reworded(self.workspace, units, self._pack.files)
        return self.reply()

    def checkpoint(self, folder: str | Path | None = None) -> Path:
        """Write workspace.json alone, whole or not at all."""
        from aquascope.studio import bundle  # noqa: PLC0415  The documents' libraries are slow to load.

        path = self._claim(folder)
        return bundle.checkpoint(self.workspace, path)

    def export(self, folder: str | Path | None = None, style: str | Path | None = None) -> list[Path]:
        """Write the bundle, or the one-page note of a declined study. A folder that holds other work is refused."""
        from aquascope.studio import bundle  # noqa: PLC0415

        if not self.workspace.declined:
            self.answer()
        path = self._claim(folder)
        with shown_in(self.workspace.units):
            return bundle.export(self.workspace, path, None if style is None else Path(style))

    def _at_defaults(self) -> Workspace:
        """A model plans from a whole brief, so questions that are still open take their defaults."""
        workspace = self.workspace
        if not (workspace.question and workspace.brief.playbook):
            return workspace
        with shown_in(workspace.units):
            return replanned(workspace, replace(workspace.brief, defaults=True), self._pack)

    def _claim(self, folder: str | Path | None) -> Path:
        path = Path(f"studio-{self.workspace.id}" if folder is None else folder)
        self.workspace = storage.claimed(self.workspace, path)
        return path

    def _with_model(self, before: Workspace, reply: Reply) -> Reply:
        """A model takes its places in a plan or a revision that is new."""
        now = self.workspace
        new = len(now.desk.revisions) > len(before.desk.revisions) if now.runs else now.study != before.study
        if not (self.model and new):
            return reply
        from aquascope.studio import consulting  # noqa: PLC0415  A study with no model never needs it.

        with shown_in(now.units):
            while prompt := consulting.offer(self.workspace, self.model.writes, self._pack):
                answered = self.model.answer(prompt)
                self.workspace = consulting.settle(self.workspace, answered, self.model.writes, self._pack)
        settled = self.reply()
        if now.runs:
            return replace(settled, text=reply.text)
        return replace(settled, who=f"{reply.who} {settled.who}".strip())

    def _read_by_model(self, words: str, first: Turn, model: Model) -> Turn:
        """The model reads only what the rules left open. One with a key may fill any field that the words state."""
        from aquascope.studio import consulting  # noqa: PLC0415

        after = first.workspace
        unread = model.writes and after.question and after.brief.unused != self.workspace.brief.unused
        if not (first.heard and (first.heard.prompt or unread)):
            return first
        if first.heard.prompt and not model.writes:
            reply = model.answer(first.heard.prompt)
            return _booked(conversation.respond(self.workspace, words, self._pack, reply, None), reply)
        reply = model.answer(consulting.open_prompt("brief", self.consultant_context(words)))
        if (brief := consulting.object_in(reply)) is None:
            who = f"{unusable(reply)}, so the rules' reading stands."
            return _booked(first._replace(heard=first.heard._replace(who=who, prompt=None)), reply)
        proposed = {"brief": brief, "source": model.name}
        return _booked(conversation.respond(self.workspace, words, self._pack, None, proposed), reply)

    def _turn(self, text: str, reply: ModelReply | None, proposed: Mapping[str, object] | None, run: bool) -> Reply:
        if not isinstance(proposed, Mapping | None):
            raise InputError('proposed is an object such as {"brief": {…}, "source": "device"}.')
        with shown_in(self.workspace.units):
            before, turn = (
                self.workspace,
                conversation.respond(self.workspace, typed(text), self._pack, reply, proposed),
            )
            if reply:
                turn = _booked(turn, reply)
            elif self.model and proposed is None:
                turn = self._read_by_model(typed(text), turn, self.model)
            return self._with_model(before, self._take(turn, run))

    def _take(self, turn: Turn, run: bool) -> Reply:
        """With `run`, a new plan for a study that had finished needs no second approval."""
        before, workspace, reply = self.workspace, turn.workspace, turn.reply
        if run and before.runs and workspace.stage == "review":
            workspace = roles.run(workspace, self._pack, self._on_event)
            desk.require_accepted(before, workspace)
            workspace = written_up(workspace)
            reply = reply_to_change(before, workspace)
        self.workspace, reply = workspace, reply or reply_for(workspace)
        return replace(reply, who=turn.heard.who, prompt=turn.heard.prompt) if turn.heard else reply


def _booked(turn: Turn, reply: ModelReply) -> Turn:
    consulted = turn.workspace.consulted
    consulted = replace(consulted, ledger=consulted.ledger.booked("brief", reply))
    return turn._replace(workspace=replace(turn.workspace, consulted=consulted))


def _site(lat: float | None, lon: float | None, at: str | None, has_tables: bool, pack: Pack) -> Site:
    if at is not None and lat is None and lon is None:
        station = pack.station(at)
        return Site(station.lat, station.lon, station.id)
    if at is None and lat is not None and lon is not None:
        check_position(lat, lon)
        return Site(float(lat), float(lon))
    if has_tables and (lat, lon, at) == (None, None, None):
        return Site()
    raise InputError("Give the place either as a gauge id or as both a latitude and a longitude, or give a table.")


def _first_brief(playbook: str | None, intake: Mapping[str, object]) -> Brief:
    """Settings are checked at once, against the playbook named or the first that takes them."""
    if playbook is not None and playbook not in playbooks.names():
        raise InputError(f"There is no playbook called {playbook!r}; choose from {', '.join(playbooks.names())}.")
    plain = msgspec.to_builtins(dict(intake), enc_hook=lambda value: value.tolist())
    errors = []
    for name in [playbook] if playbook else fitting(intake) if intake else ():
        try:
            checked = playbooks.load(name).coerce(plain)
            return Brief(playbook=playbook, intake=checked if playbook else {}, given=msgspec.convert(plain, Intake))
        except InputError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return Brief()
