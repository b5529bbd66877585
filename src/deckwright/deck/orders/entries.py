"""Which entries of the components' reference go with a page's order."""

import re

from deckwright.content.plan.roster import Block
from deckwright.page.components.declaration import Declared
from deckwright.page.components.reference import entry_of, exhibits, page_layouts
from deckwright.text.markdown.parts import Table
from deckwright.text.markdown.reading import parse


def entries_for(block: Block, mentioned: str) -> list[str]:
    """Where to start, then each exhibit that the block, or what else is `mentioned`, asks for."""
    # Of an earlier file, only the elements count, and not the words in them.
    directions = "\n".join([block.get("layout"), block.get("visual"), re.sub(r">[^<]*<", "><", mentioned)])
    needed = {name for name, kind in exhibits().items() if _is_named(kind, directions)}
    if block.pictures:
        needed.add("picture")
    if re.search(r"#[0-9a-fA-F]{6}\b", block.get("content")):
        needed.add("swatches")
    if not needed - {"picture"} and any(
        isinstance(part, Table) for part in parse(block.get("content")).parts
    ):
        needed |= {"chart", "table"}
    starts = [
        f"For the Layout `{layout.name}`, start from {layout.start_from}."
        for layout in page_layouts()
        if _has_word(block.get("layout"), layout.name)
    ]
    return [*starts, *(entry_of(kind) for name, kind in exhibits().items() if name in needed)]


def _is_named(kind: type[Declared], text: str) -> bool:
    layouts = kind.declaration.layouts
    names = [kind.declaration.name, *(layout.name for layout in layouts)]
    return any(_has_word(text, name) for name in names) or any(layout.chinese in text for layout in layouts)


def _has_word(text: str, word: str) -> bool:
    return re.search(rf"(?<![a-z]){re.escape(word)}s?(?![a-z])", text, re.IGNORECASE) is not None
