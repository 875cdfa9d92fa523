"""Users' files, read into records or refused by name."""

from aquascope.tables.reader import MAX_BYTES, file_content, read, read_file
from aquascope.tables.reading import NO_CHOICES, Account, Choices, Question, Reading, UnsettledError

__all__ = [
    "MAX_BYTES",
    "NO_CHOICES",
    "Account",
    "Choices",
    "Question",
    "Reading",
    "UnsettledError",
    "file_content",
    "read",
    "read_file",
]
