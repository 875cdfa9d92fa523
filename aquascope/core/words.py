"""Words as they are compared: no case, accents or punctuation."""

import re
import unicodedata

from aquascope.core.errors import InputError

MAX_CHARACTERS = 2000

_ACCENTS = re.compile("[\u0300-\u036f]")
_BREAKS = re.compile(r"[^\w\n]+|_")
# Letters that Unicode does not decompose.
_PLAIN_LETTERS = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "\u0131": "i"}


def fold(text: str) -> str:
    """Line breaks are kept, so that a whole list of names can be folded in one call."""
    return _BREAKS.sub(" ", _bare(text)).strip(" ")


def fold_loosely(text: str) -> str:
    """The same words with any number of spaces between, which is much quicker for a long list."""
    bare = _bare(text)
    for mark in set(bare):
        if not mark.isalnum() and mark not in " \n":
            bare = bare.replace(mark, " ")
    return bare


def _bare(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    for letter, plain in _PLAIN_LETTERS.items():
        bare = bare.replace(letter, plain)
    return bare


def typed(text: str) -> str:
    """What a user typed, on one line, or an error if it is empty or past the limit."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is {len(text):,} characters long; the limit is {MAX_CHARACTERS:,}.")
    if not text.strip():
        raise InputError("There are no words to read. Type a request first.")
    return " ".join(text.split())


def listed(items: list[str], conjunction: str = "and") -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
