"""Each topic as a plain question, for menus and suggestions, and as the name of what may not be established."""

from typing import NamedTuple

from aquascope.ai_engine.ask.reading import Topic, Want
from aquascope.core.numbers import exact


class Wording(NamedTuple):
    """The rules read `question` as this topic and no other."""

    question: str
    sought: str


TOPICS: dict[Topic, Wording] = {
    "summary": Wording("Summarise the record", "A summary"),
    "flood": Wording("What is the design flood?", "The design flood"),
    "rarity": Wording("How rare is a flow of 100 m³/s?", "The rarity of that flow"),
    "largest": Wording("What is the highest on record?", "The highest value"),
    "lowest": Wording("What is the lowest on record?", "The lowest value"),
    "mean": Wording("What is the average?", "The mean"),
    "mean_high": Wording("What is the mean annual flood?", "The mean of the yearly highs"),
    "mean_low": Wording("What is the mean annual minimum?", "The mean of the yearly lows"),
    "percentile": Wording("What is the median flow?", "The median flow"),
    "duration": Wording("Show the flow-duration curve", "The flow-duration curve"),
    "low_flow": Wording("What are the low flows?", "The low flow"),
    "baseflow": Wording("What is the baseflow index?", "The baseflow index"),
    "flashiness": Wording("How flashy is the river?", "The flashiness"),
    "season": Wording("Which months are highest and lowest?", "The seasonal pattern"),
    "latest": Wording("What is the latest value?", "The latest value"),
    "status": Wording("Is the flow unusual now?", "The present state"),
    "trend": Wording("Is there a trend?", "A trend"),
    "flood_trend": Wording("Are floods changing?", "A trend in the highs"),
    "low_trend": Wording("Are low flows changing?", "A trend in the lows"),
    "step": Wording("Is there a step change?", "A step change"),
    "record": Wording("How long and complete is the record?", "The record"),
    "area": Wording("What is the catchment area?", "The catchment area"),
    "dams": Wording("Is the river regulated?", "The effect of reservoirs"),
    "source": Wording("What is the source of the data?", "The source"),
    "quality": Wording("What is the water quality?", "The water quality"),
    "gauges": Wording("Which gauges are nearby?", "The list of gauges"),
    "climate": Wording("What is the climate?", "The climate"),
    "modelled": Wording("What is the modelled flow?", "The modelled flow"),
    "forecast": Wording("What is the forecast?", "The forecast"),
    "elevation": Wording("What is the elevation?", "The elevation"),
}


def sought(want: Want) -> str:
    if want.number and want.topic in ("flood", "low_flow"):
        return f"The {exact(want.number)}-year {want.topic.replace('_', ' ')}"
    return f"Q{exact(want.number)}" if want.number and want.topic == "percentile" else TOPICS[want.topic].sought
