"""What a user can settle about a file, and what the reader makes of it."""

from typing import Annotated, Literal

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.records import Upload, Variable
from aquascope.core.value import Value

DateOrder = Literal["dmy", "mdy", "ymd"]
DecimalMark = Literal["point", "comma"]
Repeats = Literal["first", "last", "mean", "max"]
Key = Literal[
    "column", "variable", "unit", "true_unit", "date_order", "decimal", "date_column", "sheet", "site", "repeats"
]


class Choices(Value, frozen=True, omit_defaults=True):
    """Each field is also a flag of the command, with hyphens, and an argument in Python.

    `column` keeps the reading to one column of values, and `variable` says what that holds. `unit` is that of any
    column whose unit the file does not give, and `true_unit` overrules the main column's own. `missing` adds to the
    usual codes for a gap. `utc_offset` is the hours ahead of UTC of the clock whose midnights divide times that carry a
    zone into days.
    """

    column: str | None = None
    variable: Variable | None = None
    unit: str | None = None
    true_unit: str | None = None
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    date_column: str | None = None
    sheet: str | None = None
    site: str | None = None
    repeats: Repeats | None = None
    missing: tuple[float, ...] = ()
    area_km2: Annotated[float, msgspec.Meta(gt=0, le=1e7)] | None = None
    utc_offset: Annotated[float, msgspec.Meta(ge=-12, le=14)] | None = None

    def given(self, **answers: object) -> "Choices":
        """These choices with more, checked. Numbers may come as text, and `None` takes an answer back."""
        try:
            return msgspec.convert(msgspec.structs.asdict(self) | answers, Choices, strict=False)
        except msgspec.ValidationError as error:
            fault, _, where = str(error).partition(" - at `$.")
            raise InputError(f"The reader cannot take {where.rstrip('`') or 'this'}: {fault}.") from error


NO_CHOICES = Choices()


class Option(Value, frozen=True):
    value: str
    label: str


class Question(Value, frozen=True):
    """Answered by `choices.given(**{key: option.value})`. `chosen` is the value in force, once there is one."""

    key: Key
    text: str
    options: tuple[Option, ...]
    chosen: str | None = None

    @property
    def flag(self) -> str:
        return f"--{self.key.replace('_', '-')}"


class UnsettledError(InputError):
    """The file can be read in more than one way."""

    def __init__(self, question: Question) -> None:
        values = [option.value for option in question.options]
        offered = ", ".join(values[:12]) + ", …" * (len(values) > 12)
        super().__init__(f"{question.text} State it with {question.flag} ({question.key}= in Python): {offered}.")
        self.question = question


class Series(Value, frozen=True):
    """One column's values as read, in SI, before readings within a day are made into days.

    `variable` is a key of `VARIABLES`, `monthly_peak` or, for samples, the parameter. `rows` counts dated entries and
    `count` those with a number; `start` and `end` are the ISO dates or times of the first and last number.
    """

    column: str
    variable: str
    label: str
    unit: str
    written_unit: str
    step: str
    rows: int
    count: int
    start: str | None
    end: str | None
    mean: float | None
    min: float | None
    max: float | None
    first_row: str | None = None
    last_row: str | None = None


class Finding(Value, frozen=True):
    kind: Literal["gaps", "duplicates", "flat", "spikes", "negative", "zero", "jump", "incomplete", "flags", "unread"]
    text: str


class Preview(Value, frozen=True):
    """The first rows, as the file has them."""

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


class Account(Value, frozen=True):
    """All that a reading shows its user, ready to be sent as JSON.

    `questions` are open, and an answer may bring another. `settled` are those that the file or the user has
    answered and that can still be corrected. The first of `series` is the main one.
    """

    name: str
    layout: str
    preview: Preview
    understood: tuple[str, ...] = ()
    series: tuple[Series, ...] = ()
    questions: tuple[Question, ...] = ()
    settled: tuple[Question, ...] = ()
    findings: tuple[Finding, ...] = ()


class Reading(Value, frozen=True):
    """`upload` is `None` while a question is open."""

    account: Account
    upload: Upload | None = None

    def require(self) -> Upload:
        if self.upload is None:
            raise UnsettledError(self.account.questions[0])
        return self.upload
