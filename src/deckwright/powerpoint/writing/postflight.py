"""Checks the bytes of a finished deck for what makes a viewer refuse or repair it."""

import io
import posixpath
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from deckwright.findings import Finding
from deckwright.powerpoint.package.building import relationships_name
from deckwright.powerpoint.package.markup import PRESENTATION
from deckwright.powerpoint.writing.faults import drawing_faults
from deckwright.powerpoint.writing.placement import LONGEST_SIDE, SHORTEST_SIDE

_PARSER = etree.XMLParser(resolve_entities=False, huge_tree=True, collect_ids=False)
_CONTENT_TYPES = "[Content_Types].xml"
_MAIN = "ppt/presentation.xml"
#: The relationships that each kind of part cannot do without.
_REQUIRED = {
    "sld": ("slideLayout",),
    "sldLayout": ("slideMaster",),
    "sldMaster": ("theme", "slideLayout"),
    "notes": ("notesMaster", "slide"),
    "notesMaster": ("theme",),
}
_SIGNATURES = {"image/png": b"\x89PNG", "image/jpeg": b"\xff\xd8", "image/gif": b"GIF8"}

#: A part's name and what is wrong with it.
_Fault = tuple[str, str]


class _Link(NamedTuple):
    kind: str
    #: A part's name; empty for an outside address.
    target: str


def postflight(deck: bytes, slide_count: int | None = None) -> list[Finding]:
    hint = "this is a fault in Deckwright, not in the pages: please report it with them"
    return [
        Finding("export.invalid", f"{part}: {fault}", hint)
        for part, fault in dict.fromkeys(_faults(deck, slide_count))
    ]


def _faults(deck: bytes, slide_count: int | None) -> Iterator[_Fault]:
    try:
        with zipfile.ZipFile(io.BytesIO(deck)) as archive:
            names = archive.namelist()
            # Of a picture only the first bytes are needed, to tell its type.
            contents = {name: archive.open(name).read(-1 if _is_xml(name) else 8) for name in names}
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        yield "the deck", f"is not a readable zip file ({error})"
        return
    yield from ((name, "is stored twice") for name in _repeated([name.lower() for name in names]))
    trees = {}
    for name in filter(_is_xml, contents):
        try:
            trees[name] = etree.fromstring(contents[name], _PARSER)
        except etree.XMLSyntaxError as error:
            yield name, f"is not well-formed XML ({error.msg})"
    if missing := [name for name in (_CONTENT_TYPES, "_rels/.rels", _MAIN) if name not in trees]:
        yield from ((name, "is missing or unreadable") for name in missing)
        return
    links = {name: _links(name, trees) for name in ("", *contents) if not name.endswith(".rels")}
    yield from _content_type_faults(trees[_CONTENT_TYPES], contents)
    yield from _link_faults(links, trees)
    yield from _presentation_faults(trees, links[_MAIN], slide_count)
    for name, tree in trees.items():
        if name.startswith("ppt/") and name in links:
            yield from ((name, fault) for fault in drawing_faults(tree, contents[name], links[name].keys()))


def _is_xml(name: str) -> bool:
    return name.endswith((".xml", ".rels"))


def _repeated(values: list[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]


def _links(name: str, trees: dict[str, etree._Element]) -> dict[str, _Link]:
    links = {}
    for entry in trees.get(relationships_name(name), ()):
        target = posixpath.join("/", posixpath.dirname(name), unquote(entry.get("Target", "")))
        inside = "" if entry.get("TargetMode") == "External" else posixpath.normpath(target)[1:]
        links[entry.get("Id", "")] = _Link(entry.get("Type", "").rpartition("/")[2], inside)
    return links


def _content_type_faults(types: etree._Element, contents: dict[str, bytes]) -> Iterator[_Fault]:
    defaults = {entry.get("Extension", "").lower(): entry.get("ContentType") for entry in types}
    overrides = {
        entry.get("PartName", "")[1:]: entry.get("ContentType") for entry in types.iter("{*}Override")
    }
    yield from ((name, "has a content type but is absent") for name in overrides if name not in contents)
    for name, content in contents.items():
        content_type = overrides.get(name) or defaults.get(name.rpartition(".")[2].lower())
        if not content_type or (content_type == "application/xml" and name.startswith(("ppt/", "docProps/"))):
            yield name, "has no content type of its own"
        elif not content.startswith(_SIGNATURES.get(content_type, b"")):
            yield name, f"is not the {content_type} that its content type says"


def _link_faults(links: dict[str, dict[str, _Link]], trees: dict[str, etree._Element]) -> Iterator[_Fault]:
    reached = {link.target for own in links.values() for link in own.values()}
    themes = []
    for name, own in links.items():
        if name not in reached and name not in ("", _CONTENT_TYPES):
            yield name, "is not linked from any part"
        if len(own) != len(trees.get(relationships_name(name), ())):
            yield name, "has two relationships with one id"
        yield from (
            (name, f"links to {target}, which is absent") for _, target in own.values() if target not in links
        )
        root = etree.QName(trees[name]).localname if name in trees else ""
        kinds = {link.kind for link in own.values()}
        yield from (
            (name, f"has no {kind} relationship") for kind in _REQUIRED.get(root, ()) if kind not in kinds
        )
        if root.endswith("Master"):
            themes += [link.target for link in own.values() if link.kind == "theme"]
    yield from ((theme, "is the theme of two masters") for theme in _repeated(themes))


def _presentation_faults(
    trees: dict[str, etree._Element], links: dict[str, _Link], slide_count: int | None
) -> Iterator[_Fault]:
    def numbers(tag: str, roots: list[etree._Element], attribute: str = "id") -> list[int]:
        values = (
            found.get(attribute, "") for root in roots for found in root.iter(f"{{{PRESENTATION}}}{tag}")
        )
        return [int(value) if value.isdecimal() else -1 for value in values]

    main = [trees[_MAIN]]
    slides = numbers("sldId", main)
    if slide_count not in (None, len(slides)):
        yield _MAIN, f"lists {len(slides)} slides, not {slide_count}"
    if len(set(slides)) < len(slides) or not all(256 <= number < 2**31 for number in slides):
        yield _MAIN, "slide ids must be unique, and from 256 to 2147483647"
    masters = [trees[target] for kind, target in links.values() if kind == "slideMaster" and target in trees]
    shared = numbers("sldMasterId", main) + numbers("sldLayoutId", masters)
    if len(set(shared)) < len(shared) or min(shared, default=0) < 2**31:
        yield _MAIN, "master and layout ids must be unique together, and at least 2147483648"
    sides = numbers("sldSz", main, "cx") + numbers("sldSz", main, "cy")
    if len(sides) != 2 or not all(SHORTEST_SIDE <= side <= LONGEST_SIDE for side in sides):
        yield _MAIN, "the slide size must be from 1 to 56 inches a side"
    elif main[0].find("{*}sldSz[@type='screen4x3']") is not None and abs(sides[0] / sides[1] - 4 / 3) > 0.01:
        yield _MAIN, "the slide size is typed as 4:3 but is not"
    if any(name.startswith("ppt/notesSlides/") for name in trees) and not numbers("notesMasterId", main):
        yield _MAIN, "has notes but lists no notes master"
