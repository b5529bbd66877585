"""Finding the spots of a page or of its notes. Each is a whole line, cell, name or attribute."""

import re
from collections.abc import Collection, Iterator
from html import unescape
from typing import NamedTuple

from deckwright.page.components.declaration import Declared, declared
from deckwright.page.components.exhibit_block import ExhibitBlock
from deckwright.page.translating.spots import QUOTED_CELL, TAG, Escaping, Parting, Spot, Worded, has_words
from deckwright.text.numbers.cells import is_number

_PIECE = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[(?P<verbatim>.*?)(?:\]\]>|\Z)|<(?P<skipped>style|script)\b.*?(?:</(?P=skipped)>|\Z)"
    r"|(?P<label><text\b[^<>]*(?<!/)>)(?P<inside>.*?)</text\s*>"
    rf"|(?P<text>(?:[^<]++|<br ?/>)++)|(?P<tag>{TAG.pattern})",
    re.DOTALL,
)
_NAME = re.compile(r"</?(?:(?P<prefix>\w+):)?(?P<name>[\w-]*)")
_ATTRIBUTE = re.compile(r"""\s(?P<name>[\w:-]++)\s*=\s*(?:"([^"]*+)"|'([^']*+)')""")
_LINE = re.compile(r"(?:(?!&#10;).)++|&#10;")
_LINE_MARK = re.compile(r"\s*(?:(?:[-*+•]|\d{1,3}[.)]|#{1,6})\s+)?")
_REFERENCE = r"\{\{[^{}]*\}\}"
_CELLS: dict[Parting, re.Pattern[str]] = {
    "csv": re.compile(rf"\s*{QUOTED_CELL.pattern}\s*(?=,|$)|(?:{_REFERENCE}|[^,])++"),
    "pipe": re.compile(r"(?:\\\||[^|])++"),
    "name": re.compile(rf"(?:{_REFERENCE}|[^,，])++"),
}
_ARROW = re.compile(r"(?:&lt;)?(?:-+|\.\.+|=+)(?:>|&gt;)+|\s--+\s|[→↔]")
_ARROW_LABEL = re.compile(r":\s|：")
_ALIGN = re.compile(r"""\salign\s*=\s*["'][^"']*""")
_EDGE_TAGS = re.compile(rf"(?:\s*{TAG.pattern})*\s*")
#: Attributes that are declared as text, and that nobody reads.
_CODES = frozenset(["id", "icon", "href", "language", "format"])
#: The elements whose lines are arrows between names.
_GRAPHS = frozenset(["diagram"])


class _Element(NamedTuple):
    #: Empty for plain SVG.
    name: str
    attributes: dict[str, re.Match[str]]

    @property
    def kind(self) -> type[Declared]:
        return declared(self.name) or Declared

    def get(self, attribute: str) -> str:
        found = self.attributes.get(attribute)
        return unescape(found[found.lastindex or 0]).strip() if found else ""


def worded_page(source: str, labels: Collection[str] = (), with_components: bool = True) -> Worded:
    """`labels` are those of the data that it references, which its attributes may name."""
    spots = every_spot(source, labels, with_components)
    return Worded(source, [spot for spot in spots if has_words(spot.words)])


def with_sides_swapped(source: str) -> str:
    """For the other direction: what a component aligns to the left, it aligns to the right."""

    def swapped(align: re.Match[str]) -> str:
        return re.sub("left|right", lambda side: "right" if side[0] == "left" else "left", align[0])

    return TAG.sub(lambda tag: _ALIGN.sub(swapped, tag[0]) if " dir=" not in tag[0] else tag[0], source)


def worded_notes(text: str) -> Worded:
    spots = _in_lines(text, 0, len(text), "none")
    return Worded(text, [spot for spot in spots if has_words(spot.words)])


def every_spot(source: str, labels: Collection[str] = (), with_components: bool = True) -> list[Spot]:
    """Those that hold only figures too, but for the values of a chart."""
    spots: list[Spot] = []
    elements: list[_Element] = []
    open_elements: list[_Element] = []
    for piece in _PIECE.finditer(source):
        if piece["label"]:
            spots += _in_label(source, *piece.span("inside"))
        elif (tag := piece["tag"]) and tag.startswith("</"):
            open_elements = open_elements[:-1]
        elif tag and tag[1] not in "?!":
            elements.append(_element(source, piece, with_components))
            open_elements += [] if tag.endswith("/>") else elements[-1:]
        elif piece.lastgroup in ("text", "verbatim") and open_elements and open_elements[-1].name:
            escaping: Escaping = "text" if piece["text"] else "none"
            spots += _in_body(source, *piece.span(piece.lastgroup), escaping, open_elements[-1])
    # An arrow names a box by its id, which is shown only if the box has no title.
    unshown = {each.get("id") for each in elements if each.get("title")}
    spots = [spot for spot in spots if spot.parting != "name" or spot.words not in unshown]
    names = {*labels, *(spot.words for spot in spots if spot.parting != "line")}
    for element in elements:
        spots += _in_attributes(source, element, names)
    return sorted(spots)


def _element(source: str, piece: re.Match[str], with_components: bool) -> _Element:
    name = _NAME.match(piece["tag"])
    if not (with_components and name and name["prefix"]):
        return _Element("", {})
    return _Element(name["name"], {each["name"]: each for each in _ATTRIBUTE.finditer(source, *piece.span())})


def _in_attributes(source: str, element: _Element, names: Collection[str]) -> Iterator[Spot]:
    known = element.kind.attributes_by_name() if element.name not in ("", "icon") else {}
    for name, found in element.attributes.items():
        is_shown_id = name == "id" and element.name == "node" and not element.get("title")
        if not (is_shown_id or (name in known and known[name].is_text and name not in _CODES)):
            continue
        start, end = found.span(found.lastindex or 0)
        parts = list(_cells(source, start, end, "attribute", "name"))
        is_a_list = element.get(name) not in names and all(
            part.words in names or not has_words(part.words) for part in parts
        )
        yield from parts if is_shown_id or is_a_list else _spot(source, start, end, "attribute")


def _in_body(source: str, start: int, end: int, escaping: Escaping, element: _Element) -> Iterator[Spot]:
    kind, lines = element.kind, list(_lines(source, start, end))
    if kind.declaration.verbatim:
        return
    if element.name in _GRAPHS:
        for line in lines:
            yield from _in_arrows(source, *line, escaping)
    elif issubclass(kind, ExhibitBlock):
        texts = [source[slice(*line)].strip() for line in lines]
        is_piped = all("|" in text for text in texts) or texts[0].startswith("|")
        for row, line in enumerate(lines):
            for column, spot in enumerate(_cells(source, *line, escaping, "pipe" if is_piped else "csv")):
                if not (element.name == "chart" and row and column and is_number(spot.words)):
                    yield spot
    else:
        yield from _in_lines(source, start, end, escaping)


def _in_lines(source: str, start: int, end: int, escaping: Escaping) -> Iterator[Spot]:
    for first, last in _lines(source, start, end):
        mark = _LINE_MARK.match(source, first, last)
        first = mark.end() if mark else first
        if source.startswith("|", first):
            yield from _cells(source, first, last, escaping, "pipe")
        elif not source.startswith("```", first):
            yield from _spot(source, first, last, escaping)


def _in_arrows(source: str, start: int, end: int, escaping: Escaping) -> Iterator[Spot]:
    if label := _ARROW_LABEL.search(source, start, end):
        yield from _spot(source, label.end(), end, escaping)
        end = label.start()
    for arrow in _ARROW.finditer(source, start, end):
        yield from _cells(source, start, arrow.start(), escaping, "name")
        start = arrow.end()
    yield from _cells(source, start, end, escaping, "name")


def _in_label(source: str, start: int, end: int) -> Iterator[Spot]:
    """A `<text>` is one phrase, however many spans it has."""
    opening = _EDGE_TAGS.match(source, start, end)
    start = opening.end() if opening else start
    while (inside := source[start:end].rstrip()).endswith(">") and "<" in inside:
        if not TAG.fullmatch(inside, inside.rindex("<")):
            break
        end = start + inside.rindex("<")
    return _spot(source, start, end, "text")


def _lines(source: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    return (each.span() for each in _LINE.finditer(source, start, end) if unescape(each[0]).strip())


def _cells(source: str, start: int, end: int, escaping: Escaping, parting: Parting) -> Iterator[Spot]:
    for cell in _CELLS[parting].finditer(source, start, end):
        yield from _spot(source, *cell.span(), escaping, parting)


def _spot(source: str, start: int, end: int, escaping: Escaping, parting: Parting = "line") -> Iterator[Spot]:
    raw = source[start:end]
    if raw.strip():
        yield Spot.at(source, end - len(raw.lstrip()), start + len(raw.rstrip()), escaping, parting)
