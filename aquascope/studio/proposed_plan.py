"""A plan from a model that the user brought: repaired where that is certain, pruned where it is not.

The model chooses steps and their settings. It cannot drop a gate, change what the brief decided, or put its own words
before the reader.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import cast

import msgspec
from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import AquaScopeError, InputError
from aquascope.core.words import listed
from aquascope.explore.catalogue import all_tools
from aquascope.explore.site import SiteAssessment, assess_site
from aquascope.explore.tool import Tool
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.studio.data import recorder
from aquascope.studio.edits import held_to_brief
from aquascope.studio.roles.hearing import source_name
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.workspace import Workspace
from aquascope.study.faults import STEP_ID, faults, step_faults, unfilled
from aquascope.study.gates import CHECKS, Gate, settled
from aquascope.study.paths import reaches, with_texts
from aquascope.study.plan import Argument, Step, Study

MOST_PROPOSED = 20
_PLACE = ("source", "station_id", "lat", "lon", "gauge")
_RESULT = re.compile(r"\bresult\.(\w+)")


class ProposedGate(msgspec.Struct):
    check: str
    path: str = ""
    value: float | None = None


class ProposedStep(msgspec.Struct):
    tool: str
    id: str = ""
    arguments: dict[str, Argument] = {}
    method: str | None = None
    expects: list[ProposedGate] = []
    depends_on: list[str] = []


def with_proposed_plan(workspace: Workspace, proposed: Mapping[str, object], pack: Pack | None) -> Workspace:
    """The playbook's plan stands if no proposed step is valid. `plan_errors` lists all that the validator found."""
    if not isinstance(proposed, Mapping):
        raise InputError('A plan is an object with a list of "steps".')
    workspace, inventory = scouted(workspace, pack)
    reads = recorder(workspace, pack)
    validator = _Validator(workspace, inventory.recon, reads.pack, source_name(proposed.get("source")))
    study = validator.study(proposed.get("steps"))
    workspace = replace(workspace, data=reads.inputs(), plan_errors=tuple(validator.errors))
    return workspace.with_plan(study).noting(f"The plan was proposed by {study.author}.") if study else workspace


def summary_of(tool: Tool) -> str:
    return (tool.function.__doc__ or tool.title).strip().split("\n")[0]


class _Validator:
    def __init__(self, workspace: Workspace, recon: SiteAssessment, pack: Pack, source: str) -> None:
        self.errors: list[str] = []
        self._tree, self._pack, self._source = workspace.planned, pack, source
        self._book, self._site, self._recon = playbooks.load(self._tree.playbook), workspace.site, recon
        self._steps: dict[str, Step] = {}
        self._notes: list[str] = []

    @cached_property
    def _everything(self) -> SiteAssessment:
        """The playbook's reconnaissance knows only the kinds of record that its own steps read."""
        site = self._site
        return assess_site(site.lat, site.lon, site.gauge, area_km2=self._recon.context.area_km2, pack=self._pack)

    def study(self, proposed: object) -> Study | None:
        if not isinstance(proposed, list | tuple) or not 0 < len(proposed) <= MOST_PROPOSED:
            self.errors.append(f"A plan has a list of 1 to {MOST_PROPOSED} steps.")
            return None
        for place, given in enumerate(proposed, 1):
            try:
                step = self._step(msgspec.convert(given, ProposedStep, strict=False), f"s{place}")
                self._steps[step.id] = step
            except (msgspec.ValidationError, AquaScopeError) as error:
                self.errors.append(f"Step {place} is left out. {str(error).rstrip('.')}.")
        if not self._steps:
            return None
        answer = self._required(next(step for step in self._tree.steps if step.id == self._tree.answer_step))
        steps = tuple(self._steps.values())
        cited = (citation for step in steps if step.method for citation in METHODS[step.method].citations)
        study = replace(
            self._tree,
            author=self._source,
            rationale=f"{self._recon.summary} The steps were proposed by {self._source}, and passed the validator.",
            steps=steps,
            answer_step=answer,
            reserves=(),
            notes=tuple(self._notes),
            citations=tuple(sorted({*self._book.citations, *cited})),
        )
        self.errors += (found := faults(study))
        return None if found else study

    def _required(self, own: Step) -> str:
        """The id of the proposed step that does this one's work. If there is none, this one is added."""
        same = (step.id for step in self._steps.values() if _does_the_work(step, own))
        if name := next(same, None):
            return name
        self.errors.append(f"The answer needs {own.tool} at the site, so the playbook's step was added.")
        by_id = {step.id: step for step in self._tree.steps}
        renamed = {needed: self._required(by_id[needed]) for needed in own.needs}
        return self._add(_renamed(own, renamed))

    def _add(self, step: Step) -> str:
        name = next(name for place in range(1, len(self._steps) + 2) if (name := f"s{place}") not in self._steps)
        self._steps[name] = replace(step, id=name)
        return name

    def _step(self, given: ProposedStep, default_id: str) -> Step:
        if given.tool not in all_tools():
            raise InputError("Its tool is not in the catalogue.")
        tool, name = all_tools()[given.tool], given.id if STEP_ID.fullmatch(given.id) else default_id
        if name in self._steps:
            raise InputError(f"Two steps are called {name}.")
        step = Step(
            name, tool.name, summary_of(tool), _with_station(given.arguments), depends_on=tuple(given.depends_on)
        )
        own = next((own for own in self._tree.steps if _does_the_work(step, own)), None)
        gates: tuple[Gate, ...] = ()
        if own:
            renamed = {
                other.id: mine.id
                for other in self._tree.steps
                for mine in self._steps.values()
                if _does_the_work(mine, other)
            }
            taken = {source for source in own.needs if source not in own.depends_on}
            renamed |= {other.id: self._required(other) for other in self._tree.steps if other.id in taken}
            own = _renamed(own, renamed)
            merged = replace(step, arguments=own.arguments | step.arguments)
            step, gates = held_to_brief(self._tree, merged, [own]), own.expects
            if overruled := [key for key in merged.arguments if merged.arguments[key] != step.arguments[key]]:
                self.errors.append(f"Step {name}: the brief decides {listed(overruled)}, so its value stands.")
        step = replace(
            step,
            arguments=tool.settings(step.arguments, unfilled(step)),
            method=self._method(given, tool, own, name),
            expects=(*gates, *self._gates(given, tool, {gate.check for gate in gates}, name)),
            optional=own.optional if own else True,
        )
        if step_faults(step, self._steps, self._recon) and (found := step_faults(step, self._steps, self._everything)):
            fault = found[0].partition(": ")[2]
            raise InputError(f"{fault[:1].upper()}{fault[1:]}")
        if tool.takes_record and "station_id" not in unfilled(step):
            self._pack.station(f"{step.arguments['source']}/{step.arguments['station_id']}")
        usual = own.arguments if own else tool.defaults
        chosen = [key for key in given.arguments if key not in _PLACE and step.arguments.get(key) != usual.get(key)]
        if chosen:
            self._notes.append(f"In the step “{tool.title}”, {self._source} chose {listed(chosen).replace('_', ' ')}.")
        return step

    def _method(self, given: ProposedStep, tool: Tool, own: Step | None, name: str) -> str | None:
        if given.method in tool.methods:
            return given.method
        usual = own.method if own else next(iter(tool.methods), None)
        if given.method:
            now = f"now {usual}" if usual else "dropped"
            self.errors.append(f"Step {name}: the method is not one of {tool.name}'s, so it is {now}.")
        return usual

    def _gates(self, given: ProposedStep, tool: Tool, held: set[str], name: str) -> list[Gate]:
        gates = []
        for gate in given.expects:
            if gate.check not in CHECKS:
                self.errors.append(f"Step {name}: a gate that is not in the catalogue is dropped.")
                continue
            guesses = (gate.path, CHECKS[gate.check].path, gate.path.rpartition(".")[2])
            path = next((path for path in guesses if path and reaches(tool.returns, path)), None)
            if gate.path and path and path != gate.path:
                self.errors.append(f"Step {name}: the path of the gate {gate.check} is corrected to {path}.")
            if path is None:
                self.errors.append(f"Step {name}: the gate {gate.check} has nothing to measure, and is dropped.")
            elif gate.check not in held:
                # A check that has a standard threshold keeps it.
                gates.append(settled(Gate(gate.check, path, gate.value if CHECKS[gate.check].value is None else None)))
        return gates


def _with_station(arguments: dict[str, Argument]) -> dict[str, Argument]:
    """A model often writes a station's whole id, or `upload:NAME`, where the two parts are wanted."""
    source, mark, rest = str(arguments.get("station_id", "")).replace(f"{UPLOAD}:", f"{UPLOAD}/", 1).partition("/")
    whole = mark and arguments.get("source", source) == source
    return arguments | {"source": source, "station_id": rest} if whole else arguments


def _does_the_work(step: Step, own: Step) -> bool:
    places = (name for name in _PLACE if name in step.arguments and name not in unfilled(own))
    return step.tool == own.tool and all(step.arguments[name] == own.arguments.get(name) for name in places)


def _renamed(own: Step, names: dict[str, str]) -> Step:
    """One of the playbook's steps among the proposed ones, less what refers to a step that is not there."""

    def rewritten(text: str) -> str:
        return _RESULT.sub(lambda found: f"result.{names.get(found[1], found[1])}", text)

    gates = (gate for gate in own.expects if set(_RESULT.findall(gate.against)) <= names.keys())
    return replace(
        own,
        arguments={name: cast(Argument, with_texts(value, rewritten)) for name, value in own.arguments.items()},
        expects=tuple(replace(gate, against=rewritten(gate.against)) for gate in gates),
        depends_on=tuple(names[name] for name in own.depends_on if name in names),
        fallback=None,
    )
