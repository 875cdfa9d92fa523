"""A review as a note to file, and as points for a GIS."""

from importlib.resources import files

import msgspec
from jinja2 import Environment

from aquascope import __version__
from aquascope.core.errors import InputError
from aquascope.map_roles.review.report import ModelReview

_PROPERTIES = ("check", "severity", "title", "text", "area", "cell", "layer", "step", "x", "y")


def note(review: ModelReview) -> str:
    template = files(__package__).joinpath("note.html.j2").read_text("utf-8")
    return (
        Environment(autoescape=True, trim_blocks=True).from_string(template).render(review=review, version=__version__)
    )


def geojson(review: ModelReview) -> str:
    if not review.crs:
        raise InputError(f"GeoJSON needs longitudes and latitudes, and {review.file} has no place. Give its EPSG code.")
    features = [
        {
            "type": "Feature",
            "geometry": {"type": "Point", "coordinates": [finding.lon, finding.lat]},
            "properties": {"file": review.file} | {name: getattr(finding, name) for name in _PROPERTIES},
        }
        for finding in review.findings
    ]
    return msgspec.json.encode({"type": "FeatureCollection", "features": features}).decode()
