"""`Studio` passes one workspace from role to role. The page, the command line and Python all drive this class."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.geography import check_position
from aquascope.core.value import Value
from aquascope.core.words import typed
from aquascope.explore import assess_site
from aquascope.explore.site import SiteAssessment
from aquascope.locks.menus import Prompt
from aquascope.locks.picks import ModelReply
from aquascope.sources.pack import DEFAULT_PACK, Pack
from aquascope.studio import bundle
from aquascope.studio.roles import consultant
from aquascope.studio.workspace import Brief, Site, Workspace
from aquascope.study.interpreter import Answer, interpret
from aquascope.study.plan import Study
from aquascope.study.runner import StepStatus, run_study, status_of


class Question(Value, frozen=True, tag=True):
    """Each option is text that `say` accepts. `field` is the intake field that it settles."""

    field: str
    why: str
    options: tuple[str, ...]


class Plan(Value, frozen=True, tag=True):
    rationale: str
    steps: tuple[StepStatus, ...]
    assumptions: tuple[str, ...]


class Reply(Value, frozen=True):
    """`who` says who read the words. `prompt` offers a model what the rules left unread."""

    kind: Literal["questions", "plan", "report", "answer", "declined"]
    text: str
    payload: Question | Plan | Answer | None = None
    who: str = ""
    prompt: Prompt | None = None


class Studio:
    """A study at a gauge (`at="uk_ea/3400TH"`) or a point: `say` until the reply is a plan, then `approve`."""

    def __init__(
        self,
        lat: float | None = None,
        lon: float | None = None,
        *,
        at: str | None = None,
        intake: Mapping[str, object] | None = None,
        on_event: Callable[[StepStatus], object] = lambda status: None,
        pack: Pack = DEFAULT_PACK,
    ) -> None:
        if at is not None and lat is None and lon is None:
            station = pack.station(at)
            site = Site(station.lat, station.lon, station.id)
        elif at is None and lat is not None and lon is not None:
            check_position(lat, lon)
            site = Site(float(lat), float(lon))
        else:
            raise InputError("Give the place either as a gauge id or as both a latitude and a longitude.")
        fields = playbooks.load(consultant.PLAYBOOK).field
        given = {name: fields(name).coerce(value) for name, value in (intake or {}).items()}
        self.workspace = Workspace(site, Brief(playbook=consultant.PLAYBOOK if given else None, intake=given))
        self._given = given
        self._on_event = on_event
        self._pack = pack

    @classmethod
    def resume(cls, workspace: Workspace, on_event: Callable[[StepStatus], object], pack: Pack) -> "Studio":
        studio = cls(workspace.site.lat, workspace.site.lon, on_event=on_event, pack=pack)
        studio.workspace = workspace
        return studio

    def say(self, text: str, model_reply: ModelReply | None = None) -> Reply:
        """Give the brief, answer a question, or change the brief. "just go" takes the defaults.

        Words that change nothing, or are declined, leave a plan and its results as they were.
        """
        before, site = self.workspace, self.workspace.site
        recon = assess_site(site.lat, site.lon, site.gauge, pack=self._pack)
        reading = consultant.offer(typed(text), before.brief, recon.name)
        if reading.other_topic:
            return Reply("declined", f"That asks about {reading.other_topic}; a study here covers annual floods.")
        brief, who = consultant.settle(reading, before.brief, model_reply)
        # Settings given outright outrank the first message.
        brief, self._given = replace(brief, intake=brief.intake | self._given), {}
        if reading.go_on:
            brief = consultant.with_defaults(brief)
        if before.study and brief.intake == before.brief.intake:
            reply = Reply("answer", "Those words change nothing that this study can set, so it stands as it was.")
        else:
            reply, study = _next(recon, brief, reading.go_on)
            if reply.kind != "declined" or not before.study:
                self.workspace = Workspace(site, brief, study)
        return replace(reply, who=who, prompt=reading.menu.prompt() if reading.menu and model_reply is None else None)

    def approve(self) -> Reply:
        """Run the plan."""
        if self.workspace.study is None:
            raise InputError("There is no plan to approve yet. Say what the study is for, and answer its questions.")
        self.workspace = replace(self.workspace, runs=run_study(self.workspace.study, self._pack, self._on_event))
        answer = self.answer()
        return Reply("report", answer.headline.text, answer)

    def answer(self) -> Answer:
        if self.workspace.study is None or not self.workspace.runs:
            raise InputError("The study has not run yet. Approve its plan first.")
        return interpret(self.workspace.study, self.workspace.runs, self.workspace.brief.assumptions)

    def export(self, folder: str | Path | None = None) -> list[Path]:
        """Write the report, its figures and its numbers. A folder that holds another study is refused."""
        return bundle.export(self.workspace, self.answer(), None if folder is None else Path(folder))


def _next(recon: SiteAssessment, brief: Brief, go_on: bool) -> tuple[Reply, Study | None]:
    playbook = playbooks.load(consultant.PLAYBOOK)
    if declined := playbooks.decline(playbook, recon, brief.intake):
        return Reply("declined", declined.reason), None
    if go_on and brief.playbook is None:
        return Reply("declined", "The brief does not say what to study. Ask for a design flood or a flood trend."), None
    for field in playbooks.open_fields(playbook, brief.intake):
        if field.default is not None or not go_on:
            offered = brief.candidates if field.name == "return_period" else ()
            choices = dict.fromkeys(map(field.in_words, (*offered, *field.options)))
            why = "Your words hold a number that may be the answer, so none is assumed. " * bool(offered) + field.why
            return Reply("questions", field.ask, Question(field.name, why, tuple(choices))), None
    study = playbooks.plan(playbook.id, recon, brief.intake)
    if isinstance(study, playbooks.Declined):
        return Reply("declined", study.reason), None
    steps = tuple(status_of(step, "planned") for step in study.steps)
    return Reply("plan", study.objective, Plan(study.rationale, steps, brief.assumptions)), study
