"""Lists from paragraphs: Word's numbered ones, typed bullets, and bullets that are laid out as a table."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from lxml.html import HtmlElement

from deckwright.text.markdown.html_inline import BLOCK_TAGS
from deckwright.text.markdown.looks import DEPTH, TYPED_BULLET, Seam, SetProse
from deckwright.text.markdown.parts import Item, Listing, Part, Prose

_NUMBER = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
_LABEL = re.compile(
    r"\(?(?:\d{1,2}[A-Z]?|[A-Za-z]|[ivx]{1,4})[.)]|[*†‡]+|\D|⁽?[⁰¹²³⁴-⁹]+⁾?|\([⁰¹²³⁴-⁹ᵃ-ᶻ]+\)"
)
_NAMED_LABEL = re.compile(r"[^\W\d]{2,12} \d{1,2}[A-Z]?[.:]")
#: Word's own bullets for a second and a third level, as they are typed in its symbol fonts.
_LETTER_BULLET = re.compile(r"[o§Øüv] ")


class _Entry(NamedTuple):
    depth: float
    text: str


def unlay_lists(root: HtmlElement) -> None:
    """A table whose rows each hold a bullet and its words, or whose one row is a label and its words, is paragraphs."""
    for table in root.xpath("//table[not(.//table or .//th)]"):
        rows = [cells for row in table.iter("tr") if (cells := [each for each in row if _words(each)])]
        if not rows or any(len(cells) != 2 for cells in rows):
            continue
        marks = [_words(mark) for mark, _ in rows]
        are_bullets = all(TYPED_BULLET.fullmatch(f"{mark} ") or mark == "o" for mark in marks)
        are_labels = all(
            (_LABEL.fullmatch(mark) or _NAMED_LABEL.fullmatch(mark)) and any(map(str.isalpha, _words(words)))
            for mark, (_, words) in zip(marks, rows, strict=True)
        )
        # Two columns of lettered answers or grades are data, but notes and ticked boxes are not.
        are_notes = len(rows) == 1 or not any(mark.isalpha() for mark in marks)
        if are_bullets or (are_labels and are_notes):
            for mark, words in rows:
                _unlay_row(mark, words, are_bullets)
            for element in list(table.iter("table", "td")):
                element.tag = "div" if element is table else "span"


def _words(element: HtmlElement) -> str:
    return " ".join(element.text_content().replace("\u200b", "").split())


def _unlay_row(mark: HtmlElement, words: HtmlElement, is_bullet: bool) -> None:
    row = next(mark.iterancestors())
    row.tag, mark.tail = "p", " "
    if is_bullet:
        row.set(DEPTH, str(row.index(mark)))
    for cell in row:
        for inner in cell.iter(*BLOCK_TAGS - {"img"}):
            inner.tag, inner.tail = "span", f" {inner.tail or ''}"


def with_typed_items(parts: list[Part]) -> list[Part]:
    """Paragraphs that open with a bullet are items, and lose it. One dash alone opens speech or a signature."""
    bullets = [TYPED_BULLET.match(part.text) if isinstance(part, SetProse) else None for part in parts]
    found: list[Part] = []
    for index, (part, bullet) in enumerate(zip(parts, bullets, strict=True)):
        if isinstance(part, SetProse) and not part.is_note:
            beside = (each[0] for each in bullets[max(index - 1, 0) : index + 2] if each)
            is_dash = bullet and re.search(r"[-–—*]", bullet[0].strip("*"))
            if bullet and (not is_dash or part.depth is not None or list(beside).count(bullet[0]) > 1):
                opening = "**" if bullet[1] and not bullet[2] else ""
                part = replace(part, text=opening + part.text[bullet.end() :], depth=part.depth or 0.0)
            elif part.depth is not None and _LETTER_BULLET.match(part.text):
                part = replace(part, text=part.text[2:])
        found.append(part)
    return found


def with_lists(parts: list[Part]) -> Iterator[Part]:
    """Footnotes wait for the end of the list that they belong to."""
    entries: list[_Entry] = []
    notes: list[Part] = []
    for part in _with_numbered_items([each for each in parts if not isinstance(each, Seam)]):
        if isinstance(part, SetProse) and part.depth is not None:
            entries.append(_Entry(part.depth, part.text))
        elif isinstance(part, SetProse) and part.is_note and entries:
            notes.append(part)
        else:
            yield from (*_lists(entries), *notes, part)
            entries, notes = [], []
    yield from (*_lists(entries), *notes)


def _with_numbered_items(parts: list[Part]) -> Iterator[Part]:
    def is_numbered(part: Part) -> bool:
        return isinstance(part, SetProse) and part.depth is None and bool(_NUMBER.match(part.text))

    for are_numbered, group in groupby(parts, is_numbered):
        run = list(group)
        is_list = (
            are_numbered and len(run) > 1 and _start([each.text for each in run if isinstance(each, Prose)])
        )
        yield from (
            replace(each, depth=0.0) if is_list and isinstance(each, SetProse) else each for each in run
        )


def _start(texts: list[str]) -> int | None:
    """The first number, where Markdown's own numbering would give each its label."""
    numbers = [int(found[1]) for text in texts if (found := _NUMBER.match(text))]
    return numbers[0] if numbers and numbers == list(range(numbers[0], numbers[0] + len(texts))) else None


def _lists(entries: list[_Entry]) -> Iterator[Listing]:
    for _, items in groupby(_items(entries), lambda item: bool(_NUMBER.match(item.text))):
        yield _listing(list(items), is_nested=False)


def _items(entries: list[_Entry]) -> Iterator[Item]:
    starts: list[int] = []
    for index, entry in enumerate(entries):
        if not starts or entry.depth <= entries[starts[-1]].depth:
            starts.append(index)
    for start, end in zip(starts, [*starts[1:], len(entries)], strict=False):
        below = list(_items(entries[start + 1 : end]))
        yield Item(entries[start].text, _listing(below, is_nested=True) if below else None)


def _listing(items: list[Item], is_nested: bool) -> Listing:
    """Any label that Markdown cannot give stays in the item's text. Within an item, its lists start only at 1."""
    start = _start([item.text for item in items])
    if start is None or (is_nested and start != 1):
        return Listing(tuple(items))
    return Listing(tuple(replace(item, text=item.text.split(maxsplit=1)[1]) for item in items), start)
