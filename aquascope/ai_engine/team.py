"""Solve as plain functions: read the problem, look at the site, plan, review, run and report."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, cast

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.coordinator import placed
from aquascope.ai_engine.narrator import narrated
from aquascope.ai_engine.providers import Ledger, Model, connect
from aquascope.ai_engine.solution import Solution
from aquascope.ai_engine.specialist import recovery
from aquascope.core.errors import InputError
from aquascope.core.geography import distance_km
from aquascope.core.numbers import quantity
from aquascope.core.records import Upload, Variable
from aquascope.core.words import listed, typed
from aquascope.explore.low_flows.gauge import as_rates
from aquascope.explore.site import SiteAssessment
from aquascope.explore.site_records import KINDS
from aquascope.playbooks import Declined, Playbook
from aquascope.playbooks.reading import Reading, other_river, read
from aquascope.sources.access import open_pack
from aquascope.sources.pack import UPLOAD, Pack
from aquascope.study.faults import faults
from aquascope.study.inputs import Recorder
from aquascope.study.interpreter import interpret
from aquascope.study.plan import Intake, Site, Study
from aquascope.study.runner import StepStatus, run_study

# Twice as far as any station may stand from a site.
FURTHEST_NAMED_KM = 50


class Frame(Protocol):
    """A pandas Series or DataFrame."""

    @property
    def iloc(self) -> Any: ...


class Ingested(Protocol):
    @property
    def upload(self) -> Upload: ...


Table = Upload | str | Path | Frame | Ingested
Tables = Table | Iterable[Table]


def solve(
    problem: str,
    lat: float | None = None,
    lon: float | None = None,
    *,
    at: str | None = None,
    playbook: str | Path | Playbook | None = None,
    intake: Mapping[str, object] | None = None,
    data: Tables = (),
    recon: SiteAssessment | None = None,
    review: Callable[[Study], Study | None] | None = None,
    execute: bool = True,
    seed: int = 1,
    on_event: Callable[[StepStatus], object] = lambda status: None,
    pack: Pack | None = None,
    provider: str | None = None,
    model: str | Model | None = None,
    api_key: str | None = None,
    base_url: str | None = None,
    max_usd: float | None = None,
) -> Solution:
    """Answer a problem at a point, at the gauge `at`, or on the tables in `data` (paths, pandas objects or ingested).

    `intake` outranks the words, and what neither settles takes its default. `review` sees the plan before it runs,
    and returns it, an edited one or `None`. With `execute=False`, the result holds the plan for `run_reviewed`.
    A model is used only if one is named.
    """
    problem, asked = typed(problem), connect(provider, model, api_key, base_url, max_usd)
    # The ledger and the ceiling are this study's own.
    asked = asked and dataclasses.replace(asked, ledger=Ledger())
    picked, who = placed(problem, asked) if asked and not playbook else (None, "")
    book = choose(problem, playbook or picked)
    if isinstance(book, Declined):
        return _credited(Solution(problem, declined=book), asked, who)
    pack = _with_tables(pack or open_pack(), data, expected_variable(book))
    reading, given = read(problem, book, keep=True), book.coerce(intake or {})
    if reading.other_topic:
        return Solution(problem, declined=_beyond(reading.other_topic))
    stated = _stated(book, reading, given)
    if book.variable == "floods" and isinstance(area_km2 := stated.get("area_km2"), int | float):
        pack = pack.with_uploads([_with_rates(table, area_km2) for table in pack.uploads.values()])
    recon = recon or playbooks.reconnoitre(book, Site(lat, lon, at), stated, pack)
    if doubt := place_doubt(problem, recon, at, pack):
        return Solution(problem, declined=doubt)
    settled, assumed = playbooks.with_defaults(book, stated, recon)
    study = playbooks.plan(book, recon, settled, seed=seed)
    if isinstance(study, Declined):
        return _credited(Solution(problem, declined=study), asked, who)
    unused = read(problem, book, place=f"{recon.name} {recon.station.name if recon.station else ''}", keep=True).unused
    assumptions = (*assumed.values(), *(f"The study makes no use of “{quote}”." for quote in unused))
    assumptions += (who,) * bool(picked)
    used = {record.id for record in recon.records.values()} | {recon.context.river}
    idle = [name for name in pack.uploads if f"{UPLOAD}/{name}" not in used]
    assumptions += tuple(f"The study makes no use of your table {name}." for name in idle)
    checks = (f"{name}: {said}" for name, table in pack.uploads.items() if name not in idle for said in table.findings)
    study = replace(study, question=problem, assumptions=assumptions, caveats=(*study.caveats, *checks))
    if not execute:
        return _credited(Solution(problem, study, inputs=Recorder(pack).inputs()), asked)
    reviewed = review(study) if review else study
    if reviewed is None:
        return Solution(problem, study, Declined("The plan was not approved, so nothing was run."))
    return run_reviewed(reviewed, recon=recon, on_event=on_event, pack=pack, model=asked)


def run_reviewed(
    study: Study | Solution,
    recon: SiteAssessment | None = None,
    *,
    data: Tables = (),
    on_event: Callable[[StepStatus], object] = lambda status: None,
    pack: Pack | None = None,
    model: Model | None = None,
) -> Solution:
    """Check a plan, which may have been edited, and run it. With `recon`, its methods must suit the site.

    A plan on a user's table needs that table again in `data`, unless it comes as the `Solution` that holds both.
    """
    tables = [each for each in study.inputs if each.is_table] if isinstance(study, Solution) else []
    plan = study.study if isinstance(study, Solution) else study
    if plan is None:
        raise InputError("There is no plan to run: the study was declined.")
    if found := faults(plan, recon):
        raise InputError(f"The plan cannot run. {' '.join(found)}")
    expects = expected_variable(playbooks.load(plan.playbook)) if plan.playbook in playbooks.names() else None
    recorder = Recorder(_with_tables(pack or open_pack(), data, expects), tables)
    runs = run_study(plan, recorder.pack, on_event)
    recovered, recovering = recovery(plan, runs, recon, model) if model and recon else (None, "")
    if recovered:
        plan, shown = recovered, {run.status.id for run in runs}
        runs = run_study(plan, recorder.pack, lambda status: status.id in shown or on_event(status), runs)
    summary, narrating = narrated(plan.question, interpret(plan, runs), model) if model else ("", "")
    solution = Solution(plan.question, plan, runs=runs, inputs=recorder.inputs(), summary=summary)
    return _credited(solution, model, recovering, narrating)


def _credited(solution: Solution, model: Model | None, *lines: str) -> Solution:
    if not model:
        return solution
    who = " ".join(filter(None, (*lines, model.ledger.line()))) or f"The rules left nothing for {model.name} to decide."
    return dataclasses.replace(solution, who=who, ledger=model.ledger)


def choose(problem: str, playbook: str | Path | Playbook | None = None) -> Playbook | Declined:
    """The playbook that was named, or else the one that the words point to."""
    if playbook:
        return playbooks.require_valid(playbooks.load(playbook))
    reading = read(problem)
    if reading.playbook:
        return playbooks.load(reading.playbook)
    if reading.other_topic:
        return _beyond(reading.other_topic)
    doubt = "The words fit more than one playbook" if reading.rivals else "No playbook fits those words"
    return Declined(f"{doubt}. Name one: {listed(list(reading.rivals) or playbooks.names(), 'or')}.")


def expected_variable(playbook: Playbook) -> Variable | None:
    """What a table's unnamed values are taken to be in this playbook."""
    if playbook.variable in (None, "samples"):
        return None
    return "discharge" if playbook.variable == "floods" else KINDS[playbook.variable].variables[0]


def _beyond(topic: str) -> Declined:
    return Declined(f"That asks about {topic}, which this study cannot answer.")


def place_doubt(problem: str, recon: SiteAssessment, at: str | None, pack: Pack) -> Declined | None:
    """No gauge answers for a point that is far from it, or for a river that the words call by another name."""
    named = next(iter(pack.with_id(at)), None) if at else None
    if named and recon.lat is not None and recon.lon is not None:
        away = float(distance_km(recon.lat, recon.lon, named.lat, named.lon))
        if away > FURTHEST_NAMED_KM:
            raise InputError(f"{named.name} is {quantity(away, 'km')} from that point. Give the gauge or the point.")
    record = recon.unconfirmed
    if not record or not (river := other_river(problem, record.station.name)):
        return None
    return Declined(
        f"The question names the {river}, and the gauge {quantity(record.distance_km or 0, 'km')} away is "
        f"{record.station.name} ({record.id}). Give the area that drains to the site (area_km2), or name that gauge if "
        "it is on your river."
    )


def _stated(playbook: Playbook, reading: Reading, given: Intake) -> Intake:
    """No default may overrule a number in the words that could be meant for its field."""
    stated = reading.merged | given
    for field in map(playbook.field, reading.unclear):
        if field.name not in stated:
            unit = f", in {field.held_in}" * (field.held_in not in ("", "share"))
            raise InputError(
                f"The words do not settle the {field.label}. Say it another way, or give it as "
                f"--intake {field.name}=VALUE{unit} (intake= in Python)."
            )
    return stated


def _with_tables(pack: Pack, data: Tables, expects: Variable | None) -> Pack:
    several = isinstance(data, Iterable) and not isinstance(data, str) and not hasattr(data, "iloc")
    given = list(cast(Iterable[Table], data)) if several else [cast(Table, data)]
    if not given:
        return pack
    tables = [
        _upload(each, f"table {place}" if several else "the table", expects) for place, each in enumerate(given, 1)
    ]
    if len({table.name for table in tables}) < len(tables):
        raise InputError("Two of the tables have the same name. Rename one.")
    return pack.with_uploads(tables)


def _with_rates(table: Upload, area_km2: float) -> Upload:
    """The flood tools take no area, so flows in mm are turned into rates before they meet them."""
    if "discharge" in table.records or "runoff" not in table.records:
        return table
    return replace(table, records=table.records | {"discharge": as_rates(table.records["runoff"], area_km2)})


def _upload(given: Table, name: str, expects: Variable | None) -> Upload:
    if isinstance(read_already := given if hasattr(given, "iloc") else getattr(given, "upload", given), Upload):
        return read_already
    from aquascope import tables  # noqa: PLC0415  Its libraries are slow to load.

    if isinstance(given, str | Path):
        return tables.read_file(given, tables.NO_CHOICES, expects)
    return tables.read(name, given, tables.NO_CHOICES, expects).require()
