"""The bundle as its readers meet it: through python-docx, openpyxl, a Markdown parser and a Jupyter kernel."""

import hashlib
import json
import re
from datetime import datetime
from html.parser import HTMLParser
from zipfile import ZipFile

import docx
import nbformat
import numpy as np
import openpyxl
import pandas as pd
import pytest
from lxml import etree
from markdown_it import MarkdownIt
from nbclient import NotebookClient
from PIL import Image

from aquascope.core.errors import InputError
from aquascope.core.unit_system import shown_in
from aquascope.explore.catalogue import all_tools
from aquascope.sources.pack import Pack
from aquascope.studio import Studio
from aquascope.studio.document.questions import QUESTIONS
from tests.studio_cases import peaks

FORMATS = ("md", "html", "docx")
FLOOD = "Design flow for a road crossing, 100-year return period"


def finished(words, **place):
    studio = Studio(**place)
    reply = studio.say(words)
    if reply.kind == "questions":
        reply = studio.say("just go")
    if reply.kind == "plan":
        studio.approve()
    return studio


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.words, self.tags = [], set()
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        if self.lasttag != "style":
            self.words.append(data)


def page(file):
    text = file.read_text("utf-8")
    return Page(MarkdownIt().enable("table").render(text) if file.suffix == ".md" else text)


def read(file):
    """The words that a reader sees."""
    if file.suffix == ".docx":
        paragraphs = docx.Document(file).element.body.xpath(".//w:p")
        return " ".join(" ".join("".join(each.xpath(".//w:t/text()")) for each in paragraphs).split())
    return " ".join("".join(page(file).words).split())


@pytest.fixture(scope="module")
def flood(tmp_path_factory):
    studio, folder = finished("20-year design flow", at="hubeau/F700000103"), tmp_path_factory.mktemp("flood")
    studio.revise({"return_period": 50}, by="A. Author")
    studio.comment("Why this distribution?", by="B. Checker")
    studio.sign("prepared", "A. Author")
    studio.export(folder)
    return studio, folder


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_has_every_part_and_leads_with_the_answer(flood, suffix):
    studio, folder = flood
    text, answer = read(folder / f"report.{suffix}"), studio.answer()
    parts = ["Document control", "Revisions", "Contents", answer.headline.text, "Grade:", "Figure 1. The site"]
    parts += ["Table 1. The records", "Probability plot:", "Fit diagnostics, with", "As reported", "Verdict"]
    parts += [answer.caveats[0], "Hosking", "SHA-256", "Why this distribution?"]
    place = 0
    for part in (part for part in parts if part not in ("Probability plot:", "Fit diagnostics, with")):
        place = text.index(part, place)
    assert all(part in text for part in parts)
    assert all(sentence.text in text for sentence in (*answer.findings, *answer.limits))
    assert hashlib.sha256((folder / "study.data.json").read_bytes()).hexdigest() in text
    for kind in ("Figure", "Table"):
        numbers = [int(number) for number in re.findall(rf"(?<!See )(?<!and ){kind} (\d+)\. [A-Z]", text)]
        assert numbers == list(range(1, max(numbers) + 1))
    assert answer.headline.text in read(folder / f"memo.{suffix}")


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("100-year design flood", {"at": "usgs/02366500"}),
        ("Can the river supply 0.1 m3/s?", {"at": "hubeau/F700000103"}),
        ("Is this area in drought now?", {"lat": 37.69, "lon": -97.34}),
        ("Is groundwater declining here?", {"lat": 52.2, "lon": 0.12}),
        ("Is the water fit to drink?", {"at": "usgs/01645000"}),
        ("What is the mean flow at this ungauged site?", {"lat": 40.95, "lon": -75.4, "intake": {"area_km2": 60}}),
    ],
)
def test_other_studies_are_laid_out_whole_and_show_no_internal_name(words, place, tmp_path):
    studio = finished(words, **place)
    studio.export(tmp_path)
    text, answer = read(tmp_path / "report.docx"), studio.answer()
    assert all(sentence.text in text for sentence in (answer.headline, *answer.findings, *answer.limits))
    assert len(docx.Document(tmp_path / "report.docx").inline_shapes) == len(answer.figures) + 1
    assert re.findall(r"\w+_\w+|\bs\d+\b|\b(?:usgs|hubeau|noaa|upload)/\S+", text) == []
    assert studio.workspace.id not in text
    assert "Findings" in openpyxl.load_workbook(tmp_path / "workbook.xlsx", read_only=True).sheetnames


def test_a_models_section_is_credited_and_never_replaces_the_answer(tmp_path):
    studio = finished(FLOOD, data={"peaks.csv": peaks()})
    finding = studio.answer().findings[-1].text
    studio.narrate({"summary": f"{finding} The crossing is safe."}, source="Test model")
    studio.export(tmp_path)
    for name in ("report.docx", "memo.html"):
        text = read(tmp_path / name)
        assert text.index(studio.answer().headline.text) < text.index(f"{finding} Worded by Test model")
        assert "is safe" not in text


def test_the_memo_sets_the_largest_flood_beside_the_design_flood(tmp_path):
    finished(FLOOD, data={"peaks.csv": peaks()}).export(tmp_path)
    assert "was 518 m³/s, in water year 2008" in read(tmp_path / "memo.md")


def test_the_questions_are_of_tools_that_exist():
    assert set(QUESTIONS) <= set(all_tools())


@pytest.mark.parametrize(
    ("words", "place", "reason"),
    [
        ("Map the inundation extent of the 100-year flood", {"at": "uk_ea/3400TH"}, "hydraulic model"),
        ("100-year flood", {"lat": 10, "lon": 20}, "not established"),
    ],
)
def test_a_study_with_no_answer_is_a_note(words, place, reason, tmp_path):
    names = {path.name for path in finished(words, **place).export(tmp_path)}
    assert not names & {"memo.html", "site_map.svg"}
    for suffix in FORMATS:
        text = read(tmp_path / f"report.{suffix}")
        assert all(part in text for part in ("Study note", reason, words, "Not established"))
        assert len(text) < 2500


def test_the_workbook_holds_numbers_charts_and_the_raw_record(flood):
    studio, folder = flood
    book, fact = openpyxl.load_workbook(folder / "workbook.xlsx"), studio.answer().headline.fact
    *answer, unit = [cell.value for cell in book["Findings"][5]][1:5]
    assert answer == pytest.approx([fact.value, fact.interval.lower, fact.interval.upper], rel=1e-12)
    assert unit == "m³/s"
    assert all(len(sheet._charts) == 1 for sheet in book if sheet.title.startswith("Figure"))
    levels = next(sheet for sheet in book if "by return period" in sheet["A1"].value)
    assert all(isinstance(cell, int | float) for row in list(levels.values)[4:] for cell in row)

    record = Pack().record(Pack().station("hubeau/F700000103"), "discharge")
    head, *rows = list(book["Record 1"].values)[3:]
    assert head[:2] == ("Date", "Daily mean flow (m³/s)")
    assert [row[0].date() for row in rows] == record.dates.tolist()
    assert [row[1] for row in rows] == record.values.tolist()


def test_dates_that_excel_lacks_stay_readable_and_us_units_are_followed(tmp_path):
    days = pd.date_range("1880-10-01", "1905-09-30")
    flows = pd.DataFrame({"date": days, "flow_m3s": np.random.default_rng(1).lognormal(2, 0.8, days.size).round(2)})
    with shown_in("us"):
        finished("20-year design flow", lat=41.4, lon=-74.7, data={"made-up.csv": flows}).export(tmp_path)
    head, *rows = list(openpyxl.load_workbook(tmp_path / "workbook.xlsx", read_only=True)["Record 1"].values)[3:]
    assert (head[1], rows[0][0], rows[-1][0]) == ("Daily mean flow (cfs)", "1880-10-01", datetime(1905, 9, 30))
    assert [row[1] for row in rows] == pytest.approx((flows["flow_m3s"] * 35.314666721).tolist())
    seen = read(tmp_path / "report.html") + "".join(file.read_text("utf-8") for file in tmp_path.glob("figures/*.svg"))
    assert re.findall(r"\d m³/s|\(m³/s\)|\d km\b", seen) == []


def test_the_notebook_reproduces_the_headline_from_the_zip_alone(flood, tmp_path, monkeypatch, request):
    studio, folder = flood
    with ZipFile(folder / "bundle.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath))
    notebook = nbformat.read(tmp_path / "study.ipynb", as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = json.dumps([cell.get("outputs") for cell in notebook.cells], ensure_ascii=False)
    assert studio.answer().headline.text in outputs
    assert outputs.count("image/svg+xml") == len(studio.answer().figures)


def test_a_users_words_stay_text_in_every_format(tmp_path):
    words = [
        "=1+1",
        "<script>alert(1)</script>",
        "<r><t>x</r>",
        "[a](b) *c* _d_ | `e` &amp; {{ 7*7 }}",
        '"}</style><i>',
    ]
    style = dict(zip(("organisation", "project", "client", "prepared_by", "reference"), words, strict=True))
    (tmp_path / "style.yaml").write_text(json.dumps(style), "utf-8")
    floods = pd.DataFrame({"year": range(1980, 2020), "peak_m3s": np.random.default_rng(2).gumbel(90, 25, 40).round(1)})
    studio = finished("50-year design flow <script>\x01", data={"=1+1<script>.csv": floods})
    for text in words:
        studio.comment(text, by=text)
        studio.resolve(studio.workspace.desk.comments[-1].id, text)
    folder = studio.export(tmp_path / "out", tmp_path / "style.yaml")[0].parent

    for suffix in FORMATS:
        assert all(read(folder / f"report.{suffix}").count(text) >= 3 for text in words)
    for name in ("report.md", "report.html", "memo.md", "memo.html"):
        assert not page(folder / name).tags & {"script", "i", "r", "code"}
    cells = [cell for sheet in openpyxl.load_workbook(folder / "workbook.xlsx") for row in sheet for cell in row]
    assert not [cell for cell in cells if cell.data_type == "f"]
    assert all(any(text in str(cell.value) for cell in cells) for text in words)
    assert "<script>" not in nbformat.read(folder / "study.ipynb", as_version=4).cells[0].source
    for svg in folder.glob("figures/*.svg"):
        assert not etree.parse(svg).xpath("//*[local-name() = 'script']")


def test_a_style_is_printed_and_kept_but_signs_nothing(tmp_path):
    Image.new("RGB", (400, 100), "teal").save(tmp_path / "logo.jpg")
    (tmp_path / "style.yaml").write_text("Organization: Example Ltd\nreference: 0042\nchecked by: B. C\nlogo: logo.jpg")
    finished(FLOOD, data={"peaks.csv": peaks()}).export(tmp_path / "out", tmp_path / "style.yaml")
    Studio.resume(tmp_path / "out").export(tmp_path / "out")
    for suffix in FORMATS:
        assert all(part in read(tmp_path / f"out/memo.{suffix}") for part in ("Example Ltd", "0042", "B. C", "DRAFT"))
    logo = docx.Document(tmp_path / "out/report.docx").inline_shapes[0]
    assert logo.width / logo.height == pytest.approx(4, rel=0.01)


@pytest.mark.parametrize(
    ("style", "fault"),
    [("colour: red", "sets 'colour'"), ("- a", "should hold"), ("a: [", "not valid"), ("logo: style.yaml", "PNG")],
)
def test_a_bad_style_is_refused_before_anything_is_written(flood, style, fault, tmp_path):
    (tmp_path / "style.yaml").write_text(style)
    with pytest.raises(InputError, match=fault):
        flood[0].export(tmp_path / "out", tmp_path / "style.yaml")
    assert not (tmp_path / "out").exists()
