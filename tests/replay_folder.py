"""Replays each study in a folder, and writes its runs beside it as JSON: python -m tests.replay_folder FOLDER"""

import sys
from pathlib import Path

import msgspec

from aquascope.sources.pack import Pack
from aquascope.study import file
from aquascope.study.replay import replay

for path in Path(sys.argv[1]).glob("*.yaml"):
    again = replay(*file.load(path), Pack())
    path.with_suffix(".again").write_bytes(msgspec.json.encode({"runs": again.runs, "changes": again.changes}))
