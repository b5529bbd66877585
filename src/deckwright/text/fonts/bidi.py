"""The order in which one line's characters are drawn: Unicode's annex 9, without explicit embeddings."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby

_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）"}
_DIRECTIONAL = ("L", "R", "EN", "AN")
_BRACKET_DEPTH = 63


def levels(text: str, rtl: bool) -> list[int]:
    """Each character's embedding level. Odd levels run from the right."""
    kinds = [unicodedata.bidirectional(character) or "L" for character in text]
    if not rtl and {"R", "AL", "AN"}.isdisjoint(kinds):
        return [0] * len(text)
    base = "R" if rtl else "L"
    _resolve_weak(kinds, base)
    _resolve_brackets(text, kinds, base)
    _resolve_neutral(kinds, base)
    level_of = {"R": 1, "L": 2 if rtl else 0}
    return [level_of.get(kind, 2) for kind in kinds]


def visual_order(span_levels: Sequence[int]) -> list[int]:
    """The positions of the spans, from left to right (rule L2)."""
    order = list(range(len(span_levels)))
    for level in (2, 1):
        raised = [span_level >= level for span_level in span_levels]
        stretches = [(flip, list(spans)) for flip, spans in groupby(order, raised.__getitem__)]
        order = []
        for flip, spans in stretches:
            order += reversed(spans) if flip else spans
    return order


def _stretches(kinds: list[str], base: str) -> list[tuple[slice, str, str, str]]:
    """Each stretch of one kind, with the kinds before it, of it and after it."""
    runs = [(kind, len(list(members))) for kind, members in groupby(kinds)]
    around = [base, *(kind for kind, _ in runs), base]
    found, start = [], 0
    for number, (kind, length) in enumerate(runs):
        found.append((slice(start, start + length), around[number], kind, around[number + 2]))
        start += length
    return found


def _assign(kinds: list[str], span: slice, kind: str) -> None:
    kinds[span] = [kind] * (span.stop - span.start)


def _resolve_weak(kinds: list[str], base: str) -> None:
    """Rules W1 to W7: marks and numbers."""
    strong = base
    for position, kind in enumerate(kinds):
        if kind in ("NSM", "BN"):
            kinds[position] = kinds[position - 1] if position else base
        elif kind in ("L", "R", "AL"):
            strong, kinds[position] = kind, "L" if kind == "L" else "R"
        elif kind == "EN" and strong == "AL":
            kinds[position] = "AN"
    for span, before, kind, after in _stretches(kinds, base):
        joins = (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN"))
        if joins and before == after and span.stop - span.start == 1:
            _assign(kinds, span, before)
    for span, before, kind, after in _stretches(kinds, base):
        if kind == "ET" and "EN" in (before, after):
            _assign(kinds, span, "EN")
    strong = base
    for position, kind in enumerate(kinds):
        if kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":
            kinds[position] = "L"
        elif kind not in _DIRECTIONAL:
            kinds[position] = "ON"


def _resolve_brackets(text: str, kinds: list[str], base: str) -> None:
    """Rule N0: the two brackets of a pair take one direction."""
    opened: list[int] = []
    pairs = []
    for position, character in enumerate(text):
        if character in _CLOSERS and len(opened) < _BRACKET_DEPTH:
            opened.append(position)
        elif opened and _CLOSERS[text[opened[-1]]] == character:
            pairs.append((opened.pop(), position))
    for start, end in sorted(pairs):
        inside = {_side(kind) for kind in kinds[start + 1 : end] if kind != "ON"}
        if inside:
            earlier = (_side(kinds[at]) for at in range(start - 1, -1, -1) if kinds[at] != "ON")
            kinds[start] = kinds[end] = base if base in inside else next(earlier, base)


def _resolve_neutral(kinds: list[str], base: str) -> None:
    """Rules N1 and N2: spaces and punctuation follow their neighbours, where those agree."""
    for span, before, kind, after in _stretches(kinds, base):
        if kind == "ON":
            _assign(kinds, span, _side(before) if _side(before) == _side(after) else base)


def _side(kind: str) -> str:
    return "L" if kind == "L" else "R"
