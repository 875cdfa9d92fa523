"""The conversation in a real pseudo-terminal."""

import os
import sys

import pytest

from aquascope.studio import Studio
from tests.studio_cases import peaks

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
DOWN, UP, ENTER = "\x1b[B", "\x1b[A", "\r"


class Session:
    def __init__(self, folder, *arguments):
        environment = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "COLUMNS": "300"}
        self.child = pytest.importorskip("pexpect").spawn(
            sys.executable,
            ["-m", "aquascope.cli", "studio", *arguments],
            cwd=folder,
            env=environment,
            encoding="utf-8",
            dimensions=(60, 300),
            timeout=90,
        )

    def sees(self, *texts):
        for text in texts:
            self.child.expect_exact(text)

    def types(self, prompt, words):
        self.sees(prompt)
        self.child.sendline(words)

    def picks(self, question, *keys):
        self.sees(question, "Use arrow keys")
        self.child.send("".join(keys) + ENTER)

    def status(self):
        self.child.read()
        return self.child.wait()


def test_from_a_place_search_through_an_edit_to_follow_ups(tmp_path):
    user = Session(tmp_path, "--out", "out")
    user.types("Where?", "zzzyx")
    user.sees("No station has the id or name")
    user.types("Where?", "fish river fort kent")
    user.picks("Which gauge?")
    user.types("Your answer:", "Tell me about floods here")
    user.picks("What is the study for?")
    user.picks("How rare a flood", DOWN, DOWN)
    user.sees("Estimate the 50-year flood at Fish River", "Gate · Record length")
    user.types("Run this plan? [y/N/e]", "e")
    user.types("An edit such as", "s3.colour=blue")
    user.sees("no argument called 'colour'")
    user.types("Run this plan? [y/N/e]", "e")
    user.types("An edit such as", "s3.return_period=200")
    user.sees("Estimate the 200-year flood")
    user.types("Run this plan? [y/N/e]", "y")
    user.sees("… Examine the record", "✓ Examine the record", "The 200-year peak flow", "Revision A, DRAFT")
    user.types("or done:", "how sure can we be?")
    user.sees("It is graded established")
    user.types("or done:", "add baseflow")
    user.sees("(unchanged)", "baseflow index", "Revision B, DRAFT")
    user.types("or done:", "done")
    assert user.status() == 0
    assert Studio.resume(tmp_path / "out").workspace.desk.revision == "B"


def test_a_file_given_at_the_prompt_is_asked_about_and_an_interrupted_study_resumes(tmp_path):
    (tmp_path / "my peaks.csv").write_text(peaks("peak"))
    user = Session(tmp_path, "Size a culvert", "--at", "13.5, 8", "--out", "out")
    user.picks("The crew needs: Daily flows or annual peaks", UP)
    user.types("Your answer:", "'my peaks.csv'")
    user.picks("my peaks.csv does not settle this")
    user.sees("How rare a flood", "Use arrow keys")
    user.child.sendintr()
    user.sees("--resume out/workspace.json")
    assert user.status() == 1

    user = Session(tmp_path, "--resume", "out/workspace.json")
    user.picks("How rare a flood", UP, UP)
    user.sees("Your table my peaks.csv", "takes 100 years")
    user.types("Run this plan? [y/N/e]", "n")
    assert user.status() == 1
    assert Studio.resume(tmp_path / "out").workspace.stage == "review"
