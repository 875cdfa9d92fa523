"""Each source behind a card, with its terms."""

from collections.abc import Iterable

from aquascope.core.records import Origin
from aquascope.core.value import Value
from aquascope.sources.modelled.stations import ELEVATIONS, ORIGINS, TERMS_LINKS
from aquascope.sources.pack import Pack
from aquascope.sources.stations import Station


class Credit(Value, frozen=True):
    """`link` leads to the terms."""

    source: str
    text: str
    link: str
    non_commercial: bool = False


def agency_credit(station: Station, pack: Pack) -> tuple[Credit, ...]:
    terms = pack.terms(station.source)
    return (Credit(station.source, terms.attribution, terms.link),) if terms else ()


def credits_among(sources: Iterable[str], pack: Pack) -> tuple[Credit, ...]:
    """The sources that these credit lines of facts name."""
    lines = " ".join(sources)
    modelled: dict[str, Origin] = ORIGINS | {"elevation": ELEVATIONS}
    restricted = [
        Credit(key, f"{origin.agency}. {origin.licence.partition(';')[0]}.", TERMS_LINKS[key], non_commercial=True)
        for key, origin in modelled.items()
        if origin.agency in lines
    ]
    agencies = [
        Credit(key, terms.attribution, terms.link)
        for key, provider in pack.providers.items()
        if provider.origin.agency in lines and (terms := pack.terms(key))
    ]
    return (*agencies, *restricted)
