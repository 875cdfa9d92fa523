"""The command that reviews a model's results."""

from pathlib import Path
from typing import Annotated

import typer

from aquascope.cli.units import Units

app = typer.Typer()

_LIMITS = (
    "Set a limit, in SI; repeat for more. The names are wet_m, film_m, negative_m, volume_pct, severe_volume_pct, "
    "flicker_changes, velocity_m_s, jump_m, peak_hours, gradient and drawdown_m."
)


@app.command()
def review(
    file: Annotated[Path, typer.Argument(help="A HEC-RAS plan HDF, a UGRID NetCDF, or MODFLOW heads or their folder.")],
    epsg: Annotated[int | None, typer.Option(metavar="CODE", help="The model's coordinate system.")] = None,
    limit: Annotated[
        list[str] | None, typer.Option("--limit", "--threshold", metavar="NAME=VALUE", help=_LIMITS)
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the review as a note.")] = None,
    geojson: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the findings as points.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON, in SI.")] = False,
    offline: Annotated[bool, typer.Option("--offline", help="Keep to the pack and the cache.")] = False,
    _units: Units = None,
) -> None:
    """Check a flood or groundwater model's results, and say where to look."""
    from aquascope.cli.reviewing import review_file

    review_file(file, epsg, limit or [], html, geojson, as_json=as_json, offline=offline)
