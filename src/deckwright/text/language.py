"""The language that a document is written in."""

import functools
import re
import unicodedata
from collections import Counter
from typing import Any

from deckwright.text.fonts.scripts import is_cjk, language_of

_STATED = re.compile(
    r"\A\s*---\n(?:(?!---).*\n)*?lang(?:uage)?: *[\"']?([a-z]{2,3}(?:[-_][A-Za-z0-9]{2,4})*)[\"']? *\n"
)
_NOT_PROSE = r"(?s)```.*?```|`[^`\n]*`|https?://\S+|<!--.*?-->|\]\([^()\s]*\)|\$\$.*?\$\$"
_WORD = re.compile(r"[^\W\d_][^\s\d!-@\[-`{-~]*")
_LATIN = re.compile("[A-Za-zÀ-ɏḀ-ỿ]+")
_SENTENCE = re.compile(r"(?: [^\W\d_]+,?){5}[.!?]")
#: A table with an accent in its header, or a cell with a decimal comma.
_NOT_ENGLISH = re.compile(r"(?m)^\|.*[À-ÖØ-öø-ɏ].*\n\|[-: ]+\||^\|.*\d,\d\d?(?![\d,])")
#: Of an alphabet other than Latin. An ideograph counts as a word.
_LETTERS_IN_A_WORD = 3
#: In characters: how much of a document is read, and how much of that is judged at a time.
_MOST_READ, _SAMPLE = 100_000, 600
_MOST_SAMPLES = 12
#: Fewer characters than these tell nothing, and cannot show a language that is not among the widespread.
_LEAST_TEXT, _LEAST_FOR_ANY = 25, 300
#: A few names and labels are more often English than the detector thinks.
_LEAST_PROBABILITY, _LEAST_FOR_LABELS = 0.8, 0.99
_WIDESPREAD = "ar cs da de en es fa fi fr hu id it nb nl pl pt ro ru sv tr uk ur vi"
_TAGS = {"iw": "he", "no": "nb"}
#: Each of these character sets holds the ideographs that one language uses.
_IDEOGRAPHS = {"zh-CN": "gb2312", "zh-TW": "big5", "ja-JP": "shift_jis"}
#: Chinese may quote a Japanese name, but Japanese has at least this share of kana.
_LEAST_KANA = 0.1


def main_language(markdown: str) -> str:
    return detected_language(markdown) or "en"


def detected_language(markdown: str) -> str:
    """Empty when there is too little text to tell. Code, addresses and a few foreign samples do not count."""
    if stated := _STATED.match(markdown):
        return stated[1].replace("_", "-")
    text = unicodedata.normalize("NFKC", re.sub(_NOT_PROSE, " ", markdown[:_MOST_READ]))
    # A table's rows are mostly names, and repeat themselves.
    prose = re.sub(r"(?m)^\|.*", "", text)
    words = _WORD.findall(prose)
    if sum(map(len, words)) < _LEAST_FOR_ANY:
        words = list(dict.fromkeys(_WORD.findall(text)))
    text = " ".join(words)
    latin, foreign = _LATIN.findall(text), " ".join(_LATIN.sub(" ", text).split())
    letters = "".join(filter(str.isalpha, foreign))
    wide = sum(map(is_cjk, letters))
    if wide + (len(letters) - wide) / _LETTERS_IN_A_WORD > len(latin):
        return _in_own_script(letters, foreign)
    is_brief = len(text) < _LEAST_FOR_ANY and not _SENTENCE.search(prose)
    return _voted(" ".join(latin), may_be_labels=is_brief and not _NOT_ENGLISH.search(markdown[:_MOST_READ]))


def language_of_passage(text: str, may_be_labels: bool = False) -> str:
    """Quickly, and without a country. Empty when it is not sure."""
    if len(text) < _LEAST_TEXT:
        return ""
    found = _detector().FindLanguage(text[:_SAMPLE].encode(errors="replace").decode())
    tag: str = _TAGS.get(found.language, found.language)
    # A tag such as ru-Latn is the detector's guess at a transliteration.
    is_likely = tag in _WIDESPREAD.split() or (
        len(text) >= _LEAST_FOR_ANY and tag != "und" and "-" not in tag
    )
    least = _LEAST_FOR_LABELS if may_be_labels and tag != "en" else _LEAST_PROBABILITY
    return tag if is_likely and found.probability >= least else ""


def _voted(text: str, may_be_labels: bool = False) -> str:
    """By samples from all over it, since a summary at its start may be in another language."""
    starts = range(0, max(len(text) - _LEAST_FOR_ANY, 1), max(_SAMPLE, len(text) // _MOST_SAMPLES))
    votes = Counter(language_of_passage(text[start : start + _SAMPLE], may_be_labels) for start in starts)
    # Lists of names look like one language here and another there.
    return next((tag for tag, count in votes.most_common() if tag and 3 * count > len(starts)), "")


def _in_own_script(letters: str, words: str) -> str:
    ideographs = "".join(re.findall("[\u3400-\u9fff]", letters))
    kana = len(re.findall("[\u3040-\u30ff]", letters))
    if 2 * len(ideographs) > len(letters) and kana < _LEAST_KANA * len(letters):
        return max(_IDEOGRAPHS, key=lambda tag: len(ideographs.encode(_IDEOGRAPHS[tag], "ignore")))
    by_script, voted = language_of(letters[: _MOST_SAMPLES * _SAMPLE]), _voted(words)
    is_other = voted and not by_script.startswith(voted) and language_of(letters[:_SAMPLE], voted) == voted
    return voted if is_other else by_script


@functools.cache
def _detector() -> Any:
    import gcld3

    return gcld3.NNetLanguageIdentifier(min_num_bytes=0, max_num_bytes=4 * _SAMPLE)
