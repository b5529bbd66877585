"""The parts that a document, or a roster block's content, is made of. Their text is inline Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from textwrap import indent

from deckwright.text.markdown.plain import MAYBE_MARKUP

#: The words of the comments that start each of a slide's columns, and that follow the last.
COLUMN, COLUMNS_END = "column", "end of columns"
#: Those of the comment that stands where a slide shows something that cannot be had, such as a plot that code draws.
UNDRAWN = "not drawn"
#: Code in these describes a picture, and is not for an audience to read.
DIAGRAM_LANGUAGES = ("mermaid", "plantuml", "puml", "dot", "graphviz", "d2", "tikz")
#: Opens a paragraph that is spoken and never shown.
SPEAKER_NOTES = "**Speaker notes:**"


@dataclass(frozen=True)
class Heading:
    text: str
    level: int


@dataclass(frozen=True)
class Prose:
    text: str


@dataclass(frozen=True)
class Item:
    text: str
    children: Listing | None = None


@dataclass(frozen=True)
class Listing:
    items: tuple[Item, ...]
    #: The first number of a numbered list.
    start: int | None = None


@dataclass(frozen=True)
class Table:
    #: The header comes first.
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Code:
    text: str
    language: str = ""


@dataclass(frozen=True)
class Quote:
    text: str


@dataclass(frozen=True)
class Figure:
    link: str
    alt: str = ""


@dataclass(frozen=True)
class Equation:
    latex: str


Part = Heading | Prose | Listing | Table | Code | Quote | Figure | Equation


def texts_in(part: Part | None) -> Iterator[str]:
    match part:
        case Heading(text) | Prose(text) | Quote(text):
            yield text
        case Listing(items):
            for item in items:
                yield item.text
                yield from texts_in(item.children)


def markdown_of(parts: Iterable[Part], gap: str = "\n\n") -> str:
    return gap.join(_markdown(part) for part in parts)


def _markdown(part: Part) -> str:
    match part:
        case Heading(text, level):
            return f"{'#' * level} {text}"
        case Prose(text):
            return _not_a_marker(text)
        case Listing(items, start):
            marks = ("- " if start is None else f"{start + index}. " for index in range(len(items)))
            return "\n".join(_item(item, mark) for item, mark in zip(items, marks, strict=True))
        case Table(rows):
            lines = ["| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows]
            return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])
        case Code(text, language):
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            return f"{fence}{language}\n{text}\n{fence}"
        case Quote(text):
            return indent(text, "> ").replace("\n", "\n>\n")
        case Figure(link, alt):
            address = f"<{link}>" if re.search(r"[ ()]", link) else link
            return f"![{escaped(alt)}]({address})"
        case Equation(latex):
            return f"$$\n{latex}\n$$"


def _item(item: Item, mark: str) -> str:
    below = "\n" + indent(_markdown(item.children), " " * len(mark)) if item.children else ""
    return f"{mark}{_not_a_marker(item.text)}{below}"


def _not_a_marker(text: str) -> str:
    """Keeps a sentence that opens like a list item or a heading from being read as one."""
    return re.sub(r"^(\d+(?=[.)](?: |$))|(?=#+(?: |$)|[-+](?: |--|$)|>|\$\$|\|))", r"\1\\", text)


_MARKUP = re.compile(r"[\\*`]|(?<![^\W_])_|_(?![^\W_])|~(?=~)|\](?=[(:])|<(?=[A-Za-z/!?])|&(?=#?\w+;)")


def escaped(text: str) -> str:
    """Plain text as inline Markdown."""
    return _MARKUP.sub(r"\\\g<0>", text) if MAYBE_MARKUP.search(text) else text


def one_line(text: str, end: str = "\n") -> str:
    """Two figures on two lines stay two: with only a space between them, 120 and 340 read as 120 340."""
    if end in text:
        lines = [line.strip() for line in text.split(end) if line.strip()]
        text = re.sub(rf"(?<=\d){end}(?=\d{{3}}(?!\d))", "; ", end.join(lines))
    return " ".join(text.split())


def styled(text: str, mark: str) -> str:
    """Inline Markdown in bold or italic. The marks must touch the words."""
    words = text.strip()
    return text.replace(words, f"{mark}{words}{mark}", 1) if re.search(r"\w", words) else text
