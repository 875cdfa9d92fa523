"""Why one part of an answer is missing, where the other parts stand without it."""

from aquascope.core.errors import AquaScopeError, NoDataError, UnreachableError, UnsupportedRecordError

MISSING = (NoDataError, UnreachableError, UnsupportedRecordError)


def because(error: AquaScopeError) -> str:
    """The error's message as a clause that can follow "because"."""
    if isinstance(error, UnsupportedRecordError):
        return str(error)
    return f"{'there are no data' if isinstance(error, NoDataError) else 'a request failed'} ({str(error).rstrip('.')})"
