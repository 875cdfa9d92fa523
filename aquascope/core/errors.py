"""Errors whose message is written for the user."""


class AquaScopeError(Exception):
    """Anything that can be explained in one message, with no traceback."""


class InputError(AquaScopeError):
    """The request itself is at fault, so trying again will not help."""


class UnreachableError(AquaScopeError):
    """Data could not be fetched. It may well exist, and a retry may help."""


class RateLimitedError(UnreachableError):
    """A service takes no more requests for now. The message says how long to wait."""


class NoDataError(InputError):
    """A service answered, and has nothing of the kind."""


class CancelledError(AquaScopeError):
    """Whoever asked no longer wants the answer."""


class UnsupportedRecordError(AquaScopeError):
    """The record cannot carry the method. The message is a clause that can follow "because"."""
