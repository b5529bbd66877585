"""Whether the folder of pages matches the roster one for one."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from deckwright.content.plan.roster import Block
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.workflow.catalog.gates import Limits


class PageFiles(NamedTuple):
    roster: Sequence[Block]
    #: The digest of each page file, in page order.
    files: Mapping[str, str]
    #: The file that each block's page is in now, by block id. An imported project has none of these.
    placed: Mapping[str, str] = {}
    #: The pages of blocks that have left the roster.
    dropped: Sequence[str] = ()


@rule("page.misplaced", "page.dropped")
def files_follow_the_roster(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    for block in folder.roster:
        file = folder.placed.get(block.id)
        if file and PurePosixPath(file).stem != block.stem:
            finding = Finding.of(
                "page.misplaced", title=excerpt(block.title), number=block.number, stem=block.stem
            )
            yield finding.at(file=file)
    for file in folder.dropped:
        yield Finding.of("page.dropped").at(file=file)


@rule("page.extra")
def every_page_has_a_block(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    accounted = {*folder.placed.values(), *folder.dropped}
    for file in folder.files:
        if file not in accounted:
            yield Finding.of("page.extra", file=file).at(file=file)


@rule("page.duplicate")
def pages_differ_as_their_blocks_do(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    paired = folder.placed
    if not paired and len(folder.files) == len(folder.roster):
        paired = {block.id: file for block, file in zip(folder.roster, folder.files, strict=True)}
    first: dict[str, Block] = {}
    for block in folder.roster:
        if file := paired.get(block.id):
            original = first.setdefault(folder.files[file], block)
            # Two pages may read alike and reference different data.
            if len({(each.written.title, each.written.get("content")) for each in (original, block)}) > 1:
                finding = Finding.of(
                    "page.duplicate", file=file, first=paired[original.id], title=excerpt(block.title)
                )
                yield finding.at(file=file, page=block.number)


@rule("roster.page-missing", "roster.page-extra", "roster.order")
def imported_pages_match_in_number(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    """Imported pages pair with blocks by position. The numbers in their names only say which one is amiss."""
    if not folder.files:
        yield Finding.of("roster.page-missing/none")
        return
    if not folder.roster:
        return
    numbers = {file: _number_in(file) for file in folder.files}
    counts, surplus = Counter(numbers.values()), len(folder.files) - len(folder.roster)
    absent = [block for block in folder.roster if block.number not in counts]
    # A gap in the numbers and a number far past the end are one page gone and another come.
    last = max((number for number in counts if number <= len(folder.roster)), default=0)
    strays = sum(number > len(folder.roster) + len(absent) for number in numbers.values())
    exchanged = 0 if surplus else min(strays, sum(block.number < last for block in absent))
    if surplus < 0 or exchanged:
        for block in absent[:exchanged] if exchanged else absent[surplus:]:
            finding = Finding.of("roster.page-missing", number=block.number, title=excerpt(block.title))
            yield finding.at(page=block.number)
    if surplus > 0 or exchanged:
        first = {number: file for file, number in reversed(numbers.items())}
        rightful = {first.get(block.number) for block in folder.roster}
        odd = [file for file in folder.files if file not in rightful]
        for file in odd[-(surplus or exchanged) :]:
            yield Finding.of("roster.page-extra", file=file, count=len(folder.roster)).at(file=file)
    repeated = tuple(file for file, number in numbers.items() if number and counts[number] > 1)
    if repeated and not surplus:
        yield Finding.of("roster.order", files=repeated)


def _number_in(file: str) -> int:
    digits = re.search(r"\d{1,4}", PurePosixPath(file).name)
    return int(digits[0]) if digits else 0
