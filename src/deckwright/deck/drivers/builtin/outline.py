"""A document as a title and a row of topics, by its own headings."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import PurePosixPath
from urllib.parse import unquote

from deckwright.deck.drivers.builtin.points import points_in
from deckwright.deck.drivers.builtin.words import joined, size_of, spoken_words, weight_of
from deckwright.deck.orders.materials import Source
from deckwright.findings import counted, excerpt
from deckwright.text.markdown.parts import Figure, Heading, Listing, Part, Prose, escaped
from deckwright.text.markdown.plain import plain
from deckwright.text.markdown.reading import parse
from deckwright.text.sentences import sentences_of

_SUBSECTION = re.compile(r"(\d)\.(\d)\.? +(?=[^\da-z])")
_NUMBERING = re.compile(
    r"^(?:\d{1,2}[.、)）](?!\d)|[一二三四五六七八九十]+、"
    r"|[(（][一二三四五六七八九十\d]+[)）])\s*(?=\S)"
)
_CONTENTS = re.compile(r"(table of )?contents|toc|目录|目錄|目次", re.IGNORECASE)
_LINK_BAR = re.compile(r"(?:\[[^\[\]]+\]\([^()]+\)[\s|•·/,*-]*){4,}")
_LONGEST_TITLE = 18
_LONGEST_SUBTITLE = 26
#: A subsection with no more words than this can be a card on its parent's page.
_LONGEST_CARD = 48


@dataclass
class Topic:
    title: str
    #: The top-level section that it is in, and the heading directly above it.
    chapter: str
    parent: str
    parts: list[Part]


@dataclass
class DocumentOutline:
    title: str = ""
    subtitle: str = ""
    #: Who and when, and perhaps a logo.
    byline: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)


@dataclass
class _Section:
    title: str
    level: int
    parts: list[Part] = field(default_factory=list)
    children: list["_Section"] = field(default_factory=list)


def outline_of(sources: Sequence[Source], pictures: Sequence[str], overview: str) -> DocumentOutline:
    outline = DocumentOutline()
    roots: list[_Section] = []
    for source in sources:
        parts, properties = parse(source.markdown)
        root = _tree(_showable(parts, pictures, source.name, outline.left_out), properties.get("title", ""))
        root.title = root.title or PurePosixPath(source.name).stem.replace("_", " ")
        if not roots:
            outline.title = root.title
            _take_cover(root, properties, outline)
        roots.append(root)
    chapters = roots if len(roots) > 1 else [_Section(overview, 2, roots[0].parts), *roots[0].children]
    for chapter in chapters:
        if _CONTENTS.fullmatch(chapter.title) and all(isinstance(part, Listing) for part in chapter.parts):
            outline.left_out.append("The document's own table of contents")
            chapter.parts = []
        if chapter.parts or chapter.children or chapter.title != overview:
            outline.topics += _topics(chapter, chapter.title, "")
    return outline


def _showable(parts: list[Part], pictures: Sequence[str], name: str, left_out: list[str]) -> list[Part]:
    """Without rows of links, and without pictures that the project lacks or the lines that announce them."""
    usable: list[Part] = []
    remote = 0
    for part in parts:
        file = unquote(part.link).removeprefix("../../") if isinstance(part, Figure) else ""
        if isinstance(part, Prose) and _LINK_BAR.fullmatch(part.text):
            left_out.append(f"The row of links {excerpt(plain(part.text))} in {name}")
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


def _tree(parts: list[Part], stated_title: str) -> _Section:
    root = _Section(stated_title, 0)
    path = [root]
    headings = (plain(part.text) for part in parts if isinstance(part, Heading))
    numbered = {(int(found[1]), int(found[2])) for found in map(_SUBSECTION.match, headings) if found}
    for part in parts:
        if not isinstance(part, Heading):
            path[-1].parts.append(part)
            continue
        while path[-1].level >= part.level:
            path.pop()
        words = _unnumbered(plain(part.text), numbered).rstrip(":：") or part.text
        title = _shortened(words)
        section = _Section(title, part.level, [] if title == words else [Prose(part.text)])
        path[-1].children.append(section)
        path.append(section)
    if not root.children:
        return root
    first, *others = root.children
    # The first heading is the title if it stands alone, or has no sections of its own, or is the only H1.
    outranks = all(other.level > first.level for other in others)
    if stated_title in ("", first.title) and (outranks or (first.level == 1 and not first.children)):
        return _Section(first.title, 0, root.parts + first.parts, first.children + others)
    return root


def _unnumbered(title: str, numbered: set[tuple[int, int]]) -> str:
    """3.5 numbers a section only beside a 3.4 or a 3.6. Else it is a figure: "3.5 Million Users"."""
    if found := _SUBSECTION.match(title):
        chapter, section = int(found[1]), int(found[2])
        return title[found.end() :] if numbered & {(chapter, section - 1), (chapter, section + 1)} else title
    return _NUMBERING.sub("", title)


def _shortened(title: str) -> str:
    while len(title) > 110 or size_of(title) > _LONGEST_TITLE:
        head = title[: min(len(title) * 9 // 10, 109)]
        title = f"{head.rpartition(' ')[0] or head}…"
    return title


def _take_cover(root: _Section, properties: dict[str, str], outline: DocumentOutline) -> None:
    """Moves the opening lines to the cover: a subtitle, a byline, and a picture that stands alone."""
    outline.subtitle = escaped(properties.get("subtitle") or properties.get("description", ""))
    outline.byline = [Prose(escaped(properties[name])) for name in ("author", "date") if name in properties]
    logos = [part for part in root.parts[:1] if isinstance(part, Figure)]
    parts = root.parts[len(logos) :]
    while parts and isinstance(parts[0], Prose):
        opening = parts[0]
        first, *rest = sentences_of(opening.text)
        words, size = plain(first), size_of(first)
        names = not rest and words.count(",") >= 3 and size <= 4 * words.count(",") and size <= 60
        is_byline = not rest and (names or (size <= 12 and not words.endswith((".", "。"))))
        if said := spoken_words(opening):
            outline.notes.append(said)
            rest = []
        elif words.endswith((":", "：", ",", "，")) or (size > _LONGEST_SUBTITLE and not names):
            break
        elif not outline.subtitle and not names:
            outline.subtitle = first
        elif is_byline and len(outline.byline) < 3:
            outline.byline.append(opening)
        else:
            break
        parts[:1] = [Prose(joined(rest))] if rest else []
        if rest:
            break
    outline.byline += logos
    root.parts = parts


def _topics(section: _Section, chapter: str, parent: str) -> Iterator[Topic]:
    """A run of short subsections shares a page, as cards under their parent's title."""
    own = list(section.parts)
    later: list[Topic] = []
    for is_card, run in groupby(section.children, _is_card):
        children = list(run)
        if is_card and (len(children) > 1 or (own and not later)):
            cards = [part for child in children for part in (Heading(escaped(child.title), 3), *child.parts)]
            if later:
                later.append(Topic(section.title, chapter, parent, cards))
            else:
                own += cards
        else:
            later += [topic for child in children for topic in _topics(child, chapter, section.title)]
    if own or not later:
        yield Topic(section.title, chapter, parent, own)
    yield from later


def _is_card(section: _Section) -> bool:
    if section.children or not all(isinstance(part, Prose | Listing) for part in section.parts):
        return False
    if any(map(spoken_words, section.parts)):
        return False
    found = points_in(section.parts)
    # Terms, steps and dates have layouts of their own.
    if found and len(found.points) >= 3 and (found.titled or found.start is not None):
        return False
    return weight_of(*section.parts) <= _LONGEST_CARD
