import csv
import gzip

import numpy as np
import pytest

from aquascope.core.errors import InputError
from aquascope.core.facts.floods import ReturnLevel
from aquascope.explore.cards import gauge_card
from aquascope.sources.pack import DEFAULT_PACK as PACK
from tests.reference import SHARED, needs_shared


def source_rows(name):
    with gzip.open(SHARED / "pack-inputs" / name, "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@needs_shared
def test_every_daily_flow_survives_packing():
    paths = sorted((SHARED / "pack-inputs/flow").iterdir())
    assert len(paths) == 14
    for path in paths:
        rows = [row for row in source_rows(f"flow/{path.name}") if row["q_m3s"]]
        record = PACK.record(PACK.station("/".join(path.name.split(".")[0].rsplit("_", 1))), "discharge")
        assert record.dates.astype(str).tolist() == [row["date"] for row in rows]
        assert record.values.tolist() == [float(row["q_m3s"]) for row in rows]


@needs_shared
def test_peaks_are_converted_from_cubic_feet():
    cfs = [float(row["peak_cfs"]) for row in source_rows("peaks/usgs_01013500.csv.gz")]
    np.testing.assert_allclose(PACK.record(PACK.station("01013500"), "annual_peak").values * 35.314667, cfs, rtol=1e-7)


@needs_shared
def test_every_surface_water_sample_survives_packing():
    rows = [row for row in source_rows("quality/usgs_md_samples.csv.gz") if row["medium_cd"] == "WS"]
    packed = [PACK.samples(PACK.station(site)) for site in ("01491000", "01645000")]
    assert sum(len(samples.value) for samples in packed) == len(rows)
    assert sum(samples.remark.count("<") for samples in packed) == sum(row["remark_cd"] == "<" for row in rows)


def test_the_catalogues_list_over_64000_gauges_and_none_of_norways_strays():
    assert sum(provider.listed for provider in PACK.providers.values()) > 64_000
    assert min(PACK.catalogue("nve").lat) > 57


@pytest.mark.parametrize("written", ["usgs/01013500", "USGS-01013500", "01013500", " Usgs/01013500 "])
def test_a_station_id_can_be_written_in_the_usual_ways(written):
    assert PACK.station(written).name.startswith("Fish River")


@pytest.mark.parametrize("written", ["usgs/../index", "nowhere/1", "", "usgs/"])
def test_an_unknown_station_is_refused_by_name(written):
    with pytest.raises(InputError, match="No station has the id"):
        PACK.station(written)


def test_every_recorded_station_has_a_card_with_no_nan():
    for gauge, station in PACK.recorded.items():
        card = gauge_card(gauge, PACK)
        assert card.figures or station.samples
        assert not any("NaN" in sentence.text for sentence in card.numbers + card.findings + card.limits)


def test_a_card_does_not_quote_a_flood_that_a_study_would_refuse():
    card = gauge_card("usgs/06766000", PACK)
    assert not any(isinstance(sentence.fact, ReturnLevel) for sentence in card.numbers + card.findings)
    assert "depends heavily" in card.limits[0].text


def test_a_listed_gauge_says_that_it_has_no_record_and_offers_the_nearest():
    card = gauge_card("usgs/01010000", PACK)
    assert card.supply.state == "empty"
    assert card.nearest[0].id == "usgs/01013500"
