"""The pages of a PDF that are better read from their pictures, and a source's text with those readings in it."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from deckwright.content.sources import limits
from deckwright.content.sources.remarks import (
    PICTURE_NEEDED,
    READ_BY_PICTURE,
    Remark,
    failure_in,
    gaps_in,
    listed,
)
from deckwright.findings import Phrase
from deckwright.text.file_names import slug

READINGS_FOLDER = "sources/read"
#: Takes the place of PICTURE_NEEDED.
READ_FROM_PICTURE = Remark("read from its picture by a model")
_LOCATOR = re.compile(r"(?m)^<!-- page (\d+) -->$")


def reading_file(source: str, version: str, page: int) -> str:
    """By the source's version, so that a reading is never taken for one of another file's page."""
    return f"{READINGS_FOLDER}/{slug(PurePosixPath(source).stem, 24, 'source')}_{version[:8]}_p{page:03}.md"


def scanned_pages(markdown: str) -> int:
    """How many pages the source has, if it failed only for being a scan."""
    failure = failure_in(markdown)
    count = dict(failure.values).get("count") if failure and failure.key == "refusal.scan" else 0
    return count if isinstance(count, int) else 0


def pages_of(markdown: str) -> dict[int, str]:
    """The text under each page's locator. What stands before the first is page 0."""
    if count := scanned_pages(markdown):
        return {0: ""} | dict.fromkeys(range(1, count + 1), f"\n\n{PICTURE_NEEDED}\n\n")
    before, *pieces = _LOCATOR.split(markdown)
    return {0: before} | dict(zip(map(int, pieces[::2]), pieces[1::2], strict=True))


def pages_to_read(markdown: str) -> list[int]:
    return _marked(pages_of(markdown), PICTURE_NEEDED, READ_FROM_PICTURE)[: limits.PAGES_READ]


def _marked(pages: Mapping[int, str], *marks: Remark) -> list[int]:
    return [number for number, text in pages.items() if any(f"\n{mark}\n" in text for mark in marks)]


def words_on(page: str) -> str:
    """Without remarks and figures."""
    return "\n".join(line for line in page.split("\n") if not _is_kept(line)).strip()


def with_readings(markdown: str, readings: Mapping[int, str]) -> str:
    """Each reading stands in place of its page's words. The page keeps its figures."""
    pages = pages_of(markdown)
    read = {
        number: words for number, text in readings.items() if number in pages and (words := _only_words(text))
    }
    if not read:
        return markdown
    unread = [number for number in _marked(pages, PICTURE_NEEDED) if number not in read]
    for number, words in read.items():
        kept = [line for line in pages[number].split("\n") if _is_kept(line) and line != str(PICTURE_NEEDED)]
        pages[number] = "\n\n".join(["", str(READ_FROM_PICTURE), words, *kept, ""])
    text = pages.pop(0) + "".join(f"<!-- page {number} -->{words}" for number, words in pages.items())
    mended = {gap.line for gap in gaps_in(text) if _is_mended(gap.reason)}
    lines = [line for number, line in enumerate(text.split("\n"), 1) if number not in mended]
    remarks = [Remark("transcribed", _about("reading.pages", list(read)))]
    if unread:
        remarks.append(Remark("unread", _about("reading.unread", unread)))
    return "\n\n".join(["\n".join(lines).rstrip(), *map(str, remarks)]) + "\n"


def _about(key: str, pages: list[int]) -> Phrase:
    return Phrase.of(key, count=len(pages), pages=listed(list(map(str, pages)), 12))


def _is_kept(line: str) -> bool:
    return line.startswith(("<!--", "!["))


def _is_mended(reason: Phrase) -> bool:
    fault = dict(reason.values).get("fault")
    return isinstance(fault, Phrase) and fault.key in READ_BY_PICTURE


def _only_words(reading: str) -> str:
    """A reply is data: it brings no remark, and no link to a file."""
    from deckwright.text.markdown.parts import Figure, markdown_of
    from deckwright.text.markdown.reading import parse

    words = markdown_of(part for part in parse(reading).parts if not isinstance(part, Figure))
    return words.replace("\n<!--", "\n <!--")
