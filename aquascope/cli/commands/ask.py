"""The command that answers a question."""

from typing import Annotated

import typer

from aquascope.cli.model_flags import ModelFlags, with_model_flags
from aquascope.cli.units import Units

app = typer.Typer()


@app.command()
@with_model_flags
def ask(
    models: ModelFlags,
    question: Annotated[str, typer.Argument(help='Such as "What is the 100-year flood?"')],
    at: Annotated[str | None, typer.Option(metavar="ID", help="The gauge that it is about, or LAT,LON.")] = None,
    after: Annotated[str | None, typer.Option(metavar="QUESTION", help="The question that this one follows.")] = None,
    sources: Annotated[bool, typer.Option("--sources", help="Show each fact's method, data and grade.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer and its facts as JSON.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")] = False,
    _units: Units = None,
) -> None:
    """Answer a question about a gauge or a place."""
    from aquascope.cli.asking import answer_question

    answer_question(question, at, after, models, sources=sources, as_json=as_json, offline=offline)
