"""The Analysts run the plan through its gates, and then try the design flood under other assumptions."""

from collections.abc import Callable

from msgspec.structs import replace

from aquascope.core.unit_system import shown_in
from aquascope.sources.pack import Pack
from aquascope.studio.alternatives import alternatives
from aquascope.studio.data import recorder
from aquascope.studio.workspace import Workspace
from aquascope.study.runner import run_study
from aquascope.study.runs import StepStatus

OnEvent = Callable[[StepStatus], object]


def run(workspace: Workspace, pack: Pack | None = None, on_event: OnEvent = lambda status: None) -> Workspace:
    """A step whose tool and arguments have not changed keeps its result."""
    study, reads = workspace.planned, recorder(workspace, pack)
    workspace = workspace.with_plan(study)
    with shown_in(workspace.units):
        workspace = replace(workspace, runs=run_study(study, reads.pack, on_event, workspace.earlier), earlier=())
        return replace(workspace, sensitivity=alternatives(workspace.answering_run, reads.pack), data=reads.inputs())
