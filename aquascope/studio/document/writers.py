"""A document as Markdown, HTML or Word. Every value is escaped for its format, so a user's words stay words."""

import re
import struct
from base64 import b64encode
from collections.abc import Callable, Mapping
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import get_args
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from aquascope.core.markdown import markdown_text
from aquascope.studio.document.model import Block, Document, legible

_WORD_PARTS = {
    "[Content_Types].xml": "content-types.xml",
    "_rels/.rels": "package.rels",
    "docProps/core.xml": "core.xml",
    "word/_rels/document.xml.rels": "document.xml.rels",
    **{f"word/{part}.xml": f"{part}.xml" for part in ("document", "styles", "numbering", "settings", "footer")},
}
_LOGO_BOX = (204, 68)
_COMPRESSED = (".png", ".docx", ".xlsx", ".z", ".gz")


def as_markdown(document: Document) -> str:
    return _environment(markdown=True).get_template("document.md").render(document=document)


def as_html(document: Document, svgs: Mapping[str, bytes]) -> str:
    """One file. The figures go in as images, in which no script can run."""
    return _environment().get_template("document.html").render(document=document, svgs=svgs)


def as_word(document: Document, pngs: Mapping[str, bytes]) -> bytes:
    images = {exhibit.name: pngs[exhibit.name] for exhibit in document.exhibits}
    logo_size = None
    if document.logo:
        images["logo"] = document.logo
        width, height = struct.unpack(">II", document.logo[16:24])
        fit = min(_LOGO_BOX[0] / width, _LOGO_BOX[1] / height)
        logo_size = (width * fit, height * fit)
    given = {"document": document, "images": images, "logo_size": logo_size}
    parts = {
        name: _environment().get_template(f"word/{template}").render(given).encode()
        for name, template in _WORD_PARTS.items()
    }
    return zipped(parts | {f"word/media/{name}.png": image for name, image in images.items()})


def zipped(contents: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same contents give the same bytes."""
    archive = BytesIO()
    with ZipFile(archive, "w") as packed:
        for name, content in contents.items():
            member = ZipInfo(name)
            member.external_attr = 0o644 << 16
            packed.writestr(member, content, ZIP_STORED if name.endswith(_COMPRESSED) else ZIP_DEFLATED, 3)
    return archive.getvalue()


def _markdown_text(value: object) -> str:
    return markdown_text(legible(str(value)))


def _xml_text(value: object) -> object:
    return type(value)(legible(value)) if isinstance(value, str) else value


def _css_text(words: str) -> Markup:
    return Markup(re.sub(r"[^\w ·,.–-]", lambda found: f"\\{ord(found[0]):06x} ", words))


def _is(kind: type) -> Callable[[object], bool]:
    return lambda block: isinstance(block, kind)


@cache
def _environment(markdown: bool = False) -> Environment:
    environment = Environment(
        loader=FunctionLoader(lambda name: (files(__package__) / "templates" / f"{name}.j2").read_text("utf-8")),
        autoescape=not markdown,
        finalize=_markdown_text if markdown else _xml_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        optimized=False,
    )
    environment.tests |= {kind.__name__.lower(): _is(kind) for kind in get_args(Block)}
    environment.filters |= {"base64": lambda content: b64encode(content).decode(), "css": _css_text}
    return environment
