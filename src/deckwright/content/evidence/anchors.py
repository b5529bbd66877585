"""What the figures that a person typed on a page or in its notes were taken from, so that they go stale with it.

Their words may be too few to tell. Once the source has changed, "21%" may be some other row's.
"""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from deckwright.content.evidence.claims import without_figures
from deckwright.content.evidence.facts import Fact
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.index import FigureIndex
from deckwright.content.evidence.meaning.sentences import OWN, subject_terms
from deckwright.content.evidence.meaning.ties import Tie

ANCHORS_FILE = "validation/typed_figures.json"


class Anchor(NamedTuple):
    """A place in a source, named so that it is found again with another figure in it."""

    source: str
    #: The id of its passage, which changes with any figure there.
    id: str
    heading: str
    #: The names of its row and column, or its sentence without the figures.
    words: str
    #: Which of the figures under those words it is.
    place: int

    def figure_now(self, index: FigureIndex) -> Claim | None:
        """What has taken the place of its figure. None while its passage stands, or when that has gone."""
        if index.library.named(self.id):
            return None
        words = Fact("", "sentence", self.words, "", 0, 0, "", ())
        subject = dict.fromkeys(subject_terms(f"{self.heading} ; {self.words}"), OWN)
        for fact in index.by_words(subject, words):
            alike = [each for each in index.claims_of(fact) if _words(each) == self.words]
            if (fact.source, "".join(fact.headings[-1:])) == (self.source, self.heading) and alike[
                self.place :
            ]:
                return alike[self.place]
        return None


#: By block, and by what a finding about the figure would be `about`.
Anchors = Mapping[str, Mapping[str, Anchor]]


def anchors_of(ties: Iterable[Tie], index: FigureIndex) -> dict[str, Anchor]:
    found = {}
    for tie in ties:
        if (held := tie.held) and held.fact.source and not tie.fault:
            fact = held.fact
            alike = [each for each in index.claims_of(fact) if _words(each) == _words(held)]
            found[tie.about] = Anchor(
                fact.source, fact.id, "".join(fact.headings[-1:]), _words(held), alike.index(held)
            )
    return found


def read_anchors(content: bytes | None) -> Anchors:
    """Without the file, the figures are matched by their words alone."""
    try:
        return {
            block: {about: _anchor(*each) for about, each in anchors.items()}
            for block, anchors in json.loads(content or b"{}").items()
        }
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        return {}


def _anchor(source: object, name: object, heading: object, words: object, place: int) -> Anchor:
    return Anchor(str(source), str(name), str(heading), str(words), abs(int(place)))


def _words(held: Claim) -> str:
    return held.statement if held.is_alone else f"{held.row_name} {without_figures(held.text)}".strip()
