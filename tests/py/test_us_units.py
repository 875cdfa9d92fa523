"""Everything shown follows the setting, and the numbers for programs do not. The tables here are made up."""

import re

import msgspec
import numpy as np
import pandas as pd
import pytest
import typer
from scipy import constants
from typer.testing import CliRunner

from aquascope.api import run
from aquascope.cli.units import Units
from aquascope.core.errors import InputError
from aquascope.core.numbers import quantity, setting
from aquascope.core.unit_system import change_in, shown, shown_in
from aquascope.explore.catalogue import all_tools

CFS = constants.foot**-3
FACTORS = {
    "m³/s": ("cfs", CFS),
    "l/s": ("gpm", 60 * constants.liter / constants.gallon),
    "m³": ("acre-ft", 1 / constants.acre / constants.foot),
    "km²": ("mi²", 1e6 / constants.mile**2),
    "ha": ("acres", constants.hectare / constants.acre),
    "km": ("mi", 1000 / constants.mile),
    "m": ("ft", 1 / constants.foot),
    "mm": ("inches", 0.001 / constants.inch),
    "m/s": ("mph", 1 / constants.mph),
    "kPa": ("inHg", 1 / constants.mmHg / constants.inch),
    "MJ/m²": ("langleys", 100 / constants.calorie),
    "m³/s a year": ("cfs a year", CFS),
    "°C a year": ("°F a year", 1 / constants.degree_Fahrenheit),
    "mm a day per °C": ("inches a day per °F", 0.001 / constants.inch * constants.degree_Fahrenheit),
    "m³/s per km²": ("cfs per mi²", CFS * constants.mile**2 / 1e6),
}
SI_UNIT = re.compile(r"m³|m²|°C|\b(?:km|mm|ha|kPa|l/s|m/s|metres?|hectares?|litres?)\b|[\d(] ?m\b(?!/)")
FIGURE = re.compile(r"−?\d[\d,]*\.?\d*")

FISH, CHOPTANK = "usgs/01013500", "usgs/01491000"
THAMES = {"lat": 51.415, "lon": -0.308}


def made_up(*columns, years=32):
    days = pd.date_range("1985-01-01", periods=365 * years)
    draw, season = np.random.default_rng(4), np.sin(np.arange(days.size) * 2 * np.pi / 365.25)
    rain = draw.gamma(0.4, 7, days.size)
    routed = np.convolve(rain, 0.95 ** np.arange(200))[: days.size]
    warmth = 8 * season + np.linspace(0, 2, days.size) + draw.normal(size=days.size)
    table = {"precip_mm": rain, "pet_mm": 2 + season, "flow_mm": routed / 60, "level_m": 40 + routed / 50}
    return pd.DataFrame(table | {"tmax_c": 17 + warmth, "tmin_c": 7 + warmth, "temp_c": 6 + warmth}, days)[[*columns]]


NSF = {"do_pct": 90, "fc_per_100ml": 10, "ph": 7, "bod_mg_l": 2, "temp_change_c": 5, "tp_mg_l": 0.1}
NSF |= {"nitrate_n_mg_l": 1, "turbidity_ntu": 5, "total_solids_mg_l": 100, "date": "2020-01-01"}
OBJECTIVES = [
    {"parameter": name, "upper": upper, "unit": unit}
    for name, upper, unit in [
        ("water temperature", 20, "°C"),
        ("pH", 8, ""),
        ("chloride", 20, "mg/l"),
        ("sulfate", 20, "mg/l"),
    ]
]
SETS = [{"x1": 300, "x2": 0, "x3": 80, "x4": 2}]
# A tool that is not listed runs at Fish River, or at the Thames if it takes a point.
CASES = {
    "calibrate_gr4j": (made_up("precip_mm", "pet_mm", "flow_mm", years=8), {}),
    "ccme_wqi": (CHOPTANK, {"objectives": OBJECTIVES}),
    "climate_projection": (made_up("precip_mm", "pet_mm", "temp_c"), {**THAMES, "area_km2": 90, "sets": SETS}),
    "crop_water_demand": (made_up("precip_mm", "pet_mm"), {"crop": "potato", "planting_month": 4}),
    "drought_indices": (made_up("precip_mm"), {}),
    "drought_propagation": (made_up("precip_mm", "level_m"), {}),
    "find_stations": (None, {"query": "Thames near London"}),
    "groundwater_index": (made_up("level_m"), {}),
    "groundwater_trend": ("uk_ea/HAGGIS-FARM", {}),
    "regional_flood": (None, {"gauge": "usgs/01440000"}),
    "runoff_scenario": (made_up("precip_mm", "pet_mm", "temp_c"), {"warming_c": 2, "area_km2": 90, "sets": SETS}),
    "water_balance": ("noaa/WICHITA", {}),
    "groundwater_recharge": (made_up("level_m"), {"specific_yield": 0.1}),
    "irrigation_quality": (CHOPTANK, {}),
    "nsf_wqi": (pd.DataFrame([NSF]), {}),
    "pooled_growth_curve": ("usgs/01646500", {"radius_km": 500}),
    "reference_evaporation": (made_up("tmax_c", "tmin_c"), {"lat": 45, "method": "penman_monteith"}),
    "regionalize_signatures": (None, {"gauge": CHOPTANK, "demand_m3s": 2}),
    "similar_basins": (None, {"gauge": CHOPTANK}),
    "simulate_gr4j": (made_up("precip_mm", "pet_mm"), {"x1": 300, "x2": 0, "x3": 80, "x4": 2}),
    "supply_reliability": (FISH, {"demand_m3s": 2}),
    "who_screen": (CHOPTANK, {}),
}


def seen(system, name, data, **arguments):
    """The result, and all of its words."""
    with shown_in(system):
        result = run(name, data, **arguments).result
        words = [part for fact in result.facts for part in fact.wording()]
    words += [cell for table in result.tables for row in ((table.title,), table.columns, *table.rows) for cell in row]
    for figure in result.figures:
        words += [figure.title, figure.caption, *(series.label for series in figure.series)]
        words += [f"{axis.label} ({axis.unit})" for axis in (figure.x, figure.y)]
    return result, words


def figures_in(text):
    return [float(found.replace(",", "").replace("−", "-")) for found in FIGURE.findall(text)]


def factor_named(text):
    return next((FACTORS[unit][1] for unit in re.findall(r"(?:\(|in )(m³/s|km²|km|mm)(?! a day per)", text)), None)


def numbers_for_programs(result):
    fields = msgspec.structs.asdict(msgspec.structs.replace(result, facts=(), figures=(), tables=()))
    return re.sub(r'"[^"]*"', "", msgspec.json.encode(fields).decode())


@pytest.mark.parametrize("name", all_tools())
def test_no_tool_leaves_an_si_unit_or_changes_its_numbers(name, request):
    if {"modelled_flow", "reanalysis_climate", "climate_projection"} & set(all_tools()[name].methods):
        request.getfixturevalue("services")
    data, arguments = CASES.get(name, (FISH, {}) if all_tools()[name].takes_record else (None, THAMES))
    (si, _), (us, words) = (seen(system, name, data, **arguments) for system in ("si", "us"))
    assert name not in CASES or si.facts[0].basis.grade != "not_established"
    assert [text for text in words if SI_UNIT.search(text)] == []
    assert numbers_for_programs(us) == numbers_for_programs(si)
    for before, after in zip(si.figures, us.figures, strict=True):
        factor = FACTORS.get(before.y.unit.removesuffix(" a day"), ("", 1))[1]
        for metric, customary in zip(before.series, after.series, strict=True):
            heights = [np.array((*series.y, *series.upper), float) for series in (metric, customary)]
            np.testing.assert_allclose(heights[1], factor * heights[0])
        assert after.y.limits == (before.y.limits and pytest.approx([factor * end for end in before.y.limits]))
    for before, after in zip(si.tables, us.tables, strict=True):
        for metric, customary in zip(before.rows, after.rows, strict=True):
            for place, column in enumerate(before.columns[1:], 1):
                factor = factor_named(column) or factor_named(metric[0])
                if metric[place] != customary[place]:
                    factor = factor or factor_named(before.title)
                if factor:
                    expected = [factor * value for value in figures_in(metric[place])]
                    assert figures_in(customary[place]) == pytest.approx(expected, rel=0.011)
        assert (before.rows != after.rows) >= bool(factor_named(before.title))


@pytest.mark.parametrize("unit", FACTORS)
def test_factors_agree_with_scipy(unit):
    name, factor = FACTORS[unit]
    with shown_in("us"):
        assert shown(unit) == (name, pytest.approx(factor, rel=1e-6), 0)


def test_a_temperature_has_an_offset_and_a_difference_has_none():
    assert quantity(10, change_in("°C")) == "10 °C"
    with shown_in("US"):
        assert [quantity(10, unit) for unit in ("°C", change_in("°C"))] == ["50 °F", "18 °F"]
        assert [setting(25.4, "mm"), setting(2000 / CFS, "m³/s")] == ["1 inch", "2,000 cfs"]
    nsf, _ = seen("us", "nsf_wqi", pd.DataFrame([NSF]))
    assert ("temperature change", "9", "°F") in [row[:3] for row in nsf.tables[0].rows]


def test_a_warming_trend_is_a_rate_and_its_figure_holds_temperatures():
    (si, _), (us, words) = (seen(system, "trend_test", made_up("temp_c")) for system in ("si", "us"))
    assert figures_in(words[0].split("Sen's slope")[1])[0] == pytest.approx(1.8 * si.slope, rel=0.005)
    fahrenheit = constants.convert_temperature(si.figures[0].series[0].y, "C", "F")
    assert us.figures[0].series[0].y == pytest.approx(fahrenheit)


def test_a_fit_is_shown_as_if_it_had_been_made_in_cfs():
    peaks = pd.Series(np.random.default_rng(2).gumbel(300, 80, 50), range(1950, 2000), name="peak_m3s")
    converted, _ = seen("us", "flood_frequency", peaks)
    scaled, _ = seen("si", "flood_frequency", peaks * CFS)
    for ours, theirs in zip(converted.tables, scaled.tables, strict=True):
        assert [row[2:] for row in ours.rows] == [row[2:] for row in theirs.rows]


def test_the_option_beats_the_environment_and_ends_with_the_command(monkeypatch):
    app = typer.Typer()

    @app.command()
    def depth(_units: Units = None):
        typer.echo(quantity(254, "mm"))

    monkeypatch.setenv("AQUASCOPE_UNITS", "us")
    assert [CliRunner().invoke(app, words).output for words in (["--units", "si"], [])] == ["254 mm\n", "10 inches\n"]
    monkeypatch.setenv("AQUASCOPE_UNITS", "imperial")
    with pytest.raises(InputError, match="AQUASCOPE_UNITS is si or us"):
        quantity(1, "m")
