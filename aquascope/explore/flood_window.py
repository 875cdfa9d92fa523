"""The years whose floods an analyst chooses to use."""

from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace

from aquascope.core.errors import InputError, UnsupportedRecordError
from aquascope.core.facts import Basis, Fact
from aquascope.core.facts.floods import ExcludedFloods, RecentFloodsOnly
from aquascope.core.records import Record
from aquascope.methods.annual_floods import AnnualFloods, water_years

LastYears = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Window(NamedTuple):
    """Years are water years, and `last_years` are counted back from the last gauged flood."""

    exclude_years: tuple[int, ...] = ()
    last_years: int | None = None

    def first_year(self, whole: AnnualFloods) -> int | None:
        return int(whole.water_years[-1]) - self.last_years + 1 if self.last_years and whole.values.size else None

    def narrow(self, record: Record, first_month: int, whole: AnnualFloods) -> Record:
        years, first = water_years(record.dates, first_month), self.first_year(whole)
        if absent := sorted(set(self.exclude_years) - set(years.tolist())):
            raise InputError(
                f"{record.subject} has no flood in water year {absent[0]} to leave out. Its water years run from "
                f"{years[0]} to {years[-1]}, and each is named for the year in which it ends."
            )
        kept = ~np.isin(years, self.exclude_years) & (years >= (years[0] if first is None else first))
        if not kept.any():
            raise UnsupportedRecordError("every year is left out")
        return replace(
            record,
            dates=record.dates[kept],
            values=record.values[kept],
            flags=tuple(np.array(record.flags)[kept].tolist()) if record.flags else (),
            bounds=record.bounds and (record.bounds[0][kept], record.bounds[1][kept]),
        )

    def limits(self, basis: Basis, whole: AnnualFloods) -> list[Fact]:
        years = np.concatenate([whole.water_years, whole.set_aside_years])
        sizes = dict(zip(years.tolist(), [*whole.values.tolist(), *whole.set_aside_values.tolist()], strict=True))
        limits: list[Fact] = []
        if (first := self.first_year(whole)) is not None and (earlier := int((years < first).sum())):
            limits.append(RecentFloodsOnly(basis, first, earlier))
        if left_out := tuple(sorted(set(self.exclude_years))):
            known = (sizes.get(year, np.nan) for year in left_out)
            limits.append(ExcludedFloods(basis, left_out, tuple(None if np.isnan(q) else q for q in known), "m³/s"))
        return limits


EVERY_YEAR = Window()
