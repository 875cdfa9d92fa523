"""Every file of a bundle, as bytes. Nothing here touches a disk, so it runs in the browser too."""

from collections.abc import Callable
from datetime import date

from aquascope.core.unit_system import shown_in
from aquascope.sources.files import DataFiles
from aquascope.studio import storage
from aquascope.studio.document.evidence import evidence
from aquascope.studio.document.json_files import findings_json, report_json
from aquascope.studio.document.model import Document
from aquascope.studio.document.notebook import notebook
from aquascope.studio.document.parts import Subject
from aquascope.studio.document.report import report
from aquascope.studio.document.shapes import Picture
from aquascope.studio.document.short_forms import memo, note
from aquascope.studio.document.style import Style
from aquascope.studio.document.svg import as_svg
from aquascope.studio.document.writers import as_html, as_markdown, as_word, zipped
from aquascope.studio.folder import MANIFEST, WORKSPACE, manifest_json, sha256
from aquascope.studio.workspace import Workspace
from aquascope.study.file import study_files

DATA_FILE = "study.data.json"
ZIP = "bundle.zip"

# From a figure's path without its suffix, its SVG and its shapes.
MakePng = Callable[[str, bytes, Picture], bytes]


def report_html(workspace: Workspace, files: DataFiles, today: date) -> str:
    with shown_in(workspace.units):
        main = _Papers(Subject(workspace, Style(), today), files).report
        return as_html(main, _svgs(main))


def bundle_files(workspace: Workspace, style: Style, files: DataFiles, today: date, png: MakePng) -> dict[str, bytes]:
    """By name. The last is the zip of all the others."""
    with shown_in(workspace.units):
        contents = _Papers(Subject(workspace, style, today), files).contents(png)
        contents |= {"report.json": report_json(workspace), "findings.json": findings_json(workspace)}
    # With its manifest, an unpacked zip is a folder that the Desk can revise.
    sums = {name: [sha256(content)] for name, content in contents.items()}
    manifest = manifest_json(workspace.id, sums | {ZIP: []}, style)
    contents[WORKSPACE] = storage.dump(workspace)
    return contents | {ZIP: zipped(contents | {MANIFEST: manifest})}


class _Papers:
    """A study that established nothing has a note for its report, and no memo."""

    def __init__(self, subject: Subject, files: DataFiles) -> None:
        workspace = subject.workspace
        self._subject = subject
        self._answer = answer = workspace.answer if workspace.runs else None
        self._data = evidence(workspace.data, workspace.runs)
        self._study_files = study_files(workspace.planned, workspace.runs, workspace.data) if answer else {}
        self._memo = None
        if answer and answer.grade != "not_established":
            self.report = report(subject, answer, self._data, files, sha256(self._study_files.get(DATA_FILE, b"")))
            self._memo = memo(subject, answer, self.report)
        else:
            self.report = note(subject, answer)

    def contents(self, png: MakePng) -> dict[str, bytes]:
        svgs = _svgs(self.report)
        pngs = {each.name: png(f"figures/{each.name}", svgs[each.name], each.picture) for each in self.report.exhibits}
        contents: dict[str, bytes] = {}
        for name, document in (("report", self.report), ("memo", self._memo)):
            if document:
                contents[f"{name}.html"] = as_html(document, svgs).encode()
                contents[f"{name}.docx"] = as_word(document, pngs)
                contents[f"{name}.md"] = as_markdown(document).encode()
        if answer := self._answer:
            # The page's report needs no XlsxWriter.
            from aquascope.studio.document.workbook import workbook  # noqa: PLC0415

            findings = (answer.headline, *answer.findings, *answer.limits)
            contents["workbook.xlsx"] = workbook(self.report, findings, self._data.held, self._subject.day)
            contents["study.ipynb"] = notebook(self.report, answer.headline.text)
        for suffix, pictures in (("svg", svgs), ("png", pngs)):
            contents |= {f"figures/{name}.{suffix}": picture for name, picture in pictures.items()}
        return contents | self._study_files


def _svgs(document: Document) -> dict[str, bytes]:
    return {exhibit.name: as_svg(exhibit.picture).encode() for exhibit in document.exhibits}
