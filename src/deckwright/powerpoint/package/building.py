"""The zip of parts and relationships (ECMA-376 part 2) that a deck is."""

import io
import posixpath
import zipfile
from collections import Counter
from collections.abc import Mapping
from urllib.parse import quote

from deckwright.powerpoint.package.markup import DECLARATION, RELATIONSHIPS, escape

OFFICE_TYPE = "application/vnd.openxmlformats-officedocument."
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"


class Part:
    def __init__(self, name: str, content_type: str, content: str | bytes = "") -> None:
        self.name = name
        self.content_type = content_type
        #: XML without its declaration, or bytes to store as they are.
        self.content = content
        self._relationships: dict[tuple[str, str, bool], str] = {}

    def relate(self, kind: str, target: "Part | str") -> str:
        """The id of the relationship to a part or an outside address. `kind` is a URI or its last word."""
        uri = kind if "/" in kind else f"{RELATIONSHIPS}/{kind}"
        key = (uri, target, True) if isinstance(target, str) else (uri, target.name, False)
        return self._relationships.setdefault(key, f"rId{len(self._relationships) + 1}")

    def relationships_xml(self) -> str:
        return links_xml(self.name, {rid: link for link, rid in self._relationships.items()})


def links_xml(part_name: str, links: Mapping[str, tuple[str, str, bool]]) -> str:
    """By id, each link's type, its target, and whether that is outside the package. Empty when there are none."""
    folder = "/" + posixpath.dirname(part_name)
    entries = "".join(
        f'<Relationship Id="{escape(rid)}" Type="{escape(uri)}" Target="'
        + (
            f'{escape(target)}" TargetMode="External"/>'
            if outside
            else f'{quote(posixpath.relpath("/" + target, folder))}"/>'
        )
        for rid, (uri, target, outside) in links.items()
    )
    return entries and f'<Relationships xmlns="{_PACKAGE}/relationships">{entries}</Relationships>'


def relationships_name(part_name: str) -> str:
    folder, file = posixpath.split(part_name)
    return posixpath.join(folder, "_rels", f"{file}.rels")


class Package:
    def __init__(self) -> None:
        #: Stands for the package itself, as the source of its first relationships.
        self.root = Part("", "")
        self._parts: list[Part] = []
        self._counts: Counter[str] = Counter()
        self._images: dict[bytes, Part] = {}

    def add(self, name: str, content_type: str, content: str | bytes = "") -> Part:
        """A new part. A "{}" in its name becomes the next free number."""
        series = name.partition("{}")[0]
        self._counts[series] += 1
        part = Part(name.format(self._counts[series]), content_type, content)
        self._parts.append(part)
        return part

    def add_presentation_part(self, name: str, kind: str, content: str = "") -> Part:
        return self.add(f"ppt/{name}.xml", f"{OFFICE_TYPE}presentationml.{kind}+xml", content)

    def image(self, data: bytes, media_type: str) -> Part:
        """The one part that holds this picture."""
        if data not in self._images:
            extension = media_type.removeprefix("image/")
            self._images[data] = self.add(f"ppt/media/image{{}}.{extension}", media_type, data)
        return self._images[data]

    def zipped(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            _store(archive, "[Content_Types].xml", self._content_types_xml())
            for part in (self.root, *self._parts):
                if part.name:
                    _store(archive, part.name, part.content)
                if relationships := part.relationships_xml():
                    _store(archive, relationships_name(part.name), relationships)
        return buffer.getvalue()

    def _content_types_xml(self) -> str:
        defaults = {
            "rels": "application/vnd.openxmlformats-package.relationships+xml",
            "xml": "application/xml",
        }
        overrides = []
        for part in self._parts:
            if defaults.setdefault(part.name.rpartition(".")[2], part.content_type) != part.content_type:
                overrides.append(f'<Override PartName="/{part.name}" ContentType="{part.content_type}"/>')
        entries = [f'<Default Extension="{key}" ContentType="{value}"/>' for key, value in defaults.items()]
        return f'<Types xmlns="{_PACKAGE}/content-types">{"".join(entries + overrides)}</Types>'


def _store(archive: zipfile.ZipFile, name: str, content: str | bytes) -> None:
    # A bare ZipInfo has a fixed date; with a fixed system too, the bytes are the same everywhere.
    entry = zipfile.ZipInfo(name)
    entry.create_system = 0
    if isinstance(content, str):
        archive.writestr(entry, DECLARATION + content, zipfile.ZIP_DEFLATED, compresslevel=3)
    else:
        archive.writestr(entry, content, zipfile.ZIP_STORED)
