"""Gauges and recorded floods inside a mesh, during its run."""

from datetime import datetime, timedelta

import numpy as np

from aquascope.core.errors import AquaScopeError, CancelledError, UnreachableError
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity
from aquascope.core.value import Floats
from aquascope.map_roles.layers.catalogue import SHEETS
from aquascope.map_roles.layers.view import date_words
from aquascope.meshes.observed_checks import GaugePeak, RecordedFlood
from aquascope.meshes.placing import Transform
from aquascope.meshes.runs import FloodRun
from aquascope.methods.annual_floods import water_year_maxima
from aquascope.sources.layers.floods import reported, reported_months
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station

MOST_GAUGES, MOST_MONTHS, LEAST_YEARS = 5, 12, 10


class Evidence:
    """`unreached` says what could not be fetched, which is not the same as there being none."""

    def __init__(self, run: FloodRun, start: datetime, transform: Transform, pack: Pack) -> None:
        self._run, self._pack = run, pack
        self._days = np.datetime64(start, "D"), np.datetime64(start + timedelta(seconds=run.times[-1]), "D")
        self.peaks: list[GaugePeak] = []
        self.floods: list[RecordedFlood] = []
        self.unreached: list[str] = []
        self.why_no_peaks = "No listed gauge lies inside the mesh."
        self._lon, self._lat = transform(run.mesh.x, run.mesh.y)
        missed = []
        for station, point in self._inside()[:MOST_GAUGES]:
            self.why_no_peaks = "No gauge inside the mesh has a daily record that peaks within the run."
            try:
                self._read_gauge(pack.station(station.id), point)
            except CancelledError:
                raise
            except AquaScopeError as trouble:
                if isinstance(trouble, UnreachableError) or (pack.transport.offline and not station.holdings):
                    missed.append(station.name)
        if missed:
            whose = f"record of {missed[0]}" if len(missed) == 1 else f"records of {len(missed)} gauges"
            self.why_no_peaks = f"The {whose}, inside the mesh, could not be fetched."
            self.unreached.append(self.why_no_peaks)
        try:
            self._read_reports()
        except UnreachableError:
            self.unreached.append("The archive of past floods could not be reached.")

    def _inside(self) -> list[tuple[Station, int]]:
        lon, lat = self._lon, self._lat
        middle = float(lat.min() + lat.max()) / 2, float(lon.min() + lon.max()) / 2
        reach = float(distance_km(*middle, [lat.min(), lat.max()], [lon.min()] * 2).max())
        stations = sorted((each for _, each in self._pack.within(*middle, reach)), key=lambda each: not each.holdings)
        located = ((each, self._run.mesh.point_at(lon, lat, (each.lon, each.lat))) for each in stations[:50])
        return [(station, point) for station, point in located if point is not None]

    def _read_gauge(self, station: Station, point: int) -> None:
        record = self._pack.record(
            station, "discharge" if station.holds("discharge") or not station.holdings else "stage"
        )
        during = (record.dates >= self._days[0]) & (record.dates <= self._days[1]) & ~np.isnan(record.values)
        if not during.any():
            return
        values, credit = record.values[during], record.origin.credit
        day = record.dates[during][values.argmax()].item()
        if 0 < values.argmax() < values.size - 1:
            self.peaks.append(GaugePeak(station.name, point, datetime(day.year, day.month, day.day, 12), 12, credit))
        if station.years_of("discharge") > LEAST_YEARS:
            floods = water_year_maxima(record, self._pack.water_year_month(station)).values
            if floods.size >= LEAST_YEARS and values.max() >= np.median(floods):
                flow = quantity(float(values.max()), record.unit)
                what = f"{station.name} recorded {flow} on {date_words(day)}, at least its median annual flood"
                self.floods.append(RecordedFlood(what, np.append(point, self._run.mesh.neighbours[point]), credit))

    def _read_reports(self) -> None:
        first, last = (str(day)[:7] for day in self._days)
        months = [month for month in reported_months(self._pack.transport) if first <= month <= last]
        for month in months[:MOST_MONTHS]:
            archive = reported(month, self._pack.transport)
            lon, lat = map(self._at_points, (self._lon, self._lat))
            rows, columns = (lat + 90) // archive.deg, (lon + 180) % 360 // archive.deg
            covered = {divmod(int(key), 10**6) for key in np.unique(rows * 10**6 + columns)}
            for row, column, news, radar in archive.cells:
                if (news or radar) and (row, column) in covered:
                    what = f"Floods were reported in {date_words(month)} in the {archive.deg:g}° square around here"
                    points = np.flatnonzero((rows == row) & (columns == column))
                    self.floods.append(
                        RecordedFlood(what, np.roll(points, points.size // 2), SHEETS["reported"].credit)
                    )

    def _at_points(self, at_nodes: Floats) -> Floats:
        return at_nodes if self._run.mesh.on_nodes else self._run.mesh.cell_means(at_nodes)
