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
            message = f"{excerpt(block.title)} is slide {block.number} in the roster"
            yield Finding(
                "page.misplaced", message, f"the next run renames it to {block.stem}.svg", file=file
            )
    for file in folder.dropped:
        yield Finding(
            "page.dropped", "its block has left the roster", "the next run moves it to the history", file=file
        )


@rule("page.extra")
def every_page_has_a_block(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    accounted = {*folder.placed.values(), *folder.dropped}
    for file in folder.files:
        if file not in accounted:
            hint = "add a block for it to section IX of design_spec.md, or take the file out"
            yield Finding("page.extra", f"{file} is not in the roster", hint, file=file)


@rule("page.duplicate")
def pages_differ_as_their_blocks_do(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    paired = folder.placed or (_by_position(folder) if len(folder.files) == len(folder.roster) else {})
    first: dict[str, Block] = {}
    for block in folder.roster:
        if file := paired.get(block.id):
            original = first.setdefault(folder.files[file], block)
            if (original.title, original.get("content")) != (block.title, block.get("content")):
                message = f"{file} is a copy of {paired[original.id]}"
                hint = f"draw {excerpt(block.title)} in it"
                yield Finding("page.duplicate", message, hint, file=file, page=block.number)


@rule("roster.page-missing", "roster.page-extra", "roster.order")
def imported_pages_match_in_number(folder: PageFiles, limits: Limits) -> Iterator[Finding]:
    """Imported pages pair with blocks by position. The numbers in their names only say which one is amiss."""
    if not folder.files:
        yield Finding("roster.page-missing", "svg_output/ has no pages", "put the pages there")
        return
    numbers = {file: number_in(file) for file in folder.files}
    counts, surplus = Counter(numbers.values()), len(folder.files) - len(folder.roster)
    if not folder.roster:
        return
    absent = [block for block in folder.roster if block.number not in counts]
    # A gap in the numbers and a number far past the end are one page gone and another come.
    last = max((number for number in counts if number and number <= len(folder.roster)), default=0)
    strays = sum((number or 0) > len(folder.roster) + len(absent) for number in numbers.values())
    exchanged = 0 if surplus else min(strays, sum(block.number < last for block in absent))
    if surplus < 0 or exchanged:
        for block in absent[:exchanged] if exchanged else absent[surplus:]:
            message = f"slide {block.number}, {excerpt(block.title)}, is missing"
            yield Finding(
                "roster.page-missing",
                message,
                "restore its file, or drop it from the spec",
                page=block.number,
            )
    if surplus > 0 or exchanged:
        seen: set[int | None] = set()
        odd = []
        for file, number in numbers.items():
            if number in seen or not number or number > len(folder.roster):
                odd.append(file)
            seen.add(number)
        for file in odd[-(surplus or exchanged) :]:
            message = f"{file} is not in the roster, which lists {len(folder.roster)} pages"
            yield Finding("roster.page-extra", message, "add it to the spec, or take the file out", file=file)
    if not surplus and (
        repeated := [file for file, number in numbers.items() if number and counts[number] > 1]
    ):
        yield Finding("roster.order", f"{' and '.join(repeated)} have the same number", "check their order")


def number_in(file: str) -> int | None:
    digits = re.search(r"\d{1,4}", PurePosixPath(file).name)
    return int(digits[0]) if digits else None


def _by_position(folder: PageFiles) -> dict[str, str]:
    return {block.id: file for block, file in zip(folder.roster, folder.files, strict=True)}
