"""Which elements of a page are kept out of sight, and taking them out."""

import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from deckwright.text.markdown.html_css import Style, points
from deckwright.text.visibility import Unseen

#: Why an element is unseen with all that it holds, and why only its own words are.
GONE, BLANK = "data-dw-gone", "data-dw-blank"
#: In points. No layout moves a thing so far to the left or the right and means it to be read.
_FAR_BEFORE, _FAR_AFTER = -700, 3500
#: An element that holds this much of a page's text is the page, though its styles seem to hide it.
_THE_PAGE = 0.7
_LEAST_PAGE = 500
#: In letters. A page that is loading says no more than that it is.
_LONGEST_NOTICE = 60
_HIDING_STYLES = {"display": "none", "content-visibility": "hidden", "mso-hide": "all"}
_NEVER_DRAWN = ("ix:header", "template", "noscript", "datalist", "title")


def drop_hidden(body: HtmlElement) -> set[Unseen]:
    """Why words went, if any did. A hidden cell is only emptied, so that the others keep their columns."""
    found = set()
    for element in body.xpath(f"descendant-or-self::*[@{GONE}]"):
        if _is_formula_s_source(element):
            continue
        if element.text_content().strip():
            found.add(Unseen(element.get(GONE)))
        if element.tag in ("td", "th") or element is body:
            element.text, element[:] = "", []
        else:
            element.drop_tree()
    for element in body.xpath(f"descendant-or-self::*[@{BLANK}][not(ancestor::math)]"):
        if element.tag == "math":
            found.add(Unseen(element.get(BLANK)))
            element.drop_tree()
        elif _own_words(element):
            found.add(Unseen(element.get(BLANK)))
            element.text = ""
            for child in element:
                child.tail = ""
        if element.tag == "img" and element.get(BLANK) == Unseen.HIDDEN.value:
            element.set("src", "")
    return found


def _is_formula_s_source(element: HtmlElement) -> bool:
    """A formula is often hidden behind a picture of itself."""
    is_named = re.search(r"math|mjx", f"{element.tag!s} {element.get('class', '')}", re.IGNORECASE)
    if not is_named or next(element.iter("math"), None) is None:
        return False
    return not element.xpath(".//text()[normalize-space()][not(ancestor::math)]")


def _own_words(element: HtmlElement) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def hide(element: HtmlElement) -> None:
    element.set(GONE, element.get(GONE, Unseen.HIDDEN.value))


def is_unseen(element: HtmlElement) -> bool:
    return bool(element.get(GONE) or element.get(BLANK))


def why_gone(element: HtmlElement, by_its_style: Unseen | None) -> Unseen | None:
    # A tab's panel opens at a click, and a page that hides itself does so only until it has loaded.
    if element.tag in ("html", "body") or element.get("role") == "tabpanel":
        return None
    if element.tag in _NEVER_DRAWN or _is_marked_hidden(element):
        return Unseen.HIDDEN
    # A tracked change says when it was made. Any other deletion is meant to be seen struck out.
    if element.tag == "del" and element.get("datetime"):
        return Unseen.DELETED
    return by_its_style


def why_styled_away(style: Style) -> Unseen | None:
    if any(style.get(name) == value for name, value in _HIDING_STYLES.items()) or _is_clipped(style):
        return Unseen.HIDDEN
    shifts = (points(each) or 0 for each in _shifts(style))
    return Unseen.OFF_PAGE if any(not _FAR_BEFORE < each < _FAR_AFTER for each in shifts) else None


def _is_marked_hidden(element: HtmlElement) -> bool:
    """By HTML's own attributes, or as reveal.js marks a speaker's notes and a skipped slide."""
    if element.tag == "dialog":
        return element.get("open") is None
    return (
        element.get("hidden", "until-found") != "until-found"
        or element.get("popover") is not None
        or element.get("data-visibility") == "hidden"
        or (element.tag == "aside" and "notes" in element.classes)
    )


def _shifts(style: Style) -> Iterator[str]:
    names = ["text-indent", "margin-left", "margin-top"]
    if style.get("position") in ("absolute", "fixed", "relative"):
        # Pages that are laid one under another reach a long way down.
        names += ["left", "right", "top"] if style.get("top", "").startswith("-") else ["left", "right"]
    yield from (style[name] for name in names if name in style)
    for moved in re.findall(r"translate\w*\(([^()]*)\)", style.get("transform", "")):
        yield from moved.replace(",", " ").split()


def _is_clipped(style: Style) -> bool:
    cut = f"{style.get('clip', '')} {style.get('clip-path', '')} {style.get('transform', '')}"
    if re.search(r"rect\((?:[01](?:px)?[ ,]*){4}\)|inset\((?:50|100)%\)|circle\(0\w*\)|scale[xy]?\(0\)", cut):
        return True
    # A box of no height keeps a video's proportions by its padding.
    is_padded = any(points(style.get(name, "")) for name in ("padding-top", "padding-bottom"))
    if style.get("overflow") not in ("hidden", "clip") or is_padded:
        return False
    sides = (style.get(name, "") for name in ("width", "height", "max-width", "max-height"))
    return any(re.fullmatch(r"0[a-z%]*|1p[xt]", side) for side in sides)


def spare_the_page(root: HtmlElement, is_scripted: bool, has_other_sheets: bool) -> None:
    """A script shows a page that was hidden while it loaded, and another sheet may darken a page of white text."""
    marked = root.xpath(f"body//*[@{GONE} or @{BLANK}]") if is_scripted or has_other_sheets else []
    if not marked:
        return
    words = {
        each: len(_own_words(each))
        for each in root.iterfind("body//*")
        if each.tag not in ("script", "style", "noscript")
    }
    total = sum(words.values())

    def are_the_page(elements: list[HtmlElement]) -> bool:
        """They hold nearly all its words, and what is left is no page of its own."""
        held = sum(words.get(each, 0) for each in elements)
        if held <= max(total * _THE_PAGE, _LEAST_PAGE):
            return False
        headlines = set(root.iter("h1"))
        return total - held < _LONGEST_NOTICE or (bool(headlines) and headlines <= set(elements))

    for why in (Unseen.HIDDEN, Unseen.COLORLESS):
        blank = [each for each in marked if each.get(BLANK) == why.value]
        if len(blank) > 2 and are_the_page(blank):
            for each in blank:
                del each.attrib[BLANK]
    for element in marked if is_scripted else ():
        if element.get(GONE) and len(element.findall(".//p")) > 2 and are_the_page(list(element.iter())):
            del element.attrib[GONE]
