import msgspec
import pytest
from msgspec.structs import replace

from aquascope.core.errors import InputError
from aquascope.explore import assess_site
from aquascope.sources.access import open_pack
from aquascope.study.faults import faults
from aquascope.study.gates import Gate
from aquascope.study.interpreter import interpret
from aquascope.study.plan import Fallback, ReserveBranch, Step, Study
from aquascope.study.runner import StepRun, run_study

FISH = {"source": "usgs", "station_id": "01013500"}
NEVER = (Gate("min_years", value=500),)
FLOOD = Step("s1", "flood_frequency", arguments=FISH)
FLOWS = Step("s2", "flow_duration", arguments=FISH)
UNREACHABLE = Step("s2", "point_climate", arguments={"lat": 47.2, "lon": -68.6})


def study(*steps, **more):
    return Study(**{"place": "Fish River", "objective": "Test", "steps": steps, "answer_step": "s1"} | more)


def ran(*steps, **more):
    plan = study(*steps, **more)
    runs = run_study(plan, open_pack())
    return {run.status.id: run.status.state for run in runs}, interpret(plan, runs)


def test_a_failed_step_stops_only_its_dependants_and_is_never_quoted():
    states, answer = ran(replace(FLOOD, expects=NEVER), FLOWS, replace(FLOWS, id="s3", depends_on=("s1",)))
    assert states == {"s1": "failed", "s2": "passed", "s3": "skipped"}
    assert answer.grade == "not_established"
    assert "gave 101 years and requires at least 500 years" in answer.headline.text
    assert "“Fit the flood-frequency curve” did not pass" in answer.steps[2].reason
    assert "ReturnLevel" not in {type(each.fact).__name__ for each in answer.findings}


def test_a_fallback_runs_only_after_a_failure_and_lowers_the_grade():
    fallback = Fallback(Step("spare", "flood_frequency", arguments=FISH | {"method": "gumbel"}))
    states, answer = ran(replace(FLOOD, fallback=fallback))
    assert (states, answer.grade) == ({"s1": "passed"}, "established")
    states, answer = ran(replace(FLOOD, expects=NEVER, fallback=fallback), replace(FLOWS, depends_on=("s1",)))
    assert states == {"s1": "failed", "spare": "passed", "s2": "passed"}
    assert (answer.headline.fact.distribution, answer.grade, answer.steps[1].replaces) == ("Gumbel", "indicative", "s1")


def test_a_fallback_that_fails_too_leaves_the_answer_not_established_and_the_run_goes_on():
    failing = replace(FLOOD, expects=NEVER)
    states, answer = ran(replace(failing, fallback=Fallback(replace(failing, id="spare"))), FLOWS)
    assert (states, answer.grade) == ({"s1": "failed", "spare": "failed", "s2": "passed"}, "not_established")


def test_stop_ends_the_run_with_the_reason():
    states, answer = ran(replace(FLOOD, expects=NEVER, fallback="stop"), FLOWS)
    assert states == {"s1": "failed", "s2": "skipped"}
    assert "the study stops" in answer.steps[1].reason


def test_a_branch_fallen_back_on_gives_the_answer_and_its_caveats():
    reserve = ReserveBranch("other", (FLOWS,), "s2", caveats=("Mind this.",))
    first = replace(FLOOD, fallback=Fallback(branch="other"))
    assert ran(first, reserves=(reserve,))[0] == {"s1": "passed"}
    _, answer = ran(replace(first, expects=NEVER), reserves=(reserve,))
    assert (answer.answer_step, answer.grade, answer.caveats) == ("s2", "indicative", ("Mind this.",))


def test_a_result_fills_a_later_argument():
    supply = Step("s3", "supply_reliability", arguments=FISH | {"demand_m3s": "{{ result.s2.q95_m3s }}"})
    flows, taken = run_study(study(FLOWS, supply, answer_step="s3"), open_pack())
    assert taken.result.demand_m3s == taken.step.arguments["demand_m3s"] == flows.result.q95_m3s


@pytest.mark.parametrize(
    ("steps", "more", "grade"),
    [
        ([FLOOD, replace(UNREACHABLE, optional=True)], {}, "established"),
        ([FLOOD, UNREACHABLE], {}, "indicative"),
        ([FLOOD, replace(FLOWS, optional=True, expects=NEVER)], {}, "indicative"),
        ([replace(FLOOD, expects=(replace(NEVER[0], advisory=True),))], {}, "indicative"),
        ([FLOOD], {"ceiling": "screening"}, "screening"),
    ],
)
def test_the_grade_follows_what_failed_and_the_failure_is_stated(steps, more, grade):
    _, answer = ran(*steps, **more)
    assert (answer.grade, answer.headline.fact.basis.grade) == (grade, grade)
    assert bool(answer.limits) == (not more)


def test_a_source_out_of_reach_is_not_called_empty():
    reason = ran(FLOOD, UNREACHABLE)[1].steps[1].reason
    assert "offline" in reason
    assert "no data" not in reason


def test_unchanged_steps_are_reused_after_a_round_trip_and_gated_afresh():
    stored = msgspec.json.encode(run_study(study(FLOOD, FLOWS), open_pack()))
    earlier = msgspec.json.decode(stored, type=tuple[StepRun, ...])
    edited = study(replace(FLOOD, arguments=FISH | {"return_period": 50}), replace(FLOWS, expects=NEVER))
    runs = run_study(edited, open_pack(), earlier=earlier)
    assert [(run.status.reused, run.status.state) for run in runs] == [(False, "passed"), (True, "failed")]
    assert runs[1].result is earlier[1].result


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([replace(FLOOD, tool="os.system")], "no tool called"),
        ([replace(FLOOD, arguments=FISH | {"pack": "x"})], "no argument called 'pack'"),
        ([replace(FLOOD, arguments=FISH | {"return_period": 0.5})], "cannot take this return_period"),
        ([replace(FLOOD, arguments={"source": "usgs"})], "needs station_id"),
        ([replace(FLOOD, arguments=FISH | {"seed": "{{ intake.seed }}"})], "placeholder"),
        ([replace(FLOOD, expects=(Gate("looks_right"),))], "no gate called"),
        ([replace(FLOOD, expects=(Gate("min_years", "ffa.years"),))], "nothing at 'ffa.years'"),
        ([replace(FLOOD, expects=(Gate("at_least", "years"),))], "needs a finite value"),
        ([replace(FLOOD, method="guess")], "no method called"),
        ([replace(FLOOD, depends_on=("s2",)), replace(FLOWS, depends_on=("s1",))], "cycle"),
        ([FLOOD, replace(FLOWS, arguments=FISH | {"start": "{{ result.s1.__class__ }}"})], "nothing at '__class__'"),
        ([FLOOD, FLOOD], "Two steps"),
        ([FLOWS], "The answer is to come from"),
        ([replace(FLOOD, fallback=Fallback(branch="gone"))], "which the study lacks"),
        ([replace(FLOOD, fallback=Fallback(replace(FLOWS, fallback="stop")))], "runs once"),
        ([replace(FLOOD, id=f"s{place}") for place in range(61)], "1 to 60 steps"),
    ],
)
def test_an_unsound_plan_is_refused_before_anything_runs(steps, fault):
    events = []
    with pytest.raises(InputError, match=fault):
        run_study(study(*steps), open_pack(), events.append)
    assert not events


def test_the_registry_refuses_a_method_whoever_wrote_the_plan():
    plan = study(replace(FLOOD, method="bulletin_17c", arguments=FISH | {"return_period": 1000}), author="device")
    assert faults(plan) == []
    assert "up to 303 years" in faults(plan, assess_site(gauge="usgs/01013500"))[0]
