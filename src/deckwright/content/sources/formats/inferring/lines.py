"""What a paragraph's words say of it, in any language: its length, its end, and the label that it opens with."""

import functools
import re

from deckwright.text.markdown.looks import SetProse
from deckwright.text.markdown.parts import Part, Prose
from deckwright.text.markdown.plain import plain

#: As `length_of` counts.
LONGEST_HEADING = 130
#: Times the body's size, for type to be seen as larger.
LARGER = 1.1
_IDEOGRAPHS = "一二三四五六七八九十百零〇"
_COUNT = rf"\d{{1,3}}(?:\.\d{{1,3}})*[A-Z]?|[IVX]{{1,5}}|[ivx]{{1,5}}|[A-Za-z]|[{_IDEOGRAPHS}]{{1,4}}"
_LABEL = re.compile(
    rf"""(?x) (?P<before>第\s?|[(（]|§\s?|[^\W\d]{{2,12}}\s(?=[\dIVX]|[A-Z](?:[.:]|$)))?
    (?P<count>{_COUNT})
    (?P<after>[)）、．]|[.:](?!\S)|\.(?=[^\x00-\x7f])|(?<=[\d{_IDEOGRAPHS}])\s?[章节節条條篇编部]|(?!\S)
      | (?<=\d\.\d\.\d)(?=[^\x00-\x7f]))"""
)
_SENTENCE_END = re.compile(r"[.。!！?？؟।][\"'”’»)）\]]*[⁰¹²³⁴-⁹]*$")
_WIDE = re.compile(r"[\u2e80-\ud7ff\uf900-\ufaff\uff00-\uff60]")


def length_of(text: str) -> int:
    """An ideograph says about as much as three letters."""
    return len(text) if text.isascii() else len(text) + 2 * len(_WIDE.findall(text))


def letters_of(text: str) -> str:
    """For telling whether two lines say the same."""
    return re.sub(r"[\W_]+", "", text).casefold()


def ends_sentence(words: str) -> bool:
    return bool(_SENTENCE_END.search(words[-12:]))


def is_capitals(words: str) -> bool:
    return words.isupper() and sum(map(str.isupper, words)) > max(len(words) / 2, 3)


def is_too_long(heading: str) -> bool:
    """Whatever marks it as one. Contracts set their clauses in the styles of headings."""
    is_statement = ends_sentence(heading) and heading[-1] not in "?？؟"
    return length_of(heading) > LONGEST_HEADING * (0.6 if is_statement else 1.5)


def is_body(part: Part) -> bool:
    """Running text, which no cover or heading has."""
    is_displayed = isinstance(part, SetProse) and part.look.bold and part.look.centered
    return isinstance(part, Prose) and _is_running(part.text, is_displayed)


@functools.lru_cache(8192)
def _is_running(markdown: str, is_displayed: bool) -> bool:
    words = plain(markdown)
    return length_of(words) > LONGEST_HEADING * (0.5 if ends_sentence(words) and not is_displayed else 2)


def label_shape(words: str) -> str:
    """The same for all the labels of one level: "(1)" for (4), "part I" for Part IV. Empty where there is none."""
    found = _LABEL.match(words)
    if not found:
        return ""
    before, count, after = (found["before"] or "").lower(), found["count"], found["after"].strip()
    if not (before or after or count[0].isdecimal()) or (after.isalpha() and not before):
        return ""
    if count[0].isdecimal():
        kind = re.sub(r"\d+[A-Z]?", "1", count)
    else:
        kind = "一" if count[0] in _IDEOGRAPHS else "A" if count.isupper() else "a"
    return f"{before}{kind}{after.strip('.:')}"


def is_chapter(words: str) -> bool:
    """Whether it opens as "Chapter 1" or "第一章" does."""
    return any(letter.isalpha() for letter in re.sub("[1Aa一]", "", label_shape(words)))
