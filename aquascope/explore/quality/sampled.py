"""The samples that a water-quality tool works on."""

from collections.abc import Collection
from datetime import date
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import Basis, Fact, Period
from aquascope.core.facts.quality import SampleWindow, Sampling, UnknownParameters, some_of
from aquascope.core.facts.sources import ResultsRejected
from aquascope.core.figures import Coordinates
from aquascope.core.grades import Grade
from aquascope.methods.quality.parameters import PARAMETERS
from aquascope.methods.quality.results import SampleSet
from aquascope.methods.registry import METHODS
from aquascope.methods.registry.quality import RECENT_SAMPLE_YEARS
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.sources.samples import measurements

Years = Annotated[int, msgspec.Meta(ge=1, le=200)]
Places = NDArray[np.intp]


class SampledSite(NamedTuple):
    """`unknown` holds the names, as written, that are neither known nor among the user's objectives."""

    name: str
    credit: str
    samples: SampleSet
    unknown: tuple[str, ...]
    years: int | None
    rejected: int

    def sampling(self, places: Places) -> Sampling:
        days = [self.samples.days[place] for place in np.unique(places).tolist()]
        return Sampling(len(days), days[0], days[-1] if days[0] else None)

    def basis(self, method: str, sampling: Sampling, grade: Grade) -> Basis:
        period = Period(sampling.first.year, sampling.last.year) if sampling.first and sampling.last else None
        return Basis(self.name, METHODS[method].title, self.credit, period, grade)

    def time_axis(self, places: Places) -> Coordinates:
        days = (self.samples.days[place] for place in places.tolist())
        return tuple(float((day - date(1970, 1, 1)).days) if day else None for day in days)

    def left_out(self, basis: Basis) -> list[Fact]:
        last = max(filter(None, self.samples.days), default=None)
        window: list[Fact] = [SampleWindow(basis, self.years, last)] if self.years and last else []
        window += [ResultsRejected(basis, self.rejected)] if self.rejected else []
        return [*window, UnknownParameters(basis, self.unknown)] if self.unknown else window

    def unsupported(self, because: str) -> UnsupportedRecordError:
        """The reason, with the window and any unknown names, since either may be the cause."""
        unknown = f"; names not known: {some_of(self.unknown)}" if self.unknown else ""
        return UnsupportedRecordError(f"{because} ({self.sampling(np.arange(len(self.samples.names)))}{unknown})")


def sampled_site(source: str, station_id: str, years: int | None, pack: Pack, own: Collection[str] = ()) -> SampledSite:
    """Without `years`, all of a user's table is used, and the last five years of a gauge."""
    station = pack.station(f"{source}/{station_id}")
    years = years or (None if station.source == UPLOAD else RECENT_SAMPLE_YEARS)
    samples, sampled = SampleSet(measurements(station, pack, years)), pack.sampled(station, years)
    known = {*PARAMETERS, *own}
    unknown = tuple(written for name, written in samples.parameters.items() if name not in known)
    return SampledSite(station.name, sampled.origin.credit, samples, unknown, years, sampled.rejected)
