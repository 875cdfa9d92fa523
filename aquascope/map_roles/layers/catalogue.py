"""The layers, with their legends and credits. A layer is one or two sheets, and each sheet loads and fails alone."""

from typing import Literal, get_args

from aquascope.core.value import Value
from aquascope.map_roles.actions import LayerName, Status
from aquascope.sources.layers.status_maps import COLOURS

SheetName = Literal[
    "basins",
    "gauges",
    "forecast",
    "gauge_floods",
    "reported",
    "storage",
    "occurrence",
    "modis",
    "worldcover",
    "imerg",
    "lines",
    "satellite",
    "relief",
]

STATUSES: tuple[Status, ...] = get_args(Status)
STATUS_NAMES = ("much below normal", "below normal", "normal", "above normal", "much above normal")
RETURN_PERIODS = (2, 10, 25, 50)


class Legend(Value, frozen=True):
    """Each key is a label and its colour. A mark's `key` is a position among them."""

    shape: Literal["ramp", "dot", "ring", "square"]
    keys: tuple[tuple[str, str], ...]


class Sheet(Value, frozen=True):
    title: str
    credit: str
    legend: Legend | None = None


class Layer(Value, frozen=True):
    title: str
    about: str
    sheets: tuple[SheetName, ...]


def _legend(shape: Literal["ramp", "dot", "ring", "square"], colours: str, *labels: str) -> Legend:
    return Legend(shape, tuple(zip(labels, (f"#{colour}" for colour in colours.split()), strict=True)))


_GIBS = "NASA GIBS (ESDIS)"
_STATUS = _legend("ramp", " ".join(bytes(colour).hex() for colour in COLOURS), *map(str.capitalize, STATUS_NAMES))

LAYERS: dict[LayerName, Layer] = {
    "status": Layer(
        "River status",
        "Flow against the same season in other years, cut at the 10th, 25th, 75th and 90th percentiles.",
        ("basins", "gauges"),
    ),
    "floods_ahead": Layer("Floods ahead", "Rivers forecast to reach a 2-year flow within 10 days.", ("forecast",)),
    "floods_past": Layer(
        "Floods past",
        "Gauges at or above their median annual flood, and reported floods.",
        ("gauge_floods", "reported"),
    ),
    "groundwater": Layer(
        "Total water storage", "Groundwater together with soil water, snow and lakes, against the usual.", ("storage",)
    ),
    "surface_water": Layer("Surface water", "How often satellites saw open water.", ("occurrence",)),
    "land_cover": Layer("Land cover", "What covers the ground, as satellites class it.", ("modis", "worldcover")),
    "rain": Layer("Rain", "One day's precipitation, as satellites estimate it.", ("imerg",)),
    "rivers": Layer("Rivers", "The courses of the main rivers.", ("lines",)),
}

SHEETS: dict[SheetName, Sheet] = {
    "basins": Sheet("Basins, modelled", "GEOGLOWS (CC BY-NC-SA 4.0)", _STATUS),
    "gauges": Sheet("Gauges", "the gauges' agencies", _STATUS),
    "forecast": Sheet(
        "Forecast, modelled",
        "GEOGLOWS (CC BY-NC-SA 4.0), served by Esri",
        _legend("dot", "f2c230 f07d1a d92b2b 8e24aa", "2-year", "10-year", "25-year", "50-year or more"),
    ),
    "gauge_floods": Sheet(
        "Gauges", "the gauges' agencies", _legend("ring", "b07be0 8636c9 d4147a", "Flood", "Top tenth", "Record")
    ),
    "reported": Sheet(
        "Reported",
        "Google Groundsource (CC BY 4.0) and Microsoft Sentinel-1 flood maps (MIT), via Rekin226/aquascope-gauges",
        _legend("dot", "8636c9 0f9e96", "In the news", "By radar alone"),
    ),
    "storage": Sheet(
        "GRACE", f"GRACE Tellus, {_GIBS}", _legend("ramp", "b2182b f7f7f7 2166ac", "Less than usual", "Usual", "More")
    ),
    "occurrence": Sheet(
        "Landsat", "EC JRC/Google (Pekel and others, 2016)", _legend("ramp", "ffb3b3 0000ff", "Seldom", "Always")
    ),
    "modis": Sheet(
        "From afar",
        f"MODIS land cover, {_GIBS}",
        _legend(
            "square",
            "31cc31 f5deb3 ffd500 f0b967 faef73 4783b5 ff0000 bfbfbd",
            *("Forest", "Shrubs", "Savanna", "Grass", "Crops", "Wetland", "Built up", "Bare"),
        ),
    ),
    "worldcover": Sheet(
        "Close in",
        "ESA WorldCover (CC BY 4.0), with Copernicus Sentinel data",
        _legend(
            "square",
            "006400 ffbb22 ffff4c f096ff 0096a0 fa0000 b4b4b4",
            *("Trees", "Shrubs", "Grass", "Crops", "Wetland", "Built up", "Bare"),
        ),
    ),
    "imerg": Sheet(
        "IMERG", f"GPM IMERG, {_GIBS}", _legend("ramp", "009445 ffd800 d90000", "Light", "Moderate", "Heavy")
    ),
    "lines": Sheet("Main rivers", "Natural Earth (public domain)", _legend("square", "1273c4", "Wider for larger")),
    "satellite": Sheet("Satellite", f"VIIRS true colour, {_GIBS}"),
    "relief": Sheet("Relief", "AWS Terrain Tiles"),
}
