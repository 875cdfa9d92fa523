"""The tools that suit a table, each with its form."""

import inspect
import re
from collections.abc import Mapping
from typing import NamedTuple

from aquascope.bridge.forms import Argument, Entry, FormField, Hint, arguments_of, in_shown_units
from aquascope.core.records import VARIABLES, Upload, Variable
from aquascope.core.unit_system import change_in
from aquascope.core.value import Value
from aquascope.explore.catalogue import find_tool
from aquascope.explore.tool import Tool
from aquascope.methods.evaporation.crops import crops
from aquascope.methods.flood_frequency import DISTRIBUTIONS


class Shelf(NamedTuple):
    """A table suits these tools if it has one variable from each group in `needs`, or samples if there is no group."""

    topic: str
    needs: tuple[tuple[Variable, ...], ...]
    tools: tuple[str, ...]

    def suits(self, upload: Upload) -> bool:
        return all(upload.records.keys() & group for group in self.needs) if self.needs else bool(upload.samples)


_FLOW: tuple[Variable, ...] = ("discharge",)
_FLOODS: tuple[Variable, ...] = ("discharge", "annual_peak")
_WELL: tuple[Variable, ...] = ("groundwater_level", "groundwater_depth")
_AIR: tuple[Variable, ...] = ("temperature_mean", "temperature_max")
_DEMAND: tuple[Variable, ...] = ("evaporation", *_AIR)
_RAIN: tuple[Variable, ...] = ("precipitation",)

SHELVES = (
    Shelf("The record", (_FLOW,), ("analyze_station", "flow_duration", "flow_signatures")),
    Shelf("The record", (tuple(VARIABLES),), ("trend_test",)),
    Shelf("Floods", (_FLOODS,), ("flood_frequency", "compare_distributions", "flood_change")),
    Shelf("Floods", (_FLOW,), ("peaks_over_threshold",)),
    Shelf("Floods", (_FLOODS,), ("pooled_growth_curve", "neighbour_trends")),
    Shelf("Low flows", (_FLOW,), ("low_flow_context", "low_flow_frequency", "baseflow", "supply_reliability")),
    Shelf(
        "Groundwater",
        (_WELL,),
        ("groundwater_index", "groundwater_trend", "groundwater_recharge", "drought_propagation"),
    ),
    Shelf("Weather and crops", ((*_RAIN, "water_balance"),), ("drought_indices",)),
    Shelf("Weather and crops", (_AIR,), ("reference_evaporation",)),
    Shelf("Weather and crops", (_DEMAND,), ("crop_water_demand",)),
    Shelf("Rainfall and runoff", (_RAIN, _DEMAND, ("discharge", "runoff")), ("calibrate_gr4j", "runoff_scenario")),
    Shelf("Rainfall and runoff", (_RAIN, _DEMAND), ("simulate_gr4j", "water_balance")),
    Shelf("Water quality", (), ("ccme_wqi", "who_screen", "irrigation_quality", "nsf_wqi")),
)

# The reader has settled `depth`. The rest tie the steps of a study together.
_UNASKED = ("source", "station_id", "depth", "rain_from", "weather_from", "sets", "as_of_year")
_AS_THE_PEAKS = "For Bulletin 17C, in the unit that the file gives its flows in."
_HINTS = {
    "return_period": Hint(unit="years"),
    "lat": Hint("Latitude", "°", "Degrees north."),
    "lon": Hint("Longitude", "°", "Degrees east."),
    "elevation_m": Hint(help="For Penman-Monteith, which otherwise assumes sea level."),
    "area_km2": Hint("Catchment area"),
    "hands_off_m3s": Hint("Hands-off flow"),
    "warm_up_days": Hint("Warm-up", "days"),
    "warming_c": Hint("Warming", change_in("°C")),
    "rain_pct": Hint("Change in rain", "%"),
    "evaporation_pct": Hint("Change in evaporation", "%"),
    "soil_mm": Hint("Soil store"),
    "bfi_max": Hint("BFImax"),
    "kc": Hint("Crop coefficients"),
    "x1": Hint("X1", "mm"),
    "x2": Hint("X2", "mm a day"),
    "x3": Hint("X3", "mm"),
    "x4": Hint("X4", "days"),
    "ctg": Hint("CTG"),
    "kf": Hint("Kf", "mm a day per °C"),
    "regional_skew_mse": Hint("Mean square error of the regional skew"),
    "low_outlier_threshold": Hint(help=_AS_THE_PEAKS),
    "thresholds": Hint("Perception thresholds", help=_AS_THE_PEAKS),
    "fill_months": Hint("Longest gap to fill", "months"),
}
_NAMES = {str(key): distribution.name for key, distribution in DISTRIBUTIONS.items()} | {
    "pearson3": "Pearson III",
    "lmoments": "L-moments",
    "lyne_hollick": "Lyne-Hollick",
    "ukih": "UKIH",
    "penman_monteith": "Penman-Monteith",
    "kge": "KGE",
    "nse": "NSE",
    "log_nse": "NSE of log flows",
}
# A docstring describes arguments as `name, name: words` or `name  words`, and indents the lines that follow.
_DESCRIBED = re.compile(r"^(\w+(?:, \w+)*)(?:: | {2,})(.+(?:\n .+)*)", re.MULTILINE)


class ToolForm(Value, frozen=True):
    name: str
    topic: str
    title: str
    summary: str
    fields: tuple[FormField, ...]


def tools_for(upload: Upload, entries: Mapping[str, Mapping[str, Entry]]) -> tuple[ToolForm, ...]:
    """`entries` holds what has been typed for each tool."""
    return tuple(
        _form(find_tool(name), shelf.topic, upload, entries.get(name, {}))
        for shelf in SHELVES
        if shelf.suits(upload)
        for name in shelf.tools
    )


def tool_arguments(tool: Tool, upload: Upload) -> dict[str, Argument]:
    hints = _HINTS | {
        "crop": Hint(help="From FAO-56.", alternatives=tuple((crop, crop.capitalize()) for crop in sorted(crops()))),
        "variable": Hint(alternatives=tuple((held, VARIABLES[held].name) for held in upload.records)),
    }
    described = {
        name: " ".join(words.split()).removesuffix(".") + "."
        for names, words in _DESCRIBED.findall(inspect.getdoc(tool.function) or "")
        for name in names.split(", ")
        # These send the reader to another tool's help, which the form does not show.
        if not words.lower().startswith("as for")
    }
    arguments = {}
    for name, argument in arguments_of(tool.arguments, hints).items():
        words = argument.hint.help or described.get(name, "")
        alternatives = tuple((value, _NAMES.get(value, label)) for value, label in argument.hint.alternatives)
        hint = argument.hint._replace(help=words[:1].upper() + words[1:], alternatives=alternatives)
        arguments[name] = argument._replace(hint=hint)
    return {name: argument for name, argument in arguments.items() if name not in _UNASKED}


def _form(tool: Tool, topic: str, upload: Upload, entries: Mapping[str, Entry]) -> ToolForm:
    summary = " ".join((inspect.getdoc(tool.function) or "").partition("\n\n")[0].split())
    # A remark that only names a column means nothing to someone whose file has been read.
    summary = re.sub(r" \([a-z]+_[^)]*\)", "", summary)
    fields = tuple(argument.field(entries.get(name)) for name, argument in tool_arguments(tool, upload).items())
    return ToolForm(tool.name, topic, tool.title, in_shown_units(summary), fields)
