"""The shape of a playbook file, and where playbooks are found."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Literal

from msgspec import field
from msgspec.structs import asdict, replace

from aquascope.core.errors import InputError
from aquascope.core.grades import Grade
from aquascope.core.units import conversion
from aquascope.core.value import Value
from aquascope.core.words import listed
from aquascope.methods.registry.method import RecordKind
from aquascope.playbooks.conditions import Condition
from aquascope.playbooks.intake import IntakeField
from aquascope.study import yaml_text
from aquascope.study.gates import Gate
from aquascope.study.plan import Argument, DataNeed, Intake


class Saying(Value, frozen=True):
    say: str
    when: tuple[Condition, ...] = ()


class Decline(Saying, frozen=True):
    needs: DataNeed | None = None


class OutOfScope(Value, frozen=True):
    """A request that sounds like this playbook's and is not. `topic` completes "That asks about …"."""

    topic: str
    words: tuple[str, ...]
    unless: tuple[str, ...] = ()


class FallbackTemplate(Value, frozen=True):
    step: "StepTemplate | str | None" = None
    branch: str | None = None


class StepTemplate(Value, frozen=True):
    """A step is left out where `when` fails. `from_step` runs it on the record of an earlier step.

    `use` names a shared step to start from, and the other keys then replace its own.
    """

    tool: str = ""
    use: str = ""
    id: str = ""
    rationale: str = ""
    method: str | None = None
    when: tuple[Condition, ...] = ()
    optional: bool = False
    station_variable: RecordKind | None = None
    from_step: str | None = None
    arguments: dict[str, Argument] = field(default_factory=dict)
    expects: tuple[Gate, ...] = ()
    fallback: FallbackTemplate | Literal["stop"] | None = None
    depends_on: tuple[str, ...] = ()


class Branch(Value, frozen=True):
    """A step given as an id is one of the playbook's shared `steps`. `grade` is the best that the answer can get."""

    id: str
    steps: tuple[StepTemplate | str, ...]
    when: tuple[Condition, ...] = ()
    station_variable: RecordKind | None = None
    objective: str = ""
    rationale: str = ""
    answer_step: str = ""
    answer_fact: str = ""
    grade: Grade = "established"
    wants: tuple[DataNeed, ...] = ()
    caveats: tuple[Saying | str, ...] = ()


class Playbook(Value, frozen=True):
    """`keywords` pick the playbook from a user's words. `hints` count for less, and `unless` rules it out.

    `ignores` are words that cannot steer it, so the user is told when they occur.
    """

    id: str
    title: str
    branches: tuple[Branch, ...]
    problem: str = ""
    variable: RecordKind | None = None
    keywords: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    ignores: tuple[str, ...] = ()
    out_of_scope: tuple[OutOfScope, ...] = ()
    intake: tuple[IntakeField, ...] = ()
    steps: tuple[StepTemplate, ...] = ()
    declines: tuple[Decline, ...] = ()
    caveats: tuple[Saying | str, ...] = ()
    citations: tuple[str, ...] = ()

    def field(self, name: str) -> IntakeField:
        for own in self.intake:
            if name == own.name or name in own.aliases:
                return own
        names = [name for own in self.intake for name in (own.name, *own.aliases)]
        raise InputError(f"{self.id} takes {listed(names or ['no intake'])}; got {name!r}.")

    def coerce(self, given: Mapping[str, object]) -> Intake:
        """Each value in its field's type and under its field's own name."""
        intake: Intake = {}
        for name, value in given.items():
            own = self.field(name)
            if own.name in intake:
                raise InputError(f"Give the {own.label} once, as {listed([own.name, *own.aliases], 'or')}.")
            held = own.coerce(value)
            if name in own.aliases and isinstance(held, int | float):
                unit = conversion(own.aliases[name])
                held = own.coerce(unit.factor * held + unit.offset)
            intake[own.name] = held
        return intake

    def step(self, given: StepTemplate | str) -> StepTemplate:
        own = given if isinstance(given, StepTemplate) else StepTemplate(use=given)
        if not own.use:
            return own
        for place, shared in enumerate(self.steps):
            if shared.id == own.use:
                # A shared step can build only on one above it, so there are no loops.
                base = replace(self, steps=self.steps[:place]).step(shared)
                return replace(base, **{key: value for key, value in asdict(own).items() if value and key != "use"})
        raise InputError(f"{self.id} has no shared step called {own.use!r}.")


def names() -> list[str]:
    """The ids of the playbooks that ship with AquaScope."""
    return sorted(
        file.name.removesuffix(".yaml") for file in files(__package__).iterdir() if file.name.endswith(".yaml")
    )


def load(playbook: str | Path | Playbook) -> Playbook:
    """A shipped playbook by its id, or a user's own by the path of its `.yaml` file."""
    if isinstance(playbook, Playbook):
        return playbook
    if isinstance(playbook, Path) or playbook.lower().endswith((".yaml", ".yml")):
        return from_yaml(yaml_text.read_file(Path(playbook)), str(playbook))
    return _shipped(playbook)


def from_yaml(text: bytes | str, name: str = "The playbook", *, trusted: bool = False) -> Playbook:
    return yaml_text.convert(yaml_text.parse(text, name, trusted=trusted), Playbook, name)


@cache
def _shipped(playbook_id: str) -> Playbook:
    if playbook_id not in names():
        raise InputError(f"There is no playbook called {playbook_id!r}; choose from {listed(names(), 'or')}.")
    name = f"{playbook_id}.yaml"
    return from_yaml(files(__package__).joinpath(name).read_bytes(), name, trusted=True)
