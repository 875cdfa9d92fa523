"""Leaving years out must give what a table without those years gives."""

import numpy as np
import pytest
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.core.records import Upload
from aquascope.explore import flood_frequency
from aquascope.methods.annual_floods import water_years
from aquascope.sources.pack import DEFAULT_PACK as PACK


@pytest.mark.parametrize(
    ("gauge", "variable", "method"), [("uk_ea/3400TH", "discharge", "gev"), ("usgs/01013500", "annual_peak", "b17c")]
)
def test_a_window_gives_the_fit_of_a_record_cut_to_it(gauge, variable, method):
    record = PACK.record(PACK.station(gauge), variable)
    years = water_years(record.dates, 10)
    last = years[-1] - (variable == "discharge" and np.sum(years == years[-1]) < 347)
    kept = (years > last - 50) & (years != 2008)
    cut = replace(record, dates=record.dates[kept], values=record.values[kept], flags=())
    expected = flood_frequency("upload", "cut", method=method, pack=PACK.with_uploads([Upload("cut", {variable: cut})]))

    fitted = flood_frequency(*gauge.split("/"), exclude_years=(2008,), last_years=50)
    assert fitted.design[0] == expected.design[0]
    said = " ".join(fact.wording().text for fact in fitted.facts if fact.is_limit)
    assert "leave out water year 2008 (" in said
    assert f"start in water year {last - 49}" in said


def test_a_year_left_out_is_not_taken_for_a_quiet_one_in_a_historic_period():
    whole, without = (flood_frequency("usgs", "02366500", exclude_years=years) for years in ((), (1931,)))
    assert without.informed_years == whole.informed_years - 1


def test_a_year_that_the_record_lacks_is_refused():
    with pytest.raises(InputError, match="no flood in water year 208"):
        flood_frequency("uk_ea", "3400TH", exclude_years=(208,))
