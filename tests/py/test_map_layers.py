"""The layers: the pack's real records against pandas, and MADE-UP world maps against a count of their cells."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace
from scipy import ndimage, stats

from aquascope.core.errors import AquaScopeError, InputError, UnreachableError
from aquascope.core.geography import Box
from aquascope.core.unit_system import shown_in
from aquascope.map_roles.layers.areas import Land
from aquascope.map_roles.layers.catalogue import LAYERS, SHEETS
from aquascope.map_roles.layers.drawing import draw
from aquascope.map_roles.layers.extremes import most_extreme
from aquascope.map_roles.layers.view import MapView
from aquascope.methods.river_status import Seasons, Standing
from aquascope.sources.access import open_pack
from aquascope.sources.layers import status_maps
from aquascope.sources.layers.checks import CHECKS
from aquascope.sources.layers.floods import WORLD
from aquascope.sources.pack import DEFAULT_PACK
from tests.services.layers import geotiff
from tests.services.server import Reply

THAMES, TRENTON = "uk_ea/3400TH", "usgs/01463500"
RADIUS_KM = 6371.0088


def daily(gauge):
    return DEFAULT_PACK.record(DEFAULT_PACK.station(gauge), "discharge")


def flows(gauge):
    return pd.Series(daily(gauge).values, pd.DatetimeIndex(daily(gauge).dates))


def marks(sheet, date, pack=DEFAULT_PACK, box=WORLD):
    return {mark.pin.gauge or mark.pin.title: mark for mark in draw(sheet, MapView(box, date), pack).marks}


@pytest.mark.parametrize(
    ("gauge", "month"), [(THAMES, "1976-08"), (THAMES, "1990-02"), (TRENTON, "1955-08"), (TRENTON, "1980-12")]
)
def test_a_months_percentile_is_its_weibull_position_among_the_same_months(gauge, month):
    by_month = flows(gauge).resample("MS").agg(["mean", "count"])
    whole = by_month[by_month["count"] >= 0.8 * by_month.index.days_in_month]["mean"]
    same = whole[whole.index.month == int(month[5:])]
    standing = Seasons(daily(gauge)).standing(month)
    assert standing.flow == pytest.approx(same[month].item())
    assert standing.percentile == pytest.approx(100 * same.rank()[month].item() / (same.size + 1))
    assert standing.years == same.size - 1


def test_a_day_is_set_against_the_fortnight_around_it_in_other_years():
    series, week = flows(TRENTON), pd.Timedelta(days=7)
    days = [pd.Timestamp(year, 1, 3) for year in range(1946, 2026) if year != 1970]
    sample = [series["1970-01-03"], *pd.concat([series[day - week : day + week] for day in days])]
    expected = 100 * stats.rankdata(sample)[0] / (len(sample) + 1)
    assert Seasons(daily(TRENTON)).standing("1970-01-03").percentile == pytest.approx(expected)


def test_the_classes_are_cut_at_10_25_75_and_90():
    ranks = [Standing(1, percentile, 10, 0, 0, 10).rank for percentile in (9.9, 10, 24.9, 25, 74.9, 75, 89.9, 90)]
    assert ranks == [0, 1, 1, 2, 2, 3, 3, 4]


def test_a_status_needs_ten_other_years():
    record = daily(THAMES)

    def since(year):
        kept = (record.dates >= np.datetime64(f"{year}-01-01")) & (record.dates < np.datetime64("2001-01-01"))
        return Seasons(replace(record, dates=record.dates[kept], values=record.values[kept]))

    assert since(1990).standing("2000-06").years == since(1990).standing("2000-06-15").years == 10
    assert since(1991).standing("2000-06") is since(1991).standing("2000-06-15") is None


def test_august_1955_on_the_delaware_and_1976_on_the_thames_are_there_offline():
    # Hurricane Diane's flood is the flood of record at Trenton, where it crested on 20 August.
    flood = marks("gauge_floods", "1955-08")[TRENTON].pin
    assert flood.title.startswith("Record flood")
    assert flood.text.startswith("On 20 August 1955")
    assert marks("gauges", "1955-08")[TRENTON].key == 4
    assert [marks("gauges", f"1976-0{month}")[THAMES].key for month in (6, 7, 8)] == [0, 0, 0]
    assert TRENTON not in marks("gauge_floods", "1955-08-01")
    with shown_in("us"):
        assert "279,000" in marks("gauge_floods", "1955-08")[TRENTON].pin.text


def test_a_peak_whose_date_is_not_known_is_not_put_on_one():
    assert "usgs/01638500" not in marks("gauge_floods", "1936-01")
    assert "usgs/02366500" in marks("gauge_floods", "1929-03")
    assert "usgs/02366500" not in marks("gauge_floods", "1929-03-01")


@pytest.mark.parametrize("view", [(WORLD, "1955-13"), (WORLD, "1955-02-30"), (Box(0, 50, 10, 40), None)])
def test_a_view_that_cannot_be_is_refused(view):
    with pytest.raises(InputError):
        MapView(*view)


def blotches(seed):
    noise = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(90, 180)), 1.5, mode="wrap")
    return np.digitize(noise, np.quantile(noise, (0.2, 0.45, 0.6, 0.7, 0.85)))


@given(st.integers(0, 9), st.floats(-180, 179), st.floats(5, 359), st.floats(-90, 80), st.floats(5, 180))
@example(0, 150.2, 70, -50, 100)
@example(1, -180, 360, -90, 180)
def test_shares_and_areas_agree_with_a_count_of_cells(seed, west, across, south, high):
    classes, box = blotches(seed), Box(west + 1e-3, south + 1e-3, west + across + 1e-3, min(south + high + 1e-3, 90))
    land = Land(status_maps._parse_map("2020-01", geotiff(classes)), box)
    lat, eastward = 89 - 2 * np.arange(90), (2 * np.arange(180) - 179 - box.west) % 360
    columns = np.argsort(eastward)[: np.sum(eastward < across)]
    rows = (lat > box.south) & (lat <= box.north)
    seen = classes[rows][:, columns]
    # A cell two degrees square, as the integral of the cosine across it.
    km2 = (RADIUS_KM**2 * np.radians(2) * 2 * np.sin(np.radians(1)) * np.cos(np.radians(lat[rows])))[
        :, None
    ] * np.ones_like(seen)
    assert land.class_areas_km2() == pytest.approx([km2[seen == each].sum() for each in range(1, 6)])

    labels, _ = ndimage.label(np.isin(seen, (1, 2)))
    for row in range(len(labels)) if columns.size == 180 else ():
        if labels[row, 0] and labels[row, -1]:
            labels[labels == labels[row, -1]] = labels[row, 0]
    sizes = sorted((km2[labels == each].sum() for each in np.unique(labels[labels > 0])), reverse=True)
    patches = land.patches((0, 1), 3)
    assert [patch.area_km2 for patch in patches] == pytest.approx(sizes[:3])
    for patch in patches:
        assert classes[int((90 - patch.lat) / 2), int((patch.lon + 180) / 2)] in (1, 2)
        assert patch.box.holds(patch.lat, patch.lon)


@pytest.mark.parametrize("layout", [{"tile": None, "rowsperstrip": 7}, {"predictor": True}, {"tile": (32, 48)}])
def test_a_status_map_reads_the_same_in_any_layout(layout):
    plain = status_maps._parse_map("2020-01", geotiff(blotches(0), compression=None))
    assert status_maps._parse_map("2020-01", geotiff(blotches(0), **layout)) == plain


def test_every_sheet_is_drawn_with_a_date_a_credit_and_a_legend(services):
    pack = open_pack()
    drawn = {sheet: draw(sheet, MapView(WORLD), pack) for sheet in SHEETS}
    assert all(drawing.dated and drawing.credit for drawing in drawn.values())
    assert all(SHEETS[sheet].legend for layer in LAYERS.values() for sheet in layer.sheets)
    assert [drawn[sheet].dated for sheet in ("basins", "storage", "reported")] == [
        "September 2026",
        "July 2022",
        "January 2026",
    ]
    assert "/2022-07-20/GoogleMapsCompatible_Level6/{z}/{y}/{x}.png" in drawn["storage"].tiles.path
    assert LAYERS["groundwater"].title == "Total water storage"
    assert (drawn["reported"].marks[-1].pin.lat, drawn["reported"].marks[-1].pin.lon) == (27.75, 68.25)
    assert all(check.run(pack.transport) for check in CHECKS)


@pytest.mark.parametrize(
    ("sheet", "date", "why"),
    [
        ("basins", "2026-03", "no status map for March 2026"),
        ("basins", "2026-11-02", "The newest is for September 2026"),
        ("basins", "1976-08", "start in January 1990"),
        ("forecast", "1955-08", "none for August 1955"),
        ("imerg", "1976-08", "no image for that date"),
        ("gauges", "1850-01", "No record at hand covers January 1850"),
    ],
)
def test_a_sheet_with_nothing_for_a_date_says_why(services, sheet, date, why):
    drawing = draw(sheet, MapView(WORLD, date), open_pack())
    assert why in drawing.note
    assert not any((drawing.dated, drawing.marks, drawing.status, drawing.tiles))


@pytest.mark.parametrize(
    ("sheet", "service", "path", "fault"),
    [
        ("basins", "geoglows_maps", ".tif", "short"),
        ("basins", "geoglows_maps", "", "html"),
        ("basins", "geoglows_maps", ".tif", Reply(geotiff(np.ones((10, 10), int)))),
        ("forecast", "geoglows_network", "", Reply({"error": {"code": 400}})),
        ("reported", "flood_archive", ".gz", "short"),
        ("imerg", "gibs", "", "html"),
    ],
)
def test_a_spoilt_reply_is_never_drawn_as_no_data(services, sheet, service, path, fault):
    services.fail(service, fault, path=path)
    pack = open_pack()
    with pytest.raises(UnreachableError, match="Could not reach"):
        draw(sheet, MapView(WORLD), pack.through(pack.transport.briefly()))
    assert marks("gauges", None, pack)


def test_a_forecast_cut_short_is_asked_for_again_by_the_view_on_both_sides_of_the_antimeridian(services):
    services.state["row_cap"] = 2
    pack = open_pack()
    assert "Only the strongest" in draw("forecast", MapView(WORLD), pack).note
    (fiji,) = marks("forecast", None, pack, Box(176, -20, 183, -15)).values()
    assert (fiji.pin.lon, fiji.pin.title[:6]) == (-179.9, "5-year")


def test_the_driest_place_comes_from_the_status_map_or_else_from_the_gauges(services):
    classes = np.full((180, 360), 3)
    classes[80:85, 200:210] = classes[100:102, 200:202] = classes[20:60, 240:300] = 1
    services.state["status"] = classes
    africa = Box(-18, -35, 52, 37)
    assert most_extreme(africa, "dry", open_pack()).box == pytest.approx(Box(20, 5, 30, 10))
    with pytest.raises(AquaScopeError, match="No mapped basin there had flow above normal in September 2026"):
        most_extreme(africa, "wet", open_pack())
    assert most_extreme(Box(-5, 50, 2, 55), "dry", DEFAULT_PACK, "1976-08").pin.gauge == THAMES
    with pytest.raises(AquaScopeError, match="offline"):
        most_extreme(africa, "dry", DEFAULT_PACK)
