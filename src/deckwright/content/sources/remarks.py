"""The comments in a source's Markdown: where a passage stood, and what could not be read."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deckwright.findings import Phrase
from deckwright.text.numbers.conventions import SAMPLES, Convention

#: The words are for whoever reads the file, and the key and values after them are for the finding.
_GAP = re.compile(
    r"^<!-- (?P<kind>unread|withheld|ambiguous|transcribed|failed): "
    r'(?P<words>.*?)(?: (?P<phrase>\{"key":.*\}))? -->\r?$',
    re.MULTILINE,
)


class Remark(NamedTuple):
    text: str
    #: Why there is a gap. The text is then its kind.
    reason: Phrase | None = None

    def __str__(self) -> str:
        words = f"{self.text}: {self.reason}" if self.reason else self.text
        text = " ".join(words.split()).replace("-->", "->")
        if self.reason:
            stored = json.dumps(self.reason.as_json(), ensure_ascii=False, separators=(",", ":"))
            text += " " + stored.replace(">", "\\u003e")
        return f"<!-- {text} -->"


class Gap(NamedTuple):
    kind: str
    reason: Phrase
    line: int


def unread(what: Phrase) -> Remark:
    return Remark("unread", what)


def ambiguous(doubt: Phrase) -> Remark:
    return Remark("ambiguous", doubt)


def withheld(what: Phrase) -> Remark:
    """Of what the source's readers cannot see. It says what kind of thing and where, never the thing itself."""
    return Remark("withheld", what)


def numbers_written(convention: Convention) -> Remark:
    """For a reader that knows how the figures are written, as when it has formatted them itself."""
    return Remark(f"numbers: {SAMPLES[convention]}")


#: Follows the locator of a page that is a scan, or whose layout is in doubt.
PICTURE_NEEDED = Remark("better read from its picture")
#: The keys of the faults that such a page has.
READ_BY_PICTURE = ("unread.scan", "unread.garbled", "unread.layout")


def with_decimals_settled(markdown: str, language: str) -> str:
    """With what the person's language says in the place of a delimited file's doubt about its decimal mark."""
    doubts = (found for found in _GAP.finditer(markdown) if _reason(found).key == "decimals.in-file")
    if not language or not (doubt := next(doubts, None)):
        return markdown
    from deckwright.text.numbers.locales import convention_of
    from deckwright.text.numbers.tally import tally_of

    # Cells that contradict each other stay in doubt.
    convention = convention_of(markdown, language)
    if not convention or len(tally_of(markdown).sure) > 1:
        return markdown
    return markdown.replace(doubt[0], str(numbers_written(convention)))


def gaps_in(markdown: str) -> Iterator[Gap]:
    line, position = 1, 0
    for found in _GAP.finditer(markdown):
        line += markdown.count("\n", position, found.start())
        position = found.start()
        yield Gap(found["kind"], _reason(found), line)


def failure_in(markdown: str) -> Phrase | None:
    """Why the source could not be loaded, when its text says only that."""
    found = _GAP.fullmatch(markdown.strip()) if markdown.startswith("<!-- failed") else None
    return _reason(found) if found else None


def _reason(gap: re.Match[str]) -> Phrase:
    """A remark that a person or an earlier release wrote has only words, or a key that has none here."""
    try:
        reason = Phrase.from_json(json.loads(gap["phrase"] or ""))
        reason.words()
    except (ValueError, KeyError, TypeError, AttributeError):
        return Phrase.of("remark.as-written", words=gap["words"])
    return reason


def listed(things: Sequence[str | Phrase], most: int = 6) -> Phrase:
    if len(things) > most:
        return Phrase.of("listed.some", things=tuple(things[:most]), more=len(things) - most)
    return Phrase.of("listed.all", things=tuple(things))
