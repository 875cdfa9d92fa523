"""The data and method tools, from their one declaration."""

import inspect
from collections.abc import Mapping
from typing import Annotated, Any

import msgspec

from aquascope.core.errors import InputError
from aquascope.core.figures import Timeline
from aquascope.core.value import Value
from aquascope.explore.catalogue import run_on
from aquascope.explore.tool import Tool
from aquascope.mcp_server.offers import Offer, Session, Table, checked, schema_of

MOST_ROWS = 1000

_STATION = ("source", "station_id")


class Record(Value, frozen=True):
    """What a tool that takes a record accepts beside its own arguments."""

    source: Annotated[str | None, msgspec.Meta(description="Such as usgs or uk_ea.")] = None
    station_id: str | None = None
    table: Table | None = None
    whole_series: Annotated[bool, msgspec.Meta(description=f"Also give series of over {MOST_ROWS} rows.")] = False


def offer_method(tool: Tool) -> Offer:
    schema, shared = schema_of(tool.arguments), Record.__struct_fields__ * tool.takes_record
    if tool.takes_record:
        record = schema_of(Record)
        schema |= {part: schema[part] | record[part] for part in ("properties", "$defs")}
        schema["required"] = [name for name in schema["required"] if name not in _STATION]

    def call(arguments: Mapping[str, Any], session: Session) -> dict[str, object]:
        given: Record = checked({name: arguments[name] for name in shared if name in arguments}, Record)
        if given.table and given.station_id:
            raise InputError("Give either a station or a table.")
        station = given.station_id and "/".join(filter(None, (given.source, given.station_id)))
        own = {name: value for name, value in arguments.items() if name not in shared}
        result = run_on(tool, given.table.upload(tool.reads) if given.table else station, own, session.pack)
        numbers = {name: value if given.whole_series else _short(value) for name, value in result.numbers().items()}
        return numbers | {
            "sentences": [fact.wording().text for fact in result.facts],
            "grade": result.facts[0].basis.grade if result.facts else "established",
            "facts": result.facts,
            "citations": tool.citations,
        }

    return Offer(tool.name, f"{tool.title}. {inspect.getdoc(tool.function)}", schema, call)


def _short(value: object) -> object:
    if isinstance(value, Timeline) and len(value.dates) > MOST_ROWS:
        return f"{len(value.dates)} rows from {value.dates[0]} to {value.dates[-1]}. Set whole_series to have them."
    return value
