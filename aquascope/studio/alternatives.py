"""The design flood under the reasonable alternatives to what the study assumed."""

from collections.abc import Iterator
from typing import Any

from aquascope.core.errors import UnsupportedRecordError
from aquascope.core.facts import NotEstablished, not_established
from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.numbers import count, exact
from aquascope.explore.annual_series import AnnualSeries, annual_series
from aquascope.explore.catalogue import find_tool
from aquascope.explore.flood_curves import BulletinOptions, bulletin_curve, plain_curve
from aquascope.explore.flood_window import Window
from aquascope.explore.floods import FloodFrequency, level_fact
from aquascope.methods.flood_frequency import DISTRIBUTIONS, Estimator
from aquascope.methods.registry import judge
from aquascope.sources.pack import Pack
from aquascope.studio.products import Alternative
from aquascope.study.runs import StepRun

RECENT_YEARS = (50, 30)
_COMPARED: tuple[Estimator, ...] = ("gev", "lp3", "glo", "gumbel")


class Refitter:
    """Fits the record of a flood step again with one thing changed. It makes one level, and no check or figure."""

    def __init__(self, run: StepRun, result: FloodFrequency, pack: Pack) -> None:
        reported = {"method": result.method, "return_period": result.return_period}
        self._given = find_tool(run.step.tool).complete(run.step.arguments) | reported
        self._station = pack.station(f"{self._given['source']}/{self._given['station_id']}")
        self._pack, self._series = pack, dict[Window, AnnualSeries]()
        self.result = result

    def level(self, **changes: object) -> ReturnLevel | NotEstablished:
        given: dict[str, Any] = self._given | changes
        period, method = given["return_period"], given["method"]
        registered = "bulletin_17c" if method == "b17c" else "at_site_flood_frequency"
        try:
            series = self._within(given)
            judge(registered, series.years + series.floods.ranged).require()
            if method == "b17c":
                options = BulletinOptions(*(given[name] for name in BulletinOptions._fields))
                curve = bulletin_curve(series, [period], options)
            else:
                curve = plain_curve(series, method, [period], given["seed"])
            judge(registered, curve.years, period).require()
        except UnsupportedRecordError as reason:
            return not_established(self._station.name, f"The {exact(period)}-year flood", str(reason))
        # No gate has seen this fit.
        return level_fact(series, curve, curve.fit, curve.fit.levels[0], doubtful=True)

    def variations(self) -> Iterator[tuple[str, dict[str, object]]]:
        series = self._within(self._given)
        floods, window = series.floods, series.window
        gauged_only = ", on the gauged years alone" * (self.result.informed_years > self.result.years)
        for other in _COMPARED:
            if other != self.result.method:
                # Bulletin 17C is a Log-Pearson III fit too.
                how = " (L-moments)" * (other == "lp3" and self.result.method == "b17c")
                yield f"Fitted by {DISTRIBUTIONS[other].name}{how}{gauged_only}", {"method": other}
        largest = int(floods.water_years[floods.values.argmax()])
        yield f"Largest gauged flood ({largest}) left out", {"exclude_years": (*window.exclude_years, largest)}
        for years in RECENT_YEARS:
            if floods.water_years[-1] - floods.water_years[0] >= years:
                yield f"Only the last {count(years, 'year')}", {"last_years": years, "thresholds": ()}
        if window.exclude_years:
            yield "Excluded years put back", {"exclude_years": ()}
        if window.last_years:
            yield "The whole record", {"last_years": None}

    def _within(self, given: dict[str, Any]) -> AnnualSeries:
        window = Window(given["exclude_years"], given["last_years"])
        if window not in self._series:
            self._series[window] = annual_series(self._station, self._pack, given["water_year_start"], window)
        return self._series[window]


def refitter(run: StepRun, pack: Pack) -> Refitter | None:
    """`None` unless the step fitted a flood to one record, and passed."""
    fitted = run.result if run.status.state == "passed" else None
    return Refitter(run, fitted, pack) if isinstance(fitted, FloodFrequency) else None


def alternatives(run: StepRun, pack: Pack) -> tuple[Alternative, ...]:
    if not (fit := refitter(run, pack)):
        return ()
    answer, found = fit.result.design[0].value, []
    for label, changes in fit.variations():
        level = fit.level(**changes)
        if isinstance(level, ReturnLevel):
            found.append(Alternative(label, level, level.value / answer - 1 if answer else None))
        else:
            found.append(Alternative(label, None, None, level.because))
    return tuple(found)
