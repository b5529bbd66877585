"""Figures that are set large, each with the few words that say what it is."""

import re

from deckwright.content.sources.formats.pdf.paragraphs import PdfParagraph
from deckwright.content.sources.formats.pieces import Piece

#: With a sign or a separator, as a chapter's number has none, and at most a word of scale.
_FIGURE = re.compile(
    r"(?=\S*(?:[$€£¥₹%+]|\d[.,]\d{3}))[^\w\s]{0,2} ?\d[\d.,]*[^\w\s]{0,2}(?: ?[^\W\d]{1,10})?"
)
_LARGER = 1.3
_LONGEST_LABEL = 60


def with_key_figures(pieces: list[PdfParagraph | Piece], body: float) -> list[PdfParagraph | Piece]:
    """Each becomes one paragraph with the label above it and the words under it, at their size."""
    taken = set[int]()
    for at, figure in enumerate(pieces):
        if not (
            isinstance(figure, PdfParagraph)
            and figure.size > _LARGER * body
            and _FIGURE.fullmatch(figure.text)
        ):
            continue
        above, below = (
            each
            if isinstance(each, PdfParagraph) and id(each) not in taken and _is_label(each, figure)
            else None
            for each in (pieces[at - 1], pieces[min(at + 1, len(pieces) - 1)])
        )
        label = above or below
        if not label:
            continue
        taken.update(id(each) for each in (above, below) if each)
        figure.text = f"{label.text}: {figure.text}" if above else f"{figure.text} {label.text}"
        if above and below:
            figure.text += f" ({below.text})"
        figure.size, figure.bold = min(label.size, body), len(label.text) + 1 if above else 0
    return [each for each in pieces if id(each) not in taken]


def _is_label(words: PdfParagraph, figure: PdfParagraph) -> bool:
    is_above = words.top < figure.top
    gap = figure.top - figure.size - words.baseline if is_above else words.top - words.size - figure.baseline
    is_in_line = words.left < figure.right and figure.left < words.right
    is_brief = len(words.text) < _LONGEST_LABEL and not (words.is_ended or words.mark)
    return is_brief and is_in_line and _LARGER * words.size < figure.size and -figure.size < gap < words.size
