"""Packs Python code as bytecode archives. It runs inside Pyodide, whose bytecode the host's Python cannot write."""

import json
import marshal
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT, OUT = Path("/checkout"), Path("/out")

_UNUSED = re.compile(
    r"/(tests|f2py|_pyinstaller|_examples|include|(_core|random)/lib)/|_tests\.|\.(pyi|pxd|pyx|c|h|typed)$|linux-gnu\.so$"
)
# An unchecked hash-based header: there is no source beside it to go stale against.
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Emscripten starts with none, which would leave the output writable by anyone.
os.umask(0o022)

Files = Iterable[tuple[str, bytes]]


def archive(name: str, files: Files) -> None:
    with ZipFile(OUT / name, "w") as packed:
        for path, content in files:
            if path.endswith(".py"):
                path, content = f"{path}c", _HEADER + marshal.dumps(compile(content, path, "exec", dont_inherit=True))
            packed.writestr(ZipInfo(path), content, ZIP_DEFLATED, 9)


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    with ZipFile(path) as source:
        yield from ((name, source.read(name)) for name in source.namelist() if not name.endswith("/"))


def libraries() -> None:
    """One archive per package and one file per extension module, so the worker can fetch each on first import."""
    archive("python_stdlib.zip", members(ROOT / "node_modules/pyodide/python_stdlib.zip"))
    packages, licences, modules = defaultdict(list), [], {}
    for wheel in sorted((ROOT / ".cache/wheels").glob("*.whl")):
        for path, content in members(wheel):
            # pyfive looks up its own version. The description that follows the headers would only slow that.
            if re.fullmatch(r"pyfive-.*\.dist-info/METADATA", path):
                packages["pyfive"].append((path, content.partition(b"\n\n")[0]))
            elif ".dist-info/" in path:
                licences += [(path, content)] if "licen" in path.lower() else []
            elif _UNUSED.search(path) or path.startswith("_"):
                continue
            elif path.endswith(".so"):
                module = path.split(".")[0].replace("/", ".")
                modules[module] = f"{module}.so"
                (OUT / modules[module]).write_bytes(content)
            else:
                packages[path.split("/")[0]].append((path, content))
    for package, files in packages.items():
        modules[package] = f"{package}.zip"
        archive(modules[package], files)
    archive("licences.zip", licences)
    sizes = {file.name: file.stat().st_size for file in sorted(OUT.iterdir())}
    (OUT / "manifest.json").write_text(json.dumps({"modules": modules, "sizes": sizes}))


def engine() -> None:
    patterns = ("aquascope/**/*.py", "aquascope/**/*.yaml", "aquascope/**/*.j2", "aquascope/**/*.json", "worker/*.py")
    sources = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    archive("aquascope.zip", ((str(path.relative_to(ROOT)), path.read_bytes()) for path in sources))
