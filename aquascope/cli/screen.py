"""A study as the terminal shows it."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from contextlib import suppress

import typer

from aquascope.core.grades import grade_name
from aquascope.study.interpreter import Answer
from aquascope.study.runs import StepStatus

_MARKS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "skipped": ("–", "yellow"), "not_run": ("–", "yellow")}
# A study or a playbook may come from anyone, and these would be commands to the terminal.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def say(text: str, colour: str | None = None, *, bold: bool = False, dim: bool = False, err: bool = False) -> None:
    """One line, wrapped under its own indent in a terminal."""
    text = printable(text)
    if (sys.stderr if err else sys.stdout).isatty():
        indent = " " * (len(text) - len(text.lstrip(" •✓✗–")))
        text = textwrap.fill(text, shutil.get_terminal_size().columns - 1, subsequent_indent=indent)
    # A reader such as `head` may have gone, and the study should still finish.
    with suppress(BrokenPipeError):
        typer.secho(text, fg=colour, bold=bold or None, dim=dim or None, err=err)


class Screen:
    """With `json`, all of this goes to standard error."""

    def __init__(self, *, json: bool, quiet: bool) -> None:
        self.json, self.quiet = json, quiet
        self.stream = sys.stderr if json else sys.stdout
        self._unfinished = 0

    def say(self, text: str = "", colour: str | None = None, *, bold: bool = False, dim: bool = False) -> None:
        self._clear()
        say(text, colour, bold=bold, dim=dim, err=self.json)

    def path(self, label: str, path: object) -> None:
        """Never wrapped, so that it can be copied."""
        typer.echo(printable(f"{label}{path}"), err=self.json)

    def items(self, title: str, items: Iterable[str]) -> None:
        if lines := list(items):
            self.say()
            self.say(title, bold=True)
            for line in lines:
                self.say(f"  • {line}")

    def step(self, step: StepStatus) -> None:
        """In a terminal, a step shows while it runs, and its outcome then takes that line."""
        if self.quiet:
            return
        if step.state == "running" and self.stream.isatty():
            line = f"… {step.title}"
            self._unfinished = len(line)
            typer.echo(line, nl=False, err=self.json)
        if step.state not in _MARKS:
            return
        mark, colour = _MARKS[step.state]
        title = f"{'Fallback: ' * bool(step.replaces)}{step if step.reason else step.title}"
        self.say(f"{mark} {title}{' (unchanged)' * step.reused}", colour)
        for row in step.gates if any(row.value is not None for row in step.gates) and not step.reused else ():
            self.say(f"  {_MARKS[row.verdict][0]} {row.name}: {row.measured} ({row.required})")

    def headline(self, answer: Answer) -> None:
        self.say()
        self.say(answer.headline.text, bold=True)
        self.say(f"Grade: {grade_name(answer.grade)}. {answer.grade_meaning}")

    def _clear(self) -> None:
        if self._unfinished:
            typer.echo(f"\r{' ' * self._unfinished}\r", nl=False, err=self.json)
            self._unfinished = 0
