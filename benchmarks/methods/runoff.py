"""GR4J on airGR's sample forcing, repeated to 40 years. Left out when ../shared is absent."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from aquascope.explore.runoff.calibration import calibrate_gr4j
from aquascope.explore.runoff.inputs import ModelInputs, model_inputs
from aquascope.methods.runoff.calibration import Target, calibrate
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.tables import read
from benchmarks.methods import Workload

_CASES = Path(__file__).resolve().parents[3] / "shared/reference/gr4j"
_DAYS = 14_610
_PEER_RUNS = 150


def _pack(case: str) -> Pack:
    names, *rows = (_CASES / case / "forcing.csv").read_text("utf-8").splitlines()
    days = np.datetime64("1980-01-01") + np.arange(_DAYS)
    lines = (f"{day},{rows[place % len(rows)].partition(',')[2]}" for place, day in enumerate(days))
    return Pack(uploads=(read(case, "\n".join((names, *lines))).require(),))


def _inputs(case: str) -> ModelInputs:
    pack = _pack(case)
    return model_inputs(pack.station(f"{UPLOAD}/{case}"), pack, None, None, 365, None)


def _calibration(case: str) -> Callable[[], object]:
    inputs = _inputs(case)
    return partial(calibrate, Target(inputs.forcing, inputs.gauged, "kge"))


def _whole_tool() -> Callable[[], object]:
    return partial(calibrate_gr4j, UPLOAD, "l0123001", pack=_pack("l0123001"))


def _hydrogr() -> Callable[[], object]:
    """The compiled routine alone, without the pandas wrapper around it."""
    from hydrogr._hydrogr import gr4j

    forcing = _inputs("l0123001").forcing
    stores = np.array([0.3 * 257, 0.5 * 88])
    return lambda: [
        gr4j([257, 1, 88, 2.2], forcing.precipitation, forcing.evaporation, stores, np.zeros(20), np.zeros(40))
        for _ in range(_PEER_RUNS)
    ]


_PEER = f"{_PEER_RUNS} hydrogr runs"
_ALL = [
    Workload(
        "GR4J calibration, 40 years",
        partial(_calibration, "l0123001"),
        "No slower than the peer; 1.5 s in Pyodide",
        _PEER,
        _hydrogr,
    ),
    Workload("The same with validation, ranges and figures", _whole_tool, "", _PEER, _hydrogr),
    Workload("GR4J and CemaNeige calibration, 40 years", partial(_calibration, "durance_embrun_snow")),
]
WORKLOADS = _ALL if _CASES.exists() else []
