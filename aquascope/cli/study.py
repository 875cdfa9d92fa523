"""A study as a conversation in the terminal."""

import sys
from pathlib import Path

import msgspec
import typer
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from aquascope.core.errors import InputError
from aquascope.core.grades import grade_name
from aquascope.studio import Reply, Studio
from aquascope.studio.bundle import summary
from aquascope.studio.coordinator import Plan, Question
from aquascope.study.interpreter import Answer
from aquascope.study.runner import StepStatus

_MARKS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "skipped": ("–", "yellow"), "not_run": ("–", "yellow")}


class Terminal:
    """With `json`, everything but the answer goes to standard error."""

    def __init__(self, *, yes: bool, json: bool, quiet: bool) -> None:
        self._yes, self._json, self._quiet = yes, json, quiet
        self._console = Console(stderr=json, highlight=False)

    def study(
        self, problem: str, at: str | None, lat: float | None, lon: float | None, intake: list[str], out: Path | None
    ) -> bool:
        """Whether a study ran."""
        if (at is None) == (lat is None and lon is None) or (lat is None) != (lon is None):
            raise InputError("Give the place with --at, such as --at uk_ea/3400TH, or with both --lat and --lon.")
        if malformed := [setting for setting in intake if "=" not in setting]:
            raise InputError(f"--intake takes NAME=VALUE, such as return_period=200; got {malformed[0]!r}.")
        settings = dict(setting.split("=", 1) for setting in intake)
        studio = Studio(lat, lon, at=at, intake=settings, on_event=self._show_step)
        reply = studio.say(problem)
        while isinstance(reply.payload, Question):
            reply = self._ask(studio, reply, reply.payload)
        if not isinstance(reply.payload, Plan):
            self._line(f"Declined. {reply.text}")
            if self._json:
                typer.echo(msgspec.json.encode({"declined": reply.text}))
            return False
        if not (self._quiet and self._yes):
            self._show_plan(reply.text, reply.payload)
        if not self._yes:
            self._need_terminal("approve the plan")
            if not typer.confirm("Run this plan?", err=self._json):
                return False
        studio.approve()
        report = next(path for path in studio.export(out) if path.suffix == ".html")
        if self._json:
            typer.echo(summary(studio.workspace, studio.answer()))
        else:
            self._show_answer(studio.answer())
        self._console.print(Text(f"\nReport: {report}"), soft_wrap=True)
        return True

    def _ask(self, studio: Studio, reply: Reply, question: Question) -> Reply:
        if self._yes:
            reply = studio.say("just go")
            if isinstance(reply.payload, Question):
                name = reply.payload.field
                raise InputError(f"The brief does not settle the {name.replace('_', ' ')}. Add --intake {name}=VALUE.")
            return reply
        self._line(reply.text, "bold")
        self._line(question.why, "dim")
        self._line(" · ".join(question.options), indent=2)
        self._need_terminal("take the defaults")
        try:
            return studio.say(typer.prompt("Your answer", default="just go", err=self._json))
        except InputError as error:
            self._line(str(error), "red")
            return reply

    def _need_terminal(self, purpose: str) -> None:
        if not sys.stdin.isatty():
            raise InputError(f"There is no terminal to ask in. Add --yes to {purpose}.")

    def _show_plan(self, objective: str, plan: Plan) -> None:
        self._line(objective, "bold")
        self._line(plan.rationale)
        for number, step in enumerate(plan.steps, 1):
            self._line(f"{number}. {step.title}", indent=2)
            self._line(step.rationale, "dim", 5)
            for gate in step.gates:
                self._line(f"Gate · {gate.name}: {gate.required}", "dim", 5)
        self._list("Assumptions", plan.assumptions)
        self._console.print()

    def _show_step(self, step: StepStatus) -> None:
        if self._quiet or step.state not in _MARKS:
            return
        self._line(f"{_MARKS[step.state][0]} {step.title}", _MARKS[step.state][1])
        for gate in step.gates:
            self._line(f"{_MARKS[gate.verdict][0]} {gate.name}: {gate.measured} ({gate.required})", "dim", 2)

    def _show_answer(self, answer: Answer) -> None:
        self._console.print()
        self._console.print(Text(answer.headline.text, "bold"), soft_wrap=True)
        self._line(f"Grade: {grade_name(answer.grade)}. {answer.grade_meaning}")
        self._list("Findings", tuple(sentence.text for sentence in answer.findings))
        self._list("What this does not establish", (*(sentence.text for sentence in answer.limits), *answer.caveats))
        if self._quiet:
            self._list("Assumptions", answer.assumptions)

    def _list(self, title: str, items: tuple[str, ...]) -> None:
        if items:
            self._line(f"\n{title}", "bold")
            for item in items:
                self._line(f"• {item}", indent=2)

    def _line(self, text: str, style: str = "", indent: int = 0) -> None:
        # Text, not a string, so that a user's brackets are never read as markup.
        line = Text(text, style)
        self._console.print(Padding(line, (0, 0, 0, indent), expand=False) if indent else line)
