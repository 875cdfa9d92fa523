"""Users' own playbooks."""

import pytest

from aquascope import playbooks
from aquascope.ai_engine.team import solve
from aquascope.core.errors import InputError
from aquascope.playbooks.describe import describe
from aquascope.playbooks.phrases import found
from aquascope.study.gates import CHECKS
from scripts.steps import ROOT
from tests.playbook_runs import FLAT_BROOK, KINGSTON, SAHEL, declined, finished

OWN = """
id: low_water
title: Low water
problem: supply_reliability
variable: discharge
intake:
  - {name: years, label: Years of record, type: int, default: 20}
  - {name: percents, label: Percentiles, type: list, default: [95, 50]}
  - {name: use, label: Use, type: choice, options: [farm, town], default: farm}
branches:
  - id: at_site
    when: [{path: context.years_by_variable.discharge, op: ">=", value: 20}]
    station_variable: discharge
    rationale: >-
      {{ derived.discharge_years }} years at {{ station.name }}, which drains {{ derived.area_km2 | km² }}.
    steps:
      - id: s1
        tool: flow_duration
        method: flow_duration
        optional: false
        arguments: {source: "{{ station.source }}", station_id: "{{ station.station_id }}",
                    percents: "{{ intake.percents }}"}
        expects:
          - {check: min_years, value: 100, path: years}
        fallback: {step: {tool: flow_duration,
                          arguments: {source: "{{ station.source }}", station_id: "{{ station.station_id }}"}}}
        depends_on: []
      - id: s2
        tool: groundwater_index
        station_variable: groundwater_level
        optional: true
        arguments: {source: "{{ station.source }}", station_id: "{{ station.station_id }}"}
      - id: s3
        tool: supply_reliability
        from_step: s1
        arguments: {demand_m3s: "{{ result.s1.q95_m3s }}", start: 1950-10-01}
        fallback: stop
declines:
  - {when: [{path: intake.use, op: in, value: [town]}], say: "Not for a {{ intake.use }}."}
caveats: ["Always.", {say: "Only with dams.", when: [{path: derived.dams, op: ">", value: 0}]}]
citations: ["A paper."]
"""


@pytest.fixture
def own(tmp_path):
    def written(old="", new=""):
        assert old in OWN
        (tmp_path / "low_water.yaml").write_text(OWN.replace(old, new, 1), "utf-8")
        return tmp_path / "low_water.yaml"

    return written


@pytest.mark.parametrize("name", playbooks.names())
def test_the_shipped_playbooks_have_no_mistakes_and_can_be_shown(name):
    book = playbooks.load(name)
    assert (book.id, playbooks.validate(name)) == (name, [])
    assert all(branch.id in describe(book) for branch in book.branches)


def test_a_users_playbook_plans_and_runs(own):
    done = finished(own(), FLAT_BROOK)
    assert [(run.status.id, run.status.state) for run in done.runs] == [
        ("s1", "failed"),
        ("s1_fallback", "passed"),
        ("s3", "passed"),
    ]
    assert done.runs[2].result.demand_m3s == done.runs[1].result.q95_m3s
    assert done.outcome == ("at_site", "SupplyMet", "indicative")
    assert done.study.rationale == "79 years at Flat Brook near Flatbrookville NJ, which drains 166 km²."
    assert done.study.caveats == ("Always.", "Only with dams.")
    assert "no record of groundwater levels" in done.study.notes[0]
    assert finished(own(), KINGSTON).study.caveats == ("Always.",)


def test_it_declines_in_its_own_words_or_for_want_of_a_branch(own):
    assert solve("Low water?", at=KINGSTON, playbook=str(own()), intake={"use": "Town"}).answer == "Not for a town."
    assert "has no method for such data" in declined(own(), SAHEL).reason


MISTAKES = [
    ("tool: groundwater_index", "tool: eval", "no tool called 'eval'"),
    ("method: flow_duration", "method: hunch", "no method called 'hunch'"),
    ("check: min_years", "check: vibes", "no gate called 'vibes'"),
    ("depends_on: []", "depends_on: [s3]", "cannot form a cycle"),
    ("result.s1.q95_m3s", "result.s1.demand.peak", "nothing at 'demand.peak'"),
    ("intake.percents", "intake.percent", "nothing at intake.percent"),
    ("station.name", "station.__class__.__init__", "nothing at station.__class__"),
    ("years_by_variable.discharge", "years_by_variable.dischrage", "nothing at context.years_by_variable.dischrage"),
    ("{{ intake.use }}", "{{ 7 * 7 }}", "not written {{ path }}"),
    ("value: [town]", "value: [city]", "'city' is not an option"),
    ('op: ">", value: 0', 'op: ">", value: none', "cannot take 'none'"),
    ("default: 20", "default: many", "must be a whole number"),
]


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        *MISTAKES,
        ("fallback: stop", "fallback: {branch: regional}", "no other branch"),
        ("fallback: stop", "fallback: {step: spare}", "no shared step"),
        (
            "branches:",
            "steps: [{id: a, use: b}, {id: b, use: a}]\nbranches:\n  - {id: x, steps: [b]}",
            "no shared step",
        ),
        ("id: s2", "id: s1", "two steps are called s1"),
        ("title: Low water", "title: &a Low water\nproblem2: *a", "alias"),
        ("title: Low water", "title: !!python/name:os.system", "alias or tag"),
        ("title: Low water", "titel: Low water", "titel"),
        ("title: Low water", "title: Low water\nformat: 2", "format"),
    ],
)
def test_a_mistake_is_named_and_stops_the_plan(own, old, new, mistake):
    assert any(mistake in each for each in playbooks.validate(own(old, new)))
    with pytest.raises(InputError):
        solve("Low water?", at=KINGSTON, playbook=own(old, new))


def test_every_mistake_is_listed_at_once(own):
    path, text = own(), OWN
    for old, new, _ in MISTAKES:
        text = text.replace(old, new, 1)
    path.write_text(text, "utf-8")
    listed = "\n".join(playbooks.validate(path))
    assert [mistake for *_, mistake in MISTAKES if mistake not in listed] == []


def test_the_manuals_example_runs(tmp_path):
    manual = (ROOT / "docs/writing-playbooks.md").read_text("utf-8")
    (tmp_path / "mine.yaml").write_text(manual.split("```yaml")[1].split("```")[0], "utf-8")
    solution = solve("Take 50 l/s", at=FLAT_BROOK, playbook=tmp_path / "mine.yaml")
    assert (solution.study.intake, solution.grade) == ({"demand_m3s": 0.05}, "established")
    assert all(f"`{check}`" in manual for check in CHECKS)


def test_a_phrase_is_never_a_regular_expression():
    assert not found(["(b+)+x$", "a.{1,9}", "a*|a*|a* ... " * 40 + "b"], "a " * 900 + "c b")
    assert found(["flood* ... worse|bigger"], "are floods really getting bigger")
