"""Solve in the terminal: the plan, the question, the timeline and the answer."""

import re
import shlex
import shutil
import sys
import textwrap
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from aquascope.ai_engine import team
from aquascope.ai_engine.solution import Solution
from aquascope.cli.reader_flags import Flags
from aquascope.core.errors import InputError
from aquascope.core.grades import grade_name
from aquascope.core.numbers import count
from aquascope.core.records import Upload
from aquascope.core.words import typed
from aquascope.playbooks import Declined, Playbook
from aquascope.sources.access import open_pack
from aquascope.study import file
from aquascope.study.checklist import call_of, fallback_of
from aquascope.study.plan import Study
from aquascope.study.replay import replay
from aquascope.study.runs import StepStatus, status_of

_MARKS = {"passed": ("✓", "green"), "failed": ("✗", "red"), "skipped": ("–", "yellow"), "not_run": ("–", "yellow")}
# A study or a playbook may come from anyone, and these would be commands to the terminal.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Place(NamedTuple):
    lat: float | None
    lon: float | None
    at: str | None
    data: list[Path]
    reader: Flags


def say(text: str, colour: str | None = None, *, bold: bool = False, err: bool = False) -> None:
    """One line, wrapped under its own indent in a terminal."""
    text = _CONTROLS.sub(" ", text)
    if (sys.stderr if err else sys.stdout).isatty():
        indent = " " * (len(text) - len(text.lstrip(" •✓✗–")))
        text = textwrap.fill(text, shutil.get_terminal_size().columns - 1, subsequent_indent=indent)
    # A reader such as `head` may have gone, and the study should still finish.
    with suppress(BrokenPipeError):
        typer.secho(text, fg=colour, bold=bold, err=err)


class Solving:
    """With `json`, everything but the answer goes to standard error."""

    def __init__(self, out: Path | None, study: Path | None, *, json: bool, quiet: bool, offline: bool) -> None:
        self._out, self._study, self._json, self._quiet = out, study, json, quiet
        self._pack = open_pack(offline)

    def solve(
        self, problem: str, place: Place, playbook: str | None, intake: list[str], seed: int, *, yes: bool
    ) -> bool:
        """Whether a study ran."""
        point = (place.lat is not None) + (place.lon is not None)
        if point == 1 or not (point or place.at or place.data):
            raise InputError(
                "Give the place with --at, such as --at uk_ea/3400TH, with --lat and --lon, or with --data."
            )
        if malformed := [setting for setting in intake if "=" not in setting]:
            raise InputError(f"--intake takes NAME=VALUE, such as return_period=200; got {malformed[0]!r}.")
        self._check_targets([*place.data, *([Path(playbook)] if playbook else [])])
        book = team.choose(typed(problem), playbook)
        if isinstance(book, Declined):
            return self._finish(Solution(problem, declined=book))
        return self._finish(
            team.solve(
                problem,
                place.lat,
                place.lon,
                at=place.at,
                playbook=book,
                intake={name.strip(): value for name, _, value in (setting.partition("=") for setting in intake)},
                data=_tables(place, book, ask=not yes),
                review=lambda study: self._review(study, yes),
                seed=seed,
                on_event=self._show_step,
                pack=self._pack,
            )
        )

    def run(self, path: Path, *, refresh: bool) -> bool:
        """Whether the run gave what the saved one did."""
        saved, stored = file.load(path)
        self._check_targets([path, path.parent / saved.data])
        self._say(saved.study.objective, bold=True)
        again = replay(saved, stored, self._pack, refresh=refresh, on_event=self._show_step)
        self._finish(Solution(saved.study.question, saved.study, runs=again.runs, inputs=again.inputs), again.changes)
        self._list("What changed since the saved run", again.changes)
        if saved.outcome and not again.changes:
            data = "the data as read again" if refresh else "the stored data" if stored else "data with the same hashes"
            self._say(f"The numbers and gates are those of the saved run, on {data}.")
        if refresh and self._pack.transport.offline:
            self._say("Offline, the data were read again from the pack and the cache only.")
        return not again.changes

    def _check_targets(self, sources: list[Path]) -> None:
        data = self._study and self._study.parent / f"{self._study.stem}.data.json"
        taken = {source.resolve() for source in sources}
        for target in filter(None, (self._out, self._study, data)):
            if target.is_dir():
                raise InputError(f"{target} is a folder. Name a file, such as {target / 'report.md'}.")
            if target.resolve() in taken:
                raise InputError(f"{target} is read or written by this study already. Choose another name.")
            taken.add(target.resolve())

    def _review(self, study: Study, yes: bool) -> Study | None:
        if not (self._quiet and yes):
            self._show_plan(study)
        if not yes and not sys.stdin.isatty():
            # An answer may be piped in.
            if not (reply := sys.stdin.readline()):
                raise InputError("There is no terminal to ask in. Add --yes to run the plan.")
            return study if reply.strip().lower() in ("y", "yes") else None
        return study if yes or typer.confirm("Run this plan?", err=self._json) else None

    def _show_plan(self, study: Study) -> None:
        self._say(
            f"Plan: playbook {study.playbook}, branch {study.branch}, {count(len(study.steps), 'step')}", bold=True
        )
        self._say(f"  {study.objective}. {study.rationale}")
        for place, step in enumerate(study.steps, 1):
            self._say(f"  {place}. {call_of(step)}{' (optional)' * step.optional}")
            self._say(f"     {step.rationale}")
            for row in status_of(step, "planned").gates:
                self._say(f"     {'advisory ' * row.advisory}gate: {row.name}, {row.required}")
            if step.fallback:
                self._say(f"     fallback: {fallback_of(step)}")
        self._list("Left out", study.notes)
        self._list("Assumptions", study.assumptions)
        self._say("")

    def _show_step(self, step: StepStatus) -> None:
        if self._quiet or step.state not in _MARKS:
            return
        mark, colour = _MARKS[step.state]
        self._say(f"{mark} {'Fallback: ' * bool(step.replaces)}{step if step.reason else step.title}", colour)
        for row in step.gates if any(row.value is not None for row in step.gates) else ():
            self._say(f"  {_MARKS[row.verdict][0]} {row.name}: {row.measured} ({row.required})")

    def _finish(self, solution: Solution, changes: tuple[str, ...] | None = None) -> bool:
        # A decline replaces no earlier report.
        written = []
        if self._out and (solution.runs or not self._out.exists()):
            file.write_whole({self._out: solution.to_markdown().encode()})
            written.append(f"Report: {self._out}")
        if self._study and solution.runs:
            solution.save(self._study)
            written.append(f"Study: {self._study}")
        if self._json:
            typer.echo(msgspec.json.encode(solution.to_dict() | ({} if changes is None else {"changes": changes})))
        else:
            self._show(solution)
        for line in written:
            self._say(line)
        return bool(solution.runs)

    def _show(self, solution: Solution) -> None:
        if answer := solution.interpretation:
            self._say("")
            self._say(answer.headline.text, bold=True)
            self._say(f"Grade: {grade_name(answer.grade)}. {answer.grade_meaning}")
            self._list("Findings", (sentence.text for sentence in answer.findings))
            self._list("What this answer does not establish", (sentence.text for sentence in answer.limits))
            self._list("Caveats", answer.caveats)
            self._list("Assumptions", answer.assumptions if self._quiet else ())
            self._say("")
            return
        self._say(f"Declined. {solution.answer}")
        if need := solution.declined and solution.declined.needs:
            self._say(f"To go ahead, bring this with --data: {need.what.rstrip('.')}. {need.why} {need.changes}")
            if need.without:
                flags = " ".join(f"--intake {name}={_setting(value)}" for name, value in need.without.items())
                self._say(f"To go on without it{f', for an answer graded {need.grade}' * bool(need.grade)}: {flags}")

    def _list(self, title: str, items: Iterable[str]) -> None:
        if lines := list(items):
            self._say("")
            self._say(title, bold=True)
            for line in lines:
                self._say(f"  • {line}")

    def _say(self, text: str, colour: str | None = None, *, bold: bool = False) -> None:
        say(text, colour, bold=bold, err=self._json)


def _setting(value: object) -> str:
    return shlex.quote(str(value).lower() if isinstance(value, bool) else str(value))


def _tables(place: Place, playbook: Playbook, *, ask: bool) -> list[Upload]:
    if not place.data:
        if given := [name for name, value in place.reader.items() if value is not None]:
            hint = " For the site's catchment, use --intake area_km2=NUMBER." * (given[0] == "area_km2")
            raise InputError(f"--{given[0].replace('_', '-')} describes a file, so it needs --data.{hint}")
        return []
    from aquascope.cli.reading import read_data  # noqa: PLC0415  The reader's libraries are slow to load.

    return [read_data(path, place.reader, team.expected_variable(playbook), ask=ask) for path in place.data]
