"""The commands that plan, run and replay a study."""

from pathlib import Path
from typing import Annotated

import typer

from aquascope.cli.model_flags import ModelFlags, with_model_flags
from aquascope.cli.reader_flags import Flags, with_reader_flags
from aquascope.cli.units import Units

app = typer.Typer()
playbooks = typer.Typer(rich_markup_mode=None)
app.add_typer(playbooks, name="playbooks")

Out = Annotated[Path | None, typer.Option("--out", metavar="FILE", help="Write the report here, as Markdown.")]
Saved = Annotated[
    Path | None, typer.Option("--study", metavar="FILE", help="Write the study here, with its data beside it.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the answer as JSON, in SI units.")]
Quiet = Annotated[bool, typer.Option("--quiet", help="Leave out the timeline.")]
Offline = Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")]
Book = Annotated[str, typer.Argument(metavar="PLAYBOOK", help="A playbook's id, or the path of your own .yaml file.")]


@app.command()
@with_model_flags
@with_reader_flags
def solve(
    problem: Annotated[str, typer.Argument(help="What you need to know, in plain words.")],
    reader: Flags,
    models: ModelFlags,
    at: Annotated[str | None, typer.Option(metavar="GAUGE", help="A gauge's id or name.")] = None,
    lat: Annotated[float | None, typer.Option(help="Latitude, with --lon, in place of --at.")] = None,
    lon: Annotated[float | None, typer.Option(help="Longitude.")] = None,
    data: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A table of your own. Repeat for more.")
    ] = None,
    playbook: Annotated[str | None, typer.Option(metavar="ID|FILE", help="Default: read from the problem.")] = None,
    intake: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as return_period=200.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31, help="Of the simulations behind the intervals.")] = 1,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Run the plan without asking.")] = False,
    out: Out = None,
    study: Saved = None,
    json: Json = False,
    quiet: Quiet = False,
    offline: Offline = False,
    _units: Units = None,
) -> None:
    """Plan a study of a problem at a place, show the plan, then run and grade it."""
    from aquascope.cli.solving import Place, Solving

    solving = Solving(out, study, json=json, quiet=quiet, offline=offline, model=models.connect(offline))
    ran = solving.solve(problem, Place(lat, lon, at, data or [], reader), playbook, intake or [], seed, yes=yes)
    raise typer.Exit(0 if ran else 1)


@app.command()
def run(
    file: Annotated[Path, typer.Argument(metavar="STUDY", help="A study file, such as study.yaml.")],
    refresh: Annotated[bool, typer.Option("--refresh", help="Fetch the data again, and say what changed.")] = False,
    out: Out = None,
    study: Saved = None,
    json: Json = False,
    quiet: Quiet = False,
    offline: Offline = False,
    _units: Units = None,
) -> None:
    """Run a saved study again, on the data stored beside it."""
    from aquascope.cli.solving import Solving

    same = Solving(out, study, json=json, quiet=quiet, offline=offline).run(file, refresh=refresh)
    raise typer.Exit(0 if same or refresh else 1)


@playbooks.callback(invoke_without_command=True)
def list_playbooks(context: typer.Context) -> None:
    """List the playbooks and their branches, or show or check one."""
    if context.invoked_subcommand is None:
        from aquascope.playbooks import load, names

        for book in map(load, names()):
            typer.echo(f"{book.id:<24}{book.title}\n{'':<24}{', '.join(branch.id for branch in book.branches)}")


@playbooks.command()
def show(playbook: Book) -> None:
    """Show a playbook's intake, branches, gates, declines and caveats."""
    from aquascope.cli.screen import say
    from aquascope.playbooks import load, require_valid
    from aquascope.playbooks.describe import describe

    for line in describe(require_valid(load(playbook))).split("\n"):
        say(line)


@playbooks.command()
def validate(playbook: Book) -> None:
    """List every mistake in a playbook."""
    from aquascope import playbooks as books
    from aquascope.cli.screen import say

    mistakes = books.validate(books.load(playbook))
    for line in mistakes or [f"{playbook} has no mistakes."]:
        say(line)
    raise typer.Exit(2 if mistakes else 0)
