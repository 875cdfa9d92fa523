"""Ask in the terminal."""

from datetime import date

import msgspec
import typer

from aquascope.ai_engine.ask.role import Answer, offer, settle
from aquascope.cli.model_flags import ModelFlags
from aquascope.cli.screen import say
from aquascope.core.grades import grade_name
from aquascope.core.sentences import Sentence
from aquascope.sources.access import open_pack


def answer_question(
    question: str, at: str | None, after: str | None, models: ModelFlags, *, sources: bool, as_json: bool, offline: bool
) -> None:
    pack, today, model = open_pack(offline), date.today(), models.connect(offline)
    earlier = offer(after, at, None, pack, today).heard.reading if after else None
    offered = offer(question, at, earlier, pack, today)
    answer = settle(offered, model.answer(offered.menu.prompt()) if model and offered.menu else None, pack)
    if as_json:
        typer.echo(msgspec.json.format(msgspec.json.encode(answer)).decode())
    else:
        _show(answer, sources)
    if model and offered.menu:
        say(model.ledger.line(), dim=True, err=True)


def _show(answer: Answer, sources: bool) -> None:
    if answer.line:
        say(answer.line)
    for sentence in answer.sentences:
        say(sentence.text, bold=True)
        _source(sentence, sources)
    for title, sentences in (("Limits", answer.limits), ("Also", answer.details)):
        if sentences:
            say("")
            say(title)
        for sentence in sentences:
            say(f"• {sentence.text}")
            _source(sentence, sources)
    for suggestion in answer.suggestions:
        say(f"Try: {suggestion.words}")
    if answer.study:
        place = answer.study.gauge or f"{answer.study.lat:.4f},{answer.study.lon:.4f}"
        say(f'Try: aquascope studio "YOUR PROBLEM" --at {place}')
    say("")
    say(answer.who, dim=True)


def _source(sentence: Sentence, wanted: bool) -> None:
    basis = sentence.fact.basis
    if wanted:
        parts = (basis.method, str(basis.period or ""), basis.source, grade_name(basis.grade))
        say(f"  {' · '.join(filter(None, parts))}", dim=True)
    elif sentence.figure and basis.grade != "established":
        say(f"  Grade: {grade_name(basis.grade)}", dim=True)
