"""The ZIP packages that Office files and e-books are."""

import io
import posixpath
from urllib.parse import unquote
from zipfile import ZipFile

from lxml import etree

from deckwright.content.sources import limits
from deckwright.content.sources.limits import FailedSource, UnreadableSource

Element = etree._Element
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
LOCKED = "is encrypted; save a copy without its password"


def opened(content: bytes) -> ZipFile:
    """`zipfile` never unpacks more than an entry declares, so the declared sizes bound a bomb."""
    if content.startswith(COMPOUND_FILE):
        encrypted = "EncryptedPackage".encode("utf-16-le") in content
        raise FailedSource(LOCKED if encrypted else "is in an old Office format; open it and save it again")
    if not content.startswith(b"PK"):
        raise UnreadableSource("is not the kind of file that its name says")
    archive = ZipFile(io.BytesIO(content))
    entries = archive.infolist()
    if sum(entry.file_size for entry in entries) > limits.UNPACKED_BYTES:
        raise FailedSource(f"unpacks to more than {limits.UNPACKED_BYTES // limits.MEGABYTE} MB, the limit")
    if len(entries) > limits.PARTS:
        raise FailedSource(f"has more than {limits.PARTS:,} parts, the limit")
    return archive


def xml_of(content: bytes) -> Element:
    return etree.fromstring(content, etree.XMLParser(resolve_entities=False))


def tag_of(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str) -> str:
    """By its local name, since strict and transitional files differ in their namespaces."""
    pairs = () if element is None else element.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), "")


def beside(part: str, link: str) -> str:
    """The entry that a link in this part names."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), unquote(link))).lstrip("/")


def relations(archive: ZipFile, part: str) -> dict[str, tuple[str, str]]:
    """The kind and entry of each of the part's relationships, by id."""
    folder, name = posixpath.split(part)
    file = posixpath.join(folder, "_rels", f"{name}.rels")
    return {
        each.get("Id", ""): (each.get("Type", "").rpartition("/")[2], beside(part, each.get("Target", "")))
        for each in (xml_of(archive.read(file)) if file in archive.NameToInfo else ())
        if each.get("TargetMode") != "External"
    }


def related(archive: ZipFile, part: str, kind: str) -> list[str]:
    return [entry for its_kind, entry in relations(archive, part).values() if its_kind == kind]
