"""Reviews a model's results at the command line."""

import textwrap
from pathlib import Path

import msgspec
import typer

from aquascope.core.errors import InputError
from aquascope.map_roles.review.report import ModelReview, Swept
from aquascope.meshes.findings import Limits
from aquascope.meshes.opening import open_path
from aquascope.meshes.placing import Transform, place
from aquascope.sources.access import open_pack


def with_pyproj(crs: str) -> Transform:
    import pyproj  # noqa: PLC0415  (slow to import, and many models have no coordinate system)

    try:
        return pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform
    except pyproj.exceptions.ProjError as error:
        raise ValueError(error) from error


def review_file(
    file: Path,
    epsg: int | None,
    limits: list[str],
    html: Path | None,
    geojson: Path | None,
    *,
    as_json: bool,
    offline: bool,
) -> None:
    _check_outputs(html, geojson)
    chosen, run = _limits(limits), open_path(file)
    placing = place(run, epsg, with_pyproj)
    review = Swept(run, chosen).review(placing, open_pack(offline).impatient())
    if html or geojson:
        from aquascope.map_roles.review import exports  # noqa: PLC0415  (it loads Jinja)

        texts = {path: write(review) for path, write in ((html, exports.note), (geojson, exports.geojson)) if path}
        for path, text in texts.items():
            try:
                path.write_text(text, "utf-8")
            except OSError as error:
                raise InputError(f"{path} could not be written: {error.strerror}.") from error
    typer.echo(msgspec.json.encode(review).decode() if as_json else _in_words(review))


def _check_outputs(html: Path | None, geojson: Path | None) -> None:
    """A slip of the name must not cost a model one of its files."""
    if html and geojson and html.resolve() == geojson.resolve():
        raise InputError(f"The note and the GeoJSON cannot both be written to {html}.")
    for path, endings in ((html, (".html", ".htm")), (geojson, (".geojson", ".json"))):
        if path and path.is_file() and path.stat().st_size and path.suffix.lower() not in endings:
            raise InputError(f"{path} exists, and is not a {endings[0]} file. Choose another name to write to.")


def _limits(given: list[str]) -> Limits:
    pairs = {name.strip(): value.strip() for name, _, value in (each.partition("=") for each in given)}
    if unknown := pairs.keys() - set(Limits.__struct_fields__):
        raise InputError(f"There is no limit {min(unknown)!r}. The limits are {', '.join(Limits.__struct_fields__)}.")
    try:
        numbers = {name: float(value) for name, value in pairs.items()}
        return msgspec.convert(numbers, Limits, strict=False)
    except ValueError as error:
        raise InputError("Write each limit as NAME=NUMBER, such as wet_m=0.05. A count is a whole number.") from error


def _in_words(review: ModelReview) -> str:
    lines = [textwrap.fill(text, 100) for text in (review.line, *review.notices)]
    for rank, finding in enumerate(review.findings, 1):
        lines += [
            "",
            f"{rank}. {finding.title} ({finding.severity})",
            textwrap.indent(textwrap.fill(finding.text, 97), "   "),
        ]
    return "\n".join([*lines, "", *(f"{each.title:<26}{each.status:<9}{each.reason}" for each in review.checks)])
