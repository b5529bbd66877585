"""Dividing a row of things evenly."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

Thing = TypeVar("Thing")


def even_runs(things: Sequence[Thing], most: float) -> list[tuple[Thing, ...]]:
    """At least two runs of about the same length, none longer than `most`."""
    count = min(max(2, math.ceil(len(things) / max(most, 1))), len(things))
    ends = [math.ceil(len(things) * index / count) for index in range(count + 1)]
    return [tuple(things[start:end]) for start, end in pairwise(ends)]
