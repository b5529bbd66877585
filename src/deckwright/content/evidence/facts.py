"""Cutting Markdown into facts. A fact's passage is a slice of its source, and its id comes from its own words."""

import re
from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import Literal, NamedTuple

from deckwright.content.sources.intake import text_file_of
from deckwright.text.sentences import sentences_of

#: With no vowel an id is never a word, and with no digit it is never taken for a figure.
_LETTERS = "bcdfgjklmnpqrstvwxz"
_SPELLING = bytes(ord(_LETTERS[byte % len(_LETTERS)]) for byte in range(256))
ID = re.compile(rf"(?<![\w./])[{_LETTERS}]{{5}}(?:[{_LETTERS}]{{2}})?(?!\w)")

_LOCATOR = re.compile(r'<!-- ((?:page|slide) \d+|sheet ".*") -->')
_HEADING = re.compile(r"(#{1,6})\s+(?=\S)")
_FENCE = re.compile(r"(`{3,})[^`]*$|(~{3,})")
_RULE = re.compile(r"[-=*_ ]{3,}")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_MARK = re.compile(r"[\s>]*(?:([-*+•]|\d{1,9}[.)])\s+)?")
_DIGIT = re.compile(r"\d")
_CELL_END = re.compile(r"(?<!\\)\|")
_UNSAID = re.compile(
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


def cells_of(row: str) -> list[str]:
    return [cell.strip() for cell in _CELL_END.split(row.strip().removeprefix("|").removesuffix("|"))]


def said(markdown: str) -> str:
    """What a reader sees of it, on one line."""
    return " ".join(_UNSAID.sub(" ", markdown).replace("*", "").replace("\\", "").split())


def facts_of(markdown: str, source: str = "") -> list[Fact]:
    """In the order of the text. A table is a fact too, just before its rows."""
    return list(_Cutter(markdown, source).facts())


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


class _Cutter:
    def __init__(self, markdown: str, source: str) -> None:
        self._text, self._source = markdown, source
        self._lines = markdown.split("\n")
        self._starts = [0]
        for line in self._lines:
            self._starts.append(self._starts[-1] + len(line) + 1)
        self._place = ""
        self._levels: dict[int, str] = {}
        self._headings: tuple[str, ...] = ()

    def facts(self) -> Iterator[Fact]:
        at = 0
        while at < len(self._lines):
            line, end = self._lines[at].strip(), at + 1
            if locator := _LOCATOR.fullmatch(line):
                self._place = locator[1]
            elif fence := _FENCE.match(line):
                end = self._after_fence(at, fence[1] or fence[2])
                yield from self._lines_as("code", at + 1, end - 1)
            elif heading := _HEADING.match(line):
                yield from self._heading(at, len(heading[1]), line[heading.end() :].rstrip("# "))
            elif self._opens_table(at):
                end = self._first(at + 2, lambda text: "|" not in text)
                yield from self._table(at, end)
            elif self._is_underlined(at):
                yield from self._heading(at, 1 if "=" in self._lines[end] else 2, line)
            elif not _is_blank(line):
                end = self._after_paragraph(at)
                yield from self._sentences(at, end)
            at = end

    def _first(self, at: int, wanted: Callable[[str], object]) -> int:
        count = len(self._lines)
        return next((index for index in range(at, count) if wanted(self._lines[index].strip())), count)

    def _after_fence(self, at: int, mark: str) -> int:
        return self._first(at + 1, lambda text: text.startswith(mark) and not text.strip(mark)) + 1

    def _next(self, at: int) -> str:
        return self._lines[at + 1].strip() if at + 1 < len(self._lines) else ""

    def _opens_table(self, at: int) -> bool:
        return "|" in self._lines[at] and bool(_UNDER_HEADER.fullmatch(self._next(at)))

    def _is_underlined(self, at: int) -> bool:
        line = self._lines[at].strip()
        return line[:1].isalnum() and bool(re.fullmatch("={3,}|-{3,}", self._next(at)))

    def _after_paragraph(self, at: int) -> int:
        for index in range(at + 1, len(self._lines)):
            line = self._lines[index].strip()
            starts_another = _mark(line)[1] or _HEADING.match(line) or _FENCE.match(line)
            if _is_blank(line) or starts_another or self._opens_table(index):
                return index
        return len(self._lines)

    def _fact(self, kind: Kind, passage: str, at: int, start: int, header: str = "") -> Fact:
        # A figure means what its heading says: "Sales were 40" under East is not the same fact under West.
        heading = "".join(self._headings[-1:]) if kind != "heading" and _DIGIT.search(passage) else ""
        name = _id(kind, passage, heading + header)
        return Fact(name, kind, passage, self._source, at + 1, start, self._place, self._headings, header)

    def _lines_as(self, kind: Kind, at: int, end: int, header: str = "") -> Iterator[Fact]:
        start = self._starts[at]
        text = self._text[start : self._starts[end]]
        if passage := text.strip():
            yield self._fact(kind, passage, at, start + text.index(passage[0]), header)

    def _heading(self, at: int, level: int, words: str) -> Iterator[Fact]:
        self._levels = {above: text for above, text in self._levels.items() if above < level}
        self._levels[level] = said(words)
        self._headings = tuple(self._levels.values())
        if self._levels[level]:
            yield self._fact("heading", words, at, self._text.index(words, self._starts[at]))

    def _table(self, at: int, end: int) -> Iterator[Fact]:
        header = self._lines[at].strip()
        yield from self._lines_as("table", at, end, header)
        for index in range(at + 2, end):
            yield from self._lines_as("row", index, index + 1, header)

    def _sentences(self, at: int, end: int) -> Iterator[Fact]:
        start = self._starts[at] + _mark(self._lines[at]).end()
        paragraph = self._text[start : self._starts[end]]
        flat, done = paragraph.replace("\n", " "), 0
        for sentence in sentences_of(flat):
            found = flat.index(sentence, done)
            at += paragraph.count("\n", done, found)
            done = found + len(sentence)
            if any(map(str.isalnum, said(sentence))):
                yield self._fact("sentence", paragraph[found:done], at, start + found)
            at += paragraph.count("\n", found, done)


def _mark(line: str) -> re.Match[str]:
    """The quotation and list marks that open the line, which may be none."""
    mark = _MARK.match(line)
    assert mark
    return mark


def _is_blank(line: str) -> bool:
    return not line.strip("> ") or bool(_RULE.fullmatch(line) or _LOCATOR.fullmatch(line))
