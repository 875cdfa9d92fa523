"""A document as blocks of plain text. Markdown, HTML and Word are three templates over the same blocks."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from aquascope.core.figures import Figure, Table
from aquascope.studio.document.shapes import WIDTH, Picture, text_width

_PADDING = 14
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NUMERIC = re.compile(r"[<>≤≥+−-]? ?\d[\d,.]*( to [+−-]?[\d,.]+)?( %)?|[–—]?")


class Heading(NamedTuple):
    """One with no `number` stays out of the contents."""

    text: str
    level: int = 1
    number: str = ""
    new_page: bool = False

    @property
    def anchor(self) -> str:
        return "part_" + re.sub(r"\W+", "_", self.number).lower()

    @property
    def label(self) -> str:
        return f"{self.number}\N{EN SPACE}{self.text}" if self.number else self.text


class Paragraph(NamedTuple):
    """`lead` opens it in bold. One whose tone is `opening` stays on the page of what follows it."""

    text: str
    lead: str = ""
    tone: Literal["plain", "opening", "small", "warning", "quoted"] = "plain"


class Item(NamedTuple):
    text: str
    lead: str = ""
    note: str = ""


class Listing(NamedTuple):
    items: Sequence[Item]
    numbered: bool = False


class Grid(NamedTuple):
    """A table. With no `columns`, the first cell of each row names it."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    number: int = 0

    @property
    def whole(self) -> bool:
        """Whether it is short enough to be kept on one page."""
        return len(self.rows) <= 12

    @property
    def numeric(self) -> list[bool]:
        """Which columns hold numbers, and so stand to the right. The first names the row."""
        columns = enumerate(zip(*self.rows, strict=True))
        return [
            place > 0 and bool(set(cells) - {"", "–"}) and all(map(_NUMERIC.fullmatch, cells))
            for place, cells in columns
        ]

    @property
    def shares(self) -> list[float]:
        """Each column's share of the page: room for its longest word, then for its longest cell as far as that goes."""
        least, wanted = [], []
        for place, cells in enumerate(zip(*self.rows, strict=True)):
            words = " ".join([*cells, *self.columns[place : place + 1]]).split()
            least.append(_PADDING + min(1.1 * max(map(text_width, words), default=0), 150))
            wanted.append(max(least[-1], _PADDING + min(1.05 * max(map(text_width, cells)) or 120, 420)))
        spare, asked = max(WIDTH - sum(least), 0), sum(wanted) - sum(least)
        met = min(spare / asked, 1) if asked else 0
        widths = [low + met * (high - low) for low, high in zip(least, wanted, strict=True)]
        # Two short columns are hard to read across a whole page.
        whole = min(1.0, max(0.5, 2 * sum(widths) / WIDTH)) if self.number else 1.0
        return [whole * width / sum(widths) for width in widths]


class Exhibit(NamedTuple):
    """A figure, whose files are `figures/NAME.svg` and `.png`. `figure` holds its data, unless it is a map."""

    name: str
    title: str
    caption: str
    number: int
    picture: Picture
    figure: Figure | None


class AnswerBox(NamedTuple):
    label: str
    figure: str
    detail: str
    text: str
    grade: str
    grade_meaning: str


class Contents(NamedTuple):
    entries: Sequence[Heading]


Block = Heading | Paragraph | Listing | Grid | Exhibit | AnswerBox | Contents


class Document(NamedTuple):
    """With a `cover`, the title and those blocks take the first page. `running` stands at the foot of every page."""

    kind: str
    title: str
    subtitle: str
    organisation: str
    author: str
    status: str
    running: str
    blocks: Sequence[Block]
    cover: Sequence[Block] = ()
    logo: bytes | None = None

    @property
    def exhibits(self) -> list[Exhibit]:
        return [block for block in self.blocks if isinstance(block, Exhibit)]


class Draft:
    """Collects blocks, numbering the sections, figures and tables. What is empty is left out."""

    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self._section = self._subsection = self._appendices = self._figures = self._tables = 0

    def section(self, title: str, new_page: bool = False) -> None:
        self._section, self._subsection = self._section + 1, 0
        self.blocks.append(Heading(title, 1, str(self._section), new_page))

    def subsection(self, title: str) -> None:
        self._subsection += 1
        self.blocks.append(Heading(title, 2, f"{self._section}.{self._subsection}"))

    def appendix(self, title: str) -> None:
        self._appendices += 1
        self.blocks.append(Heading(title, 1, f"Appendix {chr(ord('A') + self._appendices - 1)}"))

    def say(self, *paragraphs: str | Paragraph) -> None:
        blocks = (Paragraph(each) if isinstance(each, str) else each for each in paragraphs)
        self.blocks += [block for block in blocks if block.text]

    def items(self, items: Iterable[str | Item], title: str = "", numbered: bool = False) -> None:
        listed = [Item(item) if isinstance(item, str) else item for item in items]
        if listed:
            listing = Listing(listed if numbered else list(dict.fromkeys(listed)), numbered)
            self.blocks += [*[Heading(title, 3)] * bool(title), listing]

    def table(self, table: Table) -> None:
        if table.rows:
            self._tables += 1
            self.blocks.append(Grid(table.columns, table.rows, sentence(table.title), self._tables))

    def figure(self, name: str, title: str, caption: str, picture: Picture, figure: Figure | None = None) -> None:
        self._figures += 1
        self.blocks.append(Exhibit(name, title, caption, self._figures, picture, figure))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "?", "!")) or not words else ".")


def legible(words: str) -> str:
    """Without the control characters that no XML file may hold."""
    return _NOT_XML.sub(" ", words)
