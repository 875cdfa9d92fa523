"""The pages of an OGC API collection, as the USGS and Canada serve them."""

from typing import Generic, TypeVar

import msgspec

from aquascope.sources.transport import Call, Transport
from aquascope.sources.transport.client import linked

P = TypeVar("P")


class Point(msgspec.Struct):
    coordinates: list[float]


class Feature(msgspec.Struct, Generic[P], gc=False):
    properties: P
    geometry: Point | None = None


class Link(msgspec.Struct):
    rel: str = ""
    href: str = ""


class Page(msgspec.Struct, Generic[P]):
    features: list[Feature[P]]
    links: tuple[Link, ...] = ()


def all_features(transport: Transport, call: Call, shape: type[Page[P]]) -> list[Feature[P]]:
    def following(page: Page[P], asked: Call) -> Call | None:
        return linked(asked, next((link.href for link in page.links if link.rel == "next" and page.features), None))

    # The USGS sends its numbers as text.
    pages = transport.pages(call, msgspec.json.Decoder(shape, strict=False).decode, following)
    return [feature for page in pages for feature in page.features]
