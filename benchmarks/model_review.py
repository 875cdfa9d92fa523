"""From choosing a HEC-RAS plan file to its pins: Muncie, where ../shared has it, and a large made-up mesh."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import h5py
import numpy as np
from playwright.sync_api import Playwright

from aquascope.meshes.hecras import AREAS, SERIES
from benchmarks.rows import Row
from benchmarks.site import Served
from scripts.browser import launch

MUNCIE = Path(__file__).resolve().parents[2] / "shared/samples/models/hecras/Muncie2DOnly_SI.p01.hdf"
ROWS, COLUMNS, STEPS = 500, 1000, 200

_WATCH = """() => {
  let chosen;
  addEventListener("change", () => { chosen = performance.now(); }, true);
  window.pinned = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector(".pin")) resolve(performance.now() - chosen);
  }).observe(document, { childList: true, subtree: true }));
}"""


def write_large(path: Path) -> None:
    """A wave down a rough valley, about two fifths of which gets wet. It is compressed, as HEC-RAS's files are."""
    cell = np.arange(ROWS * COLUMNS, dtype=np.int32)
    (row, column), noise = np.divmod(cell, COLUMNS), np.random.default_rng(1)
    bed = (100 + np.abs(row - 250 - 80 * np.sin(column / 90)) / 25 + 0.05 * noise.random(cell.size)).astype("f4")
    y, x = np.mgrid[: ROWS + 1, : COLUMNS + 1] * 10.0
    faces = np.concatenate([np.column_stack([cell[:-apart], cell[apart:]]) for apart in (1, COLUMNS)])
    with h5py.File(path, "w") as file:
        file.attrs.update({"File Type": np.bytes_("HEC-RAS Results"), "Units System": np.bytes_("SI Units")})
        file[f"{AREAS}/Names"] = np.array([b"Valley"])
        for name, values in {
            "FacePoints Coordinate": np.column_stack([x.ravel(), y.ravel()]),
            "Cells FacePoint Indexes": (cell + row)[:, None] + np.array([0, 1, COLUMNS + 2, COLUMNS + 1], "i4"),
            "Cells Center Coordinate": 10.0 * np.column_stack([column, row]) + 5,
            "Cells Minimum Elevation": bed,
            "Faces Cell Indexes": faces,
        }.items():
            file.create_dataset(f"{AREAS}/Valley/{name}", data=values, chunks=values.shape, compression=1)
        file[f"{SERIES}/Time"] = np.arange(STEPS) / 288
        file[f"{SERIES}/Time Date Stamp"] = np.array([b"01JAN2000 00:00:00"] * STEPS)
        levels, speeds = (
            file.create_dataset(
                f"{SERIES}/2D Flow Areas/Valley/{name}", (STEPS, size), "f4", chunks=(1, size), compression=1
            )
            for name, size in (("Water Surface", cell.size), ("Face Velocity", len(faces)))
        )
        for step in range(STEPS):
            wave = 100.5 + 3.5 * np.exp(-(((step - 60 - np.arange(COLUMNS) / 15) / 40) ** 2))
            level = np.maximum(wave.astype("f4")[column], bed)
            levels[step], speeds[step] = level, np.sqrt(level - bed)[faces[:, 0]]


def _peak_bytes(process_id: int) -> int:
    """Linux only."""
    status = Path(f"/proc/{process_id}/status")
    lines = status.read_text().splitlines() if status.exists() else []
    return sum(1024 * int(line.split()[1]) for line in lines if line.startswith("VmHWM"))


def to_pins(playwright: Playwright, address: str, path: Path) -> tuple[float, int]:
    """Seconds, and the peak memory of the tab's process, which holds the page, the map and the workers."""
    with launch(playwright) as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(address)
        page.get_by_role("button", name="My data").click()
        page.get_by_text("up to").wait_for()
        # A user takes longer than this to find a file, and the map is still being drawn in software.
        page.wait_for_timeout(3000)
        page.evaluate(_WATCH)
        page.locator("input[type=file]").set_input_files(path)
        page.locator(".pin").first.wait_for(timeout=120_000)
        processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        memory = max(_peak_bytes(process["id"]) for process in processes if process["type"] == "renderer")
        return float(page.evaluate("window.pinned")) / 1000, memory


def measure(playwright: Playwright, site: Served) -> Iterator[Row]:
    if MUNCIE.exists():
        elapsed = median(to_pins(playwright, site.address, MUNCIE)[0] for _ in range(3))
        yield Row("Model review: Muncie, from the file to pins", f"{elapsed:.2f} s", "at most 2 s")
    with TemporaryDirectory() as folder:
        write_large(path := Path(folder, "valley.p01.hdf"))
        elapsed, memory = to_pins(playwright, site.address, path)
    what = f"Model review: {ROWS * COLUMNS:,} cells and {STEPS} steps"
    yield Row(what, f"{elapsed:.1f} s" + f", {memory / 1e6:.0f} MB" * bool(memory), "at most 30 s and 1 GB")
