"""The `--units` option. A command takes it by declaring `_units: Units = None`, and needs to do no more."""

from typing import Annotated

import typer

from aquascope.core.unit_system import shown_in

UNITS_HELP = "Show SI or US customary units. Default: AQUASCOPE_UNITS, or si."


def _for_the_command(context: typer.Context, system: str | None) -> None:
    context.with_resource(shown_in(system))


Units = Annotated[str | None, typer.Option("--units", metavar="si|us", callback=_for_the_command, help=UNITS_HELP)]
