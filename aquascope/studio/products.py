"""What the roles make of a study. All of it can be made again from the plan and the stored data."""

from msgspec import field

from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.grades import Grade
from aquascope.core.sentences import Sentence
from aquascope.explore.site import SiteAssessment
from aquascope.studio.keyed import Keyed

TEMPLATE = "template"


class TableNote(Keyed, frozen=True):
    """A user's table: what it `holds`, how it was `understood`, and what the checks found (`qa`)."""

    name: str
    holds: tuple[str, ...]
    understood: tuple[str, ...]
    qa: tuple[str, ...]


class Inventory(Keyed, frozen=True):
    recon: SiteAssessment
    tables: tuple[TableNote, ...] = ()


class Finding(Keyed, frozen=True):
    """`basis` is the path of its fact among the results, such as `s3.facts.0`."""

    sentence: Sentence
    step: str
    basis: str


class Decision(Keyed, frozen=True):
    """The answer with its band and grade, what it holds if, what would change it, and the data worth getting."""

    answer: Sentence
    grade: Grade
    grade_meaning: str
    purpose: str
    conditions: tuple[str, ...]
    would_change: tuple[str, ...]
    would_ask: tuple[str, ...]


class Alternative(Keyed, frozen=True):
    """The design flood under another assumption. `change` is a share of the answer; `reason` says why there is none."""

    label: str
    level: ReturnLevel | None
    change: float | None
    reason: str = ""


class Section(Keyed, frozen=True):
    id: str
    title: str
    text: str
    written_by: str = TEMPLATE


class DroppedSentence(Keyed, frozen=True):
    section: str
    sentence: str
    reason: str


class Report(Keyed, frozen=True):
    """The Author's prose. `footer` says who wrote the plan and each section, and how many sentences were dropped."""

    sections: tuple[Section, ...]
    footer: str
    written_by: dict[str, str] = field(default_factory=dict)
    dropped: tuple[DroppedSentence, ...] = ()

    def section(self, name: str) -> Section | None:
        return next((section for section in self.sections if section.id == name), None)


class Check(Keyed, frozen=True):
    name: str
    passed: bool
    detail: str


class Critique(Keyed, frozen=True):
    checks: tuple[Check, ...]
    not_established: tuple[str, ...]

    @property
    def warning(self) -> str:
        """The line that a report opens with, if it has failed a check."""
        failed = [check.name.lower() for check in self.checks if not check.passed]
        return f"This report failed these checks: {'; '.join(failed)}." if failed else ""
