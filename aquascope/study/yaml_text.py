"""Study and playbook files as plain data. They may come from anyone, so size, depth and aliases are checked first."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from aquascope.core.errors import InputError

MOST_BYTES = 1_000_000
MOST_DEPTH = 20

T = TypeVar("T")

# The browser's PyYAML has no C parser.
_Loader: Any = type("_Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
# A date stays text until a tool takes it.
_Loader.add_constructor("tag:yaml.org,2002:timestamp", _Loader.construct_scalar)
_Dumper: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def read_file(path: Path, most: int = MOST_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file.")
        if path.stat().st_size > most:
            raise InputError(f"{path} is larger than the limit of {most // 10**6:,} MB.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Could not read {path}: {error.strerror}.") from error


def parse(text: bytes | str, name: str, *, trusted: bool = False) -> object:
    if len(text) > MOST_BYTES:
        raise InputError(f"{name} is larger than the limit of {MOST_BYTES // 10**6} MB.")
    try:
        if not trusted:
            _check_structure(text, name)
        return yaml.load(text, _Loader)
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        raise InputError(
            f"{name} is not valid YAML{f' at line {mark.line + 1}' if mark else ''}: {problem}."
        ) from error


def convert(content: object, shape: type[T], name: str) -> T:
    try:
        return msgspec.convert(content, shape)
    except msgspec.ValidationError as error:
        fault, _, where = str(error).partition(" - at ")
        raise InputError(f"{name} cannot be read{f' at {where}'.replace('$.', '') * bool(where)}: {fault}.") from error


def write(content: object) -> str:
    # By way of JSON, no list is shared, so none is written as an alias.
    plain = msgspec.json.decode(msgspec.json.encode(content))
    return str(yaml.dump(plain, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120))


def _check_structure(text: bytes | str, name: str) -> None:
    # For each open mapping its keys and values so far, and `None` for each open list.
    within: list[list[object] | None] = []
    keys: list[set[object]] = []
    for event in yaml.parse(text, _Loader):
        where = f"{name}, line {event.start_mark.line + 1 if event.start_mark else 1},"
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise InputError(f"{where} has a YAML alias or tag. Write each value out in full.")
        if isinstance(event, yaml.NodeEvent) and within and (entries := within[-1]) is not None:
            if len(entries) % 2 == 0 and isinstance(event, yaml.ScalarEvent):
                if event.value in keys[-1]:
                    raise InputError(f"{where} gives {event.value} a second time.")
                keys[-1].add(event.value)
            entries.append(None)
        if isinstance(event, yaml.CollectionStartEvent):
            within.append([] if isinstance(event, yaml.MappingStartEvent) else None)
            keys.append(set())
            if len(within) > MOST_DEPTH:
                raise InputError(f"{where} is nested more than {MOST_DEPTH} deep.")
        elif isinstance(event, yaml.CollectionEndEvent):
            within.pop()
            keys.pop()
