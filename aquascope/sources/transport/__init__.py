"""The one way out to the public services, from CPython and from the worker."""

from aquascope.sources.transport.cache import Kept
from aquascope.sources.transport.client import Transport
from aquascope.sources.transport.failures import RefusedError
from aquascope.sources.transport.service import Allowance, Call, Service

__all__ = ["Allowance", "Call", "Kept", "RefusedError", "Service", "Transport"]
