"""A form for typed arguments, derived from their declaration. What is typed in it is in the units being shown."""

import re
from calendar import month_name
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

import msgspec
import msgspec.inspect as info

from aquascope.core.errors import InputError
from aquascope.core.numbers import setting, unit_name
from aquascope.core.unit_system import UnitSystem, shown, shown_in
from aquascope.core.value import Value
from aquascope.core.words import listed

Control = Literal["number", "text", "date", "choice", "file"]
Alternatives = tuple[tuple[str, str], ...]

SUFFIX_UNITS = {"m3s": "m³/s", "km2": "km²", "km": "km", "mm": "mm", "m": "m", "ha": "ha"}
_MONTHS = tuple((str(month), month_name[month]) for month in range(1, 13))
_SI_IN_HELP = re.compile(r"\b(in|\d[\d.]*) (mm a day per °C|mm a day|mm|m³/s|km²|km|m)(?![\w/²³])")


class Entry(Value, frozen=True):
    """What was typed, and the units on screen at the time, so that a change of units cannot change its meaning."""

    text: str
    units: UnitSystem = "si"


class FormField(Value, frozen=True):
    """`value` is the entry in the units being shown. `alternatives` pairs each value with its label."""

    name: str
    label: str
    unit: str
    control: Control
    required: bool
    default: str
    help: str
    alternatives: Alternatives
    value: str


class Hint(NamedTuple):
    """What an argument's name and type do not say."""

    label: str = ""
    unit: str = ""
    help: str = ""
    alternatives: Alternatives = ()


class Argument(NamedTuple):
    name: str
    annotation: object
    shape: info.Type
    default: object
    hint: Hint

    @property
    def item(self) -> info.Type:
        return self.shape.item_type if isinstance(self.shape, info.VarTupleType) else self.shape

    def field(self, entry: Entry | None) -> FormField:
        defaults = self.default if isinstance(self.default, tuple) else (self.default,)
        default = ", ".join(self._written(each) for each in defaults if each not in (None, msgspec.NODEFAULT))
        help_text = self.hint.help
        if isinstance(self.item, info.StructType):
            help_text += f" A CSV file with the columns {listed([column.name for column in self.item.fields])}."
        return FormField(
            self.name,
            self.hint.label,
            unit_name(self.hint.unit),
            self._control(),
            self.default is msgspec.NODEFAULT,
            dict(self.hint.alternatives).get(default, default),
            in_shown_units(help_text.strip()),
            self.hint.alternatives,
            self._retyped(entry) if entry else "",
        )

    def read(self, entry: Entry, rows_of: Callable[[str], object]) -> object:
        """The value in SI."""
        if isinstance(self.item, info.StructType):
            return rows_of(entry.text)
        several = isinstance(self.shape, info.VarTupleType)
        parts = re.split(r"[,;\s]+", entry.text.strip(", ")) if several else [entry.text.strip()]
        try:
            values = [self._si(part, entry.units) if isinstance(self.item, info.FloatType) else part for part in parts]
            return msgspec.convert(values if several else values[0], self.annotation, strict=False)
        except (ValueError, msgspec.ValidationError) as error:
            raise InputError(f"“{self.hint.label}” cannot be {entry.text.strip()}{self._expected()}.") from error

    def _control(self) -> Control:
        if self.hint.alternatives:
            return "choice"
        if isinstance(self.item, info.StructType):
            return "file"
        if isinstance(self.shape, info.DateType):
            return "date"
        return "number" if isinstance(self.shape, info.FloatType | info.IntType) else "text"

    def _si(self, text: str, units: UnitSystem) -> float:
        with shown_in(units):
            return shown(self.hint.unit).to_si(float(text))

    def _written(self, value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        return f"{shown(self.hint.unit).of(value):.6g}" if isinstance(value, int | float) else str(value)

    def _retyped(self, entry: Entry) -> str:
        try:
            return self._written(self._si(entry.text, entry.units)) if self.hint.unit else entry.text
        except ValueError:
            return entry.text

    def _expected(self) -> str:
        item = self.item
        if not isinstance(item, info.FloatType | info.IntType):
            return ""
        ends = {"above": item.gt, "of at least": item.ge, "below": item.lt, "at most": item.le}
        bounds = " and ".join(f"{side} {setting(end, self.hint.unit)}" for side, end in ends.items() if end is not None)
        kind = "whole number" if isinstance(item, info.IntType) else "number"
        return f"; it takes {f'a {kind}' if item is self.shape else f'a list of {kind}s'} {bounds}".rstrip()


def arguments_of(declared: type[msgspec.Struct], hints: Mapping[str, Hint]) -> dict[str, Argument]:
    found = {}
    for field in msgspec.structs.fields(declared):
        shape = info.type_info(field.type)
        if isinstance(shape, info.UnionType):
            shape = next(member for member in shape.types if not isinstance(member, info.NoneType))
        hint, (stem, _, suffix) = hints.get(field.name, Hint()), field.name.rpartition("_")
        unit = SUFFIX_UNITS.get(suffix, "") if stem else ""
        label = hint.label or in_words(stem if unit else field.name)
        hint = Hint(label, hint.unit or unit, hint.help, hint.alternatives or _alternatives(field.name, shape))
        found[field.name] = Argument(field.name, field.type, shape, field.default, hint)
    return found


def read_entries(
    arguments: Mapping[str, Argument], entries: Mapping[str, Entry], rows_of: Callable[[str], object]
) -> dict[str, object]:
    """An empty entry leaves its argument at the default."""
    given = {name: entry for name, entry in entries.items() if name in arguments and entry.text.strip()}
    unmet = [each for name, each in arguments.items() if each.default is msgspec.NODEFAULT and name not in given]
    if unmet:
        raise InputError(f"Fill in {listed([f'“{each.hint.label}”' for each in unmet])}.")
    return {name: arguments[name].read(entry, rows_of) for name, entry in given.items()}


def naming_fields(message: str, arguments: Mapping[str, Argument]) -> str:
    """A message written for the command line, with the form's labels in place of its flags."""

    def label(flag: re.Match[str]) -> str:
        argument = arguments.get(flag[1].replace("-", "_"))
        return f"“{argument.hint.label}”" if argument else flag[0]

    return re.sub(r"--([a-z][a-z\d-]*)(?: \(\w+= in Python\))?", label, message)


def in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def in_shown_units(text: str) -> str:
    return _SI_IN_HELP.sub(lambda it: f"in {unit_name(it[2])}" if it[1] == "in" else setting(float(it[1]), it[2]), text)


def _alternatives(name: str, shape: info.Type) -> Alternatives:
    match shape:
        case info.BoolType():
            return ("true", "Yes"), ("false", "No")
        case info.LiteralType():
            return tuple((str(value), in_words(str(value))) for value in shape.values)
        case info.IntType(ge=1, le=12) if name.endswith(("month", "year_start")):
            return _MONTHS
    return ()
