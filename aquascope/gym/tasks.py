"""The tasks, each a brief that the agent sees and a key that it does not."""

from importlib.resources import files
from pathlib import Path
from typing import TypeVar

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.value import Value

T = TypeVar("T")


class Reference(Value, frozen=True):
    """The headline number as another program (`by`) gives it. `within` is a share of the value."""

    value: float
    within: float
    by: str


class Key(Value, frozen=True, omit_defaults=True):
    """`gates` are checks that a sound plan must hold."""

    declined: bool = False
    playbook: str = ""
    branch: str = ""
    gates: tuple[str, ...] = ()
    reference: Reference | None = None


class Task(Value, frozen=True, omit_defaults=True):
    """`wanted` names the number to give, with its unit."""

    id: str
    problem: str
    gauge: str
    key: Key
    wanted: str = ""


def load_tasks(path: Path | None = None) -> tuple[Task, ...]:
    """The tasks in a JSON file, or those that ship."""
    if path is None:
        return msgspec.yaml.decode(files(__package__).joinpath("tasks.yaml").read_bytes(), type=tuple[Task, ...])
    tasks = read_json(path, tuple[Task, ...], "a list of tasks")
    if not tasks:
        raise InputError(f"{path} holds no tasks.")
    return tasks


def read_json(path: Path, shape: type[T], what: str) -> T:
    try:
        return msgspec.json.decode(path.read_bytes(), type=shape)
    except OSError as error:
        raise InputError(f"Could not read {path}: {error.strerror}.") from error
    except msgspec.DecodeError as error:
        raise InputError(f"{path} is not {what}: {error}.") from error
