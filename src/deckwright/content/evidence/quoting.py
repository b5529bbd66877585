"""Words that are copied from a source claim nothing new, however their figures would be read by themselves."""

import functools
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from deckwright.content.evidence.facts import said
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.spelling import plain
from deckwright.text.superscripts import with_raised_digits

#: A row or an item is a passage by itself, and a paragraph may be wrapped.
_BETWEEN_PASSAGES = re.compile(r"\n\s*\n|\n(?=\s*(?:[|#]|[-*+] ))")
_NOT_DIGITS = re.compile("[^0-9]+")
_WORD = re.compile(r"[^\W\d_]{2}")
#: A copy starts and ends at one of these, so it is never a part of a figure.
_START, _END = r"(?<![^ 。！？；：])", r"(?:(?<=[。！？；：])|(?=[.,;:!?]?(?: |\Z)|[。！？；：]))"


class Quotable:
    def __init__(self, sources: Iterable[str]) -> None:
        self._sources = list(sources)

    @functools.cached_property
    def _passages(self) -> list[tuple[str, str]]:
        """Each after its digits, which rule most of them out before their markup is read."""
        texts = (plain(with_raised_digits(source)) for source in self._sources)
        passages = (each for text in texts for each in _BETWEEN_PASSAGES.split(text))
        return [(_NOT_DIGITS.sub("", passage), passage) for passage in passages]

    def has(self, text: str) -> bool:
        """Whether the text is a whole cell or passage, or a run of its words. A figure alone is no such run."""
        wanted = _spaced(text)
        digits = _longest_digits(wanted)
        sign = digits or max(wanted.split(), key=len, default="")
        run = re.compile(f"{_START}{re.escape(wanted)}{_END}") if _WORD.search(wanted) else None
        return any(
            wanted == piece or (run and run.search(piece))
            for its_digits, passage in self._passages
            if sign in (its_digits if digits else passage)
            for piece in _pieces(passage)
        )

    def has_figure(self, figure: str) -> bool:
        """Whether it is written so anywhere, even in an address or a name."""
        whole, digits = (
            re.compile(rf"(?<!\d)(?<!\d[.,]){re.escape(figure)}(?![.,]?\d)"),
            _longest_digits(figure),
        )
        return any(digits in its_digits and whole.search(passage) for its_digits, passage in self._passages)


def _spaced(text: str) -> str:
    return " ".join(plain(text).split())


def _longest_digits(text: str) -> str:
    return max(_NOT_DIGITS.split(text), key=len)


@functools.lru_cache(maxsize=4096)
def _pieces(passage: str) -> list[str]:
    is_row = passage.lstrip().startswith("|")
    return list(map(said, cells_of(passage) if is_row else [re.sub(r"(?m)^[ >]+", "", passage).lstrip("# ")]))


def without_names(text: str, sources: Iterable[str]) -> str:
    """Without the names of the sources' files, which title a document that has no heading."""
    for pattern in filter(None, map(_name_pattern, sources)):
        text = pattern.sub(" ", text)
    return text


@functools.lru_cache(maxsize=256)
def _name_pattern(source: str) -> re.Pattern[str] | None:
    words = re.findall(r"[^\W_]+", PurePosixPath(source).stem)
    if not any(map(str.isdigit, "".join(words))):
        return None
    name = r"[\W_]{1,3}".join(words)
    if any(map(_WORD.search, words)):
        return re.compile(rf"(?i)(?<![\w.,$]){name}(?![\w%]|[.,]\d)")
    # In a sentence, a name such as 4471 would be a figure.
    return re.compile(rf"\A{name}(?=\Z|:| [(·])")
