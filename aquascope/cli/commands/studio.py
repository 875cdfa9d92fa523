"""The commands of the Studio and the Desk."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from aquascope.cli.commands.solve import Json, Offline, Quiet
from aquascope.cli.model_flags import ModelFlags, with_model_flags
from aquascope.cli.reader_flags import Flags, with_reader_flags
from aquascope.cli.units import UNITS_HELP

app = typer.Typer()

# A saved study keeps its own units unless this is given.
Units = Annotated[str | None, typer.Option(metavar="si|us", help=UNITS_HELP)]
Out = Annotated[Path | None, typer.Option(metavar="FOLDER", help="For the bundle. Default: its own, or studio-ID.")]
Style = Annotated[Path | None, typer.Option(metavar="FILE", help="YAML with the organisation, project and logo.")]
ReturnPeriod = Annotated[str | None, typer.Option(metavar="YEARS", help="Desk: the design return period.")]
LastYears = Annotated[str | None, typer.Option(metavar="N|all", help="Desk: use only the most recent years.")]
ExcludeYears = Annotated[
    list[str] | None, typer.Option(metavar="YEARS|none", help="Desk: all the water years to leave out, as 1968,2008.")
]
Estimator = Annotated[str | None, typer.Option(metavar="NAME", help="Desk: the fit that leads: gev, lp3, b17c…")]
By = Annotated[str, typer.Option(metavar="NAME", help="Desk: who makes this change, comment or response.")]
Comments = Annotated[list[str] | None, typer.Option("--comment", metavar="TEXT", help="Desk: add a review comment.")]
Section = Annotated[str, typer.Option(metavar="TITLE", help="Desk: the section that the comment is on.")]
Resolve = Annotated[list[str] | None, typer.Option(metavar="ID=RESPONSE", help="Desk: answer a comment, such as c1.")]
Sign = Annotated[
    list[str] | None, typer.Option(metavar="ROLE=NAME", help="Desk: sign as prepared, checked or approved.")
]


class DeskWork(NamedTuple):
    return_period: str | None
    last_years: str | None
    exclude_years: list[str] | None
    estimator: str | None
    by: str
    comments: list[str] | None
    section: str
    resolve: list[str] | None
    sign: list[str] | None


@app.command()
@with_model_flags
@with_reader_flags
def studio(
    reader: Flags,
    models: ModelFlags,
    problem: Annotated[
        str | None, typer.Argument(help="What you need to know, in plain words; or a study's folder, for the Desk.")
    ] = None,
    at: Annotated[str | None, typer.Option(metavar="PLACE", help="A gauge's id or name, or LAT,LON.")] = None,
    lat: Annotated[float | None, typer.Option(help="Latitude, with --lon, in place of --at.")] = None,
    lon: Annotated[float | None, typer.Option(help="Longitude.")] = None,
    data: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="A table of your own. Repeat for more.")
    ] = None,
    playbook: Annotated[str | None, typer.Option(metavar="ID", help="Default: read from the problem.")] = None,
    intake: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as return_period=200.")] = None,
    edit: Annotated[list[str] | None, typer.Option(metavar="STEP.NAME=VALUE", help="Such as s3.seed=2.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Take the defaults, approve the plan and export.")] = False,
    continue_without: Annotated[
        bool, typer.Option("--continue-without", help="Go on without data that the crew asks for, at a lower grade.")
    ] = False,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Carry on from a workspace.json.")] = None,
    out: Out = None,
    style: Style = None,
    json: Json = False,
    quiet: Quiet = False,
    offline: Offline = False,
    units: Units = None,
    return_period: ReturnPeriod = None,
    last_years: LastYears = None,
    exclude_years: ExcludeYears = None,
    estimator: Estimator = None,
    by: By = "",
    comment: Comments = None,
    section: Section = "",
    resolve: Resolve = None,
    sign: Sign = None,
) -> None:
    """Run a study: brief, plan, gates, graded answer and a bundle of documents."""
    from aquascope.cli.study import Opening, Terminal

    work = DeskWork(return_period, last_years, exclude_years, estimator, by, comment, section, resolve, sign)
    opening = Opening(problem, at, lat, lon, data or [], reader, playbook, intake or [], edit or [], resume, units)
    terminal = Terminal(
        out, style, yes=yes, go_without=continue_without, json=json, quiet=quiet, offline=offline, models=models
    )
    raise typer.Exit(0 if terminal.study(opening, work) else 1)


@app.command()
def desk(
    folder: Annotated[Path, typer.Argument(help="A finished study's bundle.")],
    return_period: ReturnPeriod = None,
    last_years: LastYears = None,
    exclude_years: ExcludeYears = None,
    estimator: Estimator = None,
    by: By = "",
    comment: Comments = None,
    section: Section = "",
    resolve: Resolve = None,
    sign: Sign = None,
    out: Out = None,
    style: Style = None,
    json: Json = False,
    quiet: Quiet = False,
    _offline: Annotated[
        bool, typer.Option("--offline", help="The Desk never fetches, so this changes nothing.")
    ] = False,
    units: Units = None,
) -> None:
    """Revise, review and sign a finished study, on its stored record."""
    from aquascope.cli.desk import at_desk, reopened
    from aquascope.cli.screen import Screen

    work = DeskWork(return_period, last_years, exclude_years, estimator, by, comment, section, resolve, sign)
    screen = Screen(json=json, quiet=quiet)
    at_desk(reopened(folder, units, screen), work, screen, out or folder, style)
