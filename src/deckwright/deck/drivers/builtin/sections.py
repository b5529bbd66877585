"""A document as a tree of sections, by its own headings, and the cover and topics that come of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from deckwright.deck.drivers.builtin.points import points_in
from deckwright.deck.drivers.builtin.topics import DocumentOutline, Topic
from deckwright.deck.drivers.builtin.words import joined, size_of, spoken_words, weight_of
from deckwright.text.markdown.parts import Figure, Heading, Listing, Part, Prose, escaped
from deckwright.text.markdown.plain import plain
from deckwright.text.sentences import sentences_of

_SUBSECTION = re.compile(r"(\d)\.(\d)\.? +(?=[^\da-z])")
_NUMBERING = re.compile(
    r"^(?:\d{1,2}[.、)）](?!\d)|[一二三四五六七八九十]+、"
    r"|[(（][一二三四五六七八九十\d]+[)）])\s*(?=\S)"
)
_CONTENTS = re.compile(r"(table of )?contents|toc|目录|目錄|目次", re.IGNORECASE)
_LONGEST_TITLE = 18
_LONGEST_SUBTITLE = 26
#: A subsection with no more words than this can be a card on its parent's page.
_LONGEST_CARD = 48


@dataclass
class Section:
    title: str
    level: int
    parts: list[Part] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)


def tree_of(parts: list[Part], stated_title: str) -> Section:
    root = Section(stated_title, 0)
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
        section = Section(title, part.level, [] if title == words else [Prose(part.text)])
        path[-1].children.append(section)
        path.append(section)
    if not root.children:
        return root
    first, *others = root.children
    # The first heading is the title if it stands alone, or has no sections of its own, or is the only H1.
    outranks = all(other.level > first.level for other in others)
    if stated_title in ("", first.title) and (outranks or (first.level == 1 and not first.children)):
        return Section(first.title, 0, root.parts + first.parts, first.children + others)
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


def take_cover(root: Section, properties: dict[str, str], outline: DocumentOutline) -> None:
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


def _topics(section: Section, chapter: str, parent: str) -> Iterator[Topic]:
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


def _is_card(section: Section) -> bool:
    if section.children or not all(isinstance(part, Prose | Listing) for part in section.parts):
        return False
    if any(map(spoken_words, section.parts)):
        return False
    found = points_in(section.parts)
    # Terms, steps and dates have layouts of their own.
    if found and len(found.points) >= 3 and (found.titled or found.start is not None):
        return False
    return weight_of(*section.parts) <= _LONGEST_CARD


def take_topics(roots: list[Section], overview: str, outline: DocumentOutline) -> None:
    chapters = roots if len(roots) > 1 else [Section(overview, 2, roots[0].parts), *roots[0].children]
    for chapter in chapters:
        if _CONTENTS.fullmatch(chapter.title) and all(isinstance(part, Listing) for part in chapter.parts):
            outline.left_out.append("The document's own table of contents")
            chapter.parts = []
        if chapter.parts or chapter.children or chapter.title != overview:
            outline.topics += _topics(chapter, chapter.title, "")
