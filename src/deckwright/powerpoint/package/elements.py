"""Finding and making the elements of somebody else's XML, where anything may be missing or malformed."""

from collections.abc import Iterable

from lxml import etree

from deckwright.powerpoint.package.markup import DRAWING, NAMESPACES, PRESENTATION, RELATIONSHIPS
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL

Element = etree._Element
PREFIXES = {
    "a": DRAWING,
    "p": PRESENTATION,
    "r": RELATIONSHIPS,
    "c": "http://schemas.openxmlformats.org/drawingml/2006/chart",
    "mc": "http://schemas.openxmlformats.org/markup-compatibility/2006",
}
ID, EMBED = f"{{{RELATIONSHIPS}}}id", f"{{{RELATIONSHIPS}}}embed"
PARSER = etree.XMLParser(resolve_entities=False, collect_ids=False)


def find(parent: Element | None, path: str) -> Element | None:
    return None if parent is None else parent.find(path, PREFIXES)


def find_all(parent: Element | None, path: str) -> list[Element]:
    return [] if parent is None else parent.findall(path, PREFIXES)


def first(parents: Iterable[Element | None], path: str) -> Element | None:
    """From the nearest that has it, as properties are inherited."""
    return next((found for parent in parents if (found := find(parent, path)) is not None), None)


def attribute(element: Element | None, name: str, default: str = "") -> str:
    return default if element is None else element.get(name, default)


def inherited(elements: Iterable[Element | None], name: str, default: str = "") -> str:
    return next((value for element in elements if (value := attribute(element, name))), default)


def integer(text: str, default: int = 0) -> int:
    try:
        return int(text[:16])
    except ValueError:
        return default


def pixels(element: Element | None, name: str) -> float:
    return integer(attribute(element, name)) / EMU_PER_PIXEL


def is_on(value: str) -> bool:
    return value in ("1", "true")


def kind_of(element: Element | None) -> str:
    return element.tag.rpartition("}")[2] if element is not None and isinstance(element.tag, str) else ""


def made(xml: str) -> Element:
    """One element, from XML that uses the usual prefixes."""
    element = etree.fromstring(f'<x {NAMESPACES} xmlns:c="{PREFIXES["c"]}">{xml}</x>', PARSER)[0]
    drop(element)
    return element


def drop(*elements: Element | None) -> None:
    for element in elements:
        if element is not None and (parent := element.getparent()) is not None:
            parent.remove(element)


def insert_before(parent: Element, child: Element, *later: str) -> None:
    """`later` are the kinds that the schema puts after the child."""
    place = next((index for index, other in enumerate(parent) if kind_of(other) in later), len(parent))
    parent.insert(place, child)
