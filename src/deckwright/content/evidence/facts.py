"""Cutting Markdown into facts. A fact's passage is a slice of its source, and its id comes from its own words."""

import re
from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Literal, NamedTuple

from deckwright.content.sources.intake import text_file_of
from deckwright.findings import excerpt
from deckwright.text.markdown.blocks import MarkdownBlock, MarkdownLine, blocks_of
from deckwright.text.markdown.plain import plain
from deckwright.text.sentences import sentences_of

#: With no vowel an id is never a word, and with no digit it is never taken for a figure.
_LETTERS = "bcdfgjklmnpqrstvwxz"
_SPELLING = bytes(ord(_LETTERS[byte % len(_LETTERS)]) for byte in range(256))
ID = re.compile(rf"(?<![\w./])[{_LETTERS}]{{5}}(?:[{_LETTERS}]{{2}})?(?!\w)")

_DIGIT = re.compile(r"\d")
_FORMULA = re.compile(r"\$\$[^$]*\$\$")
#: Projects have stored the ids and headings that come of this, so it does not follow `plain`.
_NOT_IN_IDS = re.compile(
    r"!\[[^\[\]]*\]\([^()]*\)|\]\([^()]*\)|<!--[^<>]*-->|</?[A-Za-z][^<>]*>|&#?\w+;|\$\$[^$]*\$\$"
    r"|(?<=\d)[\\*]+(?=\d)"
)

Kind = Literal["heading", "sentence", "row", "table", "code"]


class Fact(NamedTuple):
    id: str
    kind: Kind
    passage: str
    source: str
    line: int
    #: Where the passage starts in the source's Markdown.
    start: int
    #: The page, sheet or slide of the original.
    place: str
    #: The headings above it, outermost first.
    headings: tuple[str, ...]
    #: The first line of the table that it is, or is in.
    header: str = ""

    @property
    def locator(self) -> str:
        return self.place or ", ".join([*(f'"{each}"' for each in self.headings[-1:]), f"line {self.line}"])

    def quoted(self, length: int = 60) -> str:
        return excerpt(said(self.passage), length)


def said(markdown: str) -> str:
    """What it states, on one line. A struck figure is still on the page, and a formula's digits are no figures."""
    words = plain(_FORMULA.sub(" ", markdown), with_struck=True)
    # LaTeX's commands are read as words, as in 2\times10^6.
    return " ".join(words.replace("\\", "").split())


def facts_of(markdown: str, source: str = "", cut: Callable[[str], list[str]] = sentences_of) -> list[Fact]:
    """In the order of the text. A table is a fact too, just before its rows."""
    return list(_Cutter(source, cut).facts(markdown))


def with_ids(markdown: str) -> str:
    """The source as an order shows it, with each fact's id after it. A table's follows its header."""
    pieces, done = [], 0
    for fact in facts_of(markdown):
        end = fact.start + len(fact.header if fact.kind == "table" else fact.passage)
        pieces += [markdown[done:end], f" [{fact.id}]"]
        done = end
    return "".join([*pieces, markdown[done:]])


def facts_file_of(source: str) -> str:
    """Where a source that is too long to print is kept with its ids."""
    return text_file_of(source).replace("sources/text/", "sources/facts/", 1)


def _id(kind: Kind, passage: str, context: str) -> str:
    """Spacing and emphasis do not count. Rows come by the hundred thousand, so their ids are longer."""
    words = "".join((context + passage).replace("*", "").split())
    if kind == "table":
        words = re.sub(r"-{2,}", "-", words)
    hashed = blake2b(words.encode(errors="replace"), digest_size=7 if kind == "row" else 5)
    return hashed.digest().translate(_SPELLING).decode()


def _stored_words(markdown: str) -> str:
    return " ".join(_NOT_IN_IDS.sub(" ", markdown).replace("*", "").replace("\\", "").split())


class _Cutter:
    def __init__(self, source: str, cut: Callable[[str], list[str]]) -> None:
        self._source, self._cut = source, cut
        self._place = ""
        self._levels: dict[int, str] = {}
        self._headings: tuple[str, ...] = ()

    def facts(self, markdown: str) -> Iterator[Fact]:
        for block in blocks_of(markdown):
            first = block.lines[0]
            match block.kind:
                case "locator":
                    self._place = first.mark
                case "heading":
                    yield from self._heading(first)
                case "paragraph":
                    yield from self._sentences(block)
                case "code" if block.source.strip():
                    yield self._whole("code", block.source, first)
                case "table":
                    header = first.text.strip()
                    yield self._whole("table", block.source, first, header)
                    yield from (self._whole("row", row.text, row, header) for row in block.lines[2:])

    def _fact(self, kind: Kind, passage: str, line: int, start: int, header: str = "") -> Fact:
        # A figure means what its heading says: "Sales were 40" under East is not the same fact under West.
        heading = "".join(self._headings[-1:]) if kind != "heading" and _DIGIT.search(passage) else ""
        name = _id(kind, passage, heading + header)
        return Fact(name, kind, passage, self._source, line, start, self._place, self._headings, header)

    def _whole(self, kind: Kind, text: str, first: MarkdownLine, header: str = "") -> Fact:
        passage = text.strip()
        return self._fact(kind, passage, first.number, first.start + text.index(passage[0]), header)

    def _heading(self, line: MarkdownLine) -> Iterator[Fact]:
        # In stored ids, even "## C#" has lost its last hash.
        words = line.words.rstrip("# ") if line.text.lstrip().startswith("#") else line.words
        level = len(line.mark)
        self._levels = {above: text for above, text in self._levels.items() if above < level}
        self._levels[level] = _stored_words(words)
        self._headings = tuple(self._levels.values())
        if self._levels[level]:
            yield self._fact("heading", words, line.number, line.start + line.text.index(words))

    def _sentences(self, block: MarkdownBlock) -> Iterator[Fact]:
        first = block.lines[0]
        marks = first.text.rindex(first.words)
        paragraph = block.source[marks:]
        flat, done, line = paragraph.replace("\n", " "), 0, first.number
        for sentence in self._cut(flat):
            found = flat.index(sentence, done)
            line += paragraph.count("\n", done, found)
            done = found + len(sentence)
            if any(map(str.isalnum, _stored_words(sentence))):
                yield self._fact("sentence", paragraph[found:done], line, first.start + marks + found)
            line += paragraph.count("\n", found, done)
