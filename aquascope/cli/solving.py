"""Solve in the terminal: the plan, the question, the timeline and the answer."""

import shlex
import sys
from pathlib import Path
from typing import NamedTuple

import msgspec
import typer

from aquascope.ai_engine import team
from aquascope.ai_engine.providers import Model
from aquascope.ai_engine.report import REPORT_SIGN
from aquascope.ai_engine.solution import Solution
from aquascope.cli.naming import station_named
from aquascope.cli.reader_flags import Flags
from aquascope.cli.screen import Screen
from aquascope.core.errors import InputError
from aquascope.core.numbers import count
from aquascope.core.records import Upload
from aquascope.core.words import typed
from aquascope.playbooks import Declined, Playbook
from aquascope.sources.access import open_pack
from aquascope.study import file
from aquascope.study.checklist import call_of, fallback_of
from aquascope.study.plan import Study
from aquascope.study.replay import replay
from aquascope.study.runs import status_of


class Place(NamedTuple):
    lat: float | None
    lon: float | None
    at: str | None
    data: list[Path]
    reader: Flags


class Solving:
    """With `json`, everything but the answer goes to standard error."""

    def __init__(
        self,
        out: Path | None,
        study: Path | None,
        *,
        json: bool,
        quiet: bool,
        offline: bool,
        model: Model | None = None,
    ) -> None:
        self._out, self._study, self._screen = out, study, Screen(json=json, quiet=quiet)
        self._pack, self._model = open_pack(offline), model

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
        if isinstance(book, Declined) and not self._model:
            return self._finish(Solution(problem, declined=book))
        known = None if isinstance(book, Declined) else book
        return self._finish(
            team.solve(
                problem,
                place.lat,
                place.lon,
                at=place.at and station_named(place.at, self._pack),
                playbook=known,
                intake={name.strip(): value for name, _, value in (setting.partition("=") for setting in intake)},
                data=_tables(place, known, ask=not yes),
                review=lambda study: self._review(study, yes),
                seed=seed,
                on_event=self._screen.step,
                pack=self._pack,
                model=self._model,
            )
        )

    def run(self, path: Path, *, refresh: bool) -> bool:
        """Whether the run gave what the saved one did."""
        saved, stored = file.load(path)
        self._check_targets([path, path.parent / saved.data])
        self._screen.say(saved.study.objective, bold=True)
        again = replay(saved, stored, self._pack, refresh=refresh, on_event=self._screen.step)
        self._finish(Solution(saved.study.question, saved.study, runs=again.runs, inputs=again.inputs), again.changes)
        self._screen.items("What changed since the saved run", again.changes)
        if saved.outcome and not again.changes:
            data = "the data as read again" if refresh else "the stored data" if stored else "data with the same hashes"
            self._screen.say(f"The numbers and gates are those of the saved run, on {data}.")
        if refresh and self._pack.transport.offline:
            self._screen.say("Offline, the data were read again from the pack and the cache only.")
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
        if self._out:
            file.require_own(self._out, REPORT_SIGN, "a report of Solve's")
        if self._study:
            file.check_replaceable(self._study)

    def _review(self, study: Study, yes: bool) -> Study | None:
        if not (self._screen.quiet and yes):
            self._show_plan(study)
        if not yes and not sys.stdin.isatty():
            # An answer may be piped in.
            if not (reply := sys.stdin.readline()):
                raise InputError("There is no terminal to ask in. Add --yes to run the plan.")
            return study if reply.strip().lower() in ("y", "yes") else None
        return study if yes or typer.confirm("Run this plan?", err=self._screen.json) else None

    def _show_plan(self, study: Study) -> None:
        self._screen.say(
            f"Plan: playbook {study.playbook}, branch {study.branch}, {count(len(study.steps), 'step')}", bold=True
        )
        self._screen.say(f"  {study.objective}. {study.rationale}")
        for place, step in enumerate(study.steps, 1):
            self._screen.say(f"  {place}. {call_of(step)}{' (optional)' * step.optional}")
            self._screen.say(f"     {step.rationale}")
            for row in status_of(step, "planned").gates:
                self._screen.say(f"     {'advisory ' * row.advisory}gate: {row.name}, {row.required}")
            if step.fallback:
                self._screen.say(f"     fallback: {fallback_of(step)}")
        self._screen.items("Left out", study.notes)
        self._screen.items("Assumptions", study.assumptions)
        self._screen.say()

    def _finish(self, solution: Solution, changes: tuple[str, ...] | None = None) -> bool:
        # A decline replaces no earlier report.
        written = []
        if self._out and (solution.runs or not self._out.exists()):
            file.write_whole({self._out: solution.to_markdown().encode()})
            written.append(f"Report: {self._out}")
        if self._study and solution.runs:
            solution.save(self._study)
            written.append(f"Study: {self._study}")
        if self._screen.json:
            typer.echo(msgspec.json.encode(solution.to_dict() | ({} if changes is None else {"changes": changes})))
        else:
            self._show(solution)
            if solution.who:
                self._screen.say(solution.who, dim=True)
        for line in written:
            self._screen.say(line)
        return bool(solution.runs)

    def _show(self, solution: Solution) -> None:
        if answer := solution.interpretation:
            self._screen.headline(answer)
            self._screen.items("Summary", filter(None, [solution.summary]))
            self._screen.items("Findings", (sentence.text for sentence in answer.findings))
            self._screen.items("What this answer does not establish", (sentence.text for sentence in answer.limits))
            self._screen.items("Caveats", answer.caveats)
            self._screen.items("Assumptions", answer.assumptions if self._screen.quiet else ())
            self._screen.say()
            return
        self._screen.say(f"Declined. {solution.answer}")
        if need := solution.declined and solution.declined.needs:
            self._screen.say(f"To go ahead, bring this with --data: {need.what.rstrip('.')}. {need.why} {need.changes}")
            if need.without:
                flags = " ".join(f"--intake {name}={_setting(value)}" for name, value in need.without.items())
                self._screen.say(
                    f"To go on without it{f', for an answer graded {need.grade}' * bool(need.grade)}: {flags}"
                )


def _setting(value: object) -> str:
    return shlex.quote(str(value).lower() if isinstance(value, bool) else str(value))


def _tables(place: Place, playbook: Playbook | None, *, ask: bool) -> list[Upload]:
    if not place.data:
        if given := [name for name, value in place.reader.items() if value is not None]:
            hint = " For the site's catchment, use --intake area_km2=NUMBER." * (given[0] == "area_km2")
            raise InputError(f"--{given[0].replace('_', '-')} describes a file, so it needs --data.{hint}")
        return []
    from aquascope.cli.reading import read_data  # noqa: PLC0415  The reader's libraries are slow to load.

    return [
        read_data(path, place.reader, team.expected_variable(playbook) if playbook else None, ask=ask)
        for path in place.data
    ]
