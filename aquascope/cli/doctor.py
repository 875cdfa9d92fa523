"""Asks each public service a small question, and reports whether it answers as AquaScope expects."""

from collections.abc import Iterator, Sequence
from threading import Event
from typing import Literal

import msgspec
import typer

from aquascope.core.errors import InputError, NoDataError, RateLimitedError, UnreachableError
from aquascope.core.value import Value
from aquascope.sources.access import cache_folder, open_transport
from aquascope.sources.agencies.checks import CHECKS as AGENCY_CHECKS
from aquascope.sources.checks import Check
from aquascope.sources.layers.checks import CHECKS as LAYER_CHECKS
from aquascope.sources.modelled.checks import CHECKS as MODEL_CHECKS
from aquascope.sources.transport import RefusedError, Transport
from aquascope.sources.transport.httpx_wire import HttpxWire
from aquascope.sources.transport.wire import Request, Response

Verdict = Literal["holds", "broken", "unreachable", "rate-limited"]


class Finding(Value, frozen=True):
    """`from_a_page` is whether the replies allow a web page to read them, or `None` if none came."""

    service: str
    contract: str
    verdict: Verdict
    from_a_page: bool | None
    detail: str


class _AsAPage(HttpxWire):
    """Asks as a page on another site would, and keeps the replies."""

    def __init__(self) -> None:
        super().__init__(Event(), {"Origin": "http://127.0.0.1"})
        self.answered: list[Response] = []

    def send(self, requests: Sequence[Request]) -> list[Response]:
        responses = super().send(requests)
        self.answered += [response for response in responses if response.status in (200, 206)]
        return responses


def findings(checks: Sequence[Check]) -> Iterator[Finding]:
    if (usual := open_transport()).offline:
        raise InputError("The doctor asks the real services, and AQUASCOPE_OFFLINE is set. Unset it first.")
    wire = _AsAPage()
    transport = usual.over(wire).impatient()
    for check in checks:
        wire.answered.clear()
        verdict, detail = _verdict(check, transport, wire)
        readable = all(response.any_origin for response in wire.answered) if wire.answered else None
        yield Finding(check.service.key, check.contract, verdict, readable, detail)


def _verdict(check: Check, transport: Transport, wire: _AsAPage) -> tuple[Verdict, str]:
    try:
        return (
            ("holds", "") if check.run(transport) else ("broken", "The reply was read, but its values are not those.")
        )
    except RateLimitedError as error:
        return "rate-limited", str(error)
    except (RefusedError, NoDataError) as error:
        return "broken", str(error)
    except UnreachableError as error:
        # A reply that arrived whole and could not be read is a change at the service, or a page in its place.
        return "broken" if wire.answered else "unreachable", str(error)


def doctor(names: list[str], *, as_json: bool) -> bool:
    """Whether every contract holds."""
    checks = (*AGENCY_CHECKS, *MODEL_CHECKS, *LAYER_CHECKS)
    known = list(dict.fromkeys(check.service.key for check in checks))
    if unknown := [name for name in names if name.lower() not in known]:
        raise InputError(f"There is no service called {unknown[0]!r}; choose from {', '.join(known)}.")
    found = []
    for finding in findings([check for check in checks if not names or check.service.key in map(str.lower, names)]):
        found.append(finding)
        if not as_json:
            blocked = "The Explorer cannot read this service: it sends no CORS header." * (finding.from_a_page is False)
            typer.echo(f"{finding.verdict:<13} {finding.service:<{max(map(len, known))}}  {finding.contract}")
            for line in filter(None, (finding.detail, blocked)):
                typer.echo(f"{'':<14}{line}")
    holding = sum(finding.verdict == "holds" for finding in found)
    untried = sum(finding.verdict in ("unreachable", "rate-limited") for finding in found)
    rest = f", and {untried} could not be tried" * bool(untried)
    summary = f"\n{holding} of {len(found)} contracts hold{rest}. The cache is in {cache_folder()}."
    typer.echo(msgspec.json.encode(found) if as_json else summary)
    return holding == len(found)
