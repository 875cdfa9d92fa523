"""The units that values are held in, and exact conversions into them."""

from typing import Literal, NamedTuple

from aquascope.core.errors import InputError

# The empty unit is for an index, or a series whose unit its owner did not state.
Unit = Literal["m³/s", "m³", "km²", "mm", "m", "°C", "%", "h", "m/s", "kPa", "MJ/m²", "mg/l", "meq/l", "µS/cm", ""]

M3S_PER_CFS = 0.3048**3
KM2_PER_SQUARE_MILE = 1.609344**2
SECONDS_PER_DAY = 86_400


class Conversion(NamedTuple):
    """`factor * value + offset` is in `unit`."""

    unit: Unit
    factor: float = 1.0
    offset: float = 0.0


# Keys are in lower case, which is why megalitres are only ever "a day".
CONVERSIONS = {
    "m3/s": Conversion("m³/s"),
    "l/s": Conversion("m³/s", 1e-3),
    "cfs": Conversion("m³/s", M3S_PER_CFS),
    "ml/day": Conversion("m³/s", 1000 / SECONDS_PER_DAY),
    "mm": Conversion("mm"),
    "in": Conversion("mm", 25.4),
    "m": Conversion("m"),
    "ft": Conversion("m", 0.3048),
    "c": Conversion("°C"),
    "f": Conversion("°C", 5 / 9, -160 / 9),
}


def conversion(written: str) -> Conversion:
    key = written.lower().replace("³", "3").replace("°", "").replace(" ", "")
    if key not in CONVERSIONS:
        raise InputError(f"The unit {written!r} is not known; choose from {', '.join(CONVERSIONS)}.")
    return CONVERSIONS[key]


_IN_HEADINGS = {
    "m³/s": "m3s",
    "m/s": "ms",
    "°C": "c",
    "°F": "f",
    "inches": "in",
    "%": "pct",
    "MJ/m²": "mj_m2",
    "µS/cm": "us_cm",
}


def column_name(variable: str, unit: str) -> str:
    """A heading in plain letters, such as `discharge_m3s`."""
    return "_".join(filter(None, (variable, _IN_HEADINGS.get(unit, unit.lower().replace("/", "_")))))
