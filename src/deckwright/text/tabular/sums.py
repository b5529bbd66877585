"""The arithmetic of a table: which rows are worked out from which."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

#: Small numbers add up by chance, so a row that is not called a total must match to this many digits in all.
_CONVINCING_DIGITS = 5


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
        slack = math.sqrt(count) if count > 1 else 0.5
        is_possible = _are_several(earlier[-count:], slack) if count > 1 else line.is_called_a_total
        for sign in (1, -1) if is_possible else ():
            results = (value + sign * rest for value, rest in zip(first.values, later, strict=True))
            if all(abs(result - value) <= slack for result, value in zip(results, line.values, strict=True)):
                return line._replace(parts=tuple(earlier[-count:]), is_remainder=sign < 0)
        later = [value + rest for value, rest in zip(first.values, later, strict=True)]
    return line


def _are_several(parts: Sequence[Line], slack: float) -> bool:
    """Else a line only repeats another, with next to nothing between them."""
    sizable = (part for part in parts if max(map(abs, part.values)) > slack)
    return len([*islice(sizable, 2)]) > 1
