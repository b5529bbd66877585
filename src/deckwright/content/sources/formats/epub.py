"""An e-book, chapter by chapter in reading order."""

import re
from collections.abc import Iterator

from lxml import etree

from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.inferring.outline import sectioned
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.site.measures import leave_out
from deckwright.content.sources.formats.withholding import withheld_remarks
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import unread
from deckwright.findings import Phrase
from deckwright.powerpoint.package.elements import PARSER, Element
from deckwright.powerpoint.package.unpacking import Archive, beside
from deckwright.text.decoding import unicode_text
from deckwright.text.markdown.html_blocks import html_tree
from deckwright.text.markdown.html_hiding import drop_hidden
from deckwright.text.markdown.parts import Figure, Heading, escaped

_FURNITURE = {"toc", "landmarks", "page-list", "pagebreak", "index", "backlink"}


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    with reading_package(content):
        archive = Archive(content)
        archive.check_limits()
        yield from _book(archive, figure_store)


def _tree(archive: Archive, name: str) -> Element:
    """Unlike an Office part, it may declare a document type."""
    return etree.fromstring(archive.read(name), PARSER)


def _book(archive: Archive, figure_store: FigureStore) -> Iterator[Piece]:
    part = next(_tree(archive, "META-INF/container.xml").iter("{*}rootfile")).get("full-path", "")
    package = _tree(archive, part)
    files = {
        item.get("id"): beside(part, item.get("href", ""))
        for item in package.iter("{*}item")
        if "nav" not in item.get("properties", "").split()
    }
    chapters = [files[key] for each in package.iter("{*}itemref") if (key := each.get("idref")) in files]
    if "META-INF/encryption.xml" in archive:
        locked = _tree(archive, "META-INF/encryption.xml").iter("{*}CipherReference")
        if any(beside("", each.get("URI", "")) in chapters for each in locked):
            raise FailedSource(Phrase.of("refusal.drm"))
    title = escaped(" ".join((package.findtext(".//{*}title") or "").split()))
    if title:
        yield Heading(title, 1)
    for chapter in chapters:
        try:
            yield from _chapter(archive, chapter, figure_store, title)
        except (KeyError, etree.XMLSyntaxError):
            yield unread(Phrase.of("unread.chapter", chapter=chapter))


def _chapter(archive: Archive, chapter: str, figure_store: FigureStore, title: str) -> Iterator[Piece]:
    # Through XML first: an HTML parser takes <title/> or <script/> to be still open.
    markup = etree.tostring(_with_sheets(archive, chapter), method="html", encoding="unicode")
    for body in html_tree(markup, is_page=True).iter("body"):
        for element in list(body.iterdescendants()):
            kinds = f"{element.get('epub:type', '')} {element.get('role', '')}".replace("doc-", "").split()
            if element.tag == "nav" or not _FURNITURE.isdisjoint(kinds):
                leave_out(element)
        yield from withheld_remarks(drop_hidden(body), Phrase.of("unseen.chapter", chapter=chapter))
        for part in sectioned(body, title, top=2 if title else 1):
            if isinstance(part, Figure) and (file := beside(chapter, part.link)) in archive:
                yield from figure_store.figure(archive.read(file), part.alt)
            else:
                yield from figure_store.embedded(part)


def _with_sheets(archive: Archive, chapter: str) -> Element:
    """With the book's style sheets in place of the links to them."""
    tree = _tree(archive, chapter)
    for link in tree.iter("{*}link"):
        file = beside(chapter, link.get("href", ""))
        if link.get("rel") == "stylesheet" and file in archive:
            sheet = unicode_text(archive.read(file))
            link.tag, link.text = (
                str(link.tag).replace("link", "style"),
                re.sub(r"[\0-\x08\x0b-\x1f<]", " ", sheet),
            )
    return tree
