"""The commands that measure an agent."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from aquascope.cli.model_flags import ModelFlags, with_model_flags

app = typer.Typer()
gym = typer.Typer(no_args_is_help=True, help="Score an agent on problems at real sites.")
app.add_typer(gym, name="gym")

Out = Annotated[Path | None, typer.Option(help="Write JSON to this new file.")]


@gym.command()
def tasks(out: Out = None) -> None:
    """List the tasks, or write them with their keys."""
    from aquascope.cli.scores import list_tasks

    list_tasks(out)


@gym.command()
def bench(
    agent: Annotated[str, typer.Option(help="solve, studio, refuse, or your own as MODULE:FUNCTION.")] = "solve",
    tasks: Annotated[Path | None, typer.Option(help="A file from `gym tasks --out`, which you may edit.")] = None,
    out: Out = None,
) -> None:
    """Run an agent on every task, and score its plans, numbers and declines."""
    from aquascope.cli.scores import run_bench

    # An agent in the working folder is found, as it would be by `python -m`.
    sys.path.append(str(Path.cwd()))
    run_bench(agent, tasks, out)


@gym.command()
def leaderboard(results: Annotated[list[Path], typer.Argument(help="Files from `gym bench --out`.")]) -> None:
    """Rank the agents."""
    from aquascope.cli.scores import rank

    rank(results)


@gym.command()
@with_model_flags
def roles(
    models: ModelFlags,
    names: Annotated[list[str] | None, typer.Argument(metavar="[ROLE]...", help="Default: every role.")] = None,
    misses: Annotated[bool, typer.Option("--misses", help="List the tuning requests that were off the point.")] = False,
    out: Out = None,
) -> None:
    """Score the roles that read a user's words, on model-labelled requests."""
    from aquascope.cli.scores import run_roles

    run_roles(names or [], misses, out, models)
