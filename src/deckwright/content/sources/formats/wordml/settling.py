"""A Word part as it prints: with its changes accepted, its fields' results in place, and no contents."""

import re
from dataclasses import dataclass, field

from lxml import etree

from deckwright.powerpoint.package.elements import (
    Element,
    attribute,
    drop,
    find,
    find_all,
    integer,
    kind_of,
    qualified,
)
from deckwright.powerpoint.reading.runs import is_set
from deckwright.text.visibility import Unseen

#: Our own marks on the tree: where contents stood, and the address that a field links a run to.
CONTENTS, ADDRESS = "contents", "address"
_LISTING = re.compile(r"\s*(TOC|INDEX|TOA)\b")
_LINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')


@dataclass
class _Field:
    begin: Element
    code: str = ""
    is_in_code: bool = True
    result: list[Element] = field(default_factory=list)


def settle(part: Element) -> set[Unseen]:
    """Says what it has taken out that readers cannot see."""
    unseen = set()
    if any((each.text or "").strip() for each in part.iter("{*}delText")):
        unseen.add(Unseen.DELETED)
    if find(part, ".//w:commentReference") is not None:
        unseen.add(Unseen.COMMENT)
    _choose_alternatives(part)
    _accept_changes(part)
    for control in list(part.iter(qualified("w:sdt"))):
        if attribute(find(control, "w:sdtPr/w:docPartObj/w:docPartGallery"), "w:val") == "Table of Contents":
            _drop_contents_heading(control)
        elif is_set(find(control, "w:sdtPr/w:showingPlcHdr"), "w:val"):
            drop(*find_all(control, ".//w:t"))
    etree.strip_elements(part, "{*}sdtPr", "{*}sdtEndPr", "{*}rt")
    _settle_fields(part)
    wrappers = ("sdt", "sdtContent", "smartTag", "customXml", "ins", "moveTo", "fldSimple", "dir", "bdo")
    etree.strip_tags(part, *(qualified(f"w:{each}") for each in wrappers))
    return unseen


def _choose_alternatives(part: Element) -> None:
    """A text box is stored twice. Of anything else that is new, the fallback is what can be read."""
    for choices in list(part.iter("{*}AlternateContent")):
        choice, fallback = find(choices, "mc:Choice"), find(choices, "mc:Fallback")
        is_read = (
            choice is not None and next(choice.iter("{*}txbxContent", "{*}blip", "{*}wsp"), None) is not None
        )
        choices[:] = find_all(choice if is_read or fallback is None else fallback, "*")
    etree.strip_tags(part, "{*}AlternateContent")


def _accept_changes(part: Element) -> None:
    drop(*find_all(part, ".//w:trPr/w:del/../.."), *find_all(part, ".//w:tcPr/w:cellDel/../.."))
    etree.strip_elements(part, "{*}rPrChange", "{*}pPrChange", "{*}tcPrChange", "{*}sectPrChange")
    merged = [each for each in part.iter("{*}del", "{*}moveFrom") if kind_of(each.getparent()) == "rPr"]
    paragraphs = [next(each.iterancestors("{*}p", "{*}r"), None) for each in merged]
    etree.strip_elements(part, qualified("w:del"), "{*}moveFrom")
    # A paragraph whose mark was deleted runs on into the next.
    for paragraph in paragraphs:
        following = None if paragraph is None else next(paragraph.itersiblings("{*}p", "{*}tbl"), None)
        if paragraph is not None and following is not None and kind_of(following) == "p":
            start = int(find(following, "w:pPr") is not None)
            following[start:start] = [each for each in paragraph if kind_of(each) != "pPr"]
            drop(paragraph)


def _drop_contents_heading(control: Element) -> None:
    first = find(control, "w:sdtContent/w:p")
    if first is not None and find(first, ".//w:fldChar") is None:
        drop(*find_all(first, ".//w:t"), find(first, "w:pPr/w:numPr"))


def _settle_fields(part: Element) -> None:
    for simple in find_all(part, ".//w:fldSimple"):
        _settle_field(_Field(simple, attribute(simple, "w:instr"), result=find_all(simple, ".//w:r")))
    opened: list[_Field] = []
    for element in list(part.iter("{*}fldChar", "{*}instrText", qualified("w:t"), qualified("w:r"))):
        kind = attribute(element, "w:fldCharType") or kind_of(element)
        if kind == "begin":
            opened.append(_Field(element))
        elif not opened:
            continue
        elif kind == "instrText":
            opened[-1].code += element.text or ""
        elif kind == "separate":
            opened[-1].is_in_code = False
        elif kind == "end":
            closed = opened.pop()
            _settle_field(closed)
            if opened:
                opened[-1].result += closed.result
        elif kind == "r":
            opened[-1].result.append(element)
        elif len(opened) > 1 and opened[-2].is_in_code:
            # The result of a field within another's code is not shown.
            element.text = ""


def _settle_field(closed: _Field) -> None:
    if _LISTING.match(closed.code):
        for run in closed.result:
            drop(*(each for each in run if kind_of(each) != "br"))
            if (paragraph := next(run.iterancestors("{*}p"), None)) is not None:
                paragraph.set(CONTENTS, "")
    elif link := _LINK.match(closed.code):
        for run in closed.result:
            run.set(ADDRESS, link[1])
    elif shown := _form_value(find(closed.begin, "w:ffData")):
        text = etree.Element(qualified("w:t"))
        text.text = shown
        closed.begin.addnext(text)


def _form_value(form: Element | None) -> str:
    if (box := find(form, "w:checkBox")) is not None:
        checked = find(box, "w:checked")
        return "☑" if is_set(find(box, "w:default") if checked is None else checked, "w:val") else "☐"
    chosen = integer(attribute(find(form, "w:ddList/w:result"), "w:val"))
    return "".join(
        attribute(each, "w:val") for each in find_all(form, "w:ddList/w:listEntry")[chosen : chosen + 1]
    )
