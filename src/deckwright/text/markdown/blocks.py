"""Where Markdown's lines and blocks are, for readers that must point back into the text.

Unlike CommonMark, indentation means nothing here, since a plan's fields and a component's body are indented at
will. `reading` builds a document's tree with markdown-it, which is too slow for `status` and export.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

LineKind = Literal["fence", "code", "heading", "rule", "locator", "blank", "item", "prose"]

_LIST_MARK = r"[-*+•]|\d{1,9}[.)]"
#: The group that matches names the line's kind, and holds its mark.
_OPENING = re.compile(
    rf"""\s*(?:
        (?P<fence>`{{3,}}(?=[^`]*$)|~{{3,}})
      | (?P<heading>\#{{1,6}})\s+(?=\S)
      | (?P<rule>[-=*_][-=*_ ]+[-=*_])\s*$
      | <!--[ ](?P<locator>(?:page|slide)[ ]\d+|sheet[ ]".*")[ ]-->\s*$
      | [\s>]*(?:
            (?P<blank>$)
          | (?P<item>{_LIST_MARK})\s+(?=\S)
          | (?:(?:{_LIST_MARK})\s+)?(?P<prose>)  # an item without words does not end a paragraph
        )
    )""",
    re.VERBOSE,
)
_CLOSING_HASHES = re.compile(r"\s#+$")
_UNDERLINE = re.compile("={3,}|-{3,}")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_CELL_END = re.compile(r"(?<!\\)\|")


class MarkdownLine(NamedTuple):
    number: int
    #: Where it starts in the Markdown.
    start: int
    text: str
    kind: LineKind
    #: Such as "##", "-" or "3.". A locator's is the place that it names, such as "page 3".
    mark: str = ""
    #: What follows its marks.
    words: str = ""

    @property
    def fenced(self) -> bool:
        return self.kind in ("fence", "code")


class MarkdownBlock(NamedTuple):
    """A list's item is a paragraph. Code is without its fences."""

    kind: Literal["heading", "paragraph", "table", "code", "locator"]
    lines: list[MarkdownLine]

    @property
    def source(self) -> str:
        return "\n".join(line.text for line in self.lines)


def lines_of(markdown: str) -> list[MarkdownLine]:
    lines, start, fence = [], 0, ""
    for number, text in enumerate(markdown.split("\n"), 1):
        opening = _OPENING.match(text)
        assert opening
        kind = cast(LineKind, opening.lastgroup)
        mark, words = opening[kind], text[opening.end() :].rstrip()
        if fence and mark.startswith(fence) and not words:
            fence = ""
        elif fence:
            kind, mark, words = "code", "", text.strip()
        elif kind == "fence":
            fence = mark
        elif kind == "heading":
            words = _CLOSING_HASHES.sub("", words).rstrip()
        lines.append(MarkdownLine(number, start, text, kind, mark, words))
        start += len(text) + 1
    return lines


def blocks_of(markdown: str) -> Iterator[MarkdownBlock]:
    lines = lines_of(markdown)
    # Every block ends before this one, so nothing looks past the end.
    lines.append(MarkdownLine(len(lines) + 1, len(markdown), "", "blank"))
    at = 0
    while at < len(lines) - 1:
        line, end = lines[at], at + 1
        if line.kind == "heading" or line.kind == "locator":
            yield MarkdownBlock(line.kind, [line])
        elif line.kind == "code":
            while lines[end].kind == "code":
                end += 1
            yield MarkdownBlock("code", lines[at:end])
        elif _opens_table(lines, at):
            while "|" in lines[end].text:
                end += 1
            yield MarkdownBlock("table", lines[at:end])
        elif line.text.lstrip()[:1].isalnum() and _UNDERLINE.fullmatch(lines[end].text.strip()):
            mark = "#" if "=" in lines[end].text else "##"
            yield MarkdownBlock(
                "heading", [line._replace(kind="heading", mark=mark, words=line.text.strip())]
            )
        elif line.kind in ("item", "prose"):
            while lines[end].kind == "prose" and not _opens_table(lines, end):
                end += 1
            yield MarkdownBlock("paragraph", lines[at:end])
        at = end


def _opens_table(lines: list[MarkdownLine], at: int) -> bool:
    return (
        "|" in lines[at].text and not lines[at].fenced and bool(_UNDER_HEADER.fullmatch(lines[at + 1].text))
    )


def cells_of(row: str) -> list[str]:
    """As they are written, so a bar inside one keeps its backslash."""
    inside = row.strip().removeprefix("|")
    cells = _CELL_END.split(inside) if "\\" in inside else inside.split("|")
    if len(cells) > 1 and not cells[-1]:
        cells.pop()
    return [cell.strip() for cell in cells]
