"""Holding the figures of a block, a page or a note to the passages that it cites, and to the sources."""

import copy
import re
from collections.abc import Callable, Collection, Sequence
from itertools import zip_longest

from deckwright.content.evidence.auditing import AS_A_FALL, AS_A_RISE, Auditor, Unsupported
from deckwright.content.evidence.quoting import without_names
from deckwright.content.evidence.source_numbers import SourceNumbers, holdings_of
from deckwright.findings import Phrase
from deckwright.text.numbers.conventions import NARROW_SPACE, POINT
from deckwright.text.numbers.locales import convention_in
from deckwright.workflow.catalog.gates import Limits

#: It may part two numbers, or the thousands of one.
_THOUSANDS_SPACE = re.compile(r"(?<=\d) (?=\d{3}(?!\d))")
#: Where a title is put together from several headings, or has a remark such as "(cont.)" after it.
_JOINT = re.compile(r" · | ?[(（][^\d()（）]+[)）]\Z")


class Checker:
    """Holds numbers to a block's citations first, and to all the sources where that is allowed."""

    def __init__(
        self,
        sources: tuple[str, ...],
        cited: Callable[[], SourceNumbers] | None,
        strict: bool,
        context: str,
        limits: Limits,
        language: str = "",
        names: Collection[str] = (),
        part_mark: str = "",
    ) -> None:
        """`language` is the deck's, `names` are the sources' files', and `part_mark` counts a topic's pages."""
        convention = convention_in(language) or POINT
        self._everything = Auditor(lambda: holdings_of(sources, language), context, limits, convention)
        self._cited = Auditor(cited, context, limits, convention) if cited else None
        self._strict, self._limits, self._names, self._part_mark = strict, limits, names, part_mark

    def check_shown(self, text: str) -> list[Unsupported]:
        """Any source has a 9 somewhere. Standing alone, it must be cited, or count what it counts there."""
        found = self.check(text)
        if found or not (self._cited and text.isdecimal() and float(text) <= self._limits["small_count"]):
            return found
        missed = () if self._everything.counts(float(text)) else self._cited.in_data(text)
        return [each._replace(elsewhere=True) for each in missed]

    def check_labels(self, rows: Sequence[Sequence[str]], title: str = "") -> list[Unsupported]:
        """The headers, row labels and title of a table or chart that give its figures another scale or currency."""
        lines = [
            *zip_longest(*rows, fillvalue=""),
            *rows[1:],
            (title, *(cell for row in rows[1:] for cell in row[1:])),
        ]
        return [
            Unsupported(line[0], sense=Phrase.of("sense.unit"))
            for line in lines
            if line
            and not any(each.fits(line[0], line[1:]) for each in (self._cited, self._everything) if each)
        ]

    def for_charts(self) -> "Checker":
        """A chart's data have a decimal point in every language, so a German 1.250 may not be copied into them."""
        checker = copy.copy(self)
        checker._everything = self._everything.for_charts()
        checker._cited = self._cited.for_charts() if self._cited else None
        return checker

    def check(self, text: str) -> list[Unsupported]:
        text = text.removesuffix(self._part_mark).rstrip()
        found = self._faults(without_names(text, self._names))
        if (
            found
            and (joined := _THOUSANDS_SPACE.sub(NARROW_SPACE, text)) != text
            and not self._faults(joined)
        ):
            return []
        allowed = self._cited if self._strict and self._cited else self._everything
        if not found or allowed.quotes(text):
            return []
        pieces = _JOINT.split(text)
        return [
            each
            for each in found
            if not (holders := [piece for piece in pieces if each.text in piece])
            or not all(map(allowed.quotes, holders))
        ]

    def _faults(self, text: str) -> list[Unsupported]:
        if self._cited is None:
            return list(self._everything.in_data(text))
        missed = list(self._cited.in_data(text))
        absent = {each.text for each in self._everything.in_data(text)} if missed else set()
        # That a bare figure stands somewhere else does not excuse turning a cited one around.
        turned = {each.text for each in missed if each.sense in (AS_A_RISE, AS_A_FALL)}
        if turned and not self._everything.points_alike(text):
            absent |= turned
        if not self._strict:
            return [each for each in missed if each.text in absent]
        # A document gives its year once, for everything in it.
        return [
            each._replace(elsewhere=each.text not in absent)
            for each in missed
            if each.text in absent or not (each.text.isdecimal() and 1900 <= int(each.text) < 2100)
        ]
