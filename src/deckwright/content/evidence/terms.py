"""The words that say what a text is about."""

import functools
import re

from deckwright.content.plan.words import words_of
from deckwright.text.stems import stems_of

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


@functools.lru_cache(maxsize=8192)
def terms_of(text: str) -> frozenset[str]:
    """As stems. Chinese and Japanese come in pairs of characters."""
    text = _JOINT.sub("", text)
    words = words_of(text if text.isascii() else _LIGHT_CHINESE.sub(" ", text)) - _LIGHT
    return frozenset(term for word in words for term in stems_of(word))
