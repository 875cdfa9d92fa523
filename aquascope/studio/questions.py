"""A question about a finished study, answered from its workspace. Every sentence is one that code wrote."""

import re
from collections.abc import Callable, Iterable

from aquascope.core.grades import grade_name
from aquascope.core.sentences import Sentence, say
from aquascope.core.words import fold, listed
from aquascope.locks.quantities import mentions
from aquascope.studio.additions import ADDITIONS
from aquascope.studio.alternatives import refitter
from aquascope.studio.data import stored_pack
from aquascope.studio.replies import Quoted, Reply
from aquascope.studio.roles.interpreter import shift_in_words
from aquascope.studio.workspace import Workspace

Said = Iterable[Sentence | str]

MOST_SENTENCES = 3

_QUESTION = re.compile(
    r"(?:(?:and|so|but|ok|okay|please) )*(?!(?:what|how) about|what if)"
    r"(?:what|whats|why|how|which|when|where|who|is|are|was|were|does|do (?:we|you|i|the)|did|has|have|should|explain"
    r"|tell me|any|can (?:we|i) (?:trust|rely))\b"
)
_IDLE = """
    a about an and any are at be been big by can did do does explain for from give has have here how i in is it its
    large me much of on our please record river s show site so tell that the there this to us value was we were what
    whats when where which who why with you
"""
_SAME = {
    "bfi": "baseflow",
    "fdc": "days",
    "duration": "days",
    "biggest": "largest",
    "highest": "largest",
    "average": "mean",
    "changing": "trend",
    "increasing": "trend",
    "decreasing": "trend",
    "worse": "trend",
    "kendall": "trend",
    "mann": "trend",
    "getting": "trend",
    "discharge": "flow",
    "dams": "dam",
}


def is_question(words: str) -> bool:
    return bool(_QUESTION.match(fold(words)))


def answered(workspace: Workspace, words: str) -> Reply | None:
    """`None` if the workspace holds nothing that answers it."""
    text = fold(words)
    topic = next((find for pattern, find in _TOPICS.items() if re.search(rf"\b({pattern})\b", text)), None)
    said = list(topic(workspace) if topic else _other_floods(workspace, words) or _matching(workspace, text))
    return _reply(said) if said else None


def from_steps(workspace: Workspace, words: str) -> Reply:
    """For words that ask for a step that has already run."""
    return _reply(["The study already has that.", *_matching(workspace, fold(words), share=0)])


def cannot(about: str = "") -> Reply:
    can = listed([addition.name for addition in ADDITIONS], "or")
    return Reply(
        "answer",
        f"{about or 'The study holds no answer to that, and no rule can add it without a model.'} It stands as it was. "
        f"You can change a setting, such as the return period, add {can}, or ask how sure the answer is, what it "
        "assumes, what data it rests on or what would change it.",
    )


def _reply(said: list[Sentence | str]) -> Reply:
    texts = dict.fromkeys(each if isinstance(each, str) else each.text for each in said)
    return Reply("answer", " ".join(texts), Quoted(tuple(each for each in said if isinstance(each, Sentence))))


def _other_floods(workspace: Workspace, words: str) -> list[Sentence]:
    """A flood of another rarity is read from the same fit, so asking for it makes no revision."""
    periods = [number.value for number in mentions(words) if number.kind == "period" and number.value > 1]
    fit = refitter(workspace.answering_run, stored_pack(workspace)) if periods else None
    return [say(fit.level(return_period=period)) for period in periods[:MOST_SENTENCES]] if fit else []


def _stems(text: str) -> set[str]:
    return {_SAME.get(word, word).removesuffix("s")[:5] for word in text.split() if word not in _IDLE.split()}


def _matching(workspace: Workspace, text: str, share: float = 0.5) -> list[Sentence]:
    """The sentences that hold most of the question's words, if that is more than `share` of them."""
    answer = workspace.answer
    sought = _stems(text) - _stems(fold(workspace.planned.place))
    scores = [
        (len(sought & _stems(fold(f"{sentence.text} {sentence.label}"))), sentence)
        for sentence in (answer.headline, *answer.findings, *answer.limits)
    ]
    best = max(score for score, _ in scores)
    found = [sentence for score, sentence in scores if score == best > share * len(sought)]
    return ([sentence for sentence in found if not sentence.fact.is_limit] or found)[:MOST_SENTENCES]


def _certainty(workspace: Workspace) -> Said:
    answer = workspace.answer
    yield from (answer.headline, f"It is graded {grade_name(answer.grade).lower()}. {answer.grade_meaning}")
    if fitted := [other for other in workspace.sensitivity if other.level]:
        widest = max(fitted, key=lambda other: abs(other.change or 0))
        yield f"Of the alternatives tried, this moves it most. {shift_in_words(widest)}"
    yield from answer.limits


def _safety(workspace: Workspace) -> Said:
    return ("The study does not judge whether anything is safe. This is what it gives.", *_certainty(workspace))


def _assumptions(workspace: Workspace) -> Said:
    conditions = workspace.decision.conditions if workspace.decision else ()
    return (*conditions, *workspace.brief.assumptions) or ["The study gives no answer, so it assumes nothing."]


def _checks(workspace: Workspace) -> Said:
    for run in workspace.runs:
        yield f"{run.status}."
        yield from (f"{row.name}: {row.measured}, where it requires {row.required}." for row in run.status.gates)


def _data(workspace: Workspace) -> Said:
    answer = workspace.answer
    bases = [sentence.fact.basis for sentence in (answer.headline, *answer.findings)]
    yield from _section(workspace, "data")
    if bases[0].period:
        yield f"The answer rests on {bases[0].period}."
    yield from (f"Source: {basis.source}." for basis in bases if basis.source)


def _method(workspace: Workspace) -> Said:
    method = workspace.answer.headline.fact.basis.method
    return (*[f"The method is: {method}."] * bool(method), *_section(workspace, "method"))


def _changes(workspace: Workspace) -> Said:
    would_change = workspace.decision.would_change if workspace.decision else ()
    return (*map(shift_in_words, workspace.sensitivity), *would_change)


def _wanted(workspace: Workspace) -> Said:
    return (workspace.decision and workspace.decision.would_ask) or ["The study asks for no more data."]


def _limits(workspace: Workspace) -> Said:
    return (*workspace.answer.limits, *workspace.answer.caveats) or ["The study lists no limits."]


def _section(workspace: Workspace, name: str) -> list[str]:
    section = workspace.report and workspace.report.section(name)
    return [section.text] if section else []


_TOPICS: dict[str, Callable[[Workspace], Said]] = {
    r"safe|safety|adequate|big enough": _safety,
    r"sure|(un)?certain\w*|confiden\w+|trust|rely|accurate|robust|grade\w*|indicative|interval|error": _certainty,
    r"sensitiv\w+|(would|could|might) change|(leave|left) out|last \d+ years": _changes,
    r"assum\w+|conditions?": _assumptions,
    r"limits?|limitations?|caveats?|not establish\w*|weakness\w*": _limits,
    r"gates?|checks?|fail\w*|pass\w*": _checks,
    r"(more|other|extra|further) data|improve|firmer|missing": _wanted,
    r"data|sources?|(which|what) (record|gauge|station)|how (long|many years)": _data,
    r"recommend\w*|advi[cs]e|next|should (we|i)": lambda workspace: _section(workspace, "recommendations"),
    r"method\w*|which distribution|why (gev|lp3|bulletin)": _method,
    r"how (did|was|is) \w+( \w+)? (calculat|comput|estimat|work|get)\w*": _method,
    r"summar\w+|the answer|the result|conclusion": lambda workspace: _section(workspace, "summary"),
}
