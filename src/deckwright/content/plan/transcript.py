"""What each slide of a deck says, as roster blocks for a redesign that keeps its wording."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from deckwright.content.plan.roster import Block
from deckwright.content.sources.formats.charts import chart_pieces
from deckwright.powerpoint.editing.exhibits import chart_of, table_grid
from deckwright.powerpoint.editing.slide_list import notes_of
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, is_on, kind_of
from deckwright.powerpoint.package.markup import RELATIONSHIPS
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import (
    FURNITURE,
    paragraph_as_shown,
    placeholder_of,
    shapes_of,
    words_as_shown,
)
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.powerpoint.templates.learning import texts_by_size
from deckwright.scene.nodes import Picture
from deckwright.text.file_names import slug
from deckwright.text.markdown.parts import Figure, Table, escaped, markdown_of, plain

#: A smaller picture is an icon or a logo, and a larger one a backdrop: both belong to the old design.
_PICTURE_SHARES = (0.03, 0.9)
#: The kinds of plot that `d:chart` knows by the same name. Any other is shown as bars or columns.
_NOT_BARS = ("line", "area", "pie", "doughnut", "radar")


class Transcript(NamedTuple):
    block: Block
    said: str
    #: By their names in the project.
    pictures: dict[str, bytes]


def transcripts(deck: OpenedDeck) -> list[Transcript]:
    return [_transcript(Reader(deck, part), number) for number, part in enumerate(deck.slides(), 1)]


class _Shown(NamedTuple):
    """What one shape shows."""

    markdown: list[str]
    words: list[str]
    #: "table", or a chart's kind, such as "line chart".
    exhibit: str = ""


def _transcript(reader: Reader, number: int) -> Transcript:
    slide = reader.parts[0]
    shapes = list(filter(_is_content, shapes_of(slide.tree)))
    titles = [each for each in shapes if placeholder_of(each) == "title"] + texts_by_size(reader)
    heading = next(
        (each for each in titles if each in shapes and 0 < len(words_as_shown(each).strip()) <= 160), None
    )
    title = "" if heading is None else " ".join(words_as_shown(heading).split())
    said, parts, exhibits, pictures = [title], list[str](), list[str](), dict[str, bytes]()
    for shape in (each for each in shapes if each is not heading):
        shown = _shown(reader, shape)
        parts += filter(None, shown.markdown)
        said += shown.words
        exhibits += [shown.exhibit] if shown.exhibit else []
        for node in reader.ground(shape, reader.box(shape)):
            share = node.bounds.area / (reader.canvas.width * reader.canvas.height)
            if isinstance(node, Picture) and _PICTURE_SHARES[0] < share < _PICTURE_SHARES[1]:
                file = f"images/slide{number}_{len(pictures) + 1}.{node.bitmap.media_type.removeprefix('image/')}"
                pictures[file] = node.bitmap.data
                parts.append(markdown_of([Figure(file)]))
    is_brief = len(" ".join(said)) < 400 and not (exhibits or pictures)
    has_chart = any(each != "table" for each in exhibits)
    layout = "chart" if has_chart else "table" if exhibits else ""
    fields = {
        "layout": "cover" if number == 1 and is_brief else layout,
        "visual": ", ".join(exhibits) if has_chart else "",
        "content": "\n\n".join(parts),
        "notes": escaped(notes_of(reader.deck, slide)),
    }
    # A block needs a title. The slide's opening words, or its number, add no word to it.
    title = title or shorten(" ".join(said), 50, placeholder="…").strip("…")
    stated = {name: text for name, text in fields.items() if text}
    block = Block(slug(title, 32, "slide"), number, title or str(number), stated)
    return Transcript(block, "\n".join(said), pictures)


def _is_content(shape: Element) -> bool:
    identities = (find(each, "*/p:cNvPr") for each in (shape, *shape.iterancestors("{*}grpSp")))
    return (
        placeholder_of(shape) not in FURNITURE
        and find(shape, ".//a:fld[@type='slidenum']") is None
        and not any(is_on(attribute(each, "hidden")) for each in identities)
    )


def _shown(reader: Reader, shape: Element) -> _Shown:
    deck, slide = reader.deck, reader.parts[0]
    if grid := table_grid(shape):
        rows = tuple(tuple(escaped(" ".join(cell.split())) for cell in row) for row in grid)
        return _Shown([markdown_of([Table(rows)])], [words_as_shown(shape)], "table")
    if diagram := deck.target(slide, attribute(find(shape, ".//{*}relIds"), f"{{{RELATIONSHIPS}}}dm")):
        points = [words for each in words_as_shown(diagram.tree).splitlines() if (words := each.strip())]
        return _Shown(["\n".join(f"- {escaped(point)}" for point in points)], points)
    chart = chart_of(deck, slide, shape)
    holder = chart.tree if chart else shape
    text, words = "\n".join(_lines(reader, holder)).strip("\n"), words_as_shown(holder)
    if chart and (rows := _chart_rows(chart)):
        cells = [plain(cell) for row in rows for cell in row]
        return _Shown([text, markdown_of([Table(rows)])], [words, *cells], f"{_chart_type(chart)} chart")
    return _Shown([text], [words])


def _chart_rows(chart: OpenPart) -> tuple[tuple[str, ...], ...]:
    """Dates and numbers as the chart shows them. The categories have no heading there."""
    try:
        (table,) = (piece for piece in chart_pieces(chart.data) if isinstance(piece, Table))
    except ValueError:
        return ()
    return (("", *table.rows[0][1:]), *map(tuple, table.rows[1:]))


def _chart_type(chart: OpenPart) -> str:
    plot = find(chart.tree, ".//c:ser/..")
    if attribute(find(plot, "c:barDir"), "val") == "bar":
        return "bar"
    kind = kind_of(plot).removesuffix("Chart").removesuffix("3D")
    return kind if kind in _NOT_BARS else "column"


def _lines(reader: Reader, holder: Element) -> Iterator[str]:
    typesetter, depth = Typesetter(reader, holder), -1
    for paragraph in find_all(holder, ".//a:p"):
        if words := escaped(" ".join(paragraph_as_shown(paragraph).split())):
            listed = typesetter.paragraph(paragraph).bullet
            depth = min(integer(attribute(find(paragraph, "a:pPr"), "lvl")), depth + 1) if listed else -1
            yield f"{'  ' * depth}- {words}" if listed else f"\n{words}\n"
