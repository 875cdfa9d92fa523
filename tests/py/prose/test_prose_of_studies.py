"""The lock on the facts of whole studies. A heading names a playbook, and any follow-up after a colon."""

from pathlib import Path

from aquascope.studio import Studio
from aquascope.studio.roles.author import locked
from tests.studio_cases import studied


def verdicts(name):
    found = []
    for line in Path(__file__).with_name(name).read_text("utf-8").splitlines():
        if line.startswith("["):
            playbook, _, change = line[1:-1].partition(": ")
            studio = Studio.resume(studied(playbook))
            assert not change or studio.follow_up(change).kind == "report"
        elif not line.startswith("#"):
            found.append((line, bool(locked(studio.workspace, "summary", line)[0])))
    return found


def test_no_false_claim_about_a_study_passes():
    found = verdicts("reports_false.txt")
    assert len(found) >= 100
    assert [sentence for sentence, kept in found if kept] == []


def test_most_true_sentences_about_a_study_are_kept():
    found = verdicts("reports_true.txt")
    assert sum(kept for _, kept in found) >= 0.8 * len(found), [sentence for sentence, kept in found if not kept]


def test_half_of_the_sentences_that_it_was_not_tuned_to_are_kept():
    found = verdicts("reports_unseen.txt")
    assert sum(kept for _, kept in found) >= 0.5 * len(found)
