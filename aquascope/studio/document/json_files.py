"""report.json and findings.json, in SI units."""

import msgspec

from aquascope.studio.workspace import Workspace


def report_json(workspace: Workspace) -> bytes:
    """The answer and the study behind it, without the figures."""
    content: dict[str, object] = {"study_id": workspace.id, "site": workspace.site}
    if not workspace.runs:
        return _formatted(content | {"declined": workspace.declined, "grade": "not_established"})
    answer = workspace.answer
    content |= {
        "revision": workspace.desk.revision,
        "status": workspace.desk.status,
        "answer": answer.headline.text,
        "grade": answer.grade,
        "headline": answer.headline.fact,
        "findings": [sentence.fact for sentence in answer.findings],
        "limits": [sentence.text for sentence in answer.limits],
        "caveats": answer.caveats,
        "assumptions": answer.assumptions,
        "sensitivity": workspace.sensitivity,
        **(msgspec.structs.asdict(workspace.report) if workspace.report else {}),
        "critique": workspace.critique,
        "study": workspace.study,
        "steps": [
            {"status": run.status, "result": run.result and msgspec.structs.replace(run.result, figures=(), tables=())}
            for run in workspace.runs
        ],
    }
    return _formatted(content)


def findings_json(workspace: Workspace) -> bytes:
    return _formatted({"study_id": workspace.id, "decision": workspace.decision, "findings": workspace.findings})


def _formatted(content: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(content))
