"""Writes the page's types and prompts from their Python declarations: python -m scripts.generate"""

import json
from pathlib import Path
from typing import get_type_hints

import msgspec
import msgspec.inspect as info

from aquascope import bridge
from aquascope.core.figures import INKS
from aquascope.core.grades import MEANINGS, grade_name
from aquascope.map_roles.actions import Action
from aquascope.map_roles.layers.catalogue import LAYERS, SHEETS, STATUS_NAMES, STATUSES, Layer, Sheet
from aquascope.sources.stations import Catalogue, PackIndex
from aquascope.studio import prompts
from scripts.steps import ROOT

_PLAIN: dict[type[info.Type], str] = {
    info.StrType: "string",
    info.BytesType: "string",
    info.DateType: "string",
    info.IntType: "number",
    info.FloatType: "number",
    info.BoolType: "boolean",
    info.NoneType: "null",
}


class TypeScript:
    """Names each type, and collects the declarations of the structs that it meets."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def name(self, shape: info.Type) -> str:
        match shape:
            case info.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case info.UnionType():
                return " | ".join(dict.fromkeys(map(self.name, shape.types)))
            case info.ListType() | info.VarTupleType():
                return f"Array<{self.name(shape.item_type)}>"
            case info.TupleType():
                return f"[{', '.join(map(self.name, shape.item_types))}]"
            case info.NamedTupleType():
                return f"[{', '.join(f'{field.name}: {self.name(field.type)}' for field in shape.fields)}]"
            case info.DictType():
                return f"Record<string, {self.name(shape.value_type)}>"
            case info.StructType():
                return self._declare(shape)
        return _PLAIN[type(shape)]

    def _declare(self, shape: info.StructType) -> str:
        name = shape.cls.__name__
        if name not in self._classes:
            self._classes[name] = shape.cls
            tag = [f"{shape.tag_field}: {json.dumps(shape.tag)}"] if shape.tag else []
            fields = [*tag, *(f"{field.encode_name}: {self.name(field.type)}" for field in shape.fields)]
            self.declarations[name] = f"export interface {name} {{\n" + "".join(f"  {f};\n" for f in fields) + "}\n"
        if self._classes[name] is not shape.cls:
            raise TypeError(f"Two structs that reach the page are both called {name}.")
        return name


def generated() -> dict[Path, str]:
    script = TypeScript()
    requests = " | ".join(script.name(info.type_info(request)) for request in bridge.requests())
    replies = "".join(
        f"  {request.__name__}: {script.name(info.type_info(get_type_hints(request.answer)['return']))};\n"
        for request in bridge.requests()
    )
    script.name(info.type_info(tuple[PackIndex, Catalogue, Layer, Sheet]))
    parts = [
        "// Generated from Python by `python -m scripts.generate`. Do not edit.\n",
        f"export type Request = {requests};\n",
        f"export interface Replies {{\n{replies}}}\n",
        f"export type Action = {script.name(info.type_info(Action))};\n",
        f'export const LAYERS: Record<SetLayer["layer"], Layer> = {json.dumps(msgspec.to_builtins(LAYERS))};\n',
        f'export const SHEETS: Record<DrawSheet["sheet"], Sheet> = {json.dumps(msgspec.to_builtins(SHEETS))};\n',
        f"export const STATUS_NAMES = {json.dumps(dict(zip(STATUSES, STATUS_NAMES, strict=True)))};\n",
        f"export const INKS = {json.dumps(INKS)};\n",
        f"export const GRADE_NAMES = {json.dumps({grade: grade_name(grade) for grade in MEANINGS})};\n",
        *(script.declarations[name] for name in sorted(script.declarations)),
    ]
    return {
        ROOT / "explorer/src/generated.ts": "\n".join(parts),
        ROOT / "explorer/prompts.json": prompts.as_json(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8")
