"""The one place where a number becomes text. Values and units come in SI, and are written as the setting asks."""

from decimal import Decimal

from aquascope.core.unit_system import shown, singular


def number(value: float, figures: int = 3) -> str:
    """Significant figures, so a small flow never shows as 0 nor a large one as exact."""
    return f"{Decimal(f'{value + 0.0:.{figures}g}'):,f}".replace("-", "−")


def exact(value: float) -> str:
    """A count or a setting, which must read back as it was given."""
    return f"{value:,.10g}"


def quantity(value: float, unit: str, figures: int = 3) -> str:
    return _with_unit(amount(value, unit, figures), unit)


def setting(value: float, unit: str) -> str:
    """A quantity that was chosen, not measured. It keeps all its figures unless it has to be converted."""
    return _with_unit(exact(value) if shown(unit).of(value) == value else amount(value, unit, 4), unit)


def span(lower: float, upper: float, unit: str) -> str:
    return f"{amount(lower, unit)} to {quantity(upper, unit)}"


def amount(value: float, unit: str, figures: int = 3) -> str:
    """The number alone, for a cell whose unit is named by `heading` or `unit_name`."""
    return number(shown(unit).of(value), figures)


def amounts(lower: float, upper: float, unit: str) -> str:
    return f"{amount(lower, unit)} to {amount(upper, unit)}"


def unit_name(unit: str) -> str:
    return shown(unit).name


def heading(label: str, unit: str) -> str:
    return f"{label} ({unit_name(unit)})" if unit else label


def _with_unit(text: str, unit: str) -> str:
    return f"{text} {singular(unit_name(unit)) if text == '1' else unit_name(unit)}".rstrip()


def percent(fraction: float) -> str:
    return quantity(100 * fraction, "%")


def count(how_many: float, noun: str) -> str:
    return f"{exact(how_many)} {noun}{'' if how_many == 1 else 's'}"


def p_value(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {number(p)}"


def position(lat: float, lon: float) -> str:
    return f"{abs(lat):.4f}° {'S' if lat < 0 else 'N'}, {abs(lon):.4f}° {'W' if lon < 0 else 'E'}"
