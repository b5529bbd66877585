"""Finding the structure that people type into plain text."""

import re

from deckwright.content.sources.dialects.tools import SPEAKER_LABEL
from deckwright.text.markdown.parts import escaped

_MARKDOWN = re.compile(r"^(#{1,6}[ \xa0]\S|```|\|?\s*:?-{3,}:?\s*\|)", re.MULTILINE)
_NOTES = re.compile(f"^{SPEAKER_LABEL}", re.MULTILINE)
_BULLET = re.compile(r"(\s*)(?:[-*+]\s+|[•·●○▪◦‣–]\s*)(\S.*)")
_NUMBERED = re.compile(r"(\s*)[(（]?(\d{1,2})(?:[.)]\s+|[、）．]\s*)(\S.*)")
_CHAPTER = re.compile(r"第[一二三四五六七八九十\d]+[章部节]|[一二三四五六七八九十]+、")
_SUBCHAPTER = re.compile(r"[(（][一二三四五六七八九十]+[)）]|\d+\.\d+\s")
_UNDERLINE = re.compile(r"\s*([=\-~])\1{2,}\s*")


def as_markdown(text: str) -> str:
    """A short line that stands alone, with no closing punctuation, is a heading; the first is the title."""
    if not _MARKDOWN.search(text):
        text = _marked_up(text)
        if not _NOTES.search(text):
            return text
    from deckwright.content.sources.dialects.reading import as_plain_markdown

    return as_plain_markdown(text)


def _marked_up(text: str) -> str:
    text = text.replace("\xa0", " ")
    lines = ["" if _UNDERLINE.fullmatch(line) else line.rstrip() for line in text.strip("\n").split("\n")]
    converted = []
    for index, line in enumerate(lines):
        before = lines[index - 1] if index else ""
        after = lines[index + 1 : index + 3]
        if level := _heading_level(line, index, before, after):
            converted.append(f"\n{'#' * level} {escaped(line.strip().rstrip(':：'))}\n")
        elif bullet := _BULLET.fullmatch(line):
            indent = "   " if bullet[1] and before[:1].strip() else ""
            converted.append(f"{indent}- {escaped(bullet[2])}")
        elif numbered := _NUMBERED.fullmatch(line):
            converted.append(f"{numbered[2]}. {escaped(numbered[3])}")
        else:
            # Only a full line is wrapped text; Chinese writers end a paragraph with a bare line end.
            ends = len(line) < 50 or line.endswith(("。", "！", "？"))
            converted.append(escaped(line.strip()) + ("\n" if ends else ""))
    return "\n".join(converted).strip() + "\n"


def _heading_level(line: str, index: int, before: str, after: list[str]) -> int:
    words = line.strip()
    is_sentence = len(words) > 70 or words.endswith(tuple(".,;。，；"))
    if not words or is_sentence or _BULLET.fullmatch(line) or _NOTES.match(words) or not any(after):
        return 0
    if _CHAPTER.match(words):
        return 2
    if _SUBCHAPTER.match(words):
        return 3
    if before or (_NUMBERED.fullmatch(line) and any(_NUMBERED.fullmatch(other) for other in after)):
        return 0
    if after[0] and len(words) > 45:
        return 0
    return 2 if index else 1
