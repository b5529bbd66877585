"""A deck that was opened. Its parts are written back byte for byte, unless something changed them."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from deckwright.content.sources.formats.archive import beside
from deckwright.powerpoint.package.building import OFFICE_TYPE, Package, Part, links_xml, relationships_name
from deckwright.powerpoint.package.elements import ID, Element, attribute, drop, find_all
from deckwright.powerpoint.package.markup import DECLARATION, PRESENTATION, RELATIONSHIPS
from deckwright.powerpoint.package.unpacking import is_xml, parsed, unreadable, unzipped

_TYPES = "[Content_Types].xml"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"


class Link(NamedTuple):
    uri: str
    #: A part's name, or an outside address.
    target: str
    outside: bool = False

    @property
    def kind(self) -> str:
        return self.uri.rpartition("/")[2]


class OpenPart(Part):
    def __init__(self, name: str, content_type: str, content: str | bytes = "") -> None:
        super().__init__(name, content_type, content)
        self.links: dict[str, Link] = {}
        self._as_parsed: bytes | None = None

    @cached_property
    def tree(self) -> Element:
        """The part's XML, to read or to change in place."""
        tree = parsed(self.name, self.data)
        self._as_parsed = etree.tostring(tree, encoding="utf-8")
        return tree

    @property
    def data(self) -> bytes:
        if self._as_parsed and (now := etree.tostring(self.tree, encoding="utf-8")) != self._as_parsed:
            return DECLARATION.encode() + now
        return (DECLARATION + self.content).encode() if isinstance(self.content, str) else self.content

    def relate(self, kind: str, target: Part | str) -> str:
        uri = kind if "/" in kind else f"{RELATIONSHIPS}/{kind}"
        return self.link(Link(uri, target, True) if isinstance(target, str) else Link(uri, target.name))

    def link(self, link: Link) -> str:
        rid = next((rid for rid, known in self.links.items() if known == link), None)
        number = len(self.links)
        while rid is None:
            number += 1
            rid = None if f"rId{number}" in self.links else f"rId{number}"
        self.links[rid] = link
        return rid

    def unlink_unused(self, *kinds: str) -> None:
        """Drops the links of these kinds that the XML no longer mentions."""
        used = {value for element in self.tree.iter("*") for value in element.values()}
        self.links = {rid: link for rid, link in self.links.items() if rid in used or link.kind not in kinds}

    def relationships_xml(self) -> str:
        return links_xml(self.name, self.links)


class OpenedDeck(Package):
    """The writer can add parts to it as to a new package. Raises Failure (deck.unreadable)."""

    root: OpenPart

    def __init__(self, content: bytes) -> None:
        super().__init__()
        self._stored = unzipped(content)
        if _TYPES not in self._stored:
            raise unreadable("is a zip archive, but not a presentation")
        self._types = OpenPart(_TYPES, "", self._stored[_TYPES])
        self._defaults = self._declared("Default", "Extension")
        overrides = self._declared("Override", "PartName")
        self.root = OpenPart("", "")
        self.parts = {
            name: OpenPart(name, overrides.get(f"/{name.lower()}") or self._default_type(name), data)
            for name, data in self._stored.items()
            if name != _TYPES and not name.endswith(".rels")
        }
        self._taken = {name.lower(): name for name in self.parts}
        for part in (self.root, *self.parts.values()):
            part.links = dict(self._links_of(part.name))
        self._as_opened = {part.name: dict(part.links) for part in (self.root, *self.parts.values())}
        self._strays = set(self.parts) - self._reached()
        main = self.related(self.root, "officeDocument")
        if not main or main[0].tree.tag != f"{{{PRESENTATION}}}presentation":
            raise unreadable("is not a presentation in the usual .pptx format")
        self.presentation = main[0]
        self.presentation.content_type = f"{OFFICE_TYPE}presentationml.presentation.main+xml"
        for rid, link in list(self.presentation.links.items()):
            # Macros are not allowed in a .pptx.
            if link.kind == "vbaProject":
                del self.presentation.links[rid]
        self.slides()

    def related(self, part: OpenPart, kind: str) -> list[OpenPart]:
        links = (link for link in part.links.values() if link.kind == kind and not link.outside)
        return [self.parts[link.target] for link in links if link.target in self.parts]

    def parent(self, part: OpenPart, kind: str) -> OpenPart:
        """The layout, master or theme that the part cannot do without."""
        for found in self.related(part, kind):
            return found
        raise unreadable(f"is damaged: {part.name} has no {kind}")

    def target(self, part: OpenPart, rid: str) -> OpenPart | None:
        link = part.links.get(rid)
        return self.parts.get(link.target) if link and not link.outside else None

    def listed(self, part: OpenPart, path: str) -> list[OpenPart]:
        found = [self.target(part, attribute(entry, ID)) for entry in find_all(part.tree, path)]
        if None in found:
            raise unreadable(f"is damaged: {part.name} lists a part that is missing")
        return [each for each in found if each]

    def slides(self) -> list[OpenPart]:
        return self.listed(self.presentation, "p:sldIdLst/p:sldId")

    def layouts(self) -> list[OpenPart]:
        masters = self.listed(self.presentation, "p:sldMasterIdLst/p:sldMasterId")
        return [each for master in masters for each in self.listed(master, "p:sldLayoutIdLst/p:sldLayoutId")]

    def add(self, name: str, content_type: str, content: str | bytes = "") -> OpenPart:
        series, numbered, ending = name.partition("{}")
        while numbered and (name.lower() in self._taken or "{}" in name):
            self._counts[series] += 1
            name = f"{series}{self._counts[series]}{ending}"
        self._taken[name.lower()] = name
        self.parts[name] = OpenPart(name, content_type, content)
        return self.parts[name]

    def copy(self, part: OpenPart) -> OpenPart:
        """A twin with the same links, under the next free name of its series."""
        stem, extension = posixpath.splitext(part.name.replace("{}", ""))
        twin = self.add(re.sub(r"\d*$", "", stem) + "{}" + extension, part.content_type, part.data)
        twin.links = dict(part.links)
        return twin

    def has_changed(self) -> bool:
        return any(part.data != self._stored.get(name) for name, part in self.parts.items())

    def sweep(self) -> None:
        """Frees the names of all unlinked parts. Those that came unlinked are otherwise kept."""
        self._strays.clear()
        self._counts.clear()
        for name in set(self.parts) - self._reached():
            del self.parts[name]
            self._taken.pop(name.lower(), None)

    def zipped(self) -> bytes:
        """Without the parts that nothing links to any more."""
        kept = self._reached() | self._strays
        parts = [part for name, part in self.parts.items() if name in kept]
        files = {_TYPES: self._types_for(parts)}
        for part in (self.root, *parts):
            files |= {part.name: part.data} if part.name else {}
            name = relationships_name(part.name)
            if name in self._stored and part.links == self._as_opened.get(part.name):
                files[name] = self._stored[name]
            elif xml := part.relationships_xml():
                files[name] = (DECLARATION + xml).encode()
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, data in files.items():
                entry = zipfile.ZipInfo(name)
                entry.create_system = 0
                archive.writestr(entry, data, zipfile.ZIP_DEFLATED if is_xml(name) else zipfile.ZIP_STORED)
        return buffer.getvalue()

    def _declared(self, kind: str, key: str) -> dict[str, str]:
        entries = self._types.tree.iter(f"{{*}}{kind}")
        return {unquote(each.get(key, "")).lower(): each.get("ContentType", "") for each in entries}

    def _default_type(self, name: str) -> str:
        return self._defaults.get(name.rpartition(".")[2].lower(), "")

    def _links_of(self, name: str) -> Iterator[tuple[str, Link]]:
        stored = self._stored.get(relationships_name(name))
        for entry in parsed(relationships_name(name), stored).iter("{*}Relationship") if stored else ():
            target, outside = entry.get("Target", ""), entry.get("TargetMode") == "External"
            if not outside:
                target = beside(f"/{name}", target)
                target = self._taken.get(target.lower(), target)
            yield entry.get("Id", ""), Link(entry.get("Type", ""), target, outside)

    def _reached(self) -> set[str]:
        reached: set[str] = set()
        waiting = [self.root]
        while waiting:
            for _, target, outside in waiting.pop().links.values():
                if not outside and target in self.parts and target not in reached:
                    reached.add(target)
                    waiting.append(self.parts[target])
        return reached

    def _types_for(self, parts: list[OpenPart]) -> bytes:
        tree, names = self._types.tree, {f"/{part.name.lower()}" for part in parts}
        overrides = {unquote(each.get("PartName", "")).lower(): each for each in tree.iter("{*}Override")}
        drop(*(each for name, each in overrides.items() if name not in names and not name.endswith(".rels")))
        for part in parts:
            entry = overrides.get(f"/{part.name.lower()}")
            if entry is None and part.content_type != self._default_type(part.name):
                entry = etree.SubElement(
                    tree, f"{{{_PACKAGE}/content-types}}Override", PartName=f"/{part.name}"
                )
            if entry is not None:
                entry.set("ContentType", part.content_type)
        return self._types.data
