"""Turns a playbook's steps into a study's: filled in for the site, numbered, and allowed by the registry."""

import re
from typing import Literal

from msgspec.structs import replace

from aquascope.core.errors import UnsupportedRecordError
from aquascope.explore.catalogue import find_tool
from aquascope.explore.site import SiteAssessment
from aquascope.explore.site_records import KINDS
from aquascope.methods.registry import METHODS
from aquascope.playbooks.conditions import Scope, fill, holds, scope_of
from aquascope.playbooks.schema import Branch, FallbackTemplate, Playbook, StepTemplate
from aquascope.study.faults import standing_of
from aquascope.study.gates import settled
from aquascope.study.paths import PLACEHOLDER, lookup, placeholders, with_texts
from aquascope.study.plan import Fallback, Intake, Step

_RESULT = re.compile(r"\bresult\.(\w+)")


def as_step(playbook: Playbook, template: StepTemplate, name: str = "") -> Step:
    """The step with its placeholders still in it."""
    name = name or template.id
    fallback: Fallback | Literal["stop"] | None = "stop" if template.fallback == "stop" else None
    if isinstance(written := template.fallback, FallbackTemplate):
        # A stand-in's own fallback never runs, which also ends a loop of shared steps.
        stand_in = replace(playbook.step(written.step), fallback=None) if written.step else None
        fallback = Fallback(as_step(playbook, stand_in, f"{name}_fallback") if stand_in else None, written.branch)
    # The planner takes these from the earlier step.
    record = dict.fromkeys(("source", "station_id"), "{{ station.id }}") if template.from_step else {}
    return Step(
        name,
        template.tool,
        template.rationale,
        {**record, **template.arguments},
        template.method,
        template.expects,
        (*template.depends_on, *filter(None, [template.from_step])),
        template.optional,
        fallback,
    )


class Filler:
    """Fills one branch. A step that `planned` already has is not planned again, and the others are numbered after it.

    Raises `UnsupportedRecordError` if a step that is not optional cannot run at the site.
    """

    def __init__(
        self, playbook: Playbook, branch: Branch, recon: SiteAssessment, intake: Intake, seed: int, taken: set[str]
    ) -> None:
        self._playbook, self._branch, self._recon, self._intake, self._seed = playbook, branch, recon, intake, seed
        self._taken = taken
        self.notes: list[str] = []
        # By the ids that the playbook gave them.
        self.steps: dict[str, Step] = {}

    def fill(self, planned: tuple[Step, ...] = ()) -> tuple[Step, ...]:
        left_out: set[str] = set()
        for template in map(self._playbook.step, self._branch.steps):
            if not holds(template.when, self._scope(template)):
                continue
            try:
                if left_out.intersection(as_step(self._playbook, template).needs):
                    raise UnsupportedRecordError("a step that it needs is left out")
                step = self._step(template, self._next_id(template.id))
            except UnsupportedRecordError as reason:
                if not template.optional:
                    raise
                left_out.add(template.id)
                self.notes.append(f"The step “{find_tool(template.tool).title}” is left out, because {reason}.")
                continue
            same = (old for old in planned if (old.tool, old.arguments, old.expects) == _work(step))
            self.steps[template.id] = next(same, None) or replace(step, fallback=self._fallback(template, step.id))
            self._taken.add(self.steps[template.id].id)
        return tuple(step for step in self.steps.values() if step not in planned)

    def _next_id(self, own: str) -> str:
        """Steps are s1, s2 and so on, so that a user can name one in an edit."""
        if re.fullmatch(r"s\d+", own) and own not in self._taken:
            return own
        return next(name for place in range(1, len(self._taken) + 2) if (name := f"s{place}") not in self._taken)

    def _scope(self, template: StepTemplate) -> Scope:
        kind = template.station_variable or self._branch.station_variable or self._playbook.variable
        return scope_of(self._recon, self._intake, kind) | {"branch": self._branch.id}

    def _renamed(self, text: str) -> str:
        def new_name(found: re.Match[str]) -> str:
            if found[1] not in self.steps:
                raise UnsupportedRecordError("a step that it needs is left out")
            return f"result.{self.steps[found[1]].id}"

        return _RESULT.sub(new_name, text)

    def _step(self, template: StepTemplate, name: str) -> Step:
        scope, tool = self._scope(template), find_tool(template.tool)
        if scope["station"] is None and any(path.startswith("station.") for path in placeholders(template.arguments)):
            kind = template.station_variable or self._branch.station_variable or self._playbook.variable
            raise UnsupportedRecordError(f"the site has no {KINDS[kind].name if kind else 'record'}")

        def value(text: str) -> object:
            """An argument that is one placeholder keeps the type of the value that it names."""
            if not (whole := PLACEHOLDER.fullmatch(text)):
                return fill(text, scope)
            return self._renamed(text) if whole[1].startswith("result.") else lookup(scope, whole[1])

        given = {name: with_texts(written, value) for name, written in template.arguments.items()}
        arguments = {name: held for name, held in given.items() if held is not None}
        if template.from_step:
            arguments = self._record_of(template.from_step) | arguments
        if "seed" in tool.arguments.__struct_fields__:
            arguments.setdefault("seed", self._seed)
        later = {name for name, held in arguments.items() if any(placeholders(held))}
        needed = (*template.depends_on, *filter(None, [template.from_step]))
        gates = (gate for gate in template.expects if set(_RESULT.findall(gate.against)) <= self.steps.keys())
        step = Step(
            name,
            template.tool,
            fill(template.rationale, scope),
            tool.settings(arguments, later),
            template.method,
            tuple(settled(replace(gate, against=self._renamed(gate.against))) for gate in gates),
            tuple(dict.fromkeys(self.steps[other].id for other in needed if other in self.steps)),
            template.optional,
        )
        if (standing := standing_of(step, self._recon)) and standing.verdict == "not_defensible":
            title = METHODS[step.method or ""].title
            raise UnsupportedRecordError(f"the method “{title}” is not defensible here: {standing.reason}")
        return step

    def _record_of(self, earlier: str) -> dict[str, object]:
        if earlier not in self.steps:
            raise UnsupportedRecordError("a step that it needs is left out")
        step = self.steps[earlier]
        names = ("source", "station_id")
        return {name: step.arguments.get(name) or f"{{{{ result.{step.id}.{name} }}}}" for name in names}

    def _fallback(self, template: StepTemplate, name: str) -> Fallback | Literal["stop"] | None:
        """A fallback that cannot run at the site is not promised."""
        if not isinstance(template.fallback, FallbackTemplate):
            return template.fallback
        if not template.fallback.step:
            return Fallback(branch=template.fallback.branch)
        stand_in = self._playbook.step(template.fallback.step)
        if not holds(stand_in.when, self._scope(stand_in)):
            return None
        try:
            return Fallback(replace(self._step(stand_in, f"{name}_fallback"), optional=template.optional))
        except UnsupportedRecordError:
            return None


def _work(step: Step) -> object:
    return step.tool, step.arguments, step.expects
