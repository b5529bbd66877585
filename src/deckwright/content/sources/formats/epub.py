"""An e-book, chapter by chapter in reading order."""

from collections.abc import Iterator
from dataclasses import replace
from zipfile import ZipFile

from lxml import etree

from deckwright.content.sources.formats.archive import beside, opened, xml_of
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.limits import FailedSource
from deckwright.content.sources.remarks import HIDDEN_TEXT, unread
from deckwright.text.markdown.html_blocks import html_tree, parts_of
from deckwright.text.markdown.html_styles import drop_hidden
from deckwright.text.markdown.parts import Figure, Heading, escaped


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    archive = opened(content)
    part = next(xml_of(archive.read("META-INF/container.xml")).iter("{*}rootfile")).get("full-path", "")
    package = xml_of(archive.read(part))
    files = {
        item.get("id"): beside(part, item.get("href", ""))
        for item in package.iter("{*}item")
        if "nav" not in item.get("properties", "").split()
    }
    chapters = [files[key] for each in package.iter("{*}itemref") if (key := each.get("idref")) in files]
    if "META-INF/encryption.xml" in archive.NameToInfo:
        locked = xml_of(archive.read("META-INF/encryption.xml")).iter("{*}CipherReference")
        if any(beside("", each.get("URI", "")) in chapters for each in locked):
            raise FailedSource("is encrypted (DRM); use a copy that is not")
    title = escaped(" ".join((package.findtext(".//{*}title") or "").split()))
    yield from [Heading(title, 1)] * bool(title)
    for chapter in chapters:
        try:
            yield from _chapter(archive, chapter, figure_store, title)
        except (KeyError, etree.XMLSyntaxError):
            yield unread(f"the chapter {chapter} is missing or damaged")


def _chapter(archive: ZipFile, chapter: str, figure_store: FigureStore, title: str) -> Iterator[Piece]:
    # Through XML first: an HTML parser takes <title/> or <script/> to be still open.
    markup = etree.tostring(xml_of(archive.read(chapter)), method="html", encoding="unicode")
    for body in html_tree(markup).iter("body"):
        yield from [HIDDEN_TEXT] * drop_hidden(body)
        for part in parts_of(body):
            if isinstance(part, Heading):
                yield from [replace(part, level=min(part.level + bool(title), 6))] * (part.text != title)
            elif isinstance(part, Figure) and (file := beside(chapter, part.link)) in archive.NameToInfo:
                yield from figure_store.figure(archive.read(file), part.alt)
            else:
                yield from figure_store.embedded(part)
