"""A 40-year table to the full bundle, a Desk revision of it, and the help, each as a whole process."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

import aquascope
from aquascope.sources.pack import Pack
from benchmarks.rows import Row
from benchmarks.site import Served

RUNS = 5


def _table(file: Path, years: int) -> None:
    """The last years of the Delaware at Port Jervis."""
    pack = Pack()
    record = pack.record(pack.station("usgs/01434000"), "discharge")
    last = slice(-round(365.25 * years), None)
    rows = (f"{day},{flow:.3f}\n" for day, flow in zip(record.dates[last], record.values[last], strict=True))
    file.write_text("date,flow_m3s\n" + "".join(rows), "utf-8")


def _process(*arguments: object) -> tuple[float, float, float]:
    """Wall seconds, processor seconds and peak megabytes."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "aquascope.cli", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"AQUASCOPE_OFFLINE": "1"})
    _, status, used = os.wait4(process.pid, 0)
    if code := os.waitstatus_to_exitcode(status):
        raise subprocess.CalledProcessError(code, command)
    return time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024


def _row(what: str, runs: list[tuple[float, float, float]], target: str) -> Row:
    wall, processor, megabytes = map(median, zip(*runs, strict=True))
    return Row(what, f"{wall:.2f} s ({processor:.2f} s of processor), {megabytes:.0f} MB", target)


def rows() -> Iterator[Row]:
    # As installing does.
    compileall.compile_dir(Path(aquascope.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _table(folder / "flows.csv", 40)
        study = ["studio", "100-year design flow", "--data", folder / "flows.csv", "--lat", 41.371, "--lon", -74.697]
        bundles = [_process(*study, "--yes", "--out", folder / str(run)) for run in range(RUNS)]
        revisions = [_process("desk", folder / str(run), "--exclude-years", 2006) for run in range(RUNS)]
    yield _row("A 40-year table to the full bundle", bundles, "at most 2.3 s and 200 MB")
    yield _row("A Desk revision of it", revisions, "at most 1.5 s")
    yield Row("`aquascope --help`", f"{median(_process('--help')[0] for _ in range(RUNS)):.2f} s", "at most 0.15 s")


def measure(_playwright: Playwright, _site: Served) -> Iterator[Row]:
    return rows()
