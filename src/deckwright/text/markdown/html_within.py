"""Markdown without the comments and the HTML in it that a white page does not show."""

import re

from deckwright.text.markdown.html_blocks import html_tree
from deckwright.text.markdown.html_hiding import drop_hidden
from deckwright.text.visibility import Unseen

_PIECE = re.compile(
    r"""(?msx) (?P<code>(?P<ticks>`++|^~~~+).*?(?P=ticks))
    | (?P<comment><!--.*?(?:-->|\Z) | ^\[[^\]\n]*\]:[ ]*(?:\#|<>)[ ]+[("][^\n]*)
    | <(?P<closes>/)?(?P<tag>[A-Za-z][\w-]*)(?:\s[^<>]*)?>"""
)
_EMPTY = ("br", "hr", "img", "input", "link", "meta", "col")
_DEEPEST = 20


def without_unseen(markdown: str) -> tuple[str, set[Unseen]]:
    kept: list[str] = []
    unseen: set[Unseen] = set()
    #: Each open element's tag and opening, and why words are not seen there.
    opened: list[tuple[str, str, set[Unseen]]] = []

    def keep(words: str) -> None:
        if opened and opened[-1][2]:
            unseen.update(opened[-1][2] if words.strip() else ())
        else:
            kept.append(words)

    position = 0
    for piece in _PIECE.finditer(markdown):
        keep(markdown[position : piece.start()])
        position, tag = piece.end(), (piece["tag"] or "").lower()
        if piece["comment"]:
            unseen.add(Unseen.COMMENT)
        elif not tag or tag in _EMPTY or piece[0].endswith("/>"):
            keep(piece[0])
        else:
            kept.append(piece[0])
            tags = [name for name, _, _ in opened]
            if piece["closes"] and tag in tags:
                del opened[len(tags) - 1 - tags[::-1].index(tag) :]
            elif not piece["closes"]:
                openings = "".join(opening for _, opening, _ in opened[-_DEEPEST:]) + piece[0]
                opened.append((tag, piece[0], _why_unseen(openings)))
    keep(markdown[position:])
    return "".join(kept), unseen


def _why_unseen(openings: str) -> set[Unseen]:
    """Of words that follow these opening tags. Tags with no attributes hide nothing."""
    return (
        drop_hidden(html_tree(f"<body>{openings}words", is_page=True))
        if re.search(r"\s", openings)
        else set()
    )
