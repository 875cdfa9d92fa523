"""Plans and runs a playbook, on the pack or on tables made from real records."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from aquascope import playbooks
from aquascope.core.records import VARIABLES, Record, Upload, user_origin
from aquascope.sources.access import open_pack
from aquascope.sources.pack import DEFAULT_PACK
from aquascope.study.interpreter import interpret
from aquascope.study.plan import Site
from aquascope.study.runner import run_study
from tests.reference import SHARED

KINGSTON, FLAT_BROOK, EAGLE_CREEK = "uk_ea/3400TH", "usgs/01440000", "usgs/09447000"
WICHITA, HAGGIS_FARM, CHOPTANK = "noaa/WICHITA", "uk_ea/HAGGIS-FARM", "usgs/01491000"
POCONOS, SAHEL = (40.95, -75.4), (13.5, 8.0)


class Finished(NamedTuple):
    study: object
    runs: tuple
    answer: object

    @property
    def fact(self):
        return self.answer.headline.fact

    @property
    def outcome(self):
        return self.study.branch, type(self.fact).__name__, self.answer.grade

    @property
    def limits(self):
        return " ".join([*(sentence.text for sentence in self.answer.limits), *self.answer.caveats])

    def result(self, tool):
        return next(run.result for run in self.runs if run.step.tool == tool)

    def states(self):
        return {run.step.tool: run.status.state for run in self.runs}


def planned(playbook, place=(), *tables, **intake):
    pack, book = open_pack().with_uploads(tables), playbooks.load(playbook)
    site = Site(gauge=place) if isinstance(place, str) else Site(*place)
    return playbooks.plan(book, playbooks.reconnoitre(book, site, book.coerce(intake), pack), intake), pack


def declined(*arguments, **intake):
    study, _ = planned(*arguments, **intake)
    assert isinstance(study, playbooks.Declined)
    return study


def finished(*arguments, **intake):
    study, pack = planned(*arguments, **intake)
    assert not isinstance(study, playbooks.Declined), study.reason
    runs = run_study(study, pack)
    return Finished(study, runs, interpret(study, runs))


def series(gauge, variable):
    record = DEFAULT_PACK.record(DEFAULT_PACK.station(gauge), variable)
    return pd.Series(record.values, pd.DatetimeIndex(record.dates))


def table(name="mine", /, **columns):
    """A user's table with a series for each variable."""

    def record(variable, values):
        dates = values.dropna().index.to_numpy().astype("datetime64[D]")
        usual = np.median(np.diff(dates).astype(int))
        step = "day" if usual == 1 else "month" if usual <= 31 else "irregular"
        unit, numbers = VARIABLES[variable].unit, values.dropna().to_numpy(float)
        return Record(name, variable, unit, step, dates, numbers, (), user_origin(name))

    return Upload(name, {variable: record(variable, values) for variable, values in columns.items()})


def copied(gauge, *variables, years=slice(None)):
    return table(**{variable: series(gauge, variable)[years] for variable in variables})


def bruche():
    """Twenty years of the Bruche at Russ, which drains 224 km²."""
    days = pd.read_csv(SHARED / "reference/catchments/A273011002.csv.gz", index_col="date", parse_dates=True)
    return days.set_axis(["precipitation", "temperature_mean", "evaporation", "runoff"], axis=1)
