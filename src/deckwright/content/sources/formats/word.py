"""DOCX, as it prints."""

import re
from collections.abc import Iterator

from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.inferring.lines import is_chapter, is_too_long, length_of
from deckwright.content.sources.formats.inferring.outline import outlined
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.withholding import withheld_remarks
from deckwright.content.sources.formats.wordml.drawings import Drawings
from deckwright.content.sources.formats.wordml.markup import Markup, Notes
from deckwright.content.sources.formats.wordml.numbering import Numbering
from deckwright.content.sources.formats.wordml.settling import settle
from deckwright.content.sources.formats.wordml.sight import Sight
from deckwright.content.sources.formats.wordml.styles import Styles
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.text.markdown.parts import Figure, Heading, Prose, escaped

#: In letters. A shorter head is a stamp, such as "Draft" or "Confidential".
_LEAST_NAME = 15


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    with reading_package(content):
        archive = Archive(content)
        archive.check_limits()
        yield from _document(archive, archive.related("", "officeDocument")[0], figure_store)


def _document(archive: Archive, part: str, figure_store: FigureStore) -> Iterator[Piece]:
    def related(kind: str) -> dict[str, Element]:
        return {name: archive.tree(name) for name in archive.related(part, kind) if name in archive}

    document, notes = archive.tree(part), Notes()
    unseen = settle(document)
    for kind in ("footnote", "endnote"):
        for name, tree in related(f"{kind}s").items():
            unseen |= settle(tree)
            notes |= {(kind, attribute(each, "w:id")): (each, name) for each in find_all(tree, f"w:{kind}")}
    styles = Styles(next(iter(related("styles").values()), None))
    numbering = Numbering(next(iter(related("numbering").values()), None), styles)
    drawings = Drawings(archive, figure_store)
    headers = list(related("header").values())
    sight = Sight(document, styles, headers)
    markup = Markup(styles, numbering, sight, drawings, notes)
    page = markup.page(find_all(document, "w:body")[0], part)
    parts = outlined(page, markup.title, has_furniture=False)
    # A file that is one chapter is named by the head of its pages.
    match [each.text for each in parts if isinstance(each, Heading) and each.level == 1]:
        case [title] if parts[0] == Heading(title, 1) and is_chapter(title):
            name = _running_head(headers, styles, sight)
            parts[:1] = [Heading(escaped(name), 1), Prose(title)] if name else parts[:1]
    for each in parts:
        yield from markup.drawn.pop(each.link, ()) if isinstance(each, Figure) else [each]
    yield from withheld_remarks(unseen | markup.unseen | drawings.unseen)


def _running_head(headers: list[Element], styles: Styles, sight: Sight) -> str:
    """The one line of words that heads every page. With a number in it, it is a page's, a date or a file's mark."""
    lines = set()
    for header in headers:
        settle(header)
        for paragraph in find_all(header, "w:p"):
            key = styles.key_of(paragraph)
            runs = ((run, styles.of_run(find(run, "w:rPr"), key)) for run in find_all(paragraph, "w:r"))
            seen = (run for run, properties in runs if not sight.why_unseen(properties, paragraph))
            lines.add(
                " ".join("".join(each.text or "" for run in seen for each in find_all(run, "w:t")).split())
            )
    lines.discard("")
    line = lines.pop() if len(lines) == 1 else ""
    return (
        line if length_of(line) >= _LEAST_NAME and not (re.search(r"\d", line) or is_too_long(line)) else ""
    )
