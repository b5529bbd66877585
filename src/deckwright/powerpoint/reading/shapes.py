"""The shapes of a slide, layout or master: what each is, what it is called and what it says."""

import re
from collections.abc import Callable, Iterable, Iterator

from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, is_on, kind_of
from deckwright.powerpoint.reading.runs import run_words, typed_in

#: A way to list the shapes that are directly in a tree or group.
Members = Callable[[Element | None], Iterable[Element]]
#: Shapes whose tops are within this many EMU stand side by side.
_SAME_ROW = 200_000
_KINDS = ("sp", "pic", "cxnSp", "graphicFrame", "grpSp")
#: Placeholders that belong to the page, not to its content.
FURNITURE = ("dt", "ftr", "sldNum", "hdr")


def members(parent: Element | None) -> Iterator[Element]:
    """As they are drawn: from the back, and of alternatives the one that every viewer understands."""
    if parent is None:
        return
    for child in parent:
        kind = kind_of(child)
        if kind == "AlternateContent":
            yield from members(find(child, "mc:Fallback"))
        elif kind in _KINDS:
            yield child


def readable_members(parent: Element | None) -> Iterator[Element]:
    """As they are read: row by row, and of alternatives the original, since a fallback is only its picture."""
    for child in sorted(find_all(parent, "*"), key=_corner):
        if kind_of(child) == "AlternateContent":
            original = list(readable_members(find(child, "mc:Choice")))
            yield from original
            # Of a 3D model or an Office 2016 chart, that picture is all that we can read.
            if not any(kind_of(each) in ("sp", "pic") for each in original):
                yield from find_all(child, "mc:Fallback/p:pic")
        elif kind_of(child) in _KINDS:
            yield child


def _corner(shape: Element) -> tuple[int, int]:
    """A placeholder that stands where its layout puts it comes first."""
    offset = find(shape, ".//a:off")
    return integer(attribute(offset, "y")) // _SAME_ROW, integer(attribute(offset, "x"))


def top_shapes(sheet: Element, members_of: Members = members) -> list[Element]:
    return list(members_of(find(sheet, "p:cSld/p:spTree")))


def shapes_of(sheet: Element, members_of: Members = members) -> list[Element]:
    """Every shape, with a group's members in place of the group."""

    def leaves(parent: Element | None) -> Iterator[Element]:
        for shape in members_of(parent):
            yield from leaves(shape) if kind_of(shape) == "grpSp" else [shape]

    return list(leaves(find(sheet, "p:cSld/p:spTree")))


def name_of(shape: Element) -> str:
    return attribute(find(shape, "*/p:cNvPr"), "name")


def alt_of(shape: Element) -> str:
    return attribute(find(shape, "*/p:cNvPr"), "descr")


def id_of(shape: Element) -> int:
    return integer(attribute(find(shape, "*/p:cNvPr"), "id"))


def free_id(sheet: Element) -> int:
    return 1 + max((integer(attribute(each, "id")) for each in find_all(sheet, ".//p:cNvPr")), default=1)


def reference_of(shape: Element) -> Element | None:
    return find(shape, "*/p:nvPr/p:ph")


def index_of(shape: Element) -> str:
    """What ties a slide's placeholder to its layout's."""
    return attribute(reference_of(shape), "idx", "0")


def placeholder_of(shape: Element) -> str:
    """Its placeholder type, with "title" for both kinds of title; empty for any other shape."""
    reference = reference_of(shape)
    return "" if reference is None else reference.get("type", "obj").replace("ctrTitle", "title")


def shows_slide_number(shape: Element) -> bool:
    return find(shape, ".//a:fld[@type='slidenum']") is not None


def is_furniture(shape: Element) -> bool:
    """A footer's placeholder, or a single line that holds the slide's number."""
    is_one_line = "\n" not in words_in(shape).strip()
    return placeholder_of(shape) in FURNITURE or (shows_slide_number(shape) and is_one_line)


def is_merged_away(cell: Element) -> bool:
    return is_on(cell.get("hMerge", "")) or is_on(cell.get("vMerge", ""))


def level_of(paragraph: Element) -> int:
    return min(max(integer(attribute(find(paragraph, "a:pPr"), "lvl")), 0), 8)


def paragraphs_in(shape: Element) -> list[Element]:
    """A shape's or a cell's own."""
    return find_all(shape, "{*}txBody/a:p")


def paragraph_words(paragraph: Element) -> str:
    return "".join(map(typed_in, paragraph))


def words_in(element: Element | None) -> str:
    return "\n".join(map(paragraph_words, find_all(element, ".//a:p")))


def words_as_shown(element: Element | None) -> str:
    """For text that leaves its runs behind: a raised or lowered character stays so."""
    return "\n".join("".join(map(run_words, paragraph)) for paragraph in find_all(element, ".//a:p"))


def loosely(name: str) -> str:
    """A name as people retype it: without regard to case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold()) or name
