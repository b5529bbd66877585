"""Where a line may break: the part of Unicode's annex 14 that PowerPoint follows."""

import re
from itertools import pairwise

from deckwright.text.fonts.scripts import is_cjk
from deckwright.text.fonts.shaping import clusters, is_emoji
from deckwright.text.phrases import word_ends

#: These hang past the end of a line.
SPACES = " \t\u3000\u200b"
_DASHES = "-‐–—"
_GLUE = "\u00a0\u202f\u2011\u2060"
# Kinsoku: closing marks never start a line, and opening marks never end one.
_NO_START = frozenset(
    "!%),.:;?]}¢°·’”‰′″℃…‥—、。々〉》」』】〕〗〞゛゜ゝゞ・ヽヾー！％），．：；？］｝～"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
)
_NO_END = frozenset("$([{£¥€‘“〈《「『【〔〖〝＄（［｛￡￥")
_THAI_PAIR = re.compile("[\u0e01-\u0e5b]{2}")
_ASCII_BREAK = re.compile(r"[ \t](?=[^ \t])|(?<=[^ \t])-(?=[^ \t!%),.:;?\]}-])")


def break_positions(text: str) -> list[int]:
    """In text with no forced break: the offsets at which a line may start, then the text's length."""
    if text.isascii():
        positions = [match.end() for match in _ASCII_BREAK.finditer(text)]
    else:
        positions, offset, earlier = [], 0, " "
        thai_ends = word_ends(text) if _THAI_PAIR.search(text) else {}
        for before, after in pairwise(clusters(text)):
            offset += len(before)
            if _may_break(earlier, before, after) or (
                offset in thai_ends and _THAI_PAIR.match(text, offset - 1)
            ):
                positions.append(offset)
            earlier = before
    return positions if len(text) in positions else [*positions, len(text)]


def _may_break(earlier: str, before: str, after: str) -> bool:
    if after in SPACES or before in _GLUE or after in _GLUE:
        return False
    if before in SPACES:
        return True
    if after in _NO_START or before in _NO_END:
        return False
    if before in _DASHES:
        # After a space it is a minus sign.
        return after not in _DASHES and earlier not in SPACES
    return _stands_alone(before) or _stands_alone(after)


def _stands_alone(cluster: str) -> bool:
    """Korean is spaced, and Office keeps its words whole."""
    return not cluster.isascii() and (
        (is_cjk(cluster[0]) and not "\uac00" <= cluster[0] <= "\ud7ff") or is_emoji(cluster)
    )
