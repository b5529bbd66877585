"""A document as a title and a row of topics, by its own headings."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote

from deckwright.deck.drivers.builtin.diagrams import drawn_as
from deckwright.deck.drivers.builtin.headings import Section
from deckwright.deck.drivers.builtin.sections import (
    take_cover,
    take_topics,
    tree_of,
)
from deckwright.deck.drivers.builtin.talks import (
    is_talk,
    slides_in,
    take_cover_slide,
    topics_of,
    worth_showing,
)
from deckwright.deck.drivers.builtin.topics import DocumentOutline
from deckwright.deck.drivers.builtin.words import size_of
from deckwright.deck.orders.materials import Source
from deckwright.findings import counted, excerpt
from deckwright.text.markdown.parts import DIAGRAM_LANGUAGES, UNDRAWN, Code, Figure, Part, Prose
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.reading import Passage, passages_of

_LINK_BAR = re.compile(r"(?:\[[^\[\]]+\]\([^()]+\)[\s|•·/,*-]*){4,}")


def outline_of(sources: Sequence[Source], pictures: Sequence[str], overview: str) -> DocumentOutline:
    outline = DocumentOutline()
    for source in sources:
        passages, properties = passages_of(source.markdown)
        name = PurePosixPath(source.name).stem.replace("_", " ")
        is_first, is_alone = source is sources[0], len(sources) == 1
        if is_talk(passages):
            shown = []
            for remark, parts in passages:
                kept = _showable(parts, pictures, source.name, outline.left_out)
                shown.append(Passage(remark, kept))
                if len(kept) < len(parts):
                    shown.append(Passage(UNDRAWN, []))
            slides = slides_in(shown)
            if is_first:
                outline.title = name
                take_cover_slide(slides, properties, outline)
            title = (
                outline.title if is_first else properties.get("title") or (slides and slides[0].title) or name
            )
            outline.topics += topics_of(
                worth_showing(slides, outline.left_out), overview if is_alone else title, title
            )
            continue
        parts = [part for passage in passages for part in passage.parts]
        root = tree_of(_showable(parts, pictures, source.name, outline.left_out), properties.get("title", ""))
        root.title = root.title or name
        if is_first:
            outline.title = root.title
            take_cover(root, properties, outline)
        take_topics([root if is_alone else Section("", 0, [], [root])], overview, outline)
    return outline


def _showable(parts: list[Part], pictures: Sequence[str], name: str, left_out: list[str]) -> list[Part]:
    """Without rows of links, and without pictures that the project lacks or the lines that announce them."""
    usable: list[Part] = []
    remote = 0
    for part in parts:
        file = unquote(part.link).removeprefix("../../") if isinstance(part, Figure) else ""
        if isinstance(part, Prose) and _LINK_BAR.fullmatch(part.text):
            left_out.append(f"The row of links {excerpt(plain(part.text))} in {name}")
        elif isinstance(part, Code) and part.language in DIAGRAM_LANGUAGES and not drawn_as(part):
            left_out.append(f"A {part.language} diagram in {name}, which was not drawn")
        elif not isinstance(part, Figure):
            usable.append(part)
        elif file in pictures:
            usable.append(replace(part, link=file))
        else:
            if usable and isinstance(usable[-1], Prose) and _only_announces(usable[-1].text):
                left_out.append(f"The line {excerpt(plain(usable[-1].text), 60)}, with its picture")
                usable.pop()
            if re.match(r"https?:|//", part.link):
                remote += 1
            else:
                which = part.alt or PurePosixPath(file).name[:60]
                left_out.append(f'The picture "{which}" in {name}: its file was not beside the document')
    if remote:
        left_out.append(f"{counted(remote, 'picture')} in {name} on the web, since nothing is fetched")
    return usable


def _only_announces(text: str) -> bool:
    return text.endswith((":", "：")) and size_of(text) <= 12
