"""What every request from the page has."""

from collections.abc import Callable
from pathlib import Path

from aquascope.core.value import Value

Emit = Callable[[Value], object]
# Where the worker shows the user's files.
FOLDER = Path("/attached")


class Request(Value, frozen=True, tag=True):
    """A request carries all that it is about, so either worker can answer it.

    A subclass has `answer(pack, emit)`, whose type is the reply's. What it emits reaches the page as progress.
    """
