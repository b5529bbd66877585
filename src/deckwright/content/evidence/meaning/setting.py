"""What a page, a block or a note says around its figures, which a reader takes to hold for each of them."""

import re
from functools import cached_property

from deckwright.content.evidence.facts import said
from deckwright.content.evidence.meaning.sentences import subject_terms
from deckwright.text.numbers import wording
from deckwright.text.numbers.marks import declared_scales
from deckwright.text.numbers.prose import numbers_in
from deckwright.text.numbers.spelling import SCALES, plain
from deckwright.text.sentences import sentences_of
from deckwright.workflow.catalog.gates import Limits


class Setting:
    def __init__(self, text: str, limits: Limits) -> None:
        """In `text`, the lines of tables start with a bar."""
        self._text, self.limits = plain(text), limits

    @cached_property
    def terms(self) -> frozenset[str]:
        return subject_terms(self._text)

    @cached_property
    def is_illustrative(self) -> bool:
        return says_illustrative(self._text, self.limits)

    @cached_property
    def scales(self) -> set[float]:
        """Those in a caption or a footer, or set by themselves beside a large figure."""
        return declared_scales("\n".join(self._lines)) | {SCALES.get(line.lower(), 1) for line in self._lines}

    @cached_property
    def scales_anywhere(self) -> set[float]:
        """With those of its tables and of its other figures."""
        of_figures = {number.scale for line in self._lines for number in numbers_in(line)}
        return self.scales | declared_scales(self._text) | of_figures

    @cached_property
    def falls(self) -> list[str]:
        """The sentences that speak of a fall and leave its figures to others, as "Two regions fell:" does."""
        sentences = (each for line in self._lines for each in sentences_of(said(line)))
        return [
            each
            for each in sentences
            if not numbers_in(each)
            and any(way["fall"] for way in wording.RISE_OR_FALL.finditer(each.lower()))
        ]

    @cached_property
    def _lines(self) -> list[str]:
        return [line.strip() for line in self._text.split("\n") if not line.lstrip().startswith("|")]


def says_illustrative(text: str, limits: Limits) -> bool:
    return bool(re.search("|".join(limits["illustrative"]), text, re.IGNORECASE))
