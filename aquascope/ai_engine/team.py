"""Solve as plain functions: read the problem, look at the site, plan, review, run and report."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from aquascope import playbooks
from aquascope.ai_engine.solution import Solution
from aquascope.core.errors import InputError
from aquascope.core.records import Upload, Variable
from aquascope.core.words import listed, typed
from aquascope.explore.site import SiteAssessment
from aquascope.explore.site_records import KINDS
from aquascope.playbooks import Declined, Playbook
from aquascope.playbooks.reading import Reading, read
from aquascope.sources.access import open_pack
from aquascope.sources.pack import Pack
from aquascope.study.faults import faults
from aquascope.study.inputs import Recorder
from aquascope.study.plan import Intake, Site, Study
from aquascope.study.runner import StepStatus, run_study

Tables = Upload | str | Path | Iterable[Upload | str | Path]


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
) -> Solution:
    """Answer a problem at a point, at the gauge `at`, or on the tables in `data` (paths, or what the reader returns).

    `intake` outranks the words, and what neither settles takes its default. `review` sees the plan before it runs,
    and returns it, an edited one or `None`. With `execute=False`, the result holds the plan for `run_reviewed`.
    """
    problem = typed(problem)
    book = choose(problem, playbook)
    if isinstance(book, Declined):
        return Solution(problem, declined=book)
    pack = _with_tables(pack or open_pack(), data, expected_variable(book))
    reading, given = read(problem, book, keep=True), book.coerce(intake or {})
    if reading.other_topic:
        return Solution(problem, declined=_beyond(reading.other_topic))
    stated = _stated(book, reading, given)
    recon = recon or playbooks.reconnoitre(book, Site(lat, lon, at), stated, pack)
    settled, assumed = playbooks.with_defaults(book, stated, recon)
    study = playbooks.plan(book, recon, settled, seed=seed)
    if isinstance(study, Declined):
        return Solution(problem, declined=study)
    unused = read(problem, book, place=f"{recon.name} {recon.station.name if recon.station else ''}", keep=True).unused
    assumptions = (*assumed.values(), *(f"The study makes no use of “{quote}”." for quote in unused))
    study = replace(study, question=problem, assumptions=assumptions)
    if not execute:
        return Solution(problem, study, inputs=Recorder(pack).inputs())
    reviewed = review(study) if review else study
    if reviewed is None:
        return Solution(problem, study, Declined("The plan was not approved, so nothing was run."))
    return run_reviewed(reviewed, recon=recon, on_event=on_event, pack=pack)


def run_reviewed(
    study: Study | Solution,
    recon: SiteAssessment | None = None,
    *,
    data: Tables = (),
    on_event: Callable[[StepStatus], object] = lambda status: None,
    pack: Pack | None = None,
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
    return Solution(plan.question, plan, runs=runs, inputs=recorder.inputs())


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
    given = [data] if isinstance(data, Upload | str | Path) else list(data)
    if not given:
        return pack
    from aquascope.tables import NO_CHOICES, read_file  # noqa: PLC0415  Its libraries are slow to load.

    tables = [each if isinstance(each, Upload) else read_file(Path(each), NO_CHOICES, expects) for each in given]
    if len({table.name for table in tables}) < len(tables):
        raise InputError("Two of the tables have the same name. Rename one.")
    return pack.with_uploads(tables)
