"""Times the reader on long made-up records, beside pandas: python -m benchmarks.reader

Each reading runs in a fresh process, so that its time has no warm caches and its peak memory is its own.
"""

# ruff: noqa: PLC0415

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

ROWS = 1_000_000
_BATCH = 100_000

# The heading, a row from its ISO time and flow, and what pandas must be told.
FORMS: dict[str, tuple[str, Callable[[str, float], str], dict[str, object]]] = {
    "ISO times": ("time,flow_m3s\n", lambda at, flow: f"{at},{flow:.3f}\n", {}),
    "Day first, semicolons, decimal commas": (
        "Datum;Abfluss [m³/s];Status\r\n",
        lambda at, flow: f"{at[8:10]}.{at[5:7]}.{at[:4]} {at[11:16]};{f'{flow:.2f}'.replace('.', ',')};A\r\n",
        {"sep": ";", "decimal": ",", "date_format": "%d.%m.%Y %H:%M"},
    ),
}


def write(path: Path, form: str, rows: int) -> None:
    top, line, _ = FORMS[form]
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(top)
        for start in range(0, rows, _BATCH):
            steps = np.arange(start, start + _BATCH)
            times = np.datetime_as_string(np.datetime64("1900-01-01T00:00") + (15 * steps).astype("m8[m]"), "s")
            flows = np.exp(2 + 2 * np.sin(steps / 5000) + np.sin(steps * 1.0) / 20)
            file.writelines(map(line, times.tolist(), flows.tolist()))


def once(reader: str, path: Path, form: str) -> float:
    """Seconds to read the file into checked days. The libraries load late, as each process needs only one."""
    if reader == "pandas":
        import pandas as pd

        started = time.perf_counter()
        pd.read_csv(path, index_col=0, parse_dates=True, **FORMS[form][2]).iloc[:, 0].resample("D").mean()  # type: ignore[call-overload]
    else:
        from aquascope.tables import read_file

        started = time.perf_counter()
        assert read_file(path).records["discharge"].values.size > 10_000
    return time.perf_counter() - started


def _peak_mb() -> float:
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _measured(*words: str) -> list[float]:
    runs = [subprocess.check_output([sys.executable, "-m", "benchmarks.reader", *words]) for _ in range(3)]
    return list(sorted(map(json.loads, runs))[1])


def _table() -> None:
    from scripts.pyodide_command import in_pyodide

    print("| File | Rows | CPython | Peak memory | Pyodide | pandas, told the format |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "flows.csv"
        for form, rows in (*((form, ROWS) for form in FORMS), ("ISO times", 10 * ROWS)):
            write(path, form, rows)
            (ours, memory), (theirs, _) = (_measured(reader, str(path), form) for reader in ("ours", "pandas"))
            browser = (
                f"{float(subprocess.check_output(in_pyodide('benchmarks.reader', form))):.2f} s" if rows == ROWS else ""
            )
            peer = f"{theirs:.2f} s, {theirs / ours:.1f} × ours"
            print(f"| {form} | {rows:,} | {ours:.2f} s | {memory:,.0f} MB | {browser} | {peer} |", flush=True)


if __name__ == "__main__":
    if sys.platform == "emscripten":
        write(flows := Path(tempfile.gettempdir()) / "flows.csv", sys.argv[1], ROWS)
        print(once("ours", flows, sys.argv[1]))
    elif sys.argv[1:]:
        print(json.dumps([once(sys.argv[1], Path(sys.argv[2]), sys.argv[3]), _peak_mb()]))
    else:
        _table()
