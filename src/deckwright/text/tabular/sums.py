"""The arithmetic of a table: which rows are worked out from which."""

import math
import operator
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

#: Small numbers add up by chance, so a row that is not called a total must match to this many digits in all.
_CONVINCING_DIGITS = 5
_MOST_SIGNS = 3


class Line(NamedTuple):
    """A row, and those that it is the sum or the remainder of."""

    label: str
    #: Its cells as they are written, and their values in units of the last decimal.
    cells: tuple[str, ...]
    values: tuple[float, ...]
    is_called_a_total: bool
    parts: tuple["Line", ...] = ()
    is_remainder: bool = False

    def walk(self) -> Iterator["Line"]:
        """Parts come before what is made of them."""
        for part in self.parts:
            yield from part.walk()
        yield self


def worked_out(lines: Sequence[Line]) -> list[Line]:
    """Each line that follows from those just before it takes them as its parts."""
    unclaimed: list[Line] = []
    for line in lines:
        found = _from_the_last_of(unclaimed, line)
        unclaimed[len(unclaimed) - len(found.parts) :] = [found]
    return unclaimed


def _from_the_last_of(earlier: Sequence[Line], line: Line) -> Line:
    digits = sum(len(f"{abs(value):.0f}".strip("0")) for value in line.values)
    if not any(line.values) or (digits < _CONVINCING_DIGITS and not line.is_called_a_total):
        return line
    later = [0.0] * len(line.values)
    for count, first in enumerate(reversed(earlier), 1):
        # Each part may have been rounded.
        slack, parts = math.sqrt(count) if count > 1 else 0.5, tuple(earlier[-count:])
        if _are_several(parts, slack) if count > 1 else line.is_called_a_total:
            for way, rests in enumerate(_ways_to_go_on(parts[1:], later)):
                misses = (abs(a + b - c) for a, b, c in zip(first.values, rests, line.values, strict=True))
                if max(misses) <= slack:
                    return line._replace(parts=parts, is_remainder=way > 0)
        later = [value + rest for value, rest in zip(first.values, later, strict=True)]
    return line


def _ways_to_go_on(parts: Sequence[Line], sums: list[float]) -> Iterator[list[float]]:
    """All added, then all taken away, then some of each, as a statement that shows no signs has them."""
    yield sums
    # Any one item of a balance sheet is what remains of its totals.
    if len(parts) == 1 or not any(part.parts for part in parts):
        yield [-value for value in sums]
        columns = [*zip(*(part.values for part in parts), strict=True)]
        for signs in (
            product((1, -1), repeat=len(parts)) if len(sums) > 1 and 1 < len(parts) <= _MOST_SIGNS else ()
        ):
            yield [sum(map(operator.mul, signs, column)) for column in columns]


def _are_several(parts: Sequence[Line], slack: float) -> bool:
    """Else a line only repeats another, with next to nothing between them."""
    sizable = (part for part in parts if max(map(abs, part.values)) > slack)
    return len([*islice(sizable, 2)]) > 1
