"""Values that a caller may also read by key, as they would be after a trip through JSON."""

from collections.abc import Iterator
from typing import Any

from aquascope.core.value import Value


class Keyed(Value, frozen=True):
    """`value["name"]` is `value.name`."""

    def keys(self) -> tuple[str, ...]:
        return self.__struct_fields__

    def __getitem__(self, name: str) -> Any:
        if name not in self:
            raise KeyError(f"There is no {name!r} here; there is {', '.join(self.keys())}.")
        return getattr(self, name)

    def __iter__(self) -> Iterator[str]:
        return iter(self.__struct_fields__)

    def __contains__(self, name: object) -> bool:
        return name in self.__struct_fields__

    def get(self, name: str, default: object = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401
