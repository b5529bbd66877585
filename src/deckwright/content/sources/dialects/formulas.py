"""Formulas as they are read here: inline between dollar signs, or as a block of their own between pairs of them."""

import re

from deckwright.content.sources.dialects.shelf import SPAN, Shelf

_FORMULA = re.compile(
    r"\$\$(?:\s*\{[\d|,*al -]+\}(?:\{[^\n]*\})?(?=\n))?(?P<display>.+)\$\$"  # Slidev's steps come first
    r"|\\\[(?P<bracketed>.+)\\\]|(?P<environment>\\begin\{.+)|\\+\((?P<inline>.+?)\\+\)",
    re.DOTALL,
)
#: After a figure, its writer meant a percentage.
_COMMENT = re.compile(r"(?:^|(?<=[^\d\s]) +)%.*", re.MULTILINE)
_TICKET = re.compile(
    rf"(?P<opening>^(?P<margin>[ \t]*))?(?P<ticket>{SPAN})(?P<ending>[ \t]*$)?", re.MULTILINE
)


def with_plain_formulas(text: str, shelf: Shelf) -> str:
    def plain(found: re.Match[str]) -> str:
        formula = _FORMULA.fullmatch(shelf.peek(found["ticket"]))
        if not formula:
            return found[0]
        latex, margin = _COMMENT.sub("", formula[formula.lastgroup or 0]), found["margin"] or ""
        if formula["inline"] or found["opening"] is None or found["ending"] is None:
            return margin + shelf.span(f"${' '.join(latex.split())}$")
        # Straight under a line of text, a block would be read as more of that paragraph.
        gap = "" if text.endswith("\n\n", 0, found.start()) else "\n"
        return gap + margin + shelf.span(f"$${latex}$$")

    return _TICKET.sub(plain, text)
