"""Run in Pyodide: writes the bundle of a saved study, with the PNGs that lie beside it, to `again.zip`."""

import sys
from datetime import date
from pathlib import Path

from aquascope.sources.files import DataFiles
from aquascope.studio import storage
from aquascope.studio.document.papers import bundle_files
from aquascope.studio.document.style import Style

folder = Path(sys.argv[1])
files = bundle_files(
    storage.read(folder), Style(), DataFiles(), date.today(), lambda stem, *_: (folder / f"{stem}.png").read_bytes()
)
(folder / "again.zip").write_bytes(files["bundle.zip"])
