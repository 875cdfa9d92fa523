"""Solve: planning, the whole command, and a replay, on the 139 years at Kingston."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial

from aquascope import playbooks
from aquascope.ai_engine.team import solve
from aquascope.explore.site import assess_site
from aquascope.sources.access import open_pack
from benchmarks.rows import Row, seconds

BRIEF = "Design flow for a road crossing, 100-year return period"
LAT, LON = 51.415, -0.308


def _command(*words: str) -> None:
    subprocess.run([sys.executable, "-m", "aquascope.cli", *words, "--offline"], check=True, capture_output=True)


def measure(*_: object) -> Iterator[Row]:
    pack = open_pack(offline=True)
    recon = assess_site(LAT, LON, problem="flood_risk", pack=pack)
    yield Row(
        "Plan from a reconnaissance", f"{1000 * seconds(partial(playbooks.plan, 'flood_risk', recon)):.0f} ms", "50 ms"
    )
    from_words = seconds(partial(solve, BRIEF, LAT, LON, execute=False, pack=pack))
    yield Row("Words to plan, with the reconnaissance", f"{1000 * from_words:.0f} ms")
    with tempfile.TemporaryDirectory() as folder:
        words = ("solve", BRIEF, "--lat", str(LAT), "--lon", str(LON), "--yes")
        whole = seconds(partial(_command, *words, "--out", f"{folder}/k.md", "--study", f"{folder}/k.yaml"))
        yield Row("`aquascope solve`, whole process with report and study", f"{whole:.2f} s", "1 s")
        yield Row("`aquascope run`, whole process", f"{seconds(partial(_command, 'run', f'{folder}/k.yaml')):.2f} s")
