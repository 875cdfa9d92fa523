"""What a user's words do to a study, wherever it stands. Words that lead nowhere leave a plan and its results whole."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.core.errors import InputError
from aquascope.core.words import fold
from aquascope.locks.picks import ModelReply
from aquascope.playbooks.reading import read
from aquascope.sources.pack import Pack
from aquascope.studio import additions, attachments, edits, questions, roles
from aquascope.studio.replies import Reply, reply_for
from aquascope.studio.roles import consultant
from aquascope.studio.roles.hearing import PURPOSE, Heard, hear
from aquascope.studio.workspace import Workspace

_ADDING = re.compile(r"\b(add|also|include|compare|cross ?check|too|as well)\b")


class Turn(NamedTuple):
    """With no `reply`, the workspace speaks for itself."""

    workspace: Workspace
    reply: Reply | None = None
    heard: Heard | None = None


def respond(
    workspace: Workspace, words: str, pack: Pack, model_reply: ModelReply | None, proposed: Mapping[str, object] | None
) -> Turn:
    if workspace.question and workspace.question.table:
        return with_tables(workspace, attachments.answer(workspace, words, pack), pack)
    if workspace.need and consultant.means_continue(words):
        return Turn(roles.plan(consultant.continue_without(workspace, pack), pack))
    if workspace.study is None:
        heard = hear(workspace, words, model_reply, proposed)
        if heard.refusal:
            # A stray remark does not end a brief that is under way.
            kept = workspace if workspace.question or workspace.need else consultant.declined(workspace, heard.refusal)
            return Turn(kept, Reply("declined", heard.refusal))
        return Turn(edits.replanned(workspace, heard.brief, pack), None, heard)
    if edits.is_edit(words):
        return Turn(edits.edited(workspace, words, pack))
    if workspace.runs and questions.is_question(words):
        if reply := questions.answered(workspace, words):
            return Turn(workspace, reply)
        return (
            _added(workspace, workspace, words, pack)
            if additions.asked_for(words)
            else Turn(workspace, questions.cannot())
        )
    return _changed(workspace, words, pack, model_reply, proposed)


def with_tables(before: Workspace, after: Workspace, pack: Pack) -> Turn:
    """Plan again on the tables that `after` holds. A table that would end a study is not taken into it."""
    if not after.brief.playbook:
        return Turn(after)
    if after.study:
        return Turn(replace(after, question=attachments.open_question(after)))
    changed = roles.plan(consultant.with_brief(after, consultant.as_first_asked(after.brief), pack), pack)
    if changed.need and after.brief.went_without:
        changed = roles.plan(consultant.with_brief(after, after.brief, pack), pack)
    if before.study and not changed.study and (before.runs or not changed.question):
        why = changed.question.text if changed.question else changed.declined
        kept = replace(before, unread=(), question=None)
        return Turn(kept, Reply("declined", f"{why} The table is left out, and the study stands as it was."))
    return Turn(changed)


def _changed(
    workspace: Workspace, words: str, pack: Pack, model_reply: ModelReply | None, proposed: Mapping[str, object] | None
) -> Turn:
    brief, finished = workspace.brief, bool(workspace.runs)
    adding = bool(additions.asked_for(words)) and (finished or bool(_ADDING.search(fold(words))))
    heard = hear(workspace, words, model_reply, proposed, keep=adding)
    if adding:
        # "Trend" and "drought" name steps here, and neither another purpose nor a stray word.
        purpose = {PURPOSE: brief.intake[PURPOSE]} if PURPOSE in brief.intake else {}
        stated = {name: value for name, value in heard.brief.intake.items() if name != PURPOSE} | purpose
        heard = Heard(replace(heard.brief, intake=stated, unused=brief.unused, assumed=heard.brief.assumed))
    if heard.refusal:
        return Turn(workspace, Reply("declined", heard.refusal))
    if finished and heard.brief.playbook != brief.playbook:
        title = playbooks.load(heard.brief.playbook or "").title
        return Turn(
            workspace, questions.cannot(f"That is another kind of study (“{title}”), so start a new one for it.")
        )
    changed = workspace
    if (heard.brief.playbook, heard.brief.intake, heard.brief.unclear) != (brief.playbook, brief.intake, brief.unclear):
        changed = edits.replanned(workspace, replace(heard.brief, defaults=heard.brief.defaults or finished), pack)
        if changed.declined and (finished or not changed.need):
            return Turn(workspace, Reply("declined", changed.declined))
        if changed.question and finished:
            return Turn(
                workspace, Reply("answer", f"The study stands as it was. {changed.question.text} Give one value.")
            )
    if adding and changed.study:
        return _added(workspace, changed, words, pack)
    if changed is not workspace:
        return Turn(changed, None, heard)
    if finished:
        return Turn(workspace, questions.answered(workspace, words) or questions.cannot())
    if read(words).go_on:
        return Turn(workspace, reply_for(workspace))
    return Turn(
        workspace, Reply("answer", "Those words change nothing that this study can set, so it stands as it was.")
    )


def _added(before: Workspace, changed: Workspace, words: str, pack: Pack) -> Turn:
    try:
        changed = additions.with_additions(changed, words, pack)
    except InputError as error:
        return Turn(before, Reply("declined", str(error)))
    if changed is not before:
        return Turn(changed)
    return Turn(
        before, questions.from_steps(before, words) if before.runs else Reply("answer", "The plan already has that.")
    )
