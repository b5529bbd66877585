"""The conditions of conditional formats, as far as they can be told without calculating."""

import operator
import re
from collections.abc import Callable
from typing import Any

from deckwright.powerpoint.package.elements import Element

_COMPARISONS: dict[str, Callable[..., Any]] = {
    "equal": operator.eq,
    "notEqual": operator.ne,
    "lessThan": operator.lt,
    "lessThanOrEqual": operator.le,
    "greaterThan": operator.gt,
    "greaterThanOrEqual": operator.ge,
    "between": lambda value, low, high: low <= value <= high,
    "notBetween": lambda value, low, high: not low <= value <= high,
}
_ALWAYS = re.compile(r"TRUE(?:\(\))?|1|1=1", re.IGNORECASE)


def holds(rule: Element, value: float | None) -> bool:
    """Of a cell's number, or None for its text. A rule that refers to other cells is taken not to hold."""
    formulas = [each.text or "" for each in rule.iterfind("{*}formula")]
    if rule.get("type") == "expression":
        return any(map(_ALWAYS.fullmatch, formulas))
    compare = _COMPARISONS.get(rule.get("operator", ""))
    if rule.get("type") != "cellIs" or not compare or value is None:
        return False
    try:
        return bool(compare(value, *map(float, formulas)))
    except (ValueError, TypeError):
        return False
