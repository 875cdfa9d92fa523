"""One small request to a service, and what its reply should show."""

from collections.abc import Callable
from typing import NamedTuple

from aquascope.sources.transport import Service, Transport

Run = Callable[[Transport], bool]


class Check(NamedTuple):
    """`contract` is a clause, such as "daily flows come in litres a second". `run` says whether it holds."""

    service: Service
    contract: str
    run: Run
