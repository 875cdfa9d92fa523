"""Any tool as a command. Its options, help and citations all come from its declaration."""

import argparse
import csv
import inspect
import textwrap
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import msgspec.inspect as info
import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from aquascope.cli.naming import station_named
from aquascope.cli.reader_flags import FLAGS
from aquascope.cli.reading import read_data
from aquascope.cli.units import UNITS_HELP
from aquascope.core.errors import InputError
from aquascope.core.figures import Timeline
from aquascope.core.grades import MEANINGS, grade_name
from aquascope.core.records import Upload
from aquascope.core.sentences import say
from aquascope.core.unit_system import shown_in
from aquascope.explore.catalogue import all_tools, find_tool, run_on
from aquascope.explore.files import expected_variable, shared_choices
from aquascope.explore.tool import Result, Tool
from aquascope.sources.access import open_pack
from aquascope.tables.rows import read_rows


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def run_any_tool(words: list[str]) -> None:
    if words and words[0] not in ("--help", "-h"):
        run_tool(words[0], words[1:], f"aquascope tool {words[0]}")
        return
    typer.echo("Usage: aquascope tool NAME [FILE | --at GAUGE] [OPTIONS]; NAME --help gives the options.\n")
    for tool in all_tools().values():
        typer.echo(f"  {tool.name:<26}{tool.title}")


def run_tool(name: str, words: list[str], program: str) -> None:
    tool = find_tool(name)
    options = vars(_parser(tool, program).parse_args(words))
    file, at = options.pop("file", None), options.pop("at", None)
    as_json, out, offline, units = (options.pop(key) for key in ("json", "out", "offline", "units"))
    flags = {key: options.pop(key, None) for key in FLAGS if key not in tool.arguments.__struct_fields__}
    if not file and (stated := next((key for key, value in flags.items() if value), None)):
        purpose = "states the unit of" if stated == "unit" else "says how to read"
        raise InputError(
            f"--{stated.replace('_', '-')} {purpose} a file. A station's records, and the options for it, are in SI."
        )
    with shown_in("si" if as_json and not out else units):
        pack = open_pack(offline)
        data: Upload | str | None = station_named(at, pack) if at else at
        if file:
            flags |= {key: str(value) for key, value in shared_choices(options).items()}
            data = read_data(file, flags, expected_variable(tool, options))
        findings = data.findings if isinstance(data, Upload) else ()
        try:
            result = run_on(tool, data, options, pack)
        except InputError as error:
            raise InputError(" ".join((str(error), *(own for own in findings if "left out" in own.lower())))) from error
        if out:
            _save(result, out)
        if not as_json:
            _show(result, findings)
    if as_json:
        numbers = msgspec.to_builtins(msgspec.structs.replace(result, figures=(), tables=()))
        shown = {key: value for key, value in numbers.items() if key not in ("figures", "tables")}
        with shown_in("si"):
            extra = {"sentences": [say(fact).text for fact in result.facts], "citations": tool.citations}
        typer.echo(msgspec.json.encode(shown | extra | ({"qa": findings} if findings else {})))


def _parser(tool: Tool, program: str) -> _Parser:
    parser = _Parser(
        prog=program,
        description=inspect.getdoc(tool.function),
        epilog="\n".join(textwrap.fill(citation, 100, subsequent_indent="  ") for citation in tool.citations),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    if tool.takes_record:
        place = parser.add_mutually_exclusive_group(required=True)
        place.add_argument("file", nargs="?", type=Path, help="a table as CSV, text, JSON or a workbook")
        place.add_argument("--at", metavar="GAUGE", help="a station's id or name, such as uk_ea/3400TH")
        reading = parser.add_argument_group("reading a file")
        for key, (placeholder, note) in FLAGS.items():
            if key not in tool.arguments.__struct_fields__:
                reading.add_argument(f"--{key.replace('_', '-')}", metavar=placeholder, help=note)
    shape = info.type_info(tool.arguments)
    assert isinstance(shape, info.StructType)
    for field in shape.fields:
        if field.name not in ("source", "station_id"):
            _add_option(parser, field)
    parser.add_argument("--json", action="store_true", help="print the result as JSON, in SI units")
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="write figures and series to a new or empty folder")
    parser.add_argument("--offline", action="store_true", help="keep to the pack and the cache")
    parser.add_argument("--units", metavar="si|us", help=UNITS_HELP)
    return parser


def _add_option(parser: _Parser, field: info.Field) -> None:
    """A list is written with commas, and a list of rows as the path of a file."""
    members = field.type.types if isinstance(field.type, info.UnionType) else (field.type,)
    flag = f"--{field.name.replace('_', '-')}"
    default = ",".join(map(str, field.default)) if isinstance(field.default, tuple) else field.default
    note = "" if default in (None, "", msgspec.NODEFAULT) else f"default: {default}"
    option: dict[str, Any] = {"default": argparse.SUPPRESS, "required": field.required, "help": note}
    match members:
        case (info.BoolType(), *_):
            parser.add_argument(flag, action=argparse.BooleanOptionalAction, **option)
        case (info.VarTupleType(item_type=info.StructType() as row), *_):
            option["help"] = f"a file with the columns {', '.join(column.name for column in row.fields)}"
            parser.add_argument(flag, type=read_rows, metavar="FILE", **option)
        case (info.VarTupleType(), *_):
            parser.add_argument(flag, type=lambda text: text.split(","), metavar="A,B", **option)
        case (info.FloatType(), *_):
            parser.add_argument(flag, type=float, metavar="NUMBER", **option)
        case _:
            words = [
                str(value) for member in members if isinstance(member, info.LiteralType) for value in member.values
            ]
            if all(isinstance(member, info.LiteralType | info.NoneType) for member in members):
                spellings = {word.lower(): word for word in words}
                option |= {"choices": words, "type": lambda text: spellings.get(text.lower(), text)}
            parser.add_argument(flag, metavar="|".join(words) or None, **option)


def _show(result: Result, findings: tuple[str, ...]) -> None:
    console = Console(highlight=False)
    for place, fact in enumerate(result.facts):
        console.print(Text(f"{'• ' * bool(place)}{say(fact).text}", "" if place else "bold"), soft_wrap=True)
        if not place:
            console.print(f"Grade: {grade_name(fact.basis.grade)}. {MEANINGS[fact.basis.grade]}", soft_wrap=True)
    for table in result.tables:
        console.print(Text(f"\n{table.title}"), soft_wrap=True)
        grid = Table(*(Column(Text(column)) for column in table.columns), box=None)
        for row in table.rows:
            grid.add_row(*map(Text, row))
        console.print(grid)
    if findings:
        console.print(Text("\n• ".join(("\nTo check in the file", *findings))), soft_wrap=True)


def _save(result: Result, folder: Path) -> None:
    # Only --out needs the studio.
    from aquascope.studio.document.painter import paint  # noqa: PLC0415
    from aquascope.studio.document.svg import as_svg  # noqa: PLC0415

    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise InputError(f"{folder} is not empty. Choose a new folder for --out.")
        for figure in result.figures:
            (folder / f"{figure.id}.svg").write_text(as_svg(paint(figure)), "utf-8")
        for name, value in msgspec.structs.asdict(result).items():
            if isinstance(value, Timeline):
                with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows(
                        [("date", *value.columns), *zip(value.dates, *value.columns.values(), strict=True)]
                    )
    except OSError as error:
        raise InputError(f"Could not write to {folder}: {error.strerror}.") from error
