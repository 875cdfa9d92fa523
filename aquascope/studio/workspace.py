"""Everything that a study knows. It is one plain value, so any worker can carry the study on."""

from msgspec import field

from aquascope.core.value import Value
from aquascope.studio.control import Control
from aquascope.studio.products import Alternative, Critique, Decision, Finding, Inventory, Report
from aquascope.study.plan import Intake, Study
from aquascope.study.plan import Site as Site
from aquascope.study.runner import StepRun


class Brief(Value, frozen=True):
    """`assumed` explains each intake value that the user did not state, and `unused` quotes words that set nothing.

    `candidates` are numbers in the words that may be the return period.
    """

    said: tuple[str, ...] = ()
    playbook: str | None = None
    intake: Intake = field(default_factory=dict)
    candidates: tuple[float, ...] = ()
    assumed: dict[str, str] = field(default_factory=dict)
    unused: tuple[str, ...] = ()

    @property
    def assumptions(self) -> tuple[str, ...]:
        return (
            *self.assumed.values(),
            *(f"The study makes no use of “{quote}”." for quote in self.unused),
        )


class Workspace(Value, frozen=True):
    site: Site
    brief: Brief = Brief()
    study: Study | None = None
    runs: tuple[StepRun, ...] = ()
    id: str = ""
    declined: str = ""
    inventory: Inventory | None = None
    findings: tuple[Finding, ...] = ()
    decision: Decision | None = None
    sensitivity: tuple[Alternative, ...] = ()
    report: Report | None = None
    critique: Critique | None = None
    desk: Control = Control()
