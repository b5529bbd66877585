"""DOCX, as it prints."""

from collections.abc import Iterator

from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.inferring.outline import outlined
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.withholding import withheld_remarks
from deckwright.content.sources.formats.wordml.drawings import Drawings
from deckwright.content.sources.formats.wordml.markup import Markup, Notes
from deckwright.content.sources.formats.wordml.numbering import Numbering
from deckwright.content.sources.formats.wordml.settling import settle
from deckwright.content.sources.formats.wordml.sight import Sight
from deckwright.content.sources.formats.wordml.styles import Styles
from deckwright.powerpoint.package.elements import Element, attribute, find_all
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.text.markdown.parts import Figure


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
    markup = Markup(
        styles, numbering, Sight(document, styles, [*related("header").values()]), drawings, notes
    )
    page = markup.page(find_all(document, "w:body")[0], part)
    for each in outlined(page, markup.title, has_furniture=False):
        yield from markup.drawn.pop(each.link, ()) if isinstance(each, Figure) else [each]
    yield from withheld_remarks(unseen | markup.unseen | drawings.unseen)
