"""MODFLOW's text input: the grid, the units, the georeference and the codes for cells with no head."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PureWindowsPath

import numpy as np

from aquascope.core.errors import InputError
from aquascope.core.value import Floats
from aquascope.meshes.modflow.grids import Grid, in_rows, of_polygons
from aquascope.meshes.runs import FOOT

Lines = Iterator[str]

_LENGTHS = {"1": FOOT, "feet": FOOT, "2": 1.0, "meters": 1.0, "3": 0.01, "centimeters": 0.01}
_TIMES = {"1": "second", "2": "minute", "3": "hour", "4": "day", "5": "year"}
_MOST_VALUES = 100_000_000


def text_of(path: Path) -> str:
    return path.read_text("utf-8-sig", "replace")


def _lines(text: str) -> Lines:
    yield from (line for line in text.splitlines() if line.strip() and not line.lstrip().startswith(("#", "!", "//")))
    raise EOFError


def _words(line: str) -> list[str]:
    return line.replace(",", " ").split()


def _real(word: str) -> float:
    return float(word.lower().replace("d", "e"))


def _option(text: str, name: str) -> str:
    found = re.search(rf"(?im)^\s*{name}\s+(\S+)", text)
    return found[1].lower() if found else ""


def _block(text: str, name: str) -> str:
    found = re.search(rf"(?ims)^\s*begin\s+{name}\b.*?$(.*?)^\s*end\s+{name}", text)
    if not found:
        raise EOFError
    return found[1]


def _values(lines: Lines, size: int, width: int) -> Floats:
    """In a fixed format, whose fields have a `width`, one value may touch the next."""
    values: list[float] = []
    while len(values) < size:
        line, row = next(lines).partition("#")[0].rstrip(), []
        try:
            for word in _words(line)[: size - len(values)]:
                times, _, value = word.rpartition("*")
                row += [_real(value)] * min(int(times or 1), size)
        except ValueError:
            row = [_real(line[at : at + width]) for at in range(0, len(line), width)]
        values += row
    return np.array(values[:size])


def _array_file(named: PureWindowsPath, files: Mapping[str, Path]) -> Path:
    """In the subfolder of the model's that the grid names, or else among the files that were brought."""
    below = () if named.anchor or ".." in named.parts else {path.parent for path in files.values()}
    brought = (path for name, path in files.items() if name.lower() == named.name.lower())
    for path in (*(folder.joinpath(*named.parts) for folder in below), *brought):
        if path.is_file():
            return path
    raise InputError(f"The grid needs the file {named.name}. Bring it with the heads.")


def _array(lines: Lines, size: int, files: Mapping[str, Path]) -> Floats:
    if size > _MOST_VALUES:
        raise ValueError("the grid is too large to be real")
    control = next(lines)
    kind, *rest = _words(control.replace("(", " ("))
    if kind.upper() in ("CONSTANT", "0"):
        return np.full(size, _real(rest[0]))
    if kind.upper() == "EXTERNAL" or kind.startswith("-") or "(BINARY)" in control.upper():
        raise InputError("The grid keeps its arrays in external units or binary files, which cannot be read here.")
    if kind.upper() == "OPEN/CLOSE":
        _, named, *rest = re.findall(r"""'[^']*'|"[^"]*"|[^\s,]+""", control)
        lines = _lines(text_of(_array_file(PureWindowsPath(named.strip("'\"")), files)))
    factor = re.search(r"(?i)factor\s+(\S+)", control) or re.match(r"([-+.\d]\S*)", " ".join(rest))
    width = re.search(r"(?i)\(\d*(?:ES?|[FGI])(\d+)", control)
    return _values(lines, size, int(width[1]) if width else 0) * ((factor and _real(factor[1])) or 1)


def is_modflow_6(text: str) -> bool:
    return bool(_option(text, "begin"))


def grid(text: str, files: Mapping[str, Path]) -> Grid:
    return _modflow_6(text, files) if is_modflow_6(text) else _modflow_2005(text, files)


def _modflow_2005(text: str, files: Mapping[str, Path]) -> Grid:
    lines = _lines(text)
    layers, rows, columns = map(int, _words(next(lines))[:3])
    confining = _values(lines, layers, 2)
    widths, heights = _array(lines, columns, files), _array(lines, rows, files)
    surfaces = [_array(lines, rows * columns, files)]
    for layer in range(layers):
        surfaces.append(_array(lines, rows * columns, files))
        if confining[layer] and layer < layers - 1:
            _array(lines, rows * columns, files)
    return in_rows(widths, heights, np.array(surfaces))


def _modflow_6(text: str, files: Mapping[str, Path]) -> Grid:
    layers, rows, columns, polygons = (int(_option(text, key) or 0) for key in ("nlay", "nrow", "ncol", "ncpl"))
    cells, lines, arrays = polygons or rows * columns, _lines(_block(text, "griddata")), dict[str, Floats]()
    sizes = {"top": cells} | ({} if polygons else {"delr": columns, "delc": rows})
    while not {"botm", *sizes} <= arrays.keys():
        key, *layered = next(lines).lower().split()
        parts = (
            [cells] * layers if layered[:1] == ["layered"] and key not in sizes else [sizes.get(key, cells * layers)]
        )
        arrays[key] = np.concatenate([_array(lines, size, files) for size in parts])
    east, north, turn = (_real(_option(text, key) or "0") for key in ("xorigin", "yorigin", "angrot"))
    surfaces = np.concatenate([arrays["top"], arrays["botm"]])
    if not polygons:
        return in_rows(arrays["delr"], arrays["delc"], surfaces, (east, north, turn))

    def table(name: str, size: int) -> list[list[str]]:
        listed = _lines(_block(text, name))
        return sorted((_words(next(listed)) for _ in range(size)), key=lambda row: int(row[0]))

    vertices = np.array([[_real(row[1]), _real(row[2])] for row in table("vertices", int(_option(text, "nvert")))])
    rings = [np.array(row[4 : 4 + int(row[3])], int) for row in table("cell2d", cells)]
    return of_polygons(vertices, rings, surfaces, (east, north, turn))


def reference(name_file: str) -> dict[str, str]:
    """FloPy's comment at the head of a name file, such as `#xul:619653; yul:3353277; rotation:15; crs:EPSG:32614`."""
    comments = ";".join(line[1:] for line in name_file.splitlines() if line.startswith("#"))
    pairs = (item.partition(":") for item in comments.split(";"))
    return {key.strip().lower(): value.strip() for key, _, value in pairs if value.strip() not in ("", "None")}


def crs(given: dict[str, str]) -> str:
    written = next((given[key] for key in ("crs", "epsg", "proj4_str", "proj4") if key in given), "")
    code = re.fullmatch(r"(?i)(?:\+init=)?(?:epsg:)?(\d+)", written)
    # Old versions of FloPy wrote 4326 when they were given nothing.
    return written if not code else "" if code[1] == "4326" else f"EPSG:{code[1]}"


def units(grid_file: str, given: dict[str, str]) -> tuple[float | None, str]:
    """Metres in the model's unit of length, and its unit of time."""
    length, time = _option(grid_file, "length_units"), ""
    if grid_file and not is_modflow_6(grid_file):
        time, length = [*_words(next(_lines(grid_file))), "", ""][4:6]
    return _LENGTHS.get(length or given.get("lenuni", "")), _TIMES.get(time, "")


def no_flow(basic: str) -> float | None:
    """HNOFLO is the one line that starts with a real number and is followed by an array's control record."""
    control = r"(?:constant|internal|external|open/close|-?\d+ +\S+ *\()"
    found = re.search(rf"(?im)^ *(-?\d*\.\d*(?:[ed][-+]?\d+)?|-?\d{{3,}})(?: +[a-z#].*| *)\n *{control}", basic)
    return _real(found[1]) if found else None


def dry_head(flow: str) -> float | None:
    """HDRY is the second item of the LPF, UPW and BCF packages."""
    return _real(_words(next(_lines(flow)))[1]) if flow else None
