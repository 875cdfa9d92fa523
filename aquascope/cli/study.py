"""A study as a conversation in the terminal."""

import os
import shlex
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from aquascope.cli.commands.studio import DeskWork
from aquascope.cli.desk import at_desk, lever_changes, pairs, reopened
from aquascope.cli.key_prompt import ask_for_model
from aquascope.cli.model_flags import ModelFlags
from aquascope.cli.prompting import Prompter, places
from aquascope.cli.reader_flags import Flags
from aquascope.cli.reading import choices_from
from aquascope.cli.screen import Screen
from aquascope.core.errors import AquaScopeError, InputError
from aquascope.core.unit_system import shown_in
from aquascope.core.words import fold
from aquascope.sources.access import open_pack
from aquascope.studio import Reply, Studio, bundle, storage
from aquascope.studio.replies import DataRequest, Outcome, Plan
from aquascope.studio.workspace import Question, Site
from aquascope.study.checklist import call_of
from aquascope.tables import NO_CHOICES

JUST_GO = "just go"
_STOP = "Stop here, and resume later"
_DONE = ("done", "quit", "exit", "q", "")


class Opening(NamedTuple):
    problem: str | None
    at: str | None
    lat: float | None
    lon: float | None
    data: list[Path]
    reader: Flags
    playbook: str | None
    intake: list[str]
    edits: list[str]
    resume: Path | None
    units: str | None

    @property
    def has_place(self) -> bool:
        return (self.at, self.lat, self.lon) != (None, None, None)


class Terminal:
    def __init__(
        self,
        out: Path | None,
        style: Path | None,
        *,
        yes: bool,
        go_without: bool,
        json: bool,
        quiet: bool,
        offline: bool,
        models: ModelFlags,
    ) -> None:
        self._out, self._style, self._yes, self._go_without = out, style, yes, go_without
        self._screen = Screen(json=json, quiet=quiet)
        self._ask, self._pack = Prompter(self._screen), open_pack(offline)
        self._talking = sys.stdin.isatty() and not yes
        self._model, self._max_usd = models.connect(offline), models.max_usd
        self._choices, self._edits = NO_CHOICES, list[str]()
        self._saved: Path | None = None
        self._delivered: Outcome | None = None

    def study(self, opening: Opening, work: DeskWork) -> bool:
        """Whether the study has an answer."""
        self._choices, self._edits = choices_from(opening.reader), opening.edits
        if not opening.data and (flags := [name for name, value in opening.reader.items() if value is not None]):
            hint = " For the site's catchment, use --intake area_km2=NUMBER." * (flags[0] == "area_km2")
            raise InputError(f"--{flags[0].replace('_', '-')} describes a file, so it needs --data.{hint}")
        named = opening.problem and not opening.has_place and _names_a_study(opening.problem)
        saved = opening.resume or (Path(str(opening.problem)) if named else None)
        if saved is None:
            if work.comments or work.resolve or work.sign or work.by or work.section:
                raise InputError(
                    "Comments and signatures go on a finished study. Give its folder, as in `aquascope desk FOLDER`."
                )
            with shown_in(opening.units):
                return self._converse(*self._start(opening, lever_changes(work)))
        if opening.has_place or opening.playbook:
            raise InputError("A saved study keeps its place and its playbook. Start a new one to change them.")
        studio = reopened(saved, opening.units, self._screen, self._pack)
        studio.model = self._model
        self._out = self._out or (saved if saved.is_dir() else saved.parent)
        changes = [*opening.data, *opening.intake, *opening.edits]
        if any(work) and changes:
            raise InputError("Make that change first, and work at the Desk in a second call.")
        if any(work) or (named and studio.workspace.stage == "done" and not changes):
            at_desk(studio, work, self._screen, self._out, self._style)
            return True
        return self._converse(studio, self._carry_on(studio, opening))

    def _start(self, opening: Opening, levers: dict[str, object]) -> tuple[Studio, Reply]:
        intake = dict(pairs(opening.intake, "--intake", "NAME=VALUE, such as return_period=200")) | levers
        if len({path.name for path in opening.data}) < len(opening.data):
            raise InputError("Two tables have the same name. Rename one.")
        site = self._site(opening)
        studio = Studio(
            site.lat,
            site.lon,
            at=site.gauge,
            data={path.name: path for path in opening.data},
            choices=self._choices,
            playbook=opening.playbook,
            intake=intake,
            on_event=self._screen.step,
            pack=self._pack,
            model=self._model,
        )
        if opening.problem is not None:
            return studio, studio.say(opening.problem)
        if not self._talking:
            raise InputError('Say what the study is for, as in: aquascope studio "100-year flood" --at uk_ea/3400TH.')
        if not (self._model or self._pack.transport.offline):
            studio.model = ask_for_model(self._ask, self._screen, self._max_usd)
        return studio, studio.reply()

    def _site(self, opening: Opening) -> Site:
        point = (opening.lat is not None) + (opening.lon is not None)
        if point == 1 or (point and opening.at) or not (opening.has_place or opening.data or self._talking):
            raise InputError(
                "Give the place with --at, such as --at uk_ea/3400TH, with --lat and --lon, or with --data."
            )
        if point or (opening.data and opening.at is None):
            return Site(opening.lat, opening.lon)
        if self._talking:
            return self._ask.place(self._pack, opening.at or "")
        found = places(opening.at or "", self._pack)
        if isinstance(found, Site):
            return found
        if exact := [station for station in found if fold(station.name) == fold(opening.at or "")]:
            found = exact
        if len(exact) != 1:
            matches = "; ".join(f"{station.name} ({station.id})" for station in found[:4])
            raise InputError(f"No station has the id {opening.at!r}. Give --at the id of the one meant: {matches}.")
        return Site(gauge=found[0].id)

    def _carry_on(self, studio: Studio, opening: Opening) -> Reply:
        reply, intake = studio.retry(), dict(pairs(opening.intake, "--intake", "NAME=VALUE, such as return_period=200"))
        for path in opening.data:
            reply = self._accepted(studio, studio.attach(path, choices=self._choices))
        if intake:
            reply = studio.edit(intake)
        if opening.resume and opening.problem:
            reply = self._accepted(studio, studio.follow_up(opening.problem))
        if studio.workspace.stage == "done" and self._edits:
            reply, self._edits = studio.edit(self._edits), []
        return reply

    def _accepted(self, studio: Studio, reply: Reply) -> Reply:
        if reply.kind == "declined" and studio.workspace.stage != "declined":
            raise InputError(reply.text)
        if reply.kind == "answer":
            self._screen.say(reply.text)
        return studio.reply()

    def _converse(self, studio: Studio, first: Reply) -> bool:
        reply: Reply | None = first
        with shown_in(studio.workspace.units):
            while reply:
                try:
                    reply = self._turn(studio, reply)
                except typer.Abort:
                    self._screen.say()
                    break
        if studio.workspace.stage != "done" and self._saved and studio.workspace.stage != "declined":
            self._screen.path("Saved. Carry on with: aquascope studio --resume ", shlex.quote(str(self._saved)))
        return studio.workspace.stage == "done"

    def _turn(self, studio: Studio, reply: Reply) -> Reply | None:
        """The next reply, or `None` when the conversation is over."""
        # A change that is never approved must leave a delivered study as it was.
        under_way = studio.workspace.brief.said and not studio.workspace.desk.revisions
        if self._talking and under_way and reply.kind in ("questions", "plan"):
            self._saved = studio.checkpoint(self._out)
        if studio.model and reply.who and reply.kind != "report":
            self._screen.say(reply.who, dim=True)
        match reply.payload:
            case Question():
                return self._question(studio, reply.payload)
            case DataRequest():
                return self._wait(studio, reply.text, reply.payload)
            case Plan():
                return self._review(studio, reply.text, reply.payload)
            case Outcome():
                self._deliver(studio, reply.text, reply.payload)
                return self._follow_up(studio)
        return self._decline(studio, reply.text)

    def _heard(self, studio: Studio, words: str, *, edit: bool = False) -> Reply | None:
        """The reply if the words moved the study. Otherwise it says why they did not."""
        before, path = studio.workspace, _file_named(words)
        try:
            if path:
                reply = studio.attach(path)
            else:
                reply = studio.edit(words) if edit and "=" in words else studio.follow_up(words)
        except AquaScopeError as error:
            self._screen.say(str(error), "red")
            return None
        if reply.kind == "answer" or (reply.kind == "declined" and studio.workspace.stage != "declined"):
            self._screen.say(reply.text)
            return studio.reply() if before.question and not studio.workspace.question else None
        return reply

    def _question(self, studio: Studio, question: Question) -> Reply:
        if self._talking:
            options = (*question.options, *[JUST_GO] * bool(studio.workspace.brief.playbook and not question.table))
            return self._heard(studio, self._ask.choose(question.text, question.why, options)) or studio.reply()
        if question.table:
            flag, options = question.field.replace("_", "-"), question.options[:-1]
            raise InputError(f"{question.table}: {question.text} State it with --{flag}: {'; '.join(options[:12])}.")
        if not self._yes:
            raise InputError(f"There is no terminal to ask “{question.text}” in. Add --yes to take the defaults.")
        reply = studio.say(JUST_GO)
        if isinstance(still := reply.payload, Question) and not still.table:
            raise InputError(f"The brief does not settle this: {still.text} Add --intake {still.field}=VALUE.")
        return reply

    def _wait(self, studio: Studio, reason: str, request: DataRequest) -> Reply | None:
        if self._go_without:
            return studio.continue_without()
        self._screen.say(reason)
        needs, why = f"The crew needs: {request.what}.", f"{request.why} {request.changes}"
        if self._talking:
            words = self._ask.choose(needs, why, (*request.options, _STOP), "Give a file's path…")
            return None if words == _STOP else self._heard(studio, words) or studio.reply()
        self._screen.say(f"Declined for now. {needs} {why}")
        self._screen.say(f"Add it with --data FILE{', or add --continue-without' * bool(request.options)}.")
        if self._screen.json:
            typer.echo(msgspec.json.encode({"declined": reason, "needs": request}))
        if self._out:
            studio.export(self._out, self._style)
            self._saved = self._out / storage.FILE
        return None

    def _review(self, studio: Studio, objective: str, plan: Plan) -> Reply | None:
        if self._edits:
            edits, self._edits = self._edits, []
            return studio.edit(edits)
        if not (self._screen.quiet and self._yes):
            self._show_plan(studio, objective, plan)
        if self._yes:
            return studio.approve()
        self._ask.require("Add --yes to approve the plan.")
        while True:
            words = self._ask.line("Run this plan? [y/N/e]", "n")
            if fold(words) in ("y", "yes", "n", "no"):
                return studio.approve() if fold(words).startswith("y") else None
            if fold(words) in ("e", "edit"):
                words = self._ask.line("An edit such as s3.return_period=200, a change in words, or a file's path:")
            if words and (reply := self._heard(studio, words, edit=True)):
                return reply

    def _show_plan(self, studio: Studio, objective: str, plan: Plan) -> None:
        screen, inventory = self._screen, studio.workspace.inventory
        for table in inventory.tables if inventory else ():
            screen.items(f"Your table {table.name}", (*table.holds, *table.understood, *table.qa))
        screen.say()
        screen.say(objective, bold=True)
        screen.say(plan.rationale)
        for place, (step, status) in enumerate(zip(studio.workspace.planned.steps, plan.steps, strict=True), 1):
            screen.say(f"  {place}. {status.title}{' (optional)' * step.optional}")
            screen.say(f"     {status.rationale}")
            screen.say(f"     {step.id}: {call_of(step)}", dim=True)
            for gate in status.gates:
                screen.say(
                    f"     {'Advisory gate' if gate.advisory else 'Gate'} · {gate.name}: {gate.required}", dim=True
                )
            if step.id in plan.fallbacks:
                screen.say(f"     Fallback · {plan.fallbacks[step.id]}", dim=True)
        screen.items("Notes", plan.notes)
        screen.items("Assumptions", plan.assumptions)
        screen.say()

    def _deliver(self, studio: Studio, text: str, outcome: Outcome) -> None:
        screen, decision = self._screen, outcome.decision
        paths = studio.export(self._out, self._style)
        if screen.json:
            typer.echo(bundle.summary(studio.workspace))
        elif self._delivered:
            screen.headline(outcome)
            screen.items("Added", filter(None, [text.removeprefix(outcome.headline.text).strip()]))
            screen.items("New limits", (limit.text for limit in outcome.limits if limit not in self._delivered.limits))
        else:
            screen.headline(outcome)
            screen.items("Summary", filter(None, [outcome.summary]))
            screen.items("It holds if", decision.conditions)
            screen.items("What would change it", decision.would_change)
            screen.items("What the crew would ask for", decision.would_ask)
            screen.items("Findings", (sentence.text for sentence in outcome.findings))
            screen.items("What this does not establish", (*(limit.text for limit in outcome.limits), *outcome.caveats))
            screen.items("Assumptions", (each for each in outcome.assumptions if each not in decision.conditions))
        self._delivered = outcome
        screen.say()
        if who := studio.reply().who:
            screen.say(who, dim=True)
        screen.say(f"Revision {outcome.revision}, {outcome.status}")
        screen.path("Report: ", _report(paths))

    def _follow_up(self, studio: Studio) -> Reply | None:
        while self._talking and not self._screen.json:
            self._screen.say()
            words = self._ask.line("A question, a change or a file's path, or done:")
            if fold(words) in _DONE:
                break
            if reply := self._heard(studio, words):
                return reply
        return None

    def _decline(self, studio: Studio, reason: str) -> Reply | None:
        self._screen.say(f"Declined. {reason}")
        if self._screen.json:
            typer.echo(msgspec.json.encode({"declined": reason}))
        while self._talking and not self._screen.json:
            if fold(words := self._ask.line("Ask for something else, or done:")) in _DONE:
                break
            if reply := self._heard(studio, words):
                return reply
        if (self._out or self._saved) and studio.workspace.declined:
            self._screen.path("Study note: ", _report(studio.export(self._out, self._style)))
        return None


def _names_a_study(problem: str) -> bool:
    return os.path.isdir(problem) or problem.endswith(("/", storage.FILE))  # noqa: PTH112  A long brief is no error here.


def _file_named(words: str) -> Path | None:
    """A terminal quotes or escapes the path of a file that is dragged onto it."""
    for spelling in (words, words.strip("'\""), words.replace("\\ ", " ")):
        if "." in spelling and os.path.isfile(path := os.path.expanduser(spelling)):  # noqa: PTH111, PTH113
            return Path(path)
    return None


def _report(paths: list[Path]) -> Path:
    return next(path for path in paths if path.name == "report.html")
