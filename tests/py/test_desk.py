import numpy as np
import pytest
from scipy import stats

from aquascope.core.errors import InputError
from aquascope.explore import flood_frequency
from aquascope.studio import Studio, desk
from tests.playbook_runs import KINGSTON, series
from tests.studio_cases import FISH_RIVER, SAHEL, finished, peaks


@pytest.fixture(scope="module")
def first_issue():
    return finished(FISH_RIVER).workspace


@pytest.fixture
def studio(first_issue):
    return Studio.resume(first_issue)


def gumbel(floods, period):
    l1, l2 = stats.lmoment(floods, [1, 2])
    return stats.gumbel_r.isf(1 / period, l1 - np.euler_gamma * l2 / np.log(2), l2 / np.log(2))


def test_all_four_levers_on_a_table_and_their_sensitivity_agree_with_scipy():
    studio = finished(None, "50-year flood", data={"mine.csv": peaks()})
    outcome = studio.revise(
        {"return_period": 25, "last_years": 50, "exclude_years": [2008], "estimator": "gumbel"}
    ).payload
    whole = series(FISH_RIVER, "annual_peak")["1960":]
    whole.index = whole.index.year + (whole.index.month >= 10)
    recent = whole.iloc[-50:]
    used = recent.drop(2008)
    assert outcome.headline.fact.value == pytest.approx(gumbel(used, 25))
    rows = {row.label: row.level.value for row in desk.sensitivity(studio.workspace)}
    assert rows["Excluded years put back"] == pytest.approx(gumbel(recent, 25))
    assert rows["The whole record"] == pytest.approx(gumbel(whole.drop(2008), 25))
    assert rows["Only the last 30 years"] == pytest.approx(gumbel(whole.iloc[-30:].drop(2008), 25))
    assert rows[f"Largest gauged flood ({used.idxmax()}) left out"] == pytest.approx(
        gumbel(used.drop(used.idxmax()), 25)
    )
    assert [lever.value for lever in desk.levers(studio.workspace)] == [25, 50, [2008], "gumbel"]


def test_each_sensitivity_row_is_what_that_lever_would_give(first_issue):
    rows = {row.label: row for row in first_issue.sensitivity}
    level = flood_frequency("usgs", "01013500", 100, exclude_years=(2008,)).design[0]
    fact = rows["Largest gauged flood (2008) left out"].level
    assert (fact.value, fact.interval.upper) == pytest.approx((level.value, level.upper))
    assert "up to 90 years" in rows["Only the last 30 years"].reason


def test_revisions_are_lettered_with_who_made_them_and_the_answer_before_and_after(studio):
    studio.revise({"exclude_years": [2008]}, by="A. Reviewer")
    studio.revise({"exclude_years": "2008"})
    studio.revise({"exclude_years": None})
    a, b, c = studio.workspace.desk.revisions
    assert [(each.letter, each.by) for each in (a, b, c)] == [
        ("A", "AquaScope"),
        ("B", "A. Reviewer"),
        ("C", "AquaScope"),
    ]
    assert (b.before, c.before, c.after) == (a.after, b.after, a.after)
    assert b.after != a.after
    assert "2008" in b.change
    assert studio.workspace.runs[0].status.reused


@pytest.mark.parametrize(
    ("place", "words"), [({"at": FISH_RIVER}, ["50-year flood"]), (SAHEL, ["50-year flood", "continue without"])]
)
def test_a_revision_reads_the_stored_record_and_no_service(services, place, words):
    studio = Studio(**place)
    for each in words:
        studio.say(each)
    studio.approve()
    assert services.asked
    saved, services.asked[:] = studio.to_dict(), []
    again = Studio.from_dict(saved | {"cache": None})
    assert again.workspace.inventory == studio.workspace.inventory
    assert again.revise({"return_period": 20}).payload.headline.fact.return_period == 20
    assert [step.tool for step in again.workspace.study.steps] == [step.tool for step in studio.workspace.study.steps]
    assert services.asked == []
    assert again.workspace.data == studio.workspace.data


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"exclude_years": [1700]}, "no flood in water year 1700"),
        ({"last_years": 20}, "up to 60 years"),
        ({"estimator": "weibull"}, "is one of"),
        ({"colour": "blue"}, "no lever called colour"),
    ],
)
def test_a_refused_change_makes_no_revision(studio, first_issue, change, cause):
    with pytest.raises(InputError, match=cause):
        studio.revise(change)
    assert studio.workspace is first_issue


def test_signing_moves_the_status_and_an_open_comment_holds_it_back(studio):
    assert studio.sign("prepared", "A. Author").payload.status == "DRAFT"
    with pytest.raises(InputError, match="checked before"):
        studio.sign("approved", "C. Chief")
    assert studio.sign("checked", "B. Checker").payload.status == "CHECKED"
    studio.workspace = desk.comment(studio.workspace, "Why this skew?", "B. Checker", "Design flood")
    with pytest.raises(InputError, match="Resolve c1"):
        studio.sign("approved", "C. Chief")
    studio.workspace = desk.resolve(studio.workspace, "c1", "No regional skew is published.")
    assert studio.sign("approved", "C. Chief").payload.status == "ISSUED"
    assert studio.comment("One more thing.").payload.status == "CHECKED"
    with pytest.raises(InputError, match="The open ones are c2"):
        studio.resolve("c1", "Again.")


@pytest.mark.parametrize(("first", "second"), [("prepared", "checked"), ("checked", "prepared")])
@pytest.mark.parametrize("again", ["A. Author", "a author", "Author, A."])
def test_the_preparer_cannot_be_the_checker(studio, first, second, again):
    studio.sign(first, "A. Author")
    with pytest.raises(InputError, match="cannot both"):
        studio.sign(second, again)


@pytest.mark.parametrize(
    "change",
    [
        lambda studio: studio.revise({"return_period": 50}),
        lambda studio: studio.follow_up("add baseflow"),
        lambda studio: studio.attach("mine.csv", peaks()),
        lambda studio: studio.narrate({"summary": studio.answer().headline.text}),
        lambda studio: studio.approve(edits="s3.low_outlier_threshold=200"),
    ],
)
def test_any_change_returns_the_document_to_draft(studio, change):
    for role, name in (("prepared", "A"), ("checked", "B"), ("approved", "C")):
        studio.sign(role, name)
    outcome = change(studio).payload
    assert (outcome.revision, outcome.status, studio.workspace.desk.signed) == ("B", "DRAFT", {})
    with pytest.raises(InputError, match="cannot both"):
        studio.sign("checked", "A")


def test_a_question_other_units_or_a_second_run_keep_the_signatures(studio):
    studio.sign("checked", "B")
    studio.follow_up("what is the 50-year flood?")
    studio.approve()
    outcome = studio.show_in("us").payload
    assert (outcome.revision, outcome.status) == ("A", "CHECKED")
    assert all("cfs" in text for text in (outcome.headline.text, outcome.decision.would_change[0]))
    assert "cfs" in outcome.tables[0].title


def test_another_kind_of_study_is_signed_but_has_no_levers():
    studio = finished(KINGSTON, "Can the river supply 2 m3/s?", "just go")
    assert (desk.levers(studio.workspace), desk.sensitivity(studio.workspace)) == ((), ())
    assert studio.sign("checked", "B").payload.status == "CHECKED"
    with pytest.raises(InputError, match="only a flood study"):
        studio.revise({"return_period": 50})


def test_years_left_out_in_words_build_up_until_they_are_put_back(studio):
    for words, years in [
        ("don't leave out 2008", None),
        ("leave out 2008", [2008]),
        ("also leave out 1973", [1973, 2008]),
        ("put 2008 back", [1973]),
        ("leave out 1983 instead", [1983]),
        ("do not exclude 1983", None),
    ]:
        studio.follow_up(words)
        assert (words, studio.workspace.planned.intake.get("exclude_years")) == (words, years)
    revisions = studio.workspace.desk.revisions
    assert (len(revisions), revisions[-1].after) == (6, revisions[0].after)
    assert not studio.workspace.brief.unused


def test_the_preparer_that_a_style_names_cannot_be_printed_as_the_checker(studio, tmp_path):
    (tmp_path / "style.yaml").write_text("prepared_by: A. Author")
    studio.sign("checked", "a author")
    with pytest.raises(InputError, match="both prepare and check"):
        studio.export(tmp_path / "out", tmp_path / "style.yaml")
    assert not (tmp_path / "out").exists()


def test_a_regional_skew_is_set_by_an_edit_and_is_no_call_for_donors(studio):
    assert studio.follow_up("use a regional skew of 0.3").kind == "answer"
    before = studio.answer().headline.fact.value
    studio.follow_up("s3.regional_skew=0.5, s3.regional_skew_mse=0.1")
    assert studio.answer().headline.fact.value > before


def test_a_new_period_replaces_a_first_year_given_in_words(first_issue):
    since = finished(FISH_RIVER, "100-year flood since 1980").workspace
    by_lever, by_words, later = (Studio.resume(since) for _ in range(3))
    by_lever.revise({"last_years": None})
    by_words.follow_up("use the whole record")
    assert by_lever.answer().headline == by_words.answer().headline == first_issue.answer.headline
    later.follow_up("use the last 60 years")
    assert "since_year" not in later.workspace.planned.intake
