"""Sources too long for one request are read in parts, and the plan is made from the notes on them all."""

from collections.abc import Callable, Iterator, Sequence
from multiprocessing.pool import ThreadPool

from deckwright.deck.orders.materials import Source, size_of
from deckwright.findings import Failure, Finding

#: About 80,000 tokens.
MOST_BYTES = 240_000


def condensed(sources: Sequence[Source], take_notes: Callable[[Source], str], jobs: int) -> Sequence[Source]:
    while (size := size_of(sources)) > MOST_BYTES:
        # What is short enough to leave room for the rest stays word for word.
        whole = [each for each in sources if size_of([each]) <= MOST_BYTES / 2 / len(sources)]
        parts = [part for each in sources if each not in whole for part in parts_of(each, MOST_BYTES // 2)]
        with ThreadPool(jobs) as pool:
            notes = pool.map(take_notes, parts, chunksize=1)
        sources = [
            *whole,
            *(Source(f"notes on {part.name}", text) for part, text in zip(parts, notes, strict=True)),
        ]
        if size_of(sources) > max(0.8 * size, MOST_BYTES):
            raise Failure(Finding.of("driver.failed/long-notes"))
    return sources


def parts_of(source: Source, most_bytes: int) -> list[Source]:
    """Every character, in order, divided between lines where it can be."""
    parts: list[list[str]] = [[]]
    room = most_bytes
    for piece in _pieces(source.markdown, most_bytes // 4):
        size = len(piece.encode())
        if size > room:
            parts.append([])
            room = most_bytes
        parts[-1].append(piece)
        room -= size
    return [
        Source(f"{source.name}, part {number} of {len(parts)}", "".join(part))
        for number, part in enumerate(parts, 1)
    ]


def _pieces(text: str, longest: int) -> Iterator[str]:
    for line in text.splitlines(keepends=True):
        yield from (line[start : start + longest] for start in range(0, len(line), longest))
