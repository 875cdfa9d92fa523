"""Each sheet's data for a view. A read raises, in words for the user, when its sheet has nothing to show."""

from functools import cached_property

from aquascope.core.errors import NoDataError
from aquascope.map_roles.layers import findings, gauges
from aquascope.map_roles.layers.areas import Land, Patch
from aquascope.map_roles.layers.findings import Finding
from aquascope.map_roles.layers.gauges import Gauge, GaugeFlood, GaugeStatus
from aquascope.map_roles.layers.view import MapView, date_words
from aquascope.sources.gazetteer import Gazetteer
from aquascope.sources.layers import floods, status_maps
from aquascope.sources.pack import Pack


class Survey:
    def __init__(self, view: MapView, pack: Pack) -> None:
        self.view, self.pack = view, pack

    @cached_property
    def status_map(self) -> status_maps.StatusMap:
        if self.view.date and self.view.date < "1990":
            raise NoDataError("The world's status maps start in January 1990.")
        month = self._month_among(status_maps.months(self.pack.transport), "status map")
        return status_maps.status_map(month, self.pack.transport)

    @cached_property
    def land(self) -> Land:
        return Land(self.status_map, self.view.box)

    @cached_property
    def gauges(self) -> list[Gauge]:
        return gauges.long_gauges(self.view.box, self.view.gauge, self.pack)

    @cached_property
    def gauge_date(self) -> str:
        """The latest is the same for any view, so that moving the map does not change the date."""
        return self.view.date or gauges.latest_month(gauges.long_gauges(floods.WORLD, self.view.gauge, self.pack))

    @cached_property
    def statuses(self) -> list[GaugeStatus]:
        """The most unusual first."""
        found = gauges.statuses(self.gauges, self.gauge_date) if self.gauges else []
        return sorted(found, key=lambda status: -abs(status.standing.percentile - 50))

    @cached_property
    def gauge_floods(self) -> tuple[list[GaugeFlood], list[Gauge]]:
        return gauges.floods(self.gauges, self.gauge_date) if self.gauges else ([], [])

    @cached_property
    def ahead(self) -> floods.FloodsAhead:
        """Its reaches may lie outside the view."""
        date, today = self.view.date, str(self.pack.transport.today())
        if date and date < today[: len(date)]:
            raise NoDataError(f"A forecast is for the coming days, so there is none for {date_words(date)}.")
        return floods.floods_ahead(self.view.box, self.pack.transport)

    @cached_property
    def reported(self) -> floods.ReportedMonth:
        if self.view.date and self.view.date < "2000":
            raise NoDataError("The archive of reported floods starts in 2000.")
        month = self._month_among(floods.reported_months(self.pack.transport), "file of reported floods")
        return floods.reported(month, self.pack.transport)

    def area(self, patch: Patch, ranks: tuple[int, ...]) -> Finding:
        return findings.area(patch, ranks, self.status_map.month, Gazetteer(self.pack.files))

    def forecasts(self) -> list[floods.FloodedReach]:
        """Those in view, the strongest first."""
        seen = (reach for reach in self.ahead.reaches if self.view.box.holds(reach.lat, reach.lon))
        return sorted(seen, key=lambda reach: (-reach.return_period, -reach.flow_m3s))

    def reports(self, most: int) -> list[Finding]:
        """The cells in view with the most news."""
        size, month = self.reported.deg, self.reported.month
        cells = (
            ((row + 0.5) * size - 90, (column + 0.5) * size - 180, news, radar)
            for row, column, news, radar in sorted(self.reported.cells, key=lambda cell: (-cell[2], -cell[3]))
            if news or radar
        )
        seen = [cell for cell in cells if self.view.box.holds(*cell[:2])]
        return [findings.reported(*cell, month) for cell in seen[:most]]

    def _month_among(self, months: tuple[str, ...], what: str) -> str:
        month = (self.view.date or months[-1])[:7]
        if month not in months:
            newest = f" The newest is for {date_words(months[-1])}." * (month > months[-1])
            raise NoDataError(f"There is no {what} for {date_words(month)}.{newest}")
        return month
