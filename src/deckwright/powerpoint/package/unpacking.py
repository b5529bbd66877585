"""Reading the zip that an Office file or an e-book is: its entries, their XML and their relationships."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from deckwright.findings import Failure, Finding, Phrase
from deckwright.powerpoint.package.elements import PARSER, Element, find_all

MOST_BYTES = 1024**3
MOST_XML_BYTES = 200 * 1024**2
MOST_PARTS = 50_000
#: Real XML shrinks to about a twentieth. A large file that shrinks far more was made to exhaust memory.
_MOST_INFLATION, _SMALL = 150, 20 * 1024**2
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
CONTENT_TYPES = "[Content_Types].xml"
STRICT = b"http://purl.oclc.org/ooxml/"
_STRICT_NAMESPACE = re.compile(rb"""(xmlns(?::\w+)?=["'])""" + STRICT + rb"(\w+)")


class UnreadablePackage(Failure):
    """The reason follows the file's name. The finding says it of a PowerPoint file."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(Finding.of("deck.unreadable/package", reason=reason).advising(reason.hint))
        self.reason = reason


class Link(NamedTuple):
    """A relationship."""

    uri: str
    #: A part's name, or an outside address.
    target: str
    outside: bool = False

    @property
    def kind(self) -> str:
        return self.uri.rpartition("/")[2]


class Archive:
    """Entries are unpacked when asked for. Raises UnreadablePackage."""

    def __init__(self, content: bytes) -> None:
        if content.startswith(COMPOUND_FILE):
            is_encrypted = "EncryptedPackage".encode("utf-16-le") in content
            raise UnreadablePackage(Phrase.of("package.encrypted" if is_encrypted else "package.old"))
        with _unzipping():
            self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._packed_size = len(content)
        self._entries = [entry for entry in self._zip.infolist() if not entry.is_dir()]
        self.names = [entry.filename for entry in self._entries]
        self._spellings = {name.lower(): name for name in self.names}

    def check_limits(self, is_streamed: bool = False) -> None:
        """For somebody else's file. XML that is streamed never becomes a tree, so only the total bounds it."""
        entries = self._entries
        total = sum(entry.file_size for entry in entries)
        xml = sum(entry.file_size for entry in entries if is_xml(entry.filename))
        streamed = xml if is_streamed else 0
        is_inflated = total - streamed > max(_MOST_INFLATION * self._packed_size, _SMALL)
        if is_inflated or total > MOST_BYTES or xml - streamed > MOST_XML_BYTES or len(entries) > MOST_PARTS:
            size = round(total / 1024**2)
            raise UnreadablePackage(Phrase.of("package.large", size=size, parts=len(entries)))
        if any(entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries):
            raise UnreadablePackage(Phrase.of("package.packing"))

    def __contains__(self, name: str) -> bool:
        return name in self._zip.NameToInfo

    def read(self, name: str, most: int | None = None) -> bytes:
        # Reading by the stated size bounds the work also when that size is a lie.
        with _unzipping(), self._zip.open(name) as entry:
            return entry.read(most or self._zip.getinfo(name).file_size + 1)

    def tree(self, name: str) -> Element:
        return parsed(name, self.read(name))

    def stream(self, name: str, *kinds: str) -> Iterator[Element]:
        """The elements of these kinds, each emptied when the next is asked for."""
        tags = [f"{{*}}{kind}" for kind in kinds]
        for _, element in etree.iterparse(self._zip.open(name), tag=tags, resolve_entities=False):
            yield element
            element.clear()

    def links(self, name: str) -> dict[str, Link]:
        """By id. The package's own go by the name "". A link may spell its target in another case."""
        listing = relationships_name(name)
        links = links_in(name, self.tree(listing)) if listing in self else {}
        for rid, link in links.items():
            if not link.outside and link.target not in self:
                links[rid] = link._replace(target=self._spellings.get(link.target.lower(), link.target))
        return links

    def related(self, name: str, kind: str) -> list[str]:
        return [link.target for link in self.links(name).values() if link.kind == kind and not link.outside]


class ContentTypes:
    def __init__(self, tree: Element) -> None:
        self._defaults = {each.get("Extension", "").lower(): each for each in tree.iter("{*}Default")}
        #: By the part's name, in lower case.
        self.overrides = {
            beside("", each.get("PartName", "")).lower(): each for each in tree.iter("{*}Override")
        }

    def of(self, name: str) -> str:
        entry = self.overrides.get(name.lower(), self._defaults.get(name.rpartition(".")[2].lower()))
        return "" if entry is None else entry.get("ContentType", "")


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise UnreadablePackage(Phrase.of("package.damaged")) from error


def is_xml(name: str) -> bool:
    return name.endswith((".xml", ".rels"))


def parsed(name: str, data: bytes) -> Element:
    """A part in the strict namespaces of ISO 29500 comes back in the usual ones."""
    if STRICT in data:
        data = _STRICT_NAMESPACE.sub(rb"\1http://schemas.openxmlformats.org/\2/2006", data)
    try:
        tree = etree.fromstring(data, PARSER)
    except etree.XMLSyntaxError as error:
        raise UnreadablePackage(Phrase.of("package.malformed", part=name)) from error
    if tree.getroottree().docinfo.doctype:
        raise UnreadablePackage(Phrase.of("package.doctype", part=name))
    return tree


def beside(name: str, address: str) -> str:
    """The entry that an address in this one leads to."""
    return posixpath.normpath(posixpath.join("/", posixpath.dirname(name), unquote(address))).lstrip("/")


def relationships_name(name: str) -> str:
    folder, file = posixpath.split(name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


def links_in(name: str, listing: Element | None) -> dict[str, Link]:
    links = {}
    for entry in find_all(listing, "{*}Relationship"):
        target, outside = entry.get("Target", ""), entry.get("TargetMode") == "External"
        links[entry.get("Id", "")] = Link(
            entry.get("Type", ""), target if outside else beside(name, target), outside
        )
    return links
