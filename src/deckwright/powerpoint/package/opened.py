"""A deck that was opened. Its parts are written back byte for byte, unless something changed them.

python-pptx is not used for this: benchmarks/opening.py shows what it would change, lose and refuse.
"""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from lxml import etree

from deckwright.findings import Phrase
from deckwright.powerpoint.package.building import OFFICE_TYPE, Package, Part, zip_of
from deckwright.powerpoint.package.elements import attribute, drop, find_all, qualified
from deckwright.powerpoint.package.markup import PACKAGE
from deckwright.powerpoint.package.unpacking import (
    CONTENT_TYPES,
    STRICT,
    Archive,
    ContentTypes,
    Link,
    UnreadablePackage,
    relationships_name,
)


@lru_cache(maxsize=1)
def _unpacked(content: bytes) -> tuple[dict[str, bytes], dict[str, dict[str, Link]]]:
    """The entries, and each part's links. Cached, so that the many copies of one deck share them."""
    archive = Archive(content)
    archive.check_limits()
    if CONTENT_TYPES not in archive:
        raise UnreadablePackage(Phrase.of("package.other-zip"))
    parts = [name for name in archive.names if name != CONTENT_TYPES and not name.endswith(".rels")]
    stored = {name: archive.read(name) for name in archive.names}
    return stored, {name: archive.links(name) for name in ("", *parts)}


class OpenedDeck(Package):
    """Raises UnreadablePackage. One that is only read may be strict, and may lack its layouts and themes."""

    def __init__(self, content: bytes, *, read_only: bool = False) -> None:
        super().__init__()
        self._read_only = read_only
        self._stored, self._stored_links = _unpacked(content)
        self._types = Part(CONTENT_TYPES, "", self._stored[CONTENT_TYPES])
        types = ContentTypes(self._types.tree)
        for name, links in self._stored_links.items():
            part = self._hold(Part(name, types.of(name), self._stored[name])) if name else self.root
            part.set_links(links)
        self._strays = set(self.parts) - self._reached()
        main = self.related(self.root, "officeDocument")
        is_presentation = main and main[0].tree.tag == qualified("p:presentation")
        # What we would add to a strict deck is not strict.
        if not is_presentation or (STRICT + b"presentationml" in main[0].data and not read_only):
            raise UnreadablePackage(Phrase.of("package.other-document"))
        self.presentation = main[0]
        self.presentation.content_type = f"{OFFICE_TYPE}presentationml.presentation.main+xml"
        # Macros are not allowed in a .pptx.
        self.presentation.unlink("vbaProject")
        # This refuses a deck that lacks one of its slides.
        self.slides()

    def related(self, part: Part, kind: str) -> list[Part]:
        links = (link for link in part.links.values() if link.kind == kind and not link.outside)
        return [self.parts[link.target] for link in links if link.target in self.parts]

    def parent(self, part: Part, kind: str) -> Part:
        """The layout, master or theme that the part inherits from. An empty one, where that may be lacking."""
        found = self.related(part, kind)
        if not (found or self._read_only):
            raise UnreadablePackage(Phrase.of("package.no-parent", part=part.name, kind=kind))
        return found[0] if found else Part("", "", "<none/>")

    def target(self, part: Part, rid: str) -> Part | None:
        link = part.links.get(rid)
        return self.parts.get(link.target) if link and not link.outside else None

    def _listed(self, part: Part, path: str) -> list[Part]:
        found = [self.target(part, attribute(entry, "r:id")) for entry in find_all(part.tree, path)]
        if None in found:
            raise UnreadablePackage(Phrase.of("package.missing-part", part=part.name))
        return [each for each in found if each]

    def slides(self) -> list[Part]:
        return self._listed(self.presentation, "p:sldIdLst/p:sldId")

    def layouts(self) -> list[Part]:
        masters = self._listed(self.presentation, "p:sldMasterIdLst/p:sldMasterId")
        return [each for master in masters for each in self._listed(master, "p:sldLayoutIdLst/p:sldLayoutId")]

    def copy(self, part: Part) -> Part:
        """A twin with the same links, under the next free name of its series."""
        stem, extension = posixpath.splitext(part.name.replace("{}", ""))
        twin = self.add(re.sub(r"\d*$", "", stem) + "{}" + extension, part.content_type, part.data)
        twin.set_links(part.links)
        return twin

    def has_changed(self) -> bool:
        return any(part.data != self._stored.get(name) for name, part in self.parts.items())

    def sweep(self) -> None:
        """Frees the names of all unlinked parts. Those that came unlinked are otherwise kept."""
        self._strays.clear()
        self._counts.clear()
        for name in set(self.parts) - self._reached():
            del self.parts[name]
            self._taken.discard(name.lower())

    def zipped(self) -> bytes:
        return zip_of(self._entries(), level=6)

    def _entries(self) -> Iterator[tuple[str, bytes]]:
        """Without the parts that nothing links to any more."""
        kept = self._reached() | self._strays
        parts = [part for name, part in self.parts.items() if name in kept]
        yield CONTENT_TYPES, self._types_for(parts)
        for part in (self.root, *parts):
            if part.name:
                yield part.name, part.data
            listing = relationships_name(part.name)
            if listing in self._stored and part.links == self._stored_links.get(part.name):
                yield listing, self._stored[listing]
            elif part.links:
                yield listing, part.relationships_data()

    def _reached(self) -> set[str]:
        reached: set[str] = set()
        waiting = [self.root]
        while waiting:
            for _, target, outside in waiting.pop().links.values():
                if not outside and target in self.parts and target not in reached:
                    reached.add(target)
                    waiting.append(self.parts[target])
        return reached

    def _types_for(self, parts: list[Part]) -> bytes:
        types, names = ContentTypes(self._types.tree), {part.name.lower() for part in parts}
        for name, entry in types.overrides.items():
            if name not in names and not name.endswith(".rels"):
                drop(entry)
        for part in (part for part in parts if part.content_type != types.of(part.name)):
            override = types.overrides.get(part.name.lower())
            if override is None:
                tag = f"{{{PACKAGE}/content-types}}Override"
                override = etree.SubElement(self._types.tree, tag, PartName=f"/{part.name}")
            override.set("ContentType", part.content_type)
        return self._types.data
