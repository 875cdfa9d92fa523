"""Cards for any gauge or point, against imitations whose values are made up."""

import io

import numpy as np
import pandas as pd
import pytest

from aquascope.core.unit_system import shown_in
from aquascope.explore.card_parts import card_part
from aquascope.explore.cards import gauge_card, stored_gauge_card
from aquascope.explore.downloads import download_csv
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.tables import read
from tests.services.server import Reply

MOHAWK, TAIPEI = "usgs/01129440", (25.05, 121.55)
DOWN = Reply({"message": "Not found"}, 403)


def test_a_card_opens_without_a_request_and_then_from_the_cache(services):
    packed, listed = (stored_gauge_card(gauge, open_pack()) for gauge in ("uk_ea/3400TH", MOHAWK))
    assert (packed.numbers[0].label, packed.renewing) == ("100-year daily-mean flood", "Environment Agency")
    assert (listed.supply.state, stored_gauge_card("uk_ea/47115", open_pack())) == ("awaited", None)
    assert services.asked == []
    live = gauge_card(MOHAWK, open_pack())
    cached = stored_gauge_card(MOHAWK, open_pack())
    assert "fetched on" in cached.supply.line
    assert [each.text for each in cached.numbers] == [each.text for each in live.numbers]


@pytest.mark.parametrize(
    ("fault", "state"), [(DOWN, "unreachable"), ("429 for an hour", "rate_limited"), ("204", "empty")]
)
def test_failures_are_told_apart(services, fault, state):
    for service in ("usgs", "era5"):
        services.fail(service, fault)
    card = gauge_card(MOHAWK, open_pack().impatient())
    assert (card.supply.state, card.name[:6], card.figures) == (state, "MOHAWK", ())
    assert card_part("climate", *TAIPEI, open_pack().impatient()).supply.state == state


def test_a_pack_gauge_whose_agency_fails_says_how_old_its_record_is(services):
    services.fail("uk_ea", DOWN)
    card = gauge_card("uk_ea/3400TH", open_pack())
    assert (card.supply.state, len(card.numbers)) == ("stale", 5)
    assert "comes from the offline pack, and ends on" in card.supply.line


def test_a_listed_only_gauge_links_to_its_agency_and_its_river_is_checked_by_area(services):
    card = stored_gauge_card("nve/12.55.0", open_pack())
    assert (card.supply.state, card.renewing, card.link) == ("listed", "", "https://sildre.nve.no/station/12.55.0")
    assert "against 339 km²" in card_part("flow", card.lat, card.lon, open_pack()).supply.line


def test_modelled_parts_are_credited_as_non_commercial_and_the_sea_is_empty(services):
    flow = card_part("flow", *TAIPEI, open_pack())
    assert [(credit.source, credit.non_commercial) for credit in flow.credits] == [("geoglows", True)]
    assert {card_part(name, 30, -40, open_pack()).supply.state for name in ("catchment", "flow", "gauges")} == {"empty"}


@pytest.mark.parametrize("units", ["si", "us"])
@pytest.mark.parametrize("gauge", ["usgs/01013500", "usgs/01411500", "uk_ea/HAGGIS-FARM", "usgs/01646500"])
def test_a_download_reads_back_as_the_same_record(gauge, units):
    for download in gauge_card(gauge, DEFAULT_PACK).downloads:
        [variable] = download.variables
        record = DEFAULT_PACK.record(DEFAULT_PACK.station(gauge), variable)
        with shown_in(units):
            text = download_csv(download, DEFAULT_PACK)
        assert record.origin.agency in text.splitlines()[1]
        assert len(pd.read_csv(io.StringIO(text), comment="#")) == record.values.size
        again = read("download.csv", text.encode()).require().records[variable]
        np.testing.assert_allclose(again.values, record.values, rtol=1e-6, atol=1e-5)
