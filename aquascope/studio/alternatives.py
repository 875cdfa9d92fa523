"""The design flood under the reasonable alternatives to what the study assumed."""

from collections.abc import Iterator

from aquascope.core.errors import InputError
from aquascope.core.facts import NotEstablished
from aquascope.core.facts.floods import ReturnLevel
from aquascope.core.numbers import count
from aquascope.explore.annual_series import annual_series
from aquascope.explore.catalogue import find_tool
from aquascope.explore.flood_curves import BulletinOptions
from aquascope.explore.flood_window import Window
from aquascope.explore.floods import FloodFrequency
from aquascope.methods.flood_frequency import DISTRIBUTIONS, Estimator
from aquascope.sources.pack import Pack
from aquascope.studio.products import Alternative
from aquascope.study.runs import StepRun

RECENT_YEARS = (50, 30)
_COMPARED: tuple[Estimator, ...] = ("gev", "lp3", "glo", "gumbel")


def alternatives(run: StepRun, pack: Pack) -> tuple[Alternative, ...]:
    """None unless the answer is a flood fitted to one record. Each changes one thing, and keeps the rest."""
    if not isinstance(run.result, FloodFrequency) or run.status.state != "passed":
        return ()
    answer, found = run.result.design[0].value, []
    for label, changes in _variations(run, run.result, pack):
        level = refit(run, pack, **changes)
        if isinstance(level, ReturnLevel):
            found.append(Alternative(label, level, level.value / answer - 1 if answer else None))
        else:
            found.append(Alternative(label, None, None, level.because))
    return tuple(found)


def refit(run: StepRun, pack: Pack, **changes: object) -> ReturnLevel | NotEstablished:
    assert isinstance(run.result, FloodFrequency)
    reported = {"method": run.result.method, "return_period": run.result.return_period}
    level = find_tool(run.step.tool).run(run.step.arguments | reported | changes, pack, "That flood").facts[0]
    if not isinstance(level, ReturnLevel | NotEstablished):
        raise InputError("The step gave no design flood.")
    return level


def _variations(run: StepRun, result: FloodFrequency, pack: Pack) -> Iterator[tuple[str, dict[str, object]]]:
    given = find_tool(run.step.tool).complete(run.step.arguments)
    window = Window(given["exclude_years"], given["last_years"])
    station = pack.station(f"{given['source']}/{given['station_id']}")
    floods = annual_series(station, pack, given["water_year_start"], window).floods
    gauged_only = ", on the gauged years alone" * (result.informed_years > result.years)
    for other in _COMPARED:
        if other != result.method:
            yield (
                f"Fitted by {DISTRIBUTIONS[other].name}{gauged_only}",
                {"method": other, **BulletinOptions()._asdict()},
            )
    largest = int(floods.water_years[floods.values.argmax()])
    yield f"Largest gauged flood ({largest}) left out", {"exclude_years": [*window.exclude_years, largest]}
    for years in RECENT_YEARS:
        if floods.water_years[-1] - floods.water_years[0] >= years:
            yield f"Only the last {count(years, 'year')}", {"last_years": years, "thresholds": ()}
    if window.exclude_years:
        yield "Excluded years put back", {"exclude_years": ()}
    if window.last_years:
        yield "The whole record", {"last_years": None}
