"""Everything that can be done to the map. A click, the rules and a model's pick all come down to these."""

from typing import Annotated, Literal

import msgspec

from aquascope.core.geography import Box
from aquascope.core.value import Value

LayerName = Literal[
    "status", "floods_ahead", "floods_past", "groundwater", "surface_water", "land_cover", "rain", "rivers"
]
Status = Literal["much_below", "below", "normal", "above", "much_above"]
Basemap = Literal["light", "dark", "satellite", "relief"]
Tone = Literal["note", "dry", "wet", "warning", "severe"]
# A month, 1955-08, or a day, 1955-08-19.
When = Annotated[str, msgspec.Meta(pattern=r"^[12]\d{3}-\d\d(-\d\d)?$")]


class FlyTo(Value, frozen=True, tag="fly_to"):
    """With a `gauge`, the page also opens that gauge's card."""

    name: str
    detail: str
    box: Box
    gauge: str | None = None


class SetLayer(Value, frozen=True, tag="set_layer"):
    layer: LayerName
    on: bool = True


class SetTime(Value, frozen=True, tag="set_time"):
    """With no `date` each layer shows its latest. With `until`, the map plays up to then, by months or by days."""

    date: When | None
    until: When | None = None


class FocusStatus(Value, frozen=True, tag="focus_status"):
    """River status shows these classes alone, or all five if there are none."""

    classes: tuple[Status, ...]


class SetBasemap(Value, frozen=True, tag="set_basemap"):
    basemap: Basemap


class HighlightRiver(Value, frozen=True, tag="highlight_river"):
    """`name` and `box` are the gazetteer's. The camera stays where it is."""

    name: str
    box: Box


class AddPin(Value, frozen=True, tag="add_pin"):
    """The rest is its card. `source` credits and dates what the text says."""

    lat: float
    lon: float
    title: str
    text: str = ""
    source: str = ""
    tone: Tone = "note"
    gauge: str | None = None


class HandOver(Value, frozen=True, tag="hand_over"):
    """`words` are the user's own."""

    role: Literal["explain", "scout", "what_if", "review", "ask", "study"]
    words: str = ""


Action = FlyTo | SetLayer | SetTime | FocusStatus | SetBasemap | HighlightRiver | AddPin | HandOver
