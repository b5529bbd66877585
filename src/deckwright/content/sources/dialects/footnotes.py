"""A footnote becomes a raised number, and a line at the end of each slide or section that refers to it."""

import re

from deckwright.content.sources.dialects.omissions import Omission, Omissions
from deckwright.text.superscripts import raised

_DEFINITION = re.compile(
    r"""^[ ]{0,3}\[\^(?P<label>[^\]\n]+)\]:
        (?P<note>.*(?:\n(?![ ]*(?:\[\^|\#|[-*_]{3}|:::|[-*+][ ]|[<|\ufdd8\ufdda]|\?\?\?|Notes?:))[ ]*\S.*
                     |\n+(?:[ ]{4}|\t).*)*)\n?""",
    re.MULTILINE | re.VERBOSE,
)
_REFERENCE = re.compile(
    r"\[\^(?P<label>[^\[\]\n]+)\]|(?<!\[)\^\[(?P<note>(?:[^\[\]]|\[[^\[\]]*\])++)\](?![(^])"
)


class Footnotes:
    def __init__(self) -> None:
        self._notes: dict[str, str] = {}
        self._numbers: dict[str, int] = {}
        self._used: set[str] = set()

    def taken_from(self, text: str) -> str:
        """The text without the notes that it defines. A label that is defined again means the later note."""

        def take(found: re.Match[str]) -> str:
            self._notes[found["label"]] = " ".join(found["note"].split())
            return ""

        return _DEFINITION.sub(take, text) if "[^" in text else text

    def marked(self, text: str) -> tuple[str, list[str]]:
        """The text with its marks, and the notes that they refer to."""
        lines: list[str] = []

        def mark(found: re.Match[str]) -> str:
            label = found["label"]
            note = " ".join(found["note"].split()) if found["note"] else self._notes.get(label)
            if note is None:
                # [^a-z] is somebody's pattern.
                return "" if label.isdecimal() else found[0]
            self._used.add(label)
            number = raised(str(self._numbers.setdefault(note, len(self._numbers) + 1)))
            lines.append(f"{number} {_REFERENCE.sub('', note)}")
            # Notes 1 and 2 are not note 12.
            return f"\u2009{number}" if found.start() in ends else number

        ends = {found.end() for found in _REFERENCE.finditer(text)}
        return _REFERENCE.sub(mark, text), list(dict.fromkeys(lines))

    def report_unused(self, omissions: Omissions) -> None:
        for label in self._notes:
            if label not in self._used:
                omissions.add(Omission.UNUSED_FOOTNOTE, f"[^{label}]:")
