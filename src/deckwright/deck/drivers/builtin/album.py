"""Pictures that were given beside the documents. No rule can tell what they illustrate, so they stay together."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from deckwright.deck.drivers.builtin.paging import Sketch
from deckwright.deck.drivers.builtin.photographs import MOST_IN_A_COLLAGE, photograph_size
from deckwright.deck.orders.materials import Source
from deckwright.text.markdown.parts import Figure
from deckwright.text.markdown.reading import parse

#: Fewer pictures than this are sources like any other, with a page each.
_FEWEST = 3


def apart(sources: Sequence[Source], files: Sequence[str]) -> tuple[Sequence[Source], list[Figure]]:
    """The documents, and the loose pictures."""
    documents = [source for source in sources if not source.is_only_a_picture]
    parts = (part for source in sources if source.is_only_a_picture for part in parse(source.markdown).parts)
    figures = (
        replace(part, link=part.link.removeprefix("../../")) for part in parts if isinstance(part, Figure)
    )
    loose = [figure for figure in figures if figure.link in files]
    return (documents, loose) if documents and len(loose) >= _FEWEST else (sources, [])


def album(root: Path, loose: Sequence[Figure], title: str, fits: Callable[[Sketch], bool]) -> list[Sketch]:
    """Collages of the photographs, each led by its largest, and then a page for each figure."""
    sizes = {each: size for each in loose if (size := photograph_size(root, each))}
    pages, count = [], math.ceil(len(sizes) / MOST_IN_A_COLLAGE)
    for run in (
        list(sizes)[len(sizes) * at // count : len(sizes) * (at + 1) // count] for at in range(count)
    ):
        photos = sorted(run, key=lambda each: -min(sizes[each]))
        page = Sketch(title, parts=[*photos], layout="collage")
        pages.append(page if fits(page) else replace(page, layout="picture"))
    return pages + [Sketch(each.alt or title, title, parts=[each]) for each in loose if each not in sizes]
