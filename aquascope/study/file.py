"""The study file: the plan with every setting, the hash of each input and the outcome, with its data beside it."""

import math
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import field

from aquascope import __version__
from aquascope.core.errors import InputError
from aquascope.core.grades import Grade
from aquascope.core.value import Value
from aquascope.study import yaml_text
from aquascope.study.faults import faults
from aquascope.study.inputs import Input
from aquascope.study.interpreter import interpret
from aquascope.study.plan import Study
from aquascope.study.runs import StepRun, StepState

FORMAT = 1
MOST_DATA_BYTES = 300_000_000


class InputHash(Value, frozen=True):
    call: str
    sha256: str


class GateOutcome(Value, frozen=True):
    check: str
    value: float | None
    verdict: Literal["passed", "failed", "not_run"]


class StepOutcome(Value, frozen=True, omit_defaults=True):
    id: str
    state: StepState
    gates: tuple[GateOutcome, ...] = ()


class Outcome(Value, frozen=True):
    """What a run gave, for another to be compared with. `numbers` are those of the answer, in SI."""

    answer: str
    grade: Grade
    numbers: dict[str, float] = field(default_factory=dict)
    steps: tuple[StepOutcome, ...] = ()


class StudyFile(Value, frozen=True, kw_only=True, omit_defaults=True):
    """`data` names the file, in the same folder, that holds the inputs. A plan that has not run has no `outcome`."""

    format: int
    aquascope: str = ""
    study: Study
    outcome: Outcome | None = None
    data: str = ""
    inputs: tuple[InputHash, ...] = ()


class _Data(Value, frozen=True):
    format: int
    inputs: tuple[Input, ...]


def outcome_of(study: Study, runs: tuple[StepRun, ...]) -> Outcome:
    answer = interpret(study, runs)
    steps = tuple(
        StepOutcome(step.id, step.state, tuple(GateOutcome(row.check, row.value, row.verdict) for row in step.gates))
        for step in answer.steps
    )
    return Outcome(answer.headline.text, answer.grade, dict(_numbers(msgspec.to_builtins(answer.headline.fact))), steps)


def study_files(
    study: Study, runs: tuple[StepRun, ...] = (), inputs: Iterable[Input] = (), name: str = "study"
) -> dict[str, bytes]:
    """`NAME.yaml` and, if the study read anything, `NAME.data.json`."""
    read, data = tuple(inputs), f"{name}.data.json"
    content = StudyFile(
        format=FORMAT,
        aquascope=__version__,
        study=study,
        outcome=outcome_of(study, runs) if runs else None,
        data=data if read else "",
        inputs=tuple(InputHash(each.call, each.sha256) for each in read),
    )
    stored = {data: msgspec.json.format(msgspec.json.encode(_Data(FORMAT, read)))} if read else {}
    return stored | {f"{name}.yaml": yaml_text.write(content).encode()}


def save(path: Path, study: Study, runs: tuple[StepRun, ...] = (), inputs: Iterable[Input] = ()) -> None:
    """Write the study to `path` and its data beside it. Both are written in full before either replaces a file."""
    check_replaceable(path)
    *data, text = study_files(study, runs, inputs, path.stem).items()
    write_whole({**{path.with_name(name): content for name, content in data}, path: text[1]})


def check_replaceable(path: Path) -> None:
    """A study replaces only an earlier study, and its data only a study's data."""
    require_own(path, rb"(?m)^format: \d+\s+(?:aquascope|study):", "a study")
    require_own(path.parent / f"{path.stem}.data.json", rb'\A\{\s*"format": ?\d+,\s*"inputs"', "a study's data")


def require_own(path: Path, sign: bytes, what: str) -> None:
    """Refuse a file with anything in it, unless `sign` is found in its first megabyte."""
    try:
        if not path.exists():
            return
        if path.is_file():
            with path.open("rb") as existing:
                if not (start := existing.read(1_000_000)) or re.search(sign, start):
                    return
    except OSError as error:
        raise InputError(f"Could not write {path}: {error.strerror}.") from error
    raise InputError(f"{path} exists and is not {what}, so it is left alone. Choose another name, or delete it.")


def write_whole(files: dict[Path, bytes]) -> None:
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.part") for path in files}
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for draft in filter(os.path.isfile, drafts.values()):
            draft.unlink()
        raise InputError(f"Could not write {path}: {error.strerror}.") from error


def from_yaml(text: bytes | str, name: str = "The study file") -> StudyFile:
    """The file's content, checked so that it can run."""
    content = yaml_text.parse(text, name)
    _check_format(content.get("format") if isinstance(content, dict) else None, name)
    file = yaml_text.convert(content, StudyFile, name)
    if file.data.startswith(".") or set(file.data) & set("/\\:\0"):
        raise InputError(f"{name} puts its data at {file.data!r}. They must be a file in the study's own folder.")
    if found := faults(file.study):
        raise InputError(f"{name} cannot run. {found[0]}")
    return file


def checked_inputs(file: StudyFile, data: bytes, name: str = "The data file") -> tuple[Input, ...]:
    """The inputs that the study lists, each checked against its hash and its type."""
    try:
        stored = msgspec.json.decode(data, type=_Data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{name} is damaged: {error}.") from error
    _check_format(stored.format, name)
    by_call = {each.call: each for each in stored.inputs}
    for listed in dict.fromkeys(file.inputs):
        if listed.call not in by_call or by_call[listed.call].sha256 != listed.sha256:
            raise InputError(f"{name} does not hold what the study read for {listed.call}: it is altered or another's.")
        if not by_call[listed.call].error:
            by_call[listed.call].value()
    return tuple(by_call[call] for call in dict.fromkeys(listed.call for listed in file.inputs))


def load(path: Path) -> tuple[StudyFile, tuple[Input, ...]]:
    """The study at `path` and its stored inputs, of which there are none if the data file did not come with it."""
    file = from_yaml(yaml_text.read_file(path), str(path))
    data = path.parent / file.data
    if not file.data or not os.path.lexists(data):
        return file, ()
    if Path(os.path.realpath(data)).parent != path.parent.resolve():
        raise InputError(f"{data} is a link to a file outside the study's own folder.")
    return file, checked_inputs(file, yaml_text.read_file(data, MOST_DATA_BYTES), str(data))


def _check_format(written: object, name: str) -> None:
    if not isinstance(written, int) or written < 1:
        raise InputError(f"{name} is not an AquaScope study: it does not state its format.")
    if written > FORMAT:
        raise InputError(f"{name} is in format {written}, and this AquaScope reads up to {FORMAT}. Upgrade AquaScope.")


def _numbers(content: object, path: str = "") -> Iterator[tuple[str, float]]:
    if isinstance(content, dict | list | tuple):
        for name, item in content.items() if isinstance(content, dict) else enumerate(content):
            yield from _numbers(item, f"{path}.{name}")
    elif isinstance(content, int | float) and not isinstance(content, bool) and math.isfinite(content):
        yield path[1:], float(content)
