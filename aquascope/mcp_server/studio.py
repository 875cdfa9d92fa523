"""The Studio's tools. Each takes a workspace and gives back the next."""

import os
from typing import Annotated, Any, Literal

import msgspec

from aquascope.core.errors import InputError
from aquascope.mcp_server.offers import KEPT_WORKSPACES, Function, Gauge, Json, Session, Table
from aquascope.studio import Reply, Studio
from aquascope.studio.replies import Outcome, Quoted

Saved = Annotated[
    Json | str, msgspec.Meta(description="The `workspace` of the last result, or the folder of an exported study.")
]
Edits = Annotated[Json | None, msgspec.Meta(description='Such as {"s3.return_period": 200}.')]


def studio_start(
    problem: str,
    lat: float | None = None,
    lon: float | None = None,
    intake: Json | None = None,
    at: Gauge = None,
    playbook: str | None = None,
    tables: tuple[Table, ...] = (),
    *,
    session: Session,
) -> Json:
    """Begin a study at a place or on tables. The reply is a question, a plan to approve, or a decline."""
    data = {table.title: table.content() for table in tables}
    if len(data) < len(tables):
        raise InputError("Two of the tables have the same name. Name them.")
    studio = Studio(
        lat, lon, at=at, data=data, playbook=playbook, intake=intake, pack=session.pack, model=session.model
    )
    for table in tables:
        studio.attach(table.title, data[table.title], table.choices)
    return _turn(studio, studio.say(problem))


def studio_say(
    workspace: Saved, text: str, proposed: Json | None = None, tables: tuple[Table, ...] = (), *, session: Session
) -> Json:
    """Answer a question, change the brief, or bring tables. "just go" takes the defaults.

    `proposed` is {"brief": …, "source": …}, as the consultant's context asks.
    """
    studio = _open(workspace, session)
    for table in tables:
        studio.attach(table.title, table.content(), table.choices)
    return _turn(studio, studio.reply() if tables and not text else studio.say(text, proposed=proposed))


def studio_approve(workspace: Saved, edits: Edits = None, plan: Json | None = None, *, session: Session) -> Json:
    """Run the plan, with any edits. A `plan` of your own is validated, and gives way to the playbook's if it fails."""
    studio = _open(workspace, session)
    return _turn(studio, studio.approve(edits, plan))


def studio_follow_up(workspace: Saved, text: str, *, session: Session) -> Json:
    """After the report, ask a question of the results or ask for a change, which is run."""
    studio = _open(workspace, session)
    return _turn(studio, studio.follow_up(text))


def studio_narrate(workspace: Saved, sections: Json | list[Any], source: str = "device", *, session: Session) -> Json:
    """Offer text for the report's sections, by id. A sentence that does not bind to the results is dropped."""
    studio = _open(workspace, session)
    return _turn(studio, studio.narrate(sections, source))


def studio_context(
    workspace: Saved,
    role: Literal["consultant", "methodologist", "author"],
    text: str | None = None,
    *,
    session: Session,
) -> Json:
    """What a model needs in order to write the brief, the plan or the prose. The prompt is under `system`."""
    studio = _open(workspace, session)
    if role == "consultant":
        return studio.consultant_context(text or " ".join(studio.workspace.brief.said))
    return studio.methodologist_context() if role == "methodologist" else studio.author_context()


def studio_revise(workspace: Saved, changes: Json, by: str = "", *, session: Session) -> Json:
    """Revise a finished flood study on its stored record: return_period, last_years, exclude_years or estimator."""
    studio = _open(workspace, session)
    return _turn(studio, studio.revise(changes, by))


def studio_export(workspace: Saved, out_dir: str, style: str | None = None, *, session: Session) -> Json:
    """Write the report, memo, workbook, notebook and study file to a folder. One that holds other work is refused."""
    studio = _open(workspace, session)
    paths = [str(path.resolve()) for path in studio.export(out_dir, style)]
    return {"paths": paths} | _turn(studio, studio.reply())


def _open(saved: Json | str, session: Session) -> Studio:
    if content := saved if isinstance(saved, dict) else session.kept(saved):
        studio = Studio.from_dict(content, pack=session.pack)
    elif isinstance(saved, str) and os.path.lexists(saved):
        studio = Studio.resume(saved, pack=session.pack)
    else:
        raise InputError(
            f"That is not a workspace, a study's folder, or one of this server's last {KEPT_WORKSPACES} handles."
        )
    studio.model = session.model
    return studio


def _turn(studio: Studio, reply: Reply) -> Json:
    workspace = studio.workspace
    summary = {"stage": workspace.stage, "playbook": workspace.brief.playbook, "intake": workspace.brief.intake}
    said = {"kind": reply.kind, "text": reply.text, "payload": _in_words(reply.payload), "who": reply.who}
    return {"reply": said, "summary": summary, "workspace": studio.to_dict()}


def _in_words(payload: object) -> object:
    """Without the figures' points, and with the text alone of every sentence but the headline."""
    if isinstance(payload, Quoted):
        return {"sentences": [sentence.text for sentence in payload.sentences]}
    if not isinstance(payload, Outcome):
        return payload
    return msgspec.structs.asdict(payload) | {
        "findings": [sentence.text for sentence in payload.findings],
        "limits": [sentence.text for sentence in payload.limits],
        "figures": [figure.title for figure in payload.figures],
    }


TOOLS: tuple[Function, ...] = (
    studio_start,
    studio_say,
    studio_approve,
    studio_follow_up,
    studio_narrate,
    studio_context,
    studio_revise,
    studio_export,
)
