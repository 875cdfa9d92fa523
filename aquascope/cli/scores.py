"""The gym in the terminal."""

from pathlib import Path

import msgspec
import typer

from aquascope.cli.model_flags import ModelFlags
from aquascope.core.errors import InputError
from aquascope.core.figures import Table
from aquascope.gym.agents import find_agent
from aquascope.gym.bench import Results, bench, leaderboard
from aquascope.gym.roles import bench as roles
from aquascope.gym.tasks import load_tasks, read_json
from aquascope.sources.access import open_pack


def list_tasks(out: Path | None) -> None:
    tasks = load_tasks()
    _show(Table("", ("Task", "Gauge", "Problem"), tuple((task.id, task.gauge, task.problem) for task in tasks)))
    _write(out, tasks)


def run_bench(agent: str, tasks: Path | None, out: Path | None) -> None:
    _require_new(out)
    results = bench(agent, find_agent(agent), load_tasks(tasks))
    for score in results.scores:
        typer.echo(f"✗ {score.task}: {'; '.join(score.faults)}" if score.faults else f"✓ {score.task}")
    typer.echo()
    _show(leaderboard([results]))
    _write(out, results)


def run_roles(names: list[str], misses: bool, out: Path | None, models: ModelFlags) -> None:
    _require_new(out)
    model = models.connect()
    scores = list(roles.bench(names, open_pack(offline=True), model.answer if model else None))
    for score in scores:
        if misses and not score.on_point and score.request.set == "tuning" and score.chooser != "fixed order":
            typer.echo(f"✗ {score.chooser}: “{score.request.words}” gave [{score.reading}], not [{score.request.want}]")
    tallies = roles.tallies(scores)
    _show(roles.tally_table(tallies))
    if model:
        typer.echo(model.ledger.line())
    _write(out, tallies)


def rank(paths: list[Path]) -> None:
    _show(leaderboard([read_json(path, Results, "the results of a bench") for path in paths]))


def _show(table: Table) -> None:
    rows = (table.columns, *table.rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        typer.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _require_new(out: Path | None) -> None:
    if out and out.exists():
        raise InputError(f"{out} already exists. Choose another name.")


def _write(path: Path | None, content: object) -> None:
    if path is None:
        return
    try:
        with path.open("xb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(content)))
    except OSError as error:
        raise InputError(f"Could not write {path}: {error.strerror}.") from error
