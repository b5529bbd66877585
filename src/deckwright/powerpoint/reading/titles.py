"""Which paragraphs of a slide are its title."""

from collections.abc import Sequence

from deckwright.powerpoint.package.elements import Element, find_all
from deckwright.powerpoint.reading.nodes import PlacedShape, Reader
from deckwright.powerpoint.reading.shapes import paragraph_words, placeholder_of, top_shapes, words_in
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.scene.nodes import Text
from deckwright.scene.page import Page

LONGEST_TITLE = 160


def title_paragraphs(slides: Sequence[Reader], with_unseen: bool = False) -> list[list[Element]]:
    """Those of each slide's title placeholder, else the ones that an SVG page would be headed by."""
    texts = [[each for each in slide.content() if _is_text(each.shape)] for slide in slides]
    titles = [
        _stated(top_shapes(slide.parts[0].tree) if with_unseen else [each.shape for each in seen])
        for slide, seen in zip(slides, texts, strict=True)
    ]
    untitled = [index for index, title in enumerate(titles) if texts[index] and not title]
    if untitled:
        guesses = _most_prominent([slides[index] for index in untitled], [texts[index] for index in untitled])
        for index, guess in zip(untitled, guesses, strict=True):
            titles[index] = _as_title(guess)
    return titles


def _as_title(paragraphs: list[Element]) -> list[Element]:
    words = _words(paragraphs)
    if len(words) > LONGEST_TITLE or not any(map(str.isalpha, words)):
        return []
    # A box of two short paragraphs is one title that was broken by hand.
    box = find_all(paragraphs[0], "../a:p")
    return box if len(box) == 2 and len(_words(box)) <= LONGEST_TITLE / 2 else paragraphs


def _words(paragraphs: list[Element]) -> str:
    return " ".join(map(paragraph_words, paragraphs))


def _is_text(shape: Element) -> bool:
    return bool(_paragraphs(shape) and words_in(shape).strip())


def _paragraphs(shape: Element) -> list[Element]:
    return find_all(shape, "p:txBody/a:p")


def _stated(shapes: list[Element]) -> list[Element]:
    return next(
        (_paragraphs(each) for each in shapes if placeholder_of(each) == "title" and _is_text(each)), []
    )


def _most_prominent(slides: list[Reader], texts: list[list[PlacedShape]]) -> list[list[Element]]:
    from deckwright.powerpoint.structure.flat_page import FlatPage
    from deckwright.powerpoint.structure.lines import take_lines
    from deckwright.powerpoint.structure.titles import find_titles

    pages = []
    paragraph_at: dict[tuple[Text, float], Element] = {}
    for slide, placed in zip(slides, texts, strict=True):
        page = Page(canvas=slide.canvas, nodes=[])
        for shape, box, turn in placed:
            text = Typesetter(slide, shape).text(box)
            # Without a frame, its lines are weighed one by one.
            text.frame, text.transform = None, turn
            page.nodes.append(text)
            for element, paragraph in zip(_paragraphs(shape), text.paragraphs, strict=True):
                paragraph_at |= {(text, line.baseline): element for line in paragraph.lines}
        pages.append(take_lines(FlatPage(page)))
    titles = find_titles(pages, [slide.canvas for slide in slides], [""] * len(slides))
    return [
        list(dict.fromkeys(paragraph_at[line.source, line.baseline] for line in title)) for title in titles
    ]
