"""The tables inside a JSON document, whatever they are nested in."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from aquascope.core.errors import InputError
from aquascope.tables.outline import MOST_COLUMNS, kind, mostly, table_of
from aquascope.tables.table import Column, NoTableError, Table, check_cells
from aquascope.tables.workbook import as_text

MAX_JSON_BYTES = 200_000_000
_DEEPEST = 12


def json_tables(text: bytes) -> list[Table]:
    if len(text) > MAX_JSON_BYTES:
        raise InputError(f"The JSON is larger than the limit of {MAX_JSON_BYTES // 10**6} MB. Save it as CSV.")
    found = [
        table for table in _tables(_parsed(text.decode(errors="replace")), (), "", 0) if table.columns and len(table)
    ]
    # Lists of links, codes and the like stand beside the data.
    dated = [table for table in found if any(mostly(column.probe(), "D") for column in table.columns)]
    return dated or sorted(found, key=len)[-1:]


def _parsed(text: str) -> Any:
    try:
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            return [json.loads(line) for line in text.split("\n") if line.strip()]
    except (ValueError, RecursionError) as error:
        raise InputError(f"The JSON cannot be read: {str(error)[:100]}.") from error


def _plain(node: Any) -> bool:
    return not isinstance(node, dict | list)


def _flat(node: Any, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """The single values under a node, each named by its own key and its parent's."""
    if _plain(node):
        yield path, node
    elif isinstance(node, dict) and depth < 4:
        parent = "" if path in ("properties", "attributes") else path.split(".")[-1]
        for key, child in node.items():
            yield from _flat(child, f"{parent}.{key}" if parent and _plain(child) else key, depth + 1)
    elif isinstance(node, list) and len(node) <= 3 and all(map(_plain, node)):
        yield path, ",".join(map(str, node))


def _tables(node: Any, notes: tuple[str, ...], name: str, depth: int, units: Any = None) -> Iterator[Table]:
    if _plain(node) or not node or depth > _DEEPEST:
        return
    if isinstance(node, dict):
        notes = (*notes, *(f"{key}\t{value}"[:300] for key, value in _flat(node) if kind(key) != "D"))[:200]
    if columns := _as_columns(node):
        if len(columns) > MOST_COLUMNS:
            raise InputError(f"The table has more than the limit of {MOST_COLUMNS:,} columns.")
        units = units if isinstance(units, dict) else {}
        named = (
            Column.of(f"{key} ({units[key]})" if key in units else key, list(map(as_text, cells)))
            for key, cells in columns.items()
        )
        yield Table(tuple(named), notes, sheet=name, layout="JSON")
    elif rows := _as_rows(node):
        try:
            yield replace(table_of([list(map(as_text, row)) for row in rows]), notes=notes, sheet=name, layout="JSON")
        except NoTableError:
            return
    elif isinstance(node, dict):
        for key, child in node.items():
            yield from _tables(
                child, notes, name if key in ("value", "values", "data") else key, depth + 1, node.get(f"{key}_units")
            )
    else:
        for place, child in enumerate(node[:1000], 1):
            yield from _tables(child, notes, f"{name} {place}" if len(node) > 1 else name, depth + 1)


def _holds_table(record: dict[str, Any]) -> bool:
    return any(
        isinstance(child, list) and child and (len(child) > 3 or not _plain(child[0])) for child in record.values()
    )


def _as_columns(node: Any) -> dict[str, list[Any]]:
    children = list(node.values()) if isinstance(node, dict) else node
    keys = list(node)[:40] if isinstance(node, dict) else []
    indexed = bool(keys) and all(kind(key) in "DN" for key in keys)
    if all(isinstance(child, dict) for child in children):
        if (isinstance(node, list) or indexed) and not _holds_table(children[0]):
            nested = not all(_plain(value) for child in children[:20] for value in child.values())
            records = [dict(_flat(child)) for child in children] if nested else children
            names = dict.fromkeys(key for record in records for key in record)
            check_cells(len(records), len(names))
            return _index(node) | {key: [record.get(key) for record in records] for key in names}
        if keys and all(child and all(kind(key) in "DN" for key in list(child)[:40]) for child in children):
            index = {key: None for child in children for key in child}
            check_cells(len(index), len(node))
            return _index(index) | {key: [child.get(row) for row in index] for key, child in node.items()}
    if indexed and all(map(_plain, children)):
        return {"date": list(node), "value": children}
    lists = (
        {key: child for key, child in node.items() if isinstance(child, list) and child and _plain(child[0])}
        if keys
        else {}
    )
    longest = max(map(len, lists.values()), default=0)
    columns = {key: child for key, child in lists.items() if len(child) == longest}
    return (
        {{"index": "date", "data": "value"}.get(key, key): child for key, child in columns.items()}
        if len(columns) > 1 and "columns" not in node
        else {}
    )


def _index(node: Any) -> dict[str, list[Any]]:
    """pandas writes row numbers as keys too."""
    return {"date": list(node)} if isinstance(node, dict) and len(next(iter(node))) > 3 else {}


def _as_rows(node: Any) -> list[list[Any]]:
    if isinstance(node, dict):
        names, rows, index = node.get("columns"), node.get("data"), node.get("index")
        if not (isinstance(names, list) and isinstance(rows, list) and all(isinstance(row, list) for row in rows)):
            return []
        if isinstance(index, list) and index and len(str(index[0])) > 3:
            return [["date", *names], *([key, *row] for key, row in zip(index, rows, strict=False))]
        return [names, *rows]
    if all(isinstance(row, list) and all(map(_plain, row)) for row in node):
        return list(node)
    # The NRFA's data stream: date, value, date, value.
    if all(map(_plain, node)) and mostly(list(map(str, node[:40:2])), "D"):
        return [node[place : place + 2] for place in range(0, len(node), 2)]
    return []
