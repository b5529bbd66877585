"""A PowerPoint file's entries and their XML, or the reason why they cannot be had."""

import io
import zipfile
import zlib
from functools import lru_cache

from lxml import etree

from deckwright.content.sources.formats.archive import COMPOUND_FILE
from deckwright.findings import Failure, Finding
from deckwright.powerpoint.package.elements import PARSER, Element

MOST_BYTES = 1024**3
MOST_XML_BYTES = 200 * 1024**2
MOST_PARTS = 50_000
#: Real XML shrinks to about a twentieth. A large file that shrinks far more was made to exhaust memory.
_MOST_INFLATION, _SMALL = 150, 20 * 1024**2


def unreadable(reason: str, hint: str = "open it in PowerPoint and save it as .pptx") -> Failure:
    return Failure(Finding("deck.unreadable", f"the PowerPoint file {reason}", hint))


def is_xml(name: str) -> bool:
    return name.endswith((".xml", ".rels"))


def parsed(name: str, data: bytes) -> Element:
    try:
        tree = etree.fromstring(data, PARSER)
    except etree.XMLSyntaxError as error:
        raise unreadable(f"is damaged: {name} is not well-formed XML") from error
    if tree.getroottree().docinfo.doctype:
        raise unreadable(f"is damaged: {name} declares a document type, which the format forbids")
    return tree


@lru_cache(maxsize=1)
def unzipped(content: bytes) -> dict[str, bytes]:
    """Cached, so that the many copies of one deck share its parts."""
    if content.startswith(COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise unreadable("is encrypted", "remove its password in PowerPoint, under File > Info > Protect")
        raise unreadable("is in the old .ppt format, or is encrypted")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            total = sum(entry.file_size for entry in entries)
            xml = sum(entry.file_size for entry in entries if is_xml(entry.filename))
            most = min(max(_MOST_INFLATION * len(content), _SMALL), MOST_BYTES)
            if total > most or xml > MOST_XML_BYTES or len(entries) > MOST_PARTS:
                size = f"{total / 1024**2:,.0f} MB in {len(entries):,} parts"
                raise unreadable(
                    f"unpacks to {size}, which is past the limit", "split it, or shrink its media"
                )
            if any(
                entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries
            ):
                raise unreadable("is packed in a way that the format forbids")
            # Reading by the stated size bounds the work also when that size is a lie.
            return {entry.filename: archive.open(entry).read(entry.file_size + 1) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise unreadable("is damaged, or is not a .pptx file") from error
