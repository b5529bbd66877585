"""What a text's own figures show of its decimal mark. Section numbers, dates, versions and lists show nothing."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from deckwright.text.numbers.cells import conventions_of
from deckwright.text.numbers.conventions import POINT, Convention, readings
from deckwright.text.numbers.grammar import PERCENT, SCALE
from deckwright.text.numbers.spelling import CURRENCY, plain

#: More than this tells nothing new.
_MOST_LINES, _MOST_CHARACTERS = 1000, 1_000_000
#: A slip or a quoted figure does not outweigh this many others.
_MAJORITY = 3
_MARKED = re.compile(r"\d[.,٫٬．]\d")
_NOT_TEXT = r"(?s)```.*?```|`[^`\n]*`|https?://\S+|<!--.*?-->|\]\([^()\s]*\)"
_FIGURE = (
    rf"(?P<money>(?:{CURRENCY})[ \u202f]?)?(?<![\d.,])(?P<digits>\d++(?:[.,'\u202f]\d++)+)"
    rf"(?P<unit>{PERCENT}|{SCALE}|[ \u202f]?(?:{CURRENCY}))?"
)
#: Thousands and decimals both, millions or lakhs, and fractions. Three marks may be a network address.
_UNMISTAKABLE = r"\d+(?:([.,'\u202f])\d\d\d?)+(?!\1)[.,]\d+|\d\d?([.,])\d\d\d?\2\d{3}|0[.,]\d{3,}"
#: Arabic has marks of its own, which `plain` writes as POINT does.
_ARABIC_MARK = r"\d[٫٬]\d"
#: As section 3.1, the 24.12, version 2.0 and notes 1,2 are written.
_LABEL = r"\d\d?\.\d\d?|[1-9],[1-9]"


class Tally(NamedTuple):
    #: The figures that only one convention allows, and that are surely amounts.
    sure: Counter[Convention]
    #: The cells that only one allows, but that may be labels.
    likely: Counter[Convention]
    #: Those that both allow, as they are written.
    doubtful: list[str]

    @property
    def leader(self) -> Convention | None:
        ranked = (self.sure or self.likely).most_common()
        is_clear = len(ranked) == 1 or (ranked and ranked[0][1] >= _MAJORITY * ranked[1][1])
        return ranked[0][0] if is_clear else None


def tally_of(markdown: str) -> Tally:
    tally = Tally(Counter(), Counter(), [])
    if arabic := len(re.findall(_ARABIC_MARK, markdown[:_MOST_CHARACTERS])):
        tally.sure[POINT] = arabic
    columns: dict[tuple[int, int], list[str]] = {}
    for table, line in islice(_marked_lines(markdown), _MOST_LINES):
        for place, cell in enumerate(line.split("|")):
            if table and _MARKED.search(cell) and conventions_of(cell):
                columns.setdefault((table, place), []).append(cell.strip())
            else:
                _count_prose(cell, tally)
    for (_, place), cells in columns.items():
        _count_column(cells, place == 1, tally)
    return tally


def _marked_lines(markdown: str) -> Iterator[tuple[int, str]]:
    """Each with the number of the line that its table starts on, or with 0."""
    table = 0
    for number, line in enumerate(re.sub(_NOT_TEXT, " ", markdown[:_MOST_CHARACTERS]).split("\n"), 1):
        table = (table or number) if line.startswith("|") else 0
        if _MARKED.search(line):
            yield table, plain(line)


def _count_prose(text: str, tally: Tally) -> None:
    for match in re.finditer(_FIGURE, text):
        allowed = readings(match["digits"])
        if len(allowed) > 1:
            tally.doubtful.extend([match["digits"]] if len(set(allowed.values())) > 1 else [])
        elif match["money"] or match["unit"] or re.fullmatch(_UNMISTAKABLE, match["digits"]):
            tally.sure.update(allowed.keys())


def _count_column(cells: list[str], is_first: bool, tally: Tally) -> None:
    """A column is written one way, so beside any amount, what looks like a label is an amount too."""
    are_labels = all(re.fullmatch(_LABEL, cell) for cell in cells)
    for cell in cells:
        allowed = conventions_of(cell)
        if len(allowed) > 1:
            tally.doubtful.append(cell)
        elif not are_labels:
            tally.sure.update(allowed)
        elif not is_first:
            tally.likely.update(allowed)
