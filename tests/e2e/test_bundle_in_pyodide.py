import subprocess
import tempfile
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import openpyxl

from aquascope.studio import Studio
from scripts.build_site import build_site
from scripts.pyodide_command import in_pyodide
from scripts.steps import ROOT


def test_pyodide_writes_the_same_documents_when_it_is_given_the_pngs():
    build_site()
    studio = Studio(at="hubeau/F700000103")
    studio.say("50-year design flow")
    studio.approve()
    # Pyodide sees only the checkout.
    with tempfile.TemporaryDirectory(dir=ROOT / "dist") as folder:
        studio.export(folder)
        command = in_pyodide("tests.bundle_folder", Path(folder).relative_to(ROOT).as_posix())
        done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr[-3000:]
        with ZipFile(Path(folder, "bundle.zip")) as here, ZipFile(Path(folder, "again.zip")) as there:
            assert there.namelist() == here.namelist()
            assert there.read("report.md") == here.read("report.md")
            word = docx.Document(BytesIO(there.read("report.docx")))
            assert studio.answer().headline.text in [paragraph.text for paragraph in word.paragraphs]
            ours, theirs = (openpyxl.load_workbook(BytesIO(each.read("workbook.xlsx"))) for each in (here, there))
            assert list(theirs["Record 1"].values) == list(ours["Record 1"].values)
