"""Document control: the revisions of a study, the comments on it and who has signed which revision."""

from datetime import date
from typing import Literal

from aquascope.core.errors import InputError
from aquascope.core.grades import Grade
from aquascope.core.words import fold
from aquascope.studio.keyed import Keyed

LONGEST_NAME = 100

SigningRole = Literal["prepared", "checked", "approved"]
Status = Literal["DRAFT", "CHECKED", "ISSUED"]


class Revision(Keyed, frozen=True):
    """`before` and `after` are the answer in short. `digest` stands for all that a signature vouches for."""

    letter: str
    day: date
    by: str
    change: str
    before: str
    after: str
    grade: Grade
    digest: str


class Comment(Keyed, frozen=True):
    """It is open until it has a response."""

    id: str
    revision: str
    day: date
    by: str
    section: str
    text: str
    response: str | None = None
    resolved_by: str = ""
    resolved_on: date | None = None


class Signature(Keyed, frozen=True):
    role: SigningRole
    name: str
    day: date
    revision: str


class Control(Keyed, frozen=True):
    """Signatures on earlier revisions are kept as history, and count for nothing."""

    revisions: tuple[Revision, ...] = ()
    comments: tuple[Comment, ...] = ()
    signatures: tuple[Signature, ...] = ()

    @property
    def revision(self) -> str:
        return self.revisions[-1].letter if self.revisions else ""

    @property
    def signed(self) -> dict[SigningRole, Signature]:
        """The signatures on the current revision."""
        return {signature.role: signature for signature in self.signatures if signature.revision == self.revision}

    @property
    def open_comments(self) -> tuple[Comment, ...]:
        return tuple(comment for comment in self.comments if comment.response is None)

    @property
    def status(self) -> Status:
        if "checked" not in self.signed:
            return "DRAFT"
        return "ISSUED" if "approved" in self.signed and not self.open_comments else "CHECKED"


def checked_name(given: str, what: str = "A name") -> str:
    name = " ".join(given.split())
    if not fold(name) or len(name) > LONGEST_NAME or not name.isprintable():
        raise InputError(f"{what} has letters in it, and at most {LONGEST_NAME} characters.")
    return name
