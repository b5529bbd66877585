"""Citation marks, and the lists of references that they lead to."""

import re
from urllib.parse import unquote

from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.lines import length_of
from deckwright.content.sources.formats.site.measures import leave_out, preceding
from deckwright.text.markdown.looks import NOTE
from deckwright.text.superscripts import raised

_MARK = re.compile(r"\[[^\[\]]{1,12}\]|[\[(]?[⁰¹²³⁴-⁹ᵃ-ᶻ*†‡]{1,3}[\])]?")
#: The sign on a note's link back to its mark, or on a heading's link to itself.
_WAY_BACK = re.compile(r"[\^↑↩⤴§¶#🔗\ufe0e\ufe0f\s]+")
_LIST_NAMES = re.compile(
    r"(?i)(?<![a-z])(references|reflist|refbegin|ref-list|bibliography|citations)(?![a-z])"
)
_LIST_ROLES = ("doc-bibliography", "doc-biblioentry")
_NOTES = ("li", "p", "dd", "aside", "div", "tr")
#: As many letters as any one note has. More is a section that a link happens to lead to.
_LONGEST_NOTE = 2000
_SHORTEST_EXPLANATION = 40
#: A shorter note with a year or a page in it is a reference.
_LONGEST_CITATION = 200
_YEAR_OR_PAGE = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|\b(?:pp?|S)\. ?\d")


def drop_references(body: HtmlElement) -> None:
    """A note on a table's cell qualifies its figure, and one on a sentence may explain it, so those stay."""
    places = {each.get("id") or each.get("name"): each for each in body.xpath(".//*[@id]|.//a[@name]")}
    marks: dict[HtmlElement | None, list[HtmlElement]] = {}
    for link in body.xpath(".//a[contains(@href, '#')]"):
        words = link.text_content().strip()
        if link.get("role") == "doc-backlink" or _WAY_BACK.fullmatch(words):
            link.drop_tree()
        elif link.get("role") == "doc-noteref" or _MARK.fullmatch(words):
            place = places.get(unquote(link.get("href", "").partition("#")[2]))
            marks.setdefault(_note_at(place, link), []).append(link)
    kept = {note for note, links in marks.items() if note is not None and _qualifies_cell(note, links)}
    explaining = [
        note for note in marks if note is not None and note not in kept and _explains(note, marks[note])
    ]
    for note, links in marks.items():
        if note not in kept and note not in explaining:
            for element in (*map(_whole_mark, links), *([] if note is None else [note])):
                leave_out(element)
    for number, note in reversed(list(enumerate(explaining, 1))):
        _set_under_its_mark(note, marks[note], raised(str(number)))
    holders = {each for note in kept for each in (note, *note.iterancestors())}
    total = len(body.text_content())
    for element in body.xpath(".//*[@class or @role]"):
        is_named = _LIST_NAMES.search(element.get("class", "")) or element.get("role") in _LIST_ROLES
        is_list = (
            is_named
            and element.tag in ("ol", "ul", "dl", "div", "section", "li")
            and element.find(".//h1") is None
        )
        if is_list and element not in holders and len(element.text_content()) < total * 0.9:
            leave_out(element)
    for item in body.xpath(".//li[.//cite]"):
        if len(" ".join(each.text_content() for each in item.iter("cite"))) > len(item.text_content()) * 0.8:
            leave_out(item)
    for emptied in body.xpath(
        ".//ol[not(normalize-space())][not(.//img)]|.//ul[not(normalize-space())][not(.//img)]"
    ):
        leave_out(emptied)


def _note_at(place: HtmlElement | None, link: HtmlElement) -> HtmlElement | None:
    """The block that opens at the place. A note's own number leads back to the middle of a paragraph."""
    if place is None:
        return None
    note = place if place.tag in _NOTES else next(place.iterancestors(*_NOTES), None)
    if note is None or note in link.iterancestors() or len(note.text_content()) > _LONGEST_NOTE:
        return None
    opening = _before(place, note)
    return None if re.search(r"\w", opening) or note.xpath(".//h1|.//h2|.//h3") else note


def _before(place: HtmlElement, note: HtmlElement) -> str:
    earlier = (each.text_content() + (each.tail or "") for each in preceding(place, note))
    return "" if place is note else (note.text or "") + "".join(earlier)


def _qualifies_cell(note: HtmlElement, links: list[HtmlElement]) -> bool:
    is_citation = note.xpath(".//cite|.//a[contains(@href, '//')]")
    return not is_citation and all(link.xpath("ancestor::table[1][.//th]") for link in links)


def _explains(note: HtmlElement, links: list[HtmlElement]) -> bool:
    """It is a sentence of its own about a paragraph, and names no work."""
    words = " ".join(note.text_content().split())
    linked = sum(len(each.text_content()) for each in note.xpath(".//a[contains(@href, '//')]"))
    is_dated = length_of(words) < _LONGEST_CITATION and _YEAR_OR_PAGE.search(words)
    is_citation = note.find(".//cite") is not None or linked > len(words) / 4 or is_dated
    is_in_text = bool(links[0].xpath("ancestor::p[not(ancestor::li or ancestor::table)]"))
    return (
        is_in_text
        and not is_citation
        and length_of(words) >= _SHORTEST_EXPLANATION
        and bool(re.search("[.。؟?!]", words))
    )


def _set_under_its_mark(note: HtmlElement, links: list[HtmlElement], mark: str) -> None:
    """As a Word document's footnotes are."""
    paragraph = next(links[0].iterancestors("p"), None)
    if paragraph is None or note.getparent() is None:
        return
    for link in map(_whole_mark, links):
        link.clear(keep_tail=True)
        link.tag, link.text = "span", mark
    note.drop_tree()
    for inner in note.findall(".//p"):
        inner.tag = "span"
    note.tag, note.tail, note.text = "p", None, f"{mark} {note.text or ''}"
    note.attrib.pop("class", None)
    note.set(NOTE, "")
    paragraph.addnext(note)


def _whole_mark(link: HtmlElement) -> HtmlElement:
    """With the brackets that may stand around the link."""
    return next(link.iterancestors("sup"), link)
