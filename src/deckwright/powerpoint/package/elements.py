"""Finding and making the elements of somebody else's XML, where anything may be missing or malformed."""

import functools
from collections.abc import Iterable

from lxml import etree

from deckwright.powerpoint.package import markup

Element = etree._Element
PREFIXES = {
    "a": markup.DRAWING,
    "p": markup.PRESENTATION,
    "r": markup.RELATIONSHIPS,
    "c": markup.CHART,
    "mc": markup.COMPATIBILITY,
    "m": markup.MATH,
    "w": markup.WORD,
}
#: It expands no entity and loads nothing from outside.
PARSER = etree.XMLParser(resolve_entities=False)


@functools.cache
def qualified(name: str) -> str:
    """A name such as "r:id" as lxml spells it."""
    prefix, _, local = name.rpartition(":")
    return f"{{{PREFIXES[prefix]}}}{local}" if prefix else name


def find(parent: Element | None, path: str) -> Element | None:
    return None if parent is None else parent.find(path, PREFIXES)


def find_all(parent: Element | None, path: str) -> list[Element]:
    return [] if parent is None else parent.findall(path, PREFIXES)


def first(parents: Iterable[Element | None], path: str) -> Element | None:
    """From the nearest that has it, as properties are inherited."""
    return next((found for parent in parents if (found := find(parent, path)) is not None), None)


def first_of_kind(parents: Iterable[Element | None], *kinds: str) -> Element | None:
    """The nearest child that is of one of the kinds, where a property has several forms."""
    children = (child for parent in parents if parent is not None for child in parent)
    return next((child for child in children if kind_of(child) in kinds), None)


def attribute(element: Element | None, name: str, default: str = "") -> str:
    return default if element is None else element.get(qualified(name), default)


def inherited(elements: Iterable[Element | None], name: str, default: str = "") -> str:
    return next((value for element in elements if (value := attribute(element, name))), default)


def integer(text: str, default: int = 0) -> int:
    try:
        return int(text[:16])
    except ValueError:
        return default


def is_on(value: str) -> bool:
    return value in ("1", "true")


def kind_of(element: Element | None) -> str:
    return element.tag.rpartition("}")[2] if element is not None and isinstance(element.tag, str) else ""


def made(xml: str) -> Element:
    """One element, from XML that uses the usual prefixes."""
    element = etree.fromstring(f'<x {markup.NAMESPACES} xmlns:c="{markup.CHART}">{xml}</x>', PARSER)[0]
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
