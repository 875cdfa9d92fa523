"""The Consultant writes the brief, and asks what the playbook's checklist leaves open, one question at a time."""

from collections.abc import Mapping

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.team import place_doubt
from aquascope.core.unit_system import shown_in
from aquascope.core.words import fold, typed
from aquascope.playbooks.intake import IntakeField
from aquascope.playbooks.reading import read
from aquascope.sources.access import open_pack
from aquascope.sources.pack import Pack
from aquascope.studio import attachments
from aquascope.studio.roles.hearing import PLAYBOOK, hear, titles
from aquascope.studio.roles.inventory import scouted
from aquascope.studio.workspace import Brief, Question, Workspace

CONTINUE_WITHOUT = "continue without"


def consult(
    workspace: Workspace, text: str, pack: Pack | None = None, proposed: Mapping[str, object] | None = None
) -> Workspace:
    """Add a message to the brief. The workspace then has a `question`, a `need` or is `declined`, or can be planned."""
    words = typed(text)
    with shown_in(workspace.units):
        if workspace.question and workspace.question.table:
            return go_through_checklist(attachments.answer(workspace, words, pack), pack)
        if workspace.need and means_continue(words):
            return continue_without(workspace, pack)
        heard = hear(workspace, words, proposed=proposed)
        if heard.refusal:
            return declined(workspace, heard.refusal)
        return with_brief(workspace, heard.brief, pack)


def with_brief(workspace: Workspace, brief: Brief, pack: Pack | None) -> Workspace:
    if brief.playbook != workspace.brief.playbook:
        workspace = replace(workspace, edits=(), added=(), narration=())
    return go_through_checklist(replace(workspace.with_plan(None), brief=brief, inventory=None), pack)


def declined(workspace: Workspace, reason: str) -> Workspace:
    return replace(workspace.with_plan(None), question=None, need=None, declined=reason)


def go_through_checklist(workspace: Workspace, pack: Pack | None) -> Workspace:
    workspace, brief = replace(workspace, question=None, need=None, declined=""), workspace.brief
    if not brief.playbook:
        why = "Each kind of problem has its own methods and checks."
        options = tuple(title for title, name in titles().items() if name in (brief.rivals or [name]))
        return replace(workspace, question=Question(PLAYBOOK, "What kind of problem is it?", why, options))
    workspace = attachments.settle(workspace, pack)
    if question := attachments.open_question(workspace):
        return replace(workspace, question=question)
    workspace, inventory = scouted(attachments.with_rates(workspace, pack), pack)
    book, recon = playbooks.load(brief.playbook), inventory.recon
    # The first words were read before the place had a name.
    named = set(fold(recon.name).split())
    brief = replace(brief, unused=tuple(quote for quote in brief.unused if not named.issuperset(fold(quote).split())))
    workspace = replace(workspace, brief=brief)
    doubt = place_doubt(brief.said[0], recon, None, pack or open_pack()) if brief.said else None
    if refusal := doubt or playbooks.decline(book, recon, brief.intake):
        return replace(declined(workspace, refusal.reason), need=refusal.needs)
    unclear = [book.field(name) for name in brief.unclear if name not in brief.intake]
    for field in (*playbooks.open_fields(book, brief.intake, recon), *unclear):
        # No default overrules a value that the user may have given.
        offered = brief.candidates if field.reads == "return_period" else ()
        doubted = bool(offered) or field in unclear
        if doubted or not brief.defaults or (field.required and not field.has_default):
            return replace(workspace, question=_question(field, offered, doubted))
    intake, assumed = playbooks.with_defaults(book, brief.intake, recon)
    taken = {name: intake[name] for name in assumed}
    return replace(workspace, brief=replace(brief, intake=brief.intake | taken, assumed=brief.assumed | assumed))


def means_continue(words: str) -> bool:
    return fold(words).startswith((CONTINUE_WITHOUT, "go on without", "carry on without")) or read(words).go_on


def continue_without(workspace: Workspace, pack: Pack | None) -> Workspace:
    """Go on at the lower grade that the request named. If it named none, the study is declined."""
    need, brief = workspace.need, workspace.brief
    if need is None or need.without is None:
        return replace(workspace, need=None)
    overruled = {name: value for name, value in brief.intake.items() if name in need.without}
    going_on = replace(brief, intake=brief.intake | need.without, went_without=need, overruled=overruled)
    return with_brief(workspace, going_on, pack)


def as_first_asked(brief: Brief) -> Brief:
    """The brief before it went on without some data, to be tried again when a table arrives."""
    set_by = brief.went_without.without or {} if brief.went_without else {}
    intake = {name: value for name, value in brief.intake.items() if name not in set_by}
    return replace(brief, intake=intake | brief.overruled, went_without=None, overruled={}) if set_by else brief


def _question(field: IntakeField, offered: tuple[float, ...], doubted: bool) -> Question:
    values = (*offered, *(field.options or ((True, False) if field.type == "bool" else ())))
    options = (*map(field.in_words, values), *filter(None, [field.unset]))
    why = "Your words hold a number that may be the answer, so none is assumed. " * doubted + field.why
    return Question(field.name, field.ask or f"What is the {field.label}?", why.strip(), tuple(dict.fromkeys(options)))
