"""Words as they are read where type is set for effect: doubled, spaced out, glossed, or opened by a large capital."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from deckwright.content.sources.formats.pdf.placed import PdfSpan
from deckwright.text.fonts.scripts import is_cjk

_KANA = re.compile("[\u3041-\u30ff]+")
#: How far a shadow lies from its text at most, in ems.
_SHADOW = 0.2
#: The widest spacing of letters, in ems, and the fewest letters that show it.
_TRACKING, _LEAST_TRACKED = 0.7, 4
#: How many times larger than its paragraph a drop capital is at least.
DROP = 1.9


def _is_double(span: PdfSpan, other: PdfSpan) -> bool:
    reach = min(_SHADOW * span.size, (span.right - span.left) / 2)
    return abs(span.left - other.left) < reach and abs(span.baseline - other.baseline) < _SHADOW * span.size


def undoubled(spans: list[PdfSpan]) -> list[PdfSpan]:
    """Text is drawn twice to make it bold or to give it a shadow."""
    earlier = defaultdict[str, list[PdfSpan]](list)
    kept = []
    for span in spans:
        same = earlier[span.text]
        if not (same and any(_is_double(span, other) for other in same[-3:])):
            same.append(span)
            kept.append(span)
    return kept


def unstuttered(words: list[PdfSpan]) -> list[PdfSpan]:
    """Where each word is doubled by itself, the copies would keep the line from joining."""
    later = (
        word for before, word in pairwise(words) if word.text != before.text or not _is_double(word, before)
    )
    return [*words[:1], *later]


def unspaced(words: list[PdfSpan]) -> Iterator[PdfSpan]:
    """A N N U A L is one word."""
    run: list[PdfSpan] = []
    for word in words:
        is_letter = len(word.text) < 3 and word.text.isalnum() and not word.drawn and not word.fixed
        if run and not (is_letter and _is_next(run[-1], word)):
            yield from _closed_up(run) if len(run) >= _LEAST_TRACKED else run
            run = []
        if is_letter:
            run.append(word)
        else:
            yield word
    yield from _closed_up(run) if len(run) >= _LEAST_TRACKED else run


def _is_next(letter: PdfSpan, other: PdfSpan) -> bool:
    return abs(letter.baseline - other.baseline) < 0.5 and 0 < other.left - letter.right < 2.5 * other.size


def _closed_up(letters: list[PdfSpan]) -> list[PdfSpan]:
    gaps = [(after.left - before.right) / after.size for before, after in pairwise(letters)]
    usual = sorted(gaps)[len(gaps) // 3]
    single = sum(len(each.text) == 1 and each.text.isalpha() and not is_cjk(each.text) for each in letters)
    if usual > _TRACKING or single < max(0.6 * len(letters), _LEAST_TRACKED):
        return letters
    first = letters[0]
    for gap, letter in zip(gaps, letters[1:], strict=True):
        first.text += (" " if gap > usual + 0.15 else "") + letter.text
    first.right, first.bold = letters[-1].right, first.bold and len(first.text)
    return [first]


def with_capitals_rejoined(words: list[PdfSpan]) -> list[PdfSpan]:
    """A drop capital, or a large figure, goes back to the first of the lines that stand beside it."""
    usual = sorted(word.size for word in words[::8])[len(words) // 16] if words else 0
    capitals = [each for each in words if each.size > DROP * usual and _is_capital(each.text)]
    taken = set()
    for capital in capitals[:20]:
        beside = [
            word
            for word in words
            if DROP * word.size < capital.size
            and word.text[0].isalpha()
            and not word.drawn
            and -0.5 * word.size < word.left - capital.right < 1.2 * word.size
            and -0.6 * word.size < capital.baseline - word.baseline < 0.8 * capital.size
        ]
        first = min(beside, key=lambda word: (round(word.baseline), word.left), default=None)
        if first and capital.baseline - first.baseline > 0.5 * first.size:
            edge = min(word.left for word in beside)
            is_word = first.left - edge > 0.15 * first.size or not capital.text[-1].isalpha()
            first.text = capital.text + (" " if is_word else "") + first.text
            first.bold = first.bold and len(first.text)
            taken.add(id(capital))
    return [word for word in words if id(word) not in taken] if taken else words


def _is_capital(text: str) -> bool:
    letter = text.lstrip("“‘\"'«„")
    return (len(letter) == 1 and letter.isupper()) or bool(re.fullmatch(r"\d[\d.,]{0,5}%?", text))


def without_readings(words: list[PdfSpan]) -> list[PdfSpan]:
    """Japanese sets small kana over a word to say how it is read."""
    size = max((word.size for word in words if _KANA.search(word.text)), default=0)
    small = [word for word in words if word.size < 0.6 * size and _KANA.fullmatch(word.text)]
    rows = defaultdict[int, list[PdfSpan]](list)
    for word in words if small else ():
        rows[round(word.baseline)].append(word)

    def is_reading(kana: PdfSpan) -> bool:
        levels = range(round(kana.baseline + kana.size), round(kana.baseline + 3 * kana.size))
        below = (word for level in levels for word in rows.get(level, ()))
        return any(
            kana.size < 0.6 * word.size and word.left < kana.right and kana.left < word.right
            for word in below
        )

    readings = {id(word) for word in small if is_reading(word)}
    return [word for word in words if id(word) not in readings]
