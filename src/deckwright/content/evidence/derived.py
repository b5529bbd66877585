"""Figures that a block works out from others, declared as `14% = (48.2 - 42.3) / 42.3`."""

import ast
import math
import operator
import re
from collections.abc import Callable
from typing import NamedTuple

from deckwright.content.evidence.facts import ID
from deckwright.text.numbers.conventions import POINT, Convention
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import numbers_in

_SIGNS = str.maketrans("×÷−–（）＝", "*/--()=")
_OPERATOR = re.compile(r"([-+*/^()])")
_OPERATIONS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
}
_LONGEST = 600
_PI = re.compile(r"(?i)π|pi|3\.14(?:16?|159\d*|2)")


class Derivation(NamedTuple):
    text: str
    #: None when the line cannot be read.
    result: Number | None
    operands: list[Number]
    #: What the arithmetic comes to; None when it cannot be done.
    value: float | None

    @property
    def is_right(self) -> bool:
        """The operands may leave out the result's scale, and a ratio may be given as a percentage."""
        if self.result is None or self.value is None:
            return False
        factors = (1, 100) if self.result.unit == "%" else (1, self.result.scale)
        return any(self.result.rounds(abs(self.value) * factor) for factor in factors)


def derivations_in(evidence: str, convention: Convention = POINT) -> list[Derivation]:
    """Arithmetic may be written in the deck's convention, or as programs write it."""
    lines = re.split(r"[\n;；]", ID.sub("", evidence).translate(_SIGNS).replace("`", ""))
    texts = (line.strip(" ,[]").removeprefix("- ") for line in lines if re.search(r"\d.*=", line))
    readings = ([_derivation(text, each) for each in dict.fromkeys((convention, POINT))] for text in texts)
    return [max(each, key=lambda derivation: derivation.is_right) for each in readings]


def _derivation(text: str, convention: Convention) -> Derivation:
    stated, _, formula = text.partition("=")
    if _is_arithmetic(stated) and not _is_arithmetic(formula):
        stated, formula = formula, stated
    operands: list[Number] = []
    pieces = _OPERATOR.split(formula[:_LONGEST])
    for place in range(0, len(pieces), 2):
        found = numbers_in(pieces[place], convention)
        if _PI.fullmatch(pieces[place].strip()):
            pieces[place] = repr(math.pi)
        elif len(found) == 1:
            operands += found
            pieces[place] = repr(found[0].size / (100 if found[0].unit == "%" else 1))
    result = next(reversed(numbers_in(stated, convention)), None)
    try:
        value = _value(ast.parse("".join(pieces).strip().replace("^", "**"), mode="eval").body)
    except (SyntaxError, ValueError, KeyError, ArithmeticError, RecursionError, MemoryError):
        return Derivation(text, result, operands, None)
    return Derivation(text, result, operands, value if len(formula) <= _LONGEST else None)


def _is_arithmetic(text: str) -> bool:
    return sum(bool(numbers_in(piece)) for piece in _OPERATOR.split(text)) > 1


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(value)):
            return value
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand)
        case ast.BinOp(left, operation, right):
            return _OPERATIONS[type(operation)](_value(left), _value(right))
    raise ValueError("not arithmetic")
