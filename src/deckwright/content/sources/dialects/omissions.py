"""What a file holds that its text does not, and at which lines."""

import re
from collections import Counter, defaultdict
from enum import Enum

from deckwright.content.sources.remarks import Remark, unread, withheld
from deckwright.findings import Phrase
from deckwright.text.visibility import Unseen

_MOST_LINES = 6
#: As far as a passage is sure to be as it was typed.
_OPENING = re.compile(r"[^\n\ufdd0-\ufdef]{0,60}")


class Omission(Enum):
    COMMENT = "dialect.comment"
    HIDDEN_SLIDE = "dialect.hidden-slide"
    HIDDEN_PASSAGE = "dialect.hidden-passage"
    HIDDEN_CODE = "dialect.hidden-code"
    UNUSED_FOOTNOTE = "dialect.unused-footnote"
    DIAGRAM = "dialect.diagram"
    OUTPUT = "dialect.output"
    INCLUDED = "dialect.included"
    EMBEDDED = "dialect.embedded"


_UNREAD = (Omission.DIAGRAM, Omission.OUTPUT, Omission.INCLUDED, Omission.EMBEDDED)


class Omissions:
    def __init__(self, original: str) -> None:
        self._original = original
        self._counts: Counter[Omission] = Counter()
        self._places: defaultdict[Omission, list[int]] = defaultdict(list)
        self._latest: dict[Omission, int] = {}

    def add(self, kind: Omission, passage: str) -> None:
        """The passage is only used to find its line."""
        self._counts[kind] += 1
        places = self._places[kind]
        if len(places) < _MOST_LINES and self.pass_over(kind, passage):
            places.append(self._latest[kind])

    def pass_over(self, kind: Omission, passage: str) -> bool:
        """Moves past a passage, so that a later one which opens alike is not taken for it. False if it is blank."""
        if opening := _OPENING.match(passage.lstrip()):
            later = self._original.find(opening[0], self._latest.get(kind, -1) + 1)
            self._latest[kind] = later if later >= 0 else max(self._original.find(opening[0]), 0)
        return bool(opening)

    def unseen(self) -> set[Unseen]:
        withheld_kinds = self._counts.keys() - _UNREAD
        return {Unseen.COMMENT if kind is Omission.COMMENT else Unseen.HIDDEN for kind in withheld_kinds}

    def remarks(self) -> list[Remark]:
        remarks = []
        for kind, count in self._counts.items():
            numbers = sorted({self._original.count("\n", 0, place) + 1 for place in self._places[kind]})
            lines = ", ".join(map(str, numbers)) + ("…" if count > _MOST_LINES else "")
            what = Phrase.of(kind.value, count=count, lines=lines)
            remarks.append(unread(what) if kind in _UNREAD else withheld(what))
        return remarks
