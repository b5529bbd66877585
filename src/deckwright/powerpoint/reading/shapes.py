"""The shapes of a slide, layout or master: what each is, what it is called and what it says."""

import re
from collections.abc import Iterator

from deckwright.content.sources.formats.runs import run_words
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, kind_of

_KINDS = ("sp", "pic", "cxnSp", "graphicFrame", "grpSp")
#: Placeholders that belong to the page, not to its content.
FURNITURE = ("dt", "ftr", "sldNum", "hdr")


def members(parent: Element | None) -> Iterator[Element]:
    """The shapes directly in a tree or group. Of alternatives, the one that every viewer understands."""
    for child in () if parent is None else parent:
        if kind_of(child) == "AlternateContent":
            yield from members(find(child, "mc:Fallback"))
        elif kind_of(child) in _KINDS:
            yield child


def top_shapes(sheet: Element) -> list[Element]:
    return list(members(find(sheet, "p:cSld/p:spTree")))


def shapes_of(sheet: Element) -> list[Element]:
    """Every shape, with a group's members in place of the group."""

    def leaves(shape: Element) -> Iterator[Element]:
        if kind_of(shape) != "grpSp":
            yield shape
        for member in members(shape):
            yield from leaves(member)

    return [leaf for shape in top_shapes(sheet) for leaf in leaves(shape)]


def name_of(shape: Element) -> str:
    return attribute(find(shape, "*/p:cNvPr"), "name")


def id_of(shape: Element) -> int:
    return integer(attribute(find(shape, "*/p:cNvPr"), "id"))


def free_id(sheet: Element) -> int:
    return 1 + max((integer(attribute(each, "id")) for each in find_all(sheet, ".//p:cNvPr")), default=1)


def reference_of(shape: Element) -> Element | None:
    return find(shape, "*/p:nvPr/p:ph")


def placeholder_of(shape: Element) -> str:
    """Its placeholder type, with "title" for both kinds of title; empty for any other shape."""
    reference = reference_of(shape)
    return "" if reference is None else reference.get("type", "obj").replace("ctrTitle", "title")


def paragraph_words(paragraph: Element) -> str:
    return "".join("\n" if kind_of(each) == "br" else each.findtext("{*}t") or "" for each in paragraph)


def words_in(element: Element) -> str:
    return "\n".join(map(paragraph_words, find_all(element, ".//a:p")))


def paragraph_as_shown(paragraph: Element) -> str:
    """For text that leaves its runs behind: a raised or lowered character stays so."""
    return "".join("\n" if kind_of(each) == "br" else run_words(each) for each in paragraph)


def words_as_shown(element: Element) -> str:
    return "\n".join(map(paragraph_as_shown, find_all(element, ".//a:p")))


def title_of(sheet: Element) -> str:
    titles = (words_in(shape) for shape in top_shapes(sheet) if placeholder_of(shape) == "title")
    return " ".join(next(titles, "").split())


def loosely(name: str) -> str:
    """A name as people retype it: without regard to case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name
