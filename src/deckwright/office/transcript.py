"""What each slide of a deck says, as roster blocks for a redesign that keeps its wording."""

from collections.abc import Iterator
from textwrap import shorten
from typing import NamedTuple

from deckwright.office.elements import Element, attribute, find, find_all, integer
from deckwright.office.exhibits import chart_grid, chart_of, table_grid
from deckwright.office.learning import texts_by_size
from deckwright.office.opened import OpenedDeck
from deckwright.office.reading import Reader
from deckwright.office.shapes import FURNITURE, paragraph_words, placeholder_of, shapes_of, words_in
from deckwright.office.slide_list import notes_of
from deckwright.office.typesetting import Typesetter
from deckwright.plan.roster import Block
from deckwright.project.names import slug
from deckwright.scene.nodes import Picture
from deckwright.sources.content import Figure, Table, escaped, markdown_of

#: A smaller picture is an icon or a logo, and a larger one a backdrop: both belong to the old design.
_PICTURE_SHARES = (0.03, 0.9)


class Transcript(NamedTuple):
    block: Block
    said: str
    #: By their names in the project.
    pictures: dict[str, bytes]


def transcripts(deck: OpenedDeck) -> list[Transcript]:
    return [_transcript(Reader(deck, part), number) for number, part in enumerate(deck.slides(), 1)]


def _transcript(reader: Reader, number: int) -> Transcript:
    slide = reader.parts[0]
    shapes = [each for each in shapes_of(slide.tree) if placeholder_of(each) not in FURNITURE]
    shapes = [each for each in shapes if find(each, ".//a:fld[@type='slidenum']") is None]
    titles = [each for each in shapes if placeholder_of(each) == "title"] + texts_by_size(reader)
    heading = next(
        (each for each in titles if each in shapes and 0 < len(words_in(each).strip()) <= 160), None
    )
    title = "" if heading is None else " ".join(words_in(heading).split())
    said, parts, pictures = [title], list[str](), dict[str, bytes]()
    layout = ""
    for shape in (each for each in shapes if each is not heading):
        chart = chart_of(reader.deck, slide, shape)
        grid = chart_grid(chart) if chart else table_grid(shape)
        if text := "\n".join(_lines(reader, chart.tree if chart else shape) if chart or not grid else ()):
            parts.append(text.strip("\n"))
        said += [words_in(chart.tree if chart else shape), *(cell for row in grid for cell in row)]
        if grid:
            rows = tuple(tuple(escaped(" ".join(cell.split())) for cell in row) for row in grid)
            parts.append(markdown_of([Table(rows)]))
            layout = "chart" if chart else "table"
        for node in reader.ground(shape, reader.box(shape)):
            share = node.bounds.area / (reader.canvas.width * reader.canvas.height)
            if isinstance(node, Picture) and _PICTURE_SHARES[0] < share < _PICTURE_SHARES[1]:
                file = f"images/slide{number}_{len(pictures) + 1}.{node.bitmap.media_type.removeprefix('image/')}"
                pictures[file] = node.bitmap.data
                parts.append(markdown_of([Figure(file)]))
    is_brief = len(" ".join(said)) < 400 and not (layout or pictures)
    fields = {
        "layout": "cover" if number == 1 and is_brief else layout,
        "content": "\n\n".join(parts),
        "notes": escaped(notes_of(reader.deck, slide)),
    }
    # A block needs a title. The slide's opening words, or its number, add no word to it.
    title = title or shorten(" ".join(said), 50, placeholder="…").strip("…")
    block = Block(
        slug(title, 32, "slide"),
        number,
        title or str(number),
        {name: text for name, text in fields.items() if text},
    )
    return Transcript(block, "\n".join(said), pictures)


def _lines(reader: Reader, holder: Element) -> Iterator[str]:
    typesetter, depth = Typesetter(reader, holder), -1
    for paragraph in find_all(holder, ".//a:p"):
        if words := escaped(" ".join(paragraph_words(paragraph).split())):
            listed = typesetter.paragraph(paragraph).bullet
            depth = min(integer(attribute(find(paragraph, "a:pPr"), "lvl")), depth + 1) if listed else -1
            yield f"{'  ' * depth}- {words}" if listed else f"\n{words}\n"
