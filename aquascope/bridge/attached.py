"""The user's files. The page keeps them, and each worker sees them as a read-only folder."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from aquascope.bridge.forms import Argument, Entry, FormField, Hint, arguments_of, naming_fields, read_entries
from aquascope.bridge.request import FOLDER
from aquascope.core.errors import InputError
from aquascope.core.records import Upload
from aquascope.core.unit_system import UnitSystem, unit_system
from aquascope.core.value import Value
from aquascope.tables import NO_CHOICES, Choices, Reading, file_content, read

_TYPED = {
    "unit": Hint("Unit", help="For a column whose unit the file does not give, such as mm or ft."),
    "missing": Hint("Other codes for a gap", help="Such as -1, 888. The usual codes are known already."),
    "area_km2": Hint("Catchment area", help="Turns a depth of runoff into a flow."),
    "utc_offset": Hint("Hours ahead of UTC", help="Where a day starts, for times that carry a zone."),
}
CORRECTIONS = arguments_of(Choices, _TYPED)


class TableRef(Value, frozen=True):
    """An attached file, with the user's answers and corrections under the names of `Choices`."""

    id: str
    name: str
    answers: dict[str, Entry]

    @property
    def choices(self) -> Choices:
        return NO_CHOICES.given(**read_entries(CORRECTIONS, self.answers, str))

    def content(self) -> bytes:
        with as_attached(self.id, self.name) as path:
            return file_content(path)

    def reading(self) -> Reading:
        with labelled(CORRECTIONS):
            return _reading(self.id, self.name, self.choices, unit_system())

    def upload(self) -> Upload:
        with labelled(CORRECTIONS):
            return self.reading().require()

    def fields(self) -> tuple[FormField, ...]:
        """The corrections that are typed, not picked."""
        account = self.reading().account
        picked = {question.key for question in (*account.questions, *account.settled)}
        return tuple(CORRECTIONS[name].field(self.answers.get(name)) for name in _TYPED if name not in picked)


@contextmanager
def as_attached(file_id: str, name: str) -> Iterator[Path]:
    """The file's path. An error calls it by the name that its owner knows."""
    path = FOLDER / Path(file_id).name
    try:
        yield path
    except InputError as error:
        raise InputError(str(error).replace(str(path), name).replace(path.name, name)) from error


@contextmanager
def labelled(arguments: Mapping[str, Argument]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(naming_fields(str(error), arguments)) from error


@lru_cache(maxsize=1)
def _reading(file_id: str, name: str, choices: Choices, _: UnitSystem) -> Reading:
    """Kept for the requests that follow. Its sentences are in the units of the moment."""
    return read(name, TableRef(file_id, name, {}).content(), choices)
