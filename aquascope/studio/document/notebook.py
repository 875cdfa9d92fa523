"""The notebook: it runs study.yaml again on the stored data, and stops if the answer is not the report's."""

import msgspec

from aquascope.core.markdown import markdown_text
from aquascope.core.unit_system import unit_system
from aquascope.studio.document.model import Document

_RUN = """\
import os
from pathlib import Path

import pandas as pd
from IPython.display import SVG, display

from aquascope.core.records import Record
from aquascope.sources.access import open_pack
from aquascope.studio.document.evidence import evidence
from aquascope.studio.document.painter import paint
from aquascope.studio.document.svg import as_svg
from aquascope.study.file import load
from aquascope.study.interpreter import interpret
from aquascope.study.replay import replay

os.environ["AQUASCOPE_UNITS"] = {units!r}
saved, inputs = load(Path("study.yaml"))
again = replay(saved, inputs, open_pack(offline=True), on_event=print)
answer = interpret(saved.study, again.runs)"""

_ANSWER = """\
reported = {headline!r}

print(answer.headline.text)
print(f"Grade: {{answer.grade}}. {{answer.grade_meaning}}")
assert answer.headline.text == reported, "The answer differs from the report's."
assert not again.changes, again.changes"""

_FINDINGS = """\
for sentence in (*answer.findings, *answer.limits):
    print("-", sentence.text)"""

_EXHIBITS = """\
for figure in answer.figures:
    display(SVG(as_svg(paint(figure))))
    print(figure.caption)
for table in answer.tables:
    print(table.title)
    display(pd.DataFrame(table.rows, columns=table.columns))"""

_RECORDS = """\
records = {}
for held in evidence(inputs, again.runs).held:
    raw = held.content
    if isinstance(raw, Record):
        frame = pd.DataFrame({f"{held.what} ({raw.unit})": raw.values}, index=pd.DatetimeIndex(raw.dates, name="date"))
        frame["codes"] = raw.flags or ""
    else:
        frame = pd.DataFrame((each.day, each.parameter, each.bound, each.value, each.unit) for each in raw)
        frame.columns = ["date", "parameter", "qualifier", "value", "unit"]
    records[held.sheet] = frame
    print(f"{held.sheet}: {held.subject}. Source: {held.credit}")
    display(frame)"""


def notebook(report: Document, headline: str) -> bytes:
    title, subtitle, running = map(markdown_text, (report.title, report.subtitle, report.running))
    cells = [
        (
            "markdown",
            f"# {title}\n\n{subtitle}.\n\n{running}\n\nThis notebook computes the study again from `study.yaml` and "
            "`study.data.json`, which must be in its folder. It needs AquaScope, and no network.",
        ),
        ("code", _RUN.format(units=unit_system())),
        ("markdown", "## The answer"),
        ("code", _ANSWER.format(headline=headline)),
        ("markdown", "## Findings and limits"),
        ("code", _FINDINGS),
        ("markdown", "## Figures and tables"),
        ("code", _EXHIBITS),
        ("markdown", "## The raw records\n\nIn SI units, named as their sheets are in the workbook."),
        ("code", _RECORDS),
    ]
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    content = {
        "cells": [
            {
                "cell_type": kind,
                "id": f"cell-{place}",
                "metadata": {},
                "source": source,
                **(unrun if kind == "code" else {}),
            }
            for place, (kind, source) in enumerate(cells, 1)
        ],
        "metadata": {
            "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
            "language_info": {"name": "python"},
        },
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return msgspec.json.format(msgspec.json.encode(content), indent=1)
