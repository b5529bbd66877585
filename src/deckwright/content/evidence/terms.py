"""Words, cut down so that two forms of one are the same term."""

import functools
import re
import unicodedata

from deckwright.content.plan.words import words_of

_LIGHT_WORDS = """
a the an of in on at to for from by with as and or but is are was were be been has have had it its we our us they their
them this that these those which who than about around roughly approximately nearly almost some just only also now
so after before over under into per each all reached reach came stood stands totalled totaled amounted hit made makes
make took ended end year years last earlier ago previous prior still while more up against versus vs compared
der die das den dem des ein eine einer einem einen und oder von vom mit für auf um bei im ist sind war waren wurde
wurden hat haben lag lagen liegt betrug nach zum zur zu aus als rund davon jahr vorjahr gegenüber sich
le la les un une du de et en au aux est sont ont été par pour sur dans dont soit contre avec ans année que qui se
el los las del con por para al es son fue fueron su sus año frente hasta
"""
_LIGHT = frozenset(_LIGHT_WORDS.split())
_LIGHT_CHINESE = re.compile("达到|实现|累计|大约|其中|全年|[上去今]年|年度|同期|[为是达约了的共至到比较由从]")
#: CHiME-6 is CHiME6, and 6,811 is 6811.
_JOINT = re.compile(r"(?<=[a-zA-Z])-(?=\d)|(?<=\d),(?=\d{3})")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ed|es|en|[esy])\Z")
#: Cutting a word short stands in for a stemmer, in any language.
_STEM = 6
#: A longer word may be a compound, which its end names.
_LONGEST_SIMPLE = 11


@functools.lru_cache(maxsize=8192)
def terms_of(text: str) -> frozenset[str]:
    """Those that say what a text is about. Chinese and Japanese come in pairs of characters."""
    text = _JOINT.sub("", text)
    words = words_of(text if text.isascii() else _LIGHT_CHINESE.sub(" ", text)) - _LIGHT
    return frozenset(term for word in words for term in _stems(word))


def is_ideographic(term: str) -> bool:
    return "\u3040" <= term[:1] <= "\u9fff"


@functools.lru_cache(maxsize=16384)
def _stems(word: str) -> tuple[str, ...]:
    if is_ideographic(word) or not word.isalpha():
        return (word,)
    if not word.isascii():
        word = "".join(each for each in unicodedata.normalize("NFD", word) if not unicodedata.combining(each))
    stem = _ENDING.sub("", word)
    return (stem[:_STEM], stem[-_STEM:]) if len(stem) > _LONGEST_SIMPLE else (stem[:_STEM],)
