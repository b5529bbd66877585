"""A document as a tree of sections, by its own headings, and the cover and topics that come of it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile

from deckwright.deck.drivers.builtin.captions import is_caption, is_note
from deckwright.deck.drivers.builtin.contents import without_paged_lines
from deckwright.deck.drivers.builtin.front import (
    front_length,
    is_file_name,
    is_one_bold_word,
    substance_of,
    suits_a_cover,
    title_lines,
)
from deckwright.deck.drivers.builtin.headings import (
    Section,
    nested,
    spellings_in,
    with_marked_lines_as_headings,
)
from deckwright.deck.drivers.builtin.matter import heading_key
from deckwright.deck.drivers.builtin.points import points_in
from deckwright.deck.drivers.builtin.pruning import prune
from deckwright.deck.drivers.builtin.salience import terms_of
from deckwright.deck.drivers.builtin.standing import ends_a_sentence, is_whole, points_elsewhere, tidied
from deckwright.deck.drivers.builtin.titles import in_mixed_case, is_short_enough
from deckwright.deck.drivers.builtin.topics import DocumentOutline, Topic
from deckwright.deck.drivers.builtin.words import joined, size_of, spoken_words, texts_in, weight_of
from deckwright.text.markdown.parts import Figure, Heading, Listing, Part, Prose, Table, escaped
from deckwright.text.markdown.plain import plain
from deckwright.text.sentences import sentences_of

_LONGEST_SUBTITLE = 26
_MOST_BYLINES = 3
#: In characters.
_LONGEST_COVER_TITLE = 170
#: A subsection with no more words than this can be a card on its parent's page.
_LONGEST_CARD = 48
#: A longer opening paragraph is the text itself, and keeps its first sentence.
_LONGEST_OPENING = 60
#: A shorter text is somebody's notes, which they have named as they want them called.
_LEAST_UNTITLED = 300
_AUTHOR_MARKS = re.compile(r"(?:\\\*|[∗†‡§¶¹²³⁴-⁹])+")


def tree_of(parts: list[Part], stated_title: str) -> Section:
    written, parts = parts, without_paged_lines(parts)
    end = front_length(parts)
    lines = title_lines(parts[:end], parts[end:])
    title = "" if is_file_name(stated_title) else stated_title
    title = title or in_mixed_case("".join(lines[:1]), spellings_in(parts))
    opening = substance_of(parts[:end])
    body = with_marked_lines_as_headings([*opening, *parts[end:]])
    if body and isinstance(body[0], Heading) and is_file_name(plain(body[0].text)):
        del body[0]
    root = _under_its_title(nested(body, title))
    root.has_title, root.had_contents = bool(root.title), len(parts) < len(written)
    while root.has_title and len(root.children) > 1 and _is_an_author(*root.children[:2]):
        author = root.children.pop(0)
        root.authors.append(author.title)
        root.parts += author.parts
    if end:
        root.title_page = [
            in_mixed_case(line, spellings_in(parts))
            for line in lines[:4]
            if heading_key(line) not in heading_key(root.title)
        ]
    return root


def _is_an_author(section: Section, following: Section) -> bool:
    """A name that was set as a small heading, with a line such as an affiliation under it."""
    words = section.title.split()
    is_a_name = 2 <= len(words) <= 8 and all(word[0].isupper() for word in words) and not section.is_numbered
    is_a_line = any(
        isinstance(part, Prose) and size_of(part.text) < 12 and not ends_a_sentence(part.text)
        for part in section.parts[:1]
    )
    return is_a_name and is_a_line and not section.children and section.level > following.level


def _under_its_title(root: Section) -> Section:
    """The first heading is the title if it stands alone, or has no sections of its own, or is the only H1."""
    if not root.children:
        return root
    first, *others = root.children
    if root.title:
        is_title = heading_key(first.title) == heading_key(root.title) and not first.is_numbered
    else:
        outranks = all(other.level > first.level for other in others)
        opens = weight_of(*root.parts) <= _LONGEST_OPENING and not (first.is_numbered and others)
        opens &= not any(isinstance(part, Table) for part in root.parts) or not first.parts
        is_title = opens and (outranks or (not first.children and (first.level == 1 or not first.parts)))
    if not is_title:
        return root
    # A cover holds a longer title than a page does.
    is_whole = first.title != first.full_title and len(first.full_title) <= _LONGEST_COVER_TITLE
    title = first.full_title if is_whole else first.title
    return Section(root.title or title, 0, root.parts + first.parts[is_whole:], first.children + others)


def take_cover(root: Section, properties: dict[str, str], outline: DocumentOutline) -> None:
    """Moves the opening lines to the cover: a subtitle, a byline, and a picture that stands alone."""
    outline.subtitle = escaped(properties.get("subtitle") or properties.get("description", ""))
    outline.byline = [Prose(escaped(properties[name])) for name in ("author", "date") if name in properties]
    outline.byline += [Prose(escaped(name)) for name in root.authors]
    if root.title_page is not None:
        lines = list(map(escaped, root.title_page))
        outline.subtitle = outline.subtitle or "".join(lines[:1])
        outline.byline = outline.byline or [Prose(line) for line in lines[1:3]]
    else:
        _take_opening(root, outline)
    if not root.has_title or _is_a_named_workbook(root):
        _find_a_title(root, outline)
    if (
        heading_key(plain(outline.subtitle)) == heading_key(outline.title)
        and root.title_page is None
        and outline.subtitle.isupper()
    ):
        outline.subtitle = ""


def _is_a_named_workbook(root: Section) -> bool:
    """Its reader has headed it with the file's name."""
    has_tables = any(isinstance(part, Table) for part in root.every_part())
    has_sentences = any(isinstance(part, Prose) and ends_a_sentence(part.text) for part in root.parts)
    return has_tables and not has_sentences and bool(re.fullmatch(r"[a-z\d]+(?:-[a-z\d]+){2,}", root.title))


def _find_a_title(root: Section, outline: DocumentOutline) -> None:
    """An opening line says more than a file's name, and the first headings more than one such as "scan-041"."""
    line = plain(outline.subtitle)
    words = re.findall(r"[^\W\d_]{3,}", outline.title)
    if size_of(line) >= 2 and is_short_enough(line) and not ends_a_sentence(line) and not line[0].islower():
        outline.title, outline.subtitle = line, ""
    elif outline.title.islower() and (len(words) >= 2 or _is_its_subject(outline.title, root)):
        spaced = re.sub(r"(?<=[^\W\d])-|-(?=[^\W\d])", " ", outline.title)
        outline.title = spaced[0].upper() + spaced[1:]
        _complete_the_name(root, outline)
    elif len(words) < 2 and weight_of(*root.every_part()) > _LEAST_UNTITLED:
        named = [child.title for child in root.children]
        outline.title = next(filter(is_short_enough, [" · ".join(named[:3]), *named]), "") or outline.title


def _complete_the_name(root: Section, outline: DocumentOutline) -> None:
    """A first heading, or a first table's corner, may say in full what the file's name says."""
    corners = [plain(part.rows[0][0]) for part in root.parts[:1] if isinstance(part, Table)]
    named = terms_of(outline.title)
    for line in (*corners, *(child.title for child in root.children[:1])):
        if named <= terms_of(line) and len(named) > 1 and is_short_enough(line):
            outline.title = line
        elif len(named & terms_of(line)) > 1:
            outline.subtitle = outline.subtitle or escaped(line)


def _is_its_subject(name: str, root: Section) -> bool:
    return (
        name.isalpha()
        and sum(name in text.lower() for part in root.every_part() for text in texts_in(part)) > 2
    )


def _take_opening(root: Section, outline: DocumentOutline) -> None:
    parts = list(root.parts)
    is_long = weight_of(*root.every_part()) > _LEAST_UNTITLED
    has_logo = parts and isinstance(parts[0], Figure) and not any(map(_is_caption, parts[1:2]))
    logos = [parts.pop(0)] if has_logo else []
    while parts and isinstance(opening := parts[0], Prose):
        if said := spoken_words(opening):
            outline.notes.append(said)
        elif is_one_bold_word(opening) and weight_of(*parts[1:2]) > _LONGEST_OPENING:
            root.children.insert(0, Section(plain(opening.text), 2, parts[1:]))
            parts = []
            break
        elif _belongs_to_an_exhibit(parts, is_long):
            break
        elif size_of(opening.text) <= _LONGEST_SUBTITLE and _is_junk(opening.text):
            outline.notes.append(opening.text)
        elif (rest := _taken_to_the_cover(opening, outline)) != "":
            parts[0] = Prose(rest)
            break
        del parts[0]
    outline.byline += logos
    root.parts = parts


def _is_caption(part: Part) -> bool:
    return isinstance(part, Prose) and is_caption(part.text)


def _belongs_to_an_exhibit(parts: list[Part], is_long: bool) -> bool:
    """In a text that is little else, the lines above a table are the document's own."""
    lines = list(takewhile(lambda part: isinstance(part, Prose) and size_of(part.text) < 6, parts[:2]))
    if is_long and lines and any(isinstance(part, Table) for part in parts[len(lines) :][:1]):
        return True
    first, *others = parts[:2]
    gives_units = isinstance(first, Prose) and plain(first.text).startswith(("(", "（"))
    return _is_caption(first) or (gives_units and any(isinstance(part, Table) for part in others))


def _is_junk(line: str) -> bool:
    return not ends_a_sentence(line) and not plain(line).endswith((":", "：")) and not suits_a_cover(line)


def _taken_to_the_cover(opening: Prose, outline: DocumentOutline) -> str:
    """Gives what is left of the paragraph."""
    first, *rest = sentences_of(opening.text) or [""]
    words, size = plain(first), size_of(first)
    names = not rest and words.count(",") >= 3 and size <= 4 * words.count(",") and size <= 60
    names = names and not ends_a_sentence(first)
    is_byline = not rest and (names or (size <= 12 and not ends_a_sentence(first)))
    is_broken = words[:1].islower() and ends_a_sentence(first) and not is_whole(tidied(first))
    if (
        words.endswith((":", "：", ",", "，"))
        or is_note(first)
        or is_broken
        or (ends_a_sentence(first) and points_elsewhere(first) and size > 12)
    ):
        return opening.text
    if not outline.subtitle and not names:
        if size > _LONGEST_SUBTITLE or weight_of(opening) > _LONGEST_OPENING:
            return opening.text
        outline.subtitle = (
            tidied(first) if rest else _AUTHOR_MARKS.sub("", first) if outline.byline else first
        )
        return joined(rest)
    if is_byline and len(outline.byline) < _MOST_BYLINES:
        outline.byline.append(Prose(_AUTHOR_MARKS.sub("", opening.text)))
        return ""
    return opening.text


def _topics(section: Section, path: tuple[str, ...]) -> Iterator[Topic]:
    """A run of short subsections shares a page, as cards under their parent's title."""
    own = Topic(section.title, path[0], "".join(path[-2:-1]), list(section.parts), path=path)
    later: list[Topic] = []
    for is_card, run in groupby(section.children, _is_card):
        children = list(run)
        if is_card and (len(children) > 1 or (own.parts and not later)):
            cards = [part for child in children for part in (Heading(escaped(child.title), 3), *child.parts)]
            if later:
                later.append(replace(own, parts=cards))
            else:
                own.parts += cards
        else:
            later += [topic for child in children for topic in _topics(child, (*path, child.title))]
    for topic in [own, *later] if own.parts or not later else later:
        topic.is_appendix |= section.is_appendix
        yield topic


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
    for root in roots:
        for document in [child for child in root.children if not child.level] or [root]:
            outline.left_out += [line for line in prune(document) if line not in outline.left_out]
    chapters = roots if len(roots) > 1 else [Section(overview, 2, roots[0].parts), *roots[0].children]
    for chapter in chapters:
        if chapter.parts or chapter.children or chapter.title != overview:
            outline.topics += _topics(chapter, (chapter.title,))
