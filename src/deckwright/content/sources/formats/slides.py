"""PPTX: each slide's title, its shapes in reading order, and its notes."""

from collections.abc import Iterator
from itertools import chain, groupby
from zipfile import ZipFile

from deckwright.content.sources.formats.archive import (
    Element,
    attribute,
    opened,
    related,
    relations,
    tag_of,
    xml_of,
)
from deckwright.content.sources.formats.charts import chart_pieces
from deckwright.content.sources.formats.omml import latex_of
from deckwright.content.sources.formats.pieces import FigureStore, Piece, nested
from deckwright.content.sources.formats.runs import run_markdown, run_words
from deckwright.content.sources.remarks import Remark, unread
from deckwright.text.markdown.parts import Equation, Heading, Prose, one_line
from deckwright.text.markdown.tables import Merge, table_of

_FURNITURE = ("ftr", "sldNum", "dt", "hdr", "sldImg")
_SHAPES = ("{*}sp", "{*}pic", "{*}graphicFrame", "{*}grpSp")
#: Shapes whose tops are within this many EMU stand side by side.
_SAME_ROW = 200_000


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    archive = opened(content)
    part = related(archive, "", "officeDocument")[0]
    parts = relations(archive, part)
    deck = xml_of(archive.read(part))
    width, height = (int(attribute(deck.find("{*}sldSz"), name) or 1 << 62) for name in ("cx", "cy"))
    for number, entry in enumerate(deck.iterfind("{*}sldIdLst/{*}sldId"), 1):
        key = next(value for name, value in entry.items() if name.endswith("}id"))
        yield from _Slide(archive, parts[key][1], figure_store).pieces(number, width, height)


class _Slide:
    def __init__(self, archive: ZipFile, part: str, figure_store: FigureStore) -> None:
        self._archive, self._part, self._figure_store = archive, part, figure_store
        self._root = xml_of(archive.read(part))
        self._parts = relations(archive, part)

    def pieces(self, number: int, width: int, height: int) -> Iterator[Piece]:
        if self._root.get("show") in ("0", "false"):
            yield unread(f"slide {number} is hidden")
            return
        yield Remark(f"slide {number}")
        unseen = [each for each in self._root.iter(*_SHAPES) if _is_unseen(each, width, height)]
        if any(map(_words, unseen)):
            yield unread(f"text that is hidden on slide {number}, or lies beside it")
        for shape in unseen:
            shape.tag = "unseen"
        shapes = [shape for tree in self._root.iter("{*}spTree") for shape in _in_order(tree)]
        title = _title(shapes)
        if title is not None:
            yield Heading(_words(title), 1 if number == 1 else 2)
        for shape in shapes:
            if shape is not title:
                yield from self._shape(shape, number)
        for part in related(self._archive, self._part, "notesSlide"):
            bodies = (
                each for each in xml_of(self._archive.read(part)).iter("{*}sp") if _role(each) == "body"
            )
            yield from (Prose(f"**Speaker notes:** {words}") for words in map(_words, bodies) if words)

    def _linked(self, element: Element | None, name: str) -> bytes | None:
        _, entry = self._parts.get(attribute(element, name), ("", ""))
        return self._archive.read(entry) if entry in self._archive.NameToInfo else None

    def _shape(self, shape: Element, number: int) -> Iterator[Piece]:
        if tag_of(shape) == "sp":
            yield from _text(shape)
        elif tag_of(shape) == "pic" and (picture := self._linked(shape.find(".//{*}blip"), "embed")):
            yield from self._figure_store.figure(picture, attribute(shape.find(".//{*}cNvPr"), "descr"))
        elif (table := shape.find(".//{*}tbl")) is not None:
            yield from _table(table)
        elif chart := self._linked(shape.find(".//{*}chart"), "id"):
            yield from chart_pieces(chart)
        elif diagram := self._linked(shape.find(".//{*}relIds"), "dm"):
            points = [(0, None, words) for words in map(_words, xml_of(diagram).iter("{*}pt")) if words]
            yield from [nested(points)] if points else []
        else:
            yield unread(f"an embedded or linked object on slide {number}")


def _role(shape: Element) -> str:
    holder = shape.find("*/{*}nvPr/{*}ph")
    return "" if holder is None else holder.get("type", "obj")


def _corner(shape: Element) -> tuple[int, int]:
    """A placeholder that stands where its layout puts it comes first."""
    offset = shape.find(".//{*}off")
    return (0, 0) if offset is None else (int(offset.get("y", 0)) // _SAME_ROW, int(offset.get("x", 0)))


def _in_order(group: Element) -> Iterator[Element]:
    for shape in sorted(group.iterchildren("{*}*"), key=_corner):
        tag = tag_of(shape)
        if tag in ("grpSp", "AlternateContent"):
            yield from _in_order(shape if tag == "grpSp" else shape[0])
        elif tag in ("sp", "pic", "graphicFrame") and _role(shape) not in _FURNITURE:
            yield shape


def _is_unseen(shape: Element, width: int, height: int) -> bool:
    if attribute(shape.find("*/{*}cNvPr"), "hidden") in ("1", "true"):
        return True
    frame = next(chain(shape.iterfind("{*}xfrm"), shape.iterfind("*/{*}xfrm")), None)
    # The members of a group have coordinates of their own, and a turned shape reaches beyond its frame.
    if frame is None or frame.get("rot") or next(shape.iterancestors("{*}grpSp"), None) is not None:
        return False
    x, y = (int(attribute(frame.find("{*}off"), name) or 0) for name in "xy")
    across, down = (int(attribute(frame.find("{*}ext"), name) or 0) for name in ("cx", "cy"))
    return x >= width or y >= height or x + across < 0 or y + down < 0


def _title(shapes: list[Element]) -> Element | None:
    """The title placeholder, else the largest of the first few short texts."""
    texts = [shape for shape in shapes if tag_of(shape) == "sp" and _words(shape)]
    named = [shape for shape in texts if _role(shape) in ("title", "ctrTitle")]
    short = [shape for shape in texts[:4] if 3 < len(_words(shape)) <= 100]
    return max(
        named[:1] or short,
        key=lambda shape: max((int(run.get("sz", 0)) for run in shape.iter("{*}rPr")), default=0),
        default=None,
    )


def _line(paragraph: Element) -> str:
    def said(child: Element) -> str:
        if tag_of(child) == "m":
            return f"${latex_of(child).strip()}$"
        struck = attribute(child.find("{*}rPr"), "strike") in ("sngStrike", "dblStrike")
        return "\n" if tag_of(child) == "br" else run_markdown(run_words(child), struck)

    return one_line("".join(map(said, paragraph)).replace("~~~~", ""))


def _words(element: Element) -> str:
    return one_line("\n".join(map(_line, element.iter("{*}p"))))


def _text(shape: Element) -> Iterator[Piece]:
    paragraphs = [paragraph for paragraph in shape.iter("{*}p") if _line(paragraph)]
    inherits_bullets = _role(shape) in ("body", "obj") and len(paragraphs) > 1

    def is_item(paragraph: Element) -> bool:
        marks = {tag_of(each) for each in paragraph.iterfind("{*}pPr/*")}
        return "buNone" not in marks and (inherits_bullets or bool(marks & {"buChar", "buAutoNum", "buBlip"}))

    for listed, run in groupby(paragraphs, is_item):
        if listed:
            yield nested([_entry(paragraph) for paragraph in run])
            continue
        for paragraph in run:
            is_formula = paragraph.find("{*}m") is not None and paragraph.find("{*}r") is None
            yield Equation(_line(paragraph).strip("$")) if is_formula else Prose(_line(paragraph))


def _entry(paragraph: Element) -> tuple[int, int | None, str]:
    numbering = paragraph.find("{*}pPr/{*}buAutoNum")
    start = None if numbering is None else int(numbering.get("startAt", 1))
    return int(attribute(paragraph.find("{*}pPr"), "lvl") or 0), start, _line(paragraph)


def _table(table: Element) -> Iterator[Piece]:
    cells = [row.findall("{*}tc") for row in table.iterfind("{*}tr")]
    rows = [
        ["" if cell.get("hMerge") or cell.get("vMerge") else _words(cell) for cell in row] for row in cells
    ]
    merges = [
        Merge(top, left, int(cell.get("rowSpan", 1)), int(cell.get("gridSpan", 1)))
        for top, row in enumerate(cells)
        for left, cell in enumerate(row)
        if rows[top][left]
    ]
    if any(map(any, rows)):
        yield table_of(rows, merges)
