"""Which paragraphs of a slide are its title."""

from collections.abc import Sequence

from deckwright.powerpoint.package.elements import Element, find_all
from deckwright.powerpoint.reading.shapes import paragraph_words, paragraphs_in, placeholder_of, top_shapes
from deckwright.powerpoint.reading.sheet import Sheet

LONGEST_TITLE = 160


def title_paragraphs(slides: Sequence[Sheet], with_unseen: bool = False) -> list[list[Element]]:
    """Those of each slide's title placeholder, else the ones that an SVG page would be headed by."""
    titles, untitled = {}, []
    for slide in slides:
        seen = [each.shape for each in slide.content]
        texts = filter(_is_text, top_shapes(slide.tree) if with_unseen else seen)
        titles[slide] = next((paragraphs_in(each) for each in texts if placeholder_of(each) == "title"), [])
        if not titles[slide] and any(map(_is_text, seen)):
            untitled.append(slide)
    if untitled:
        titles.update(zip(untitled, map(_as_title, _most_prominent(untitled)), strict=True))
    return list(titles.values())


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
    return bool(_words(paragraphs_in(shape)).strip())


def _most_prominent(slides: list[Sheet]) -> list[list[Element]]:
    """Setting the text needs the fonts, which take longer to load than a deck takes to read."""
    from deckwright.powerpoint.reading.scheme import Scheme
    from deckwright.powerpoint.reading.typesetting import Typesetter
    from deckwright.powerpoint.structure.flat_page import FlatPage
    from deckwright.powerpoint.structure.lines import take_lines
    from deckwright.powerpoint.structure.titles import find_titles
    from deckwright.scene.nodes import Text
    from deckwright.scene.page import Page

    pages = []
    paragraph_at: dict[tuple[Text, float], Element] = {}
    for slide in slides:
        page, scheme = Page(canvas=slide.canvas, nodes=[]), Scheme(slide.deck, slide.part)
        for shape, box, turn in (each for each in slide.content if _is_text(each.shape)):
            text = Typesetter(scheme, shape).text(box)
            # Without a frame, its lines are weighed one by one.
            text.frame, text.transform = None, turn
            page.nodes.append(text)
            for element, paragraph in zip(paragraphs_in(shape), text.paragraphs, strict=True):
                paragraph_at |= {(text, line.baseline): element for line in paragraph.lines}
        pages.append(take_lines(FlatPage(page)))
    titles = find_titles(pages, [slide.canvas for slide in slides], [""] * len(slides))
    return [
        list(dict.fromkeys(paragraph_at[line.source, line.baseline] for line in title)) for title in titles
    ]
