"""A tool is declared once, as a typed function. Its signature is the schema of its arguments."""

import inspect
import math
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Annotated, Any, NamedTuple, ParamSpec, TypeVar, cast

import msgspec

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Fact, not_established
from aquascope.core.figures import Figure, Table
from aquascope.core.records import Variable
from aquascope.core.value import Value
from aquascope.methods.registry import METHODS
from aquascope.sources.pack import Pack

Scalar = bool | int | float | str | None
Month = Annotated[int, msgspec.Meta(ge=1, le=12)]
Area = Annotated[float, msgspec.Meta(gt=0, le=1e7)]


class Result(Value, frozen=True, kw_only=True, tag=True):
    """What a reader sees of any tool, with the answer as its first fact. A subclass adds the numbers for programs."""

    facts: tuple[Fact, ...] = ()
    figures: tuple[Figure, ...] = ()
    tables: tuple[Table, ...] = ()

    def numbers(self) -> dict[str, object]:
        """The subclass's own fields, by name."""
        return {name: getattr(self, name) for name in self.__struct_fields__ if name not in Result.__struct_fields__}


class NoResult(Result, frozen=True):
    """The record could not support the tool. Its one fact says why."""


P = ParamSpec("P")
R = TypeVar("R", bound=Result)


_fields = cache(msgspec.structs.fields)


class Tool(NamedTuple):
    """`methods` are keys of the registry. `reads` is what a table's plain `value` column is taken to hold."""

    name: str
    title: str
    function: Callable[..., Result]
    arguments: type[msgspec.Struct]
    methods: tuple[str, ...]
    reads: Variable

    @property
    def takes_record(self) -> bool:
        return "station_id" in self.arguments.__struct_fields__

    @property
    def citations(self) -> list[str]:
        return sorted({citation for method in self.methods for citation in METHODS[method].citations})

    @property
    def returns(self) -> type[Result]:
        return cast(type[Result], self.function.__annotations__["return"])

    @property
    def defaults(self) -> dict[str, Any]:
        """As a study file holds them."""
        given = {field.name: field.default for field in _fields(self.arguments) if not field.required}
        return dict(msgspec.json.decode(msgspec.json.encode(given)))

    def argument_faults(self, arguments: Mapping[str, object], later: Collection[str] = ()) -> Iterator[str]:
        """Every argument that is missing, foreign or of the wrong kind. Those in `later` have no value yet."""
        fields = {field.name: field for field in _fields(self.arguments)}
        for name, value in arguments.items():
            if name not in fields:
                yield f"{self.name} has no argument called {name!r}; it takes {', '.join(fields)}."
            elif isinstance(value, float) and not math.isfinite(value):
                yield f"{name} must be a finite number."
            elif name not in later:
                try:
                    msgspec.convert(value, fields[name].type, strict=False)
                except msgspec.ValidationError as error:
                    yield f"{self.name} cannot take this {name}: {error}."
        yield from (f"{self.name} needs {name}." for name in fields if fields[name].required and name not in arguments)

    def settings(self, arguments: Mapping[str, object], later: Collection[str] = ()) -> dict[str, Any]:
        """Every argument, defaults included, as a study file holds it."""
        if fault := next(self.argument_faults(arguments, later), None):
            raise InputError(fault)
        written = {}
        for field in _fields(self.arguments):
            value = arguments.get(field.name, field.default)
            written[field.name] = value if field.name in later else msgspec.convert(value, field.type, strict=False)
        return cast(dict[str, Any], msgspec.json.decode(msgspec.json.encode(written)))

    def complete(self, arguments: Mapping[str, object]) -> dict[str, Any]:
        """The arguments checked against the signature, with its defaults filled in. Numbers may come as text."""
        if odd := [name for name, value in arguments.items() if isinstance(value, float) and not math.isfinite(value)]:
            raise InputError(f"{odd[0]} must be a finite number.")
        try:
            return msgspec.structs.asdict(msgspec.convert(arguments, self.arguments, strict=False))
        except msgspec.ValidationError as error:
            fault, _, where = str(error).partition(" - at `$.")
            raise InputError(f"{self.name} cannot take {where.rstrip('`') or 'these arguments'}: {fault}.") from error

    def run(self, arguments: Mapping[str, object], pack: Pack, sought: str = "The answer") -> Result:
        complete = self.complete(arguments)
        named = complete.get("station_id")
        station = pack.station(f"{complete['source']}/{named}") if named else None
        try:
            result = self.function(**complete, pack=pack)
        except UnsupportedRecordError as reason:
            result = NoResult(facts=(not_established(station.name if station else "the site", sought, str(reason)),))
        unsaid = [notice for notice in station.notices if notice not in result.facts] if station else []
        return msgspec.structs.replace(result, facts=(*result.facts, *unsaid)) if unsaid else result


TOOLS: dict[str, Tool] = {}


def arguments_of(function: Callable[..., object]) -> type[msgspec.Struct]:
    """A function's parameters as a struct, but for the keyword-only ones."""
    fields = [
        (name, given.annotation, msgspec.NODEFAULT if given.default is given.empty else given.default)
        for name, given in inspect.signature(function).parameters.items()
        if given.kind is not given.KEYWORD_ONLY
    ]
    return msgspec.defstruct(function.__name__, fields, forbid_unknown_fields=True)


def tool(
    title: str, methods: tuple[str, ...] = (), reads: Variable = "discharge"
) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Keyword-only parameters, such as the pack, come from the caller and are no part of a plan."""

    def declare(function: Callable[P, R]) -> Callable[P, R]:
        arguments = arguments_of(function)
        TOOLS[function.__name__] = Tool(function.__name__, title, function, arguments, methods, reads)
        return function

    return declare
