"""Solve's tools."""

from aquascope import playbooks
from aquascope.ai_engine import team
from aquascope.core.records import Upload
from aquascope.mcp_server.offers import Function, Gauge, Json, Session, Table
from aquascope.playbooks import Playbook
from aquascope.playbooks.describe import describe
from aquascope.study import yaml_text
from aquascope.study.plan import Study


def list_playbooks(*, session: Session) -> Json:
    """The kinds of study that can be planned, each with its branches."""
    books = map(playbooks.load, playbooks.names())
    return {"playbooks": [{"id": b.id, "title": b.title, "branches": [each.id for each in b.branches]} for b in books]}


def describe_playbook(id: str, *, session: Session) -> Json:
    """A playbook's intake fields, branches, gates, declines and caveats."""
    return {"id": id, "description": describe(playbooks.load(id))}


def solve_plan(
    problem: str,
    lat: float | None = None,
    lon: float | None = None,
    playbook: str | None = None,
    intake: Json | None = None,
    at: Gauge = None,
    tables: tuple[Table, ...] = (),
    *,
    session: Session,
) -> Json:
    """Plan a problem at a place and run nothing. Review `study`, edit it if need be, and give it to solve_run."""
    book = team.choose(problem, playbook)
    data = _uploads(tables, book if isinstance(book, Playbook) else None)
    return team.solve(
        problem, lat, lon, at=at, playbook=playbook, intake=intake, data=data, execute=False, pack=session.pack
    ).to_dict()


def solve_run(study: Json, tables: tuple[Table, ...] = (), *, session: Session) -> Json:
    """Run a study from solve_plan, with the same tables. Gives the graded answer, each gate and the report."""
    plan = yaml_text.convert(study, Study, "The study")
    book = playbooks.load(plan.playbook) if plan.playbook in playbooks.names() else None
    solution = team.run_reviewed(plan, data=_uploads(tables, book), pack=session.pack)
    steps = [run.status for run in solution.runs]
    return solution.to_dict() | {"steps": steps, "report": solution.to_markdown()}


def _uploads(tables: tuple[Table, ...], playbook: Playbook | None) -> list[Upload]:
    return [table.upload(team.expected_variable(playbook) if playbook else None) for table in tables]


TOOLS: tuple[Function, ...] = (list_playbooks, describe_playbook, solve_plan, solve_run)
