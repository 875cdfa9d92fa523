"""A pack whose records are cut to the dates of a question, so that any tool can answer "since 1980"."""

import numpy as np
from msgspec.structs import replace

from aquascope.ai_engine.ask.reading import When
from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts.sources import in_words
from aquascope.core.records import Origin, Record, Variable
from aquascope.methods.flow_duration import month_numbers
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station


class Narrowed(Pack):
    """Each station's name carries the dates, so that every sentence about it stays true on its own."""

    def __init__(self, whole: Pack, when: When) -> None:
        super().__init__(whole.files, (), whole.transport)
        self.whole, self._when = whole, when

    def station(self, reference: str) -> Station:
        station = self.whole.station(reference)
        return replace(station, name=f"{station.name} ({self._when})")

    def origin(self, station: Station) -> Origin:
        return self.whole.origin(station)

    def record(self, station: Station, variable: Variable) -> Record:
        record, when = self.whole.record(self.whole.station(station.id), variable), self._when
        kept = np.isin(month_numbers(record.dates), when.months or range(1, 13))
        if when.start:
            kept &= record.dates >= np.datetime64(when.start)
        if when.end:
            kept &= record.dates <= np.datetime64(when.end)
        if not kept.any():
            first, last = map(in_words, record.dates[[0, -1]].tolist())
            raise UnsupportedRecordError(f"the record, from {first} to {last}, has no value then")
        return replace(
            record,
            subject=station.name,
            dates=record.dates[kept],
            values=record.values[kept],
            flags=tuple(np.array(record.flags)[kept].tolist()) if record.flags else (),
            bounds=record.bounds and (record.bounds[0][kept], record.bounds[1][kept]),
        )
