"""Figures and the site map, read back from their SVG and PNG."""

from io import BytesIO

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from PIL import Image, ImageColor
from scipy import stats

from aquascope.core.figures import INKS, Axis, Figure, Series
from aquascope.explore.floods import flood_frequency
from aquascope.sources.files import DataFiles
from aquascope.studio.document.painter import paint
from aquascope.studio.document.raster import as_png
from aquascope.studio.document.site_map import Pin, site_map
from aquascope.studio.document.svg import as_svg


def drawn(picture):
    svg = etree.fromstring(as_svg(picture))
    labels = {each.text: (float(each.get("x")), float(each.get("y"))) for each in svg.iter("{*}text")}
    dots = [(float(each.get("cx")), float(each.get("cy"))) for each in svg.iter("{*}circle")]
    return labels, dots


def colour_at(picture, x, y):
    return Image.open(BytesIO(as_png(picture))).getpixel((round(2 * x), round(2 * y)))


@pytest.mark.parametrize(
    ("scale", "x", "label"),
    [("linear", (0, 40, 97), "40"), ("log", (1.3, 100, 9000), "100"), ("time", (-9000, 10957, 19000), "2000")],
)
def test_a_point_stands_where_its_axes_say(scale, x, label):
    points = Series("points", "", "main", x, (3, 600, 950))
    picture = paint(Figure("f", "", "", Axis("X", scale=scale), Axis("Flow", "m³/s"), (points,)))
    labels, dots = drawn(picture)
    assert dots[1] == pytest.approx((labels[label][0], labels["600"][1] - 4), abs=0.11)
    assert "Flow (m³/s)" in labels
    assert colour_at(picture, *dots[1]) == ImageColor.getrgb(INKS["main"])


def test_a_gap_breaks_a_line():
    line = Series("line", "", "main", (0, 1, 2, 3, 4), (1, 2, None, 2, 1))
    svg = etree.fromstring(as_svg(paint(Figure("f", "", "", Axis("X"), Axis("Y"), (line,)))))
    assert svg.xpath(f"//*[@stroke = '{INKS['main']}']/@d")[0].count("M") == 2


@given(
    st.lists(st.none() | st.integers(-(10**9), 10**9).map(lambda n: n / 1000), max_size=6),
    st.sampled_from(["line", "dashed", "points", "band"]),
    st.sampled_from(["linear", "log"]),
    st.sampled_from(["linear", "log", "time", "year"]),
)
def test_any_series_can_be_painted(values, mark, up, across):
    series = Series(mark, "a", "main", tuple(range(len(values))), tuple(values), tuple(values) * (mark == "band"))
    picture = paint(Figure("f", "", "", Axis("X", scale=across), Axis("Y", scale=up), (series, series)))
    assert "nan" not in as_svg(picture)


def test_the_site_map_puts_towns_and_sea_where_they_are():
    picture = site_map(Pin("Site", 51.4155, -0.3076), [], DataFiles())
    labels, dots = drawn(picture)
    site = dots[-1]
    oxford = min(dots, key=lambda dot: abs(np.subtract(dot, labels["Oxford"])).sum())
    kilometre = (labels["50 km"][0] - 6 - 66) / 50
    # Oxford, at 51.752° N, 1.258° W, lies 66 km west and 37 km north.
    assert np.subtract(oxford, site) / kilometre == pytest.approx((-66, -37), abs=1.5)
    red, _, blue = colour_at(picture, site[0] + 110 * kilometre, site[1] - 18 * kilometre)
    assert blue > red + 20


@pytest.mark.parametrize("place", [(90, 0), (-90, 180), (-16.8, -179.95), (0, 0), (40, 20)])
def test_any_place_has_a_map(place):
    assert "Site" in drawn(site_map(Pin("Site", *place), [], DataFiles()))[0]


def test_the_probability_plot_and_its_correlation_agree_with_scipy():
    result = flood_frequency("uk_ea", "3400TH")
    fitted, points = result.fits[0].parameters, result.figures[1].series[1]
    chances = (np.arange(1, result.years + 1) - 0.44) / (result.years + 0.12)
    expected = stats.genextreme.ppf(chances, fitted.shape, fitted.location, fitted.scale)
    assert points.x == pytest.approx(expected)
    assert float(result.tables[2].rows[0][1]) == pytest.approx(stats.pearsonr(expected, points.y)[0], abs=5e-5)
