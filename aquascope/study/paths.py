"""Dotted paths into typed values, and the placeholders that hold them."""

import re
from collections.abc import Callable, Iterator
from functools import cache

import msgspec
import msgspec.inspect as info

# `{{ context.area_km2 | km² }}` names the unit in which a number is held, for use in a sentence.
PLACEHOLDER = re.compile(r"\{\{ *([\w.]+) *(?:\| *([^{}|\s]+) *)?\}\}")


def lookup(root: object, path: str) -> object:
    """The value at a path such as `design.0.value`, or `None`. Only declared fields are reachable, never attributes."""
    value = root
    for name in path.split("."):
        if isinstance(value, dict):
            value = value.get(name)
        elif isinstance(value, msgspec.Struct) and name in (*value.__struct_fields__, *_named(type(value))):
            value = getattr(value, name)
        elif isinstance(value, tuple | list) and _is_index(name) and int(name) < len(value):
            value = value[int(name)]
        else:
            return None
    return value


def reaches(struct: type, path: str) -> bool:
    """Whether a value of this type can have anything at the path."""
    name, _, rest = path.partition(".")
    shape = _shape(struct, name)
    return not path or path in _named(struct) or (shape is not None and _reaches(shape, rest))


@cache
def _shape(struct: type, name: str) -> info.Type | None:
    """Of one field alone, as a result's facts take long to describe."""
    return next((info.type_info(field.type) for field in msgspec.structs.fields(struct) if field.name == name), None)


def _reaches(shape: info.Type, path: str) -> bool:
    if not path:
        return True
    name, _, rest = path.partition(".")
    match shape:
        case info.UnionType():
            return any(_reaches(member, path) for member in shape.types)
        case info.StructType():
            fields = (field for field in shape.fields if field.name == name)
            return path in _named(shape.cls) or any(_reaches(field.type, rest) for field in fields)
        case info.DictType():
            known = not isinstance(shape.key_type, info.LiteralType) or name in shape.key_type.values
            return known and _reaches(shape.value_type, rest)
        case info.VarTupleType() | info.ListType():
            return _is_index(name) and _reaches(shape.item_type, rest)
        case info.TupleType():
            return _is_index(name) and any(_reaches(item, rest) for item in shape.item_types)
    return False


def placeholders(content: object) -> Iterator[str]:
    """The path of each placeholder in a text, or in the texts within lists and mappings."""
    if isinstance(content, str):
        yield from (found[1] for found in PLACEHOLDER.finditer(content))
    elif isinstance(content, dict | list | tuple):
        for item in content.values() if isinstance(content, dict) else content:
            yield from placeholders(item)


def with_texts(content: object, change: Callable[[str], object]) -> object:
    """The same lists and mappings, with each text in them changed."""
    if isinstance(content, dict):
        return {name: with_texts(item, change) for name, item in content.items()}
    if isinstance(content, list | tuple):
        return [with_texts(item, change) for item in content]
    return change(content) if isinstance(content, str) else content


def _is_index(name: str) -> bool:
    return bool(re.fullmatch("[0-9]{1,6}", name))


def _named(struct: type) -> tuple[str, ...]:
    """A station's id is computed, and is the one property that a path may name."""
    return ("id",) if isinstance(getattr(struct, "id", None), property) else ()
