"""The data that a study read, kept so that it can run again on exactly the same."""

import hashlib
import inspect
import json
from collections.abc import Callable, Iterable
from functools import cache, cached_property, partial
from typing import Any, Self, cast, get_type_hints

import msgspec
import numpy as np

from aquascope.core.errors import (
    AquaScopeError,
    CancelledError,
    InputError,
    NoDataError,
    UnreachableError,
    UnsupportedRecordError,
)
from aquascope.core.records import Record, Upload
from aquascope.core.value import Value
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.stations import Samples, Station

LIVE = " live"

_ERRORS: dict[str, type[AquaScopeError]] = {
    "unreachable": UnreachableError,
    "unsupported": UnsupportedRecordError,
    "no_data": NoDataError,
    "input": InputError,
}


class Input(Value, frozen=True, omit_defaults=True):
    """One read, such as `record(uk_ea/3400TH, discharge)`. `content` is JSON, or the message of an `error`."""

    call: str
    content: str
    error: str = ""

    @property
    def sha256(self) -> str:
        return hashlib.sha256(f"{self.error}{self.content}".encode()).hexdigest()

    @property
    def is_table(self) -> bool:
        return self.call.startswith(f"{UPLOAD}(")

    @property
    def is_record(self) -> bool:
        """Whether it holds observations, and not only facts about a station."""
        return not self.error and _returns(self.call.partition("(")[0]) in (Record, Samples, Upload)

    def value(self) -> object:
        """What the read returned."""
        if self.error:
            raise _ERRORS.get(self.error, InputError)(self.content)
        name = self.call.partition("(")[0]
        try:
            found = msgspec.convert(json.loads(self.content), _returns(name), dec_hook=_array, str_keys=True)
            for record in found.records.values() if isinstance(found, Upload) else [found]:
                if isinstance(record, Record):
                    _check_record(record)
        except (ValueError, TypeError, OverflowError, RecursionError, msgspec.ValidationError) as error:
            raise InputError(f"The stored data for {self.call} are damaged: {error}.") from error
        return found


class Recorder:
    """`pack` answers from the `stored` inputs where it can, and from `source` otherwise, keeping what it reads.

    A stored failure is tried again unless `exact`. A table in `source` replaces a stored one of the same name.
    """

    def __init__(self, source: Pack, stored: Iterable[Input] = (), *, exact: bool = False) -> None:
        usable = [read for read in stored if exact or not read.error]
        kept = [cast(Upload, read.value()) for read in usable if read.is_table]
        self._source = source.with_uploads((*kept, *source.uploads.values())) if kept else source
        self._stored = {read.call: read for read in usable if not read.is_table}
        self._read: dict[str, object] = {}

    @property
    def pack(self) -> Pack:
        return cast(Pack, _Through(self._source, self._answer))

    @property
    def fresh(self) -> tuple[str, ...]:
        """The reads that the stored inputs could not answer."""
        return tuple(call for call in self._read if call not in self._stored)

    def inputs(self) -> tuple[Input, ...]:
        """All that was stored or has been read since, the user's tables included."""
        tables = {f"{UPLOAD}({name})": table for name, table in self._source.uploads.items()}
        fresh = {call: self._read[call] for call in self.fresh}
        return (*self._stored.values(), *(_as_input(call, value) for call, value in (tables | fresh).items()))

    def _answer(self, call: str, read: Callable[[], object]) -> object:
        if call not in self._read:
            try:
                self._read[call] = self._stored[call].value() if call in self._stored else read()
            except CancelledError:
                raise
            except AquaScopeError as error:
                self._read[call] = error
        if isinstance(found := self._read[call], AquaScopeError):
            raise found
        return found


class _Through:
    """Stands in for a pack, so that a read added to `Pack` is stored with no more code."""

    def __init__(self, source: Pack, answer: Callable[[str, Callable[[], object]], object]) -> None:
        self._source, self._answer = source, answer

    def __getattr__(self, name: str) -> object:
        if name.startswith("_") or _returns(name) in (None, type(None), Pack, Self):
            return getattr(self._source, name)
        if inspect.isfunction(getattr(Pack, name)):
            return partial(self._call, name)
        return self._answer(f"{name}()", lambda: getattr(self._source, name))

    def _call(self, name: str, *args: object, **kwargs: object) -> object:
        method = getattr(self._source, name)
        signature = _signature(name)
        given = list(signature.bind(None, *args, **kwargs).arguments.items())[1:]
        # Defaults are left out, so that a later release can add one and still find what was stored.
        words = [
            _word(value) if signature.parameters[key].default is signature.empty else f"{key}={_word(value)}"
            for key, value in given
            if value != signature.parameters[key].default
        ]
        # A table is stored whole.
        if words and words[0].startswith(f"{UPLOAD}/"):
            return method(*args, **kwargs)
        return self._answer(f"{name}({', '.join(words)})", lambda: method(*args, **kwargs))


@cache
def _signature(name: str) -> inspect.Signature:
    return inspect.signature(getattr(Pack, name))


@cache
def _returns(name: str) -> Any:
    """The type of a read, or `None` for a name that is not one."""
    if name == UPLOAD:
        return Upload
    member = getattr(Pack, name, None)
    if isinstance(member, cached_property | property):
        member = member.func if isinstance(member, cached_property) else member.fget
    return get_type_hints(member).get("return") if inspect.isfunction(member) else None


def _word(argument: object) -> str:
    if isinstance(argument, Station):
        # The pack's copy of a record and the agency's are different data.
        return argument.id + LIVE * bool(argument.served)
    if isinstance(argument, tuple | list):
        return f"[{', '.join(map(_word, argument))}]"
    # A file or a page may write 5.0 as 5.
    return repr(float(argument)).removesuffix(".0") if isinstance(argument, float) else str(argument)


def _as_input(call: str, value: object) -> Input:
    if isinstance(value, AquaScopeError):
        return Input(
            call, str(value), next((name for name, kind in _ERRORS.items() if isinstance(value, kind)), "input")
        )
    # The standard library's JSON keeps NaN and infinity, which mark a peak of unknown size and an open range.
    return Input(call, json.dumps(msgspec.to_builtins(value, enc_hook=_plain), separators=(",", ":")))


def _plain(array: object) -> object:
    """Dates are written as the days from each one's predecessor, starting from 1970-01-01."""
    if isinstance(array, np.generic):
        return array.item()
    if not isinstance(array, np.ndarray):
        raise TypeError(f"A {type(array).__name__} cannot be stored with a study.")
    if array.dtype.kind == "M":
        return {"day_steps": np.diff(array.astype("datetime64[D]").astype(np.int64), prepend=0).tolist()}
    return {"floats" if array.dtype.kind == "f" else "integers": array.tolist()}


def _check_record(record: Record) -> None:
    dates, columns = record.dates, (record.values, *(record.bounds or ()))
    if dates.dtype.kind != "M" or dates.ndim != 1 or not dates.size or (np.diff(dates).astype(np.int64) < 0).any():
        raise ValueError("the dates are not in order")
    if dates[0] < np.datetime64("0001") or dates[-1] >= np.datetime64("10000"):
        raise ValueError("a date is out of range")
    if len(record.flags) not in (0, dates.size) or any(
        (each.shape, each.dtype) != (dates.shape, float) for each in columns
    ):
        raise ValueError("there is not one value for each date")


def _array(_: object, stored: object) -> object:
    match stored:
        case {"day_steps": list(steps)}:
            return np.cumsum(np.array(steps, np.int64)).astype("datetime64[D]")
        case {"floats": list(values)}:
            return np.array(values, np.float64)
        case {"integers": list(values)}:
            return np.array(values, np.int64)
    raise ValueError("a series is not in its place")
