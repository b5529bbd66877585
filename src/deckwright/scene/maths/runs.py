"""A formula in a sentence as runs of text, which are measured, and shown wherever Office Math is not."""

import functools
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.findings import BadValue
from deckwright.scene.exhibits import Math
from deckwright.scene.maths.inline import factors, inline_text, is_one_term, linear
from deckwright.scene.maths.latex import RELATIONS, gaps, parse_latex
from deckwright.scene.text import Run, append_run

FAMILIES = ("Times New Roman", "serif")
#: In font sizes. PowerPoint sets every script at two thirds of the size.
_SCRIPT_SIZE, _RISES = 2 / 3, {0: 0.0, 1: 0.33, -1: -0.2}
#: A formula of more characters may break after a relation, as in TeX.
_LONGEST_UNBROKEN = 24
#: Signs that a text font lacks, and would take from one of another width.
_IN_TEXT_FONTS = str.maketrans("∣⋅∗∼", "|·*~")
_TIED = "\u00a0"


class _Piece(NamedTuple):
    text: str
    #: 1 is raised and -1 is lowered.
    level: int
    italic: bool = False
    bold: bool = False


@functools.lru_cache(maxsize=1024)
def formula_runs(latex: str, base: Run) -> tuple[Run, ...]:
    """LaTeX that cannot be read is shown as its bare words, and is no formula."""
    try:
        pieces = list(_pieces(parse_latex(latex), 0))
    except BadValue:
        return (base._replace(text=inline_text(latex)),)
    may_break = sum(len(piece.text) for piece in pieces) > _LONGEST_UNBROKEN
    runs: list[Run] = []
    for before, piece in zip([_Piece("", 0), *pieces], pieces, strict=False):
        breaks = may_break and before.text in RELATIONS
        size = base.font.size * (_SCRIPT_SIZE if piece.level else 1)
        font = base.font._replace(
            families=FAMILIES, size=size, bold=base.font.bold or piece.bold, italic=piece.italic, spacing=0.0
        )
        text = piece.text if breaks else piece.text.replace(" ", _TIED)
        append_run(
            runs, base._replace(text=text, font=font, rise=_RISES[piece.level] * base.font.size, latex=latex)
        )
    return tuple(runs)


def sentence_size(run: Run) -> float:
    """The size of the type around one of a formula's runs."""
    return run.font.size / _SCRIPT_SIZE if run.rise else run.font.size


def _pieces(math: Math, level: int) -> Iterator[_Piece]:
    parts = math.children
    match math.kind:
        case "row":
            for gap, part in zip(gaps(parts), factors(parts), strict=True):
                if gap and not level:
                    yield _Piece(" ", level)
                yield from _pieces(part, level)
        case "fraction":
            yield from _term(parts[0], level, is_one_term(linear(parts[0])))
            yield _Piece("/", level)
            yield from _term(parts[1], level, is_one_term(linear(parts[1]), strict=True))
        case "root":
            yield from _pieces(parts[1], level or 1)
            yield _Piece("√", level)
            yield from _term(parts[0], level, is_one_term(linear(parts[0]), strict=True))
        case "scripts" | "limits" if not level:
            yield from _term(parts[0], level, parts[0].kind != "fraction")
            yield from _scripts(parts[1], parts[2])
        case "large" if not level:
            yield _Piece(math.text, level)
            yield from _scripts(parts[0], parts[1])
            yield _Piece(" ", level)
            yield from _pieces(parts[2], level)
        case "fenced":
            yield from (_Piece(math.text, level), *_pieces(parts[0], level), _Piece(math.closing, level))
        case "boxed" | "over" | "under":
            yield from _pieces(parts[0], level)
        case "accent" | "scripts":
            yield _Piece(linear(math), level, parts[0].italic, parts[0].bold)
        case _:
            yield _Piece(linear(math).translate(_IN_TEXT_FONTS), level, math.italic, math.bold)


def _term(math: Math, level: int, is_whole: bool) -> list[_Piece]:
    pieces = list(_pieces(math, level))
    return pieces if is_whole else [_Piece("(", level), *pieces, _Piece(")", level)]


def _scripts(below: Math, above: Math) -> Iterator[_Piece]:
    """A prime is raised already."""
    yield from _pieces(below, -1)
    yield from _pieces(above, 0 if above.text and set(above.text) <= set("′″‴") else 1)
