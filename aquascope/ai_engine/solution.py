"""What Solve hands back: a decline, a plan, or a plan with its results."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from aquascope.ai_engine.providers import Ledger
from aquascope.ai_engine.report import declined_markdown, study_markdown
from aquascope.core.errors import InputError
from aquascope.core.grades import Grade
from aquascope.playbooks import Declined
from aquascope.study import file
from aquascope.study.inputs import Input
from aquascope.study.interpreter import Answer, interpret
from aquascope.study.plan import Study
from aquascope.study.runs import StepRun


@dataclass(frozen=True, repr=False)
class Solution:
    """`inputs` are the data that the study read. With a model, `who` says what it chose and what was refused."""

    problem: str
    study: Study | None = None
    declined: Declined | None = None
    runs: tuple[StepRun, ...] = ()
    inputs: tuple[Input, ...] = ()
    summary: str = ""
    who: str = ""
    ledger: Ledger = field(default_factory=Ledger)

    def __repr__(self) -> str:
        return f"Solution({self.answer!r}, grade={self.grade!r})"

    @cached_property
    def interpretation(self) -> Answer | None:
        """The headline, findings, limits, figures and tables, once the study has run."""
        return interpret(self.study, self.runs) if self.study and self.runs else None

    @property
    def answer(self) -> str:
        """The headline, or why there is none."""
        if self.interpretation:
            return self.interpretation.headline.text
        return self.declined.reason if self.declined else "The plan has not been run."

    @property
    def grade(self) -> Grade:
        return self.interpretation.grade if self.interpretation else "not_established"

    @property
    def study_yaml(self) -> str:
        """The study file alone. `save` also stores its data, which a table or a live record needs to replay."""
        return file.study_files(self._planned(), self.runs, self.inputs)["study.yaml"].decode()

    def save(self, path: str | Path) -> None:
        file.save(Path(path), self._planned(), self.runs, self.inputs)

    def to_markdown(self) -> str:
        if self.declined or not self.study:
            return declined_markdown(self.problem, self.declined or Declined(self.answer))
        return study_markdown(self.study, self.interpretation, self.runs, self.inputs, self.summary, self.who)

    def to_dict(self) -> dict[str, Any]:
        """Plain values in SI, without the figures and tables."""
        content: dict[str, object] = {"problem": self.problem, "answer": self.answer, "grade": self.grade}
        if self.who:
            content |= {"summary": self.summary, "who": self.who, "ledger": self.ledger}
        if self.declined:
            content |= {"declined": self.declined.reason, "needs": self.declined.needs}
        if answer := self.interpretation:
            content |= {
                "headline": answer.headline.fact,
                "findings": [sentence.text for sentence in answer.findings],
                "limits": [sentence.text for sentence in answer.limits],
                "caveats": answer.caveats,
                "assumptions": answer.assumptions,
                "steps": [{"status": run.status, "result": run.result and run.result.numbers()} for run in self.runs],
            }
        return dict(msgspec.json.decode(msgspec.json.encode(content | {"study": self.study})))

    def _planned(self) -> Study:
        if not self.study:
            raise InputError("There is no study to save: it was declined.")
        return self.study
