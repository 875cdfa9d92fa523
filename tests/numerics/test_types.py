"""Here because these tests also run in Pyodide, whose newer Python reads annotations late."""

import pkgutil
from importlib import import_module

import msgspec

from aquascope.explore.catalogue import all_tools
from aquascope.sources import agencies


def descendants(base):
    return [each for child in base.__subclasses__() for each in (child, *descendants(child))]


def test_no_field_hides_the_type_that_it_is_annotated_with():
    all_tools()
    for module in pkgutil.iter_modules(agencies.__path__, f"{agencies.__name__}."):
        import_module(module.name)
    ours = [struct for struct in descendants(msgspec.Struct) if struct.__module__.startswith("aquascope.")]
    assert len(ours) > 100
    for struct in ours:
        assert not any("<member " in repr(field.type) for field in msgspec.structs.fields(struct)), struct
