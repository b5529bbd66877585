"""The styles that change what a page says: unseen, struck out, raised and lowered, and set like a heading."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml.html import HtmlElement

from deckwright.text.markdown.html_css import Style, declared_styles, ink_in, points
from deckwright.text.markdown.looks import DEPTH, LOOK, NOTE, SEAM, Look, written
from deckwright.text.superscripts import shifted
from deckwright.text.visibility import LEAST_SIZE, PAPER, PRINT, Ink, Unseen

#: Why an element is unseen with all that it holds, and why only its own words are.
_GONE, _BLANK = "data-dw-gone", "data-dw-blank"
_RISES = {"sup": 1, "sub": -1}
_NAMED_SIZES = {
    "xx-small": 7.0,
    "x-small": 7.5,
    "small": 10.0,
    "medium": 12.0,
    "large": 13.5,
    "x-large": 18.0,
}
_NAMED_SIZES |= {"xx-large": 24.0, "xxx-large": 36.0}
_BOLD = {"font-weight": "bold"}
_BROWSER: dict[str, Style] = {
    **dict.fromkeys(("b", "strong", "th", "h4", "h5", "h6"), _BOLD),
    **{tag: _BOLD | {"font-size": size} for tag, size in (("h1", "2em"), ("h2", "1.5em"), ("h3", "1.17em"))},
    **{tag: {"font-style": "italic"} for tag in ("i", "em")},
    "u": {"text-decoration": "underline"},
    "center": {"text-align": "center"},
    "big": {"font-size": "1.2em"},
    "small": {"font-size": "0.83em"},
    "mark": {"background-color": "yellow"},
}
_PRESENTING = {"bgcolor": "background-color", "color": "color", "text": "color", "align": "text-align"}
#: In points. No layout moves a thing so far to the left or the right and means it to be read.
_FAR_BEFORE, _FAR_AFTER = -700, 3500
#: An element that holds this much of a page's text is the page, though its styles seem to hide it.
_THE_PAGE = 0.7
_LEAST_PAGE = 500


class _Setting(NamedTuple):
    """What an element hands down."""

    look: Look
    ink: Ink | None
    #: None is a picture, or is not known.
    ground: Ink | None
    variables: Style
    opacity: float = 1.0
    is_visible: bool = True
    has_outline: bool = False


def settle_styles(root: HtmlElement, is_page: bool = False) -> None:
    """Marks what is unseen, puts what is struck out in `s`, and shifts what is raised or lowered.

    A whole page lies on white, and its looks are noted. What a fragment lies on is not known.
    """
    styles = declared_styles(root)
    is_scripted = root.find(".//script") is not None
    has_other_sheets = bool(root.xpath("//link[contains(@rel, 'stylesheet')]"))
    waiting = [(root, _Setting(Look(), PRINT, PAPER if is_page else None, {}))]
    while waiting:
        element, outer = waiting.pop()
        for name in {LOOK, DEPTH, SEAM, NOTE, _GONE, _BLANK}.intersection(element.keys()):
            del element.attrib[name]
        style = _presented(element) | styles.get(element, {})
        setting = _setting(style, outer, is_scripted) if style else outer
        if has_other_sheets and element.get("class") and "color" not in style:
            # A sheet that we do not have may give it any colours.
            setting = setting._replace(ink=None)
        if why := _why_gone(element, style):
            element.set(_GONE, why.value)
        elif why := _why_blank(setting):
            element.set(_BLANK, why.value)
        if is_page:
            _note_look(element, style, setting.look)
        if len(element) > 1 and _is_layered(element, styles):
            setting = setting._replace(ground=None)
        waiting += ((child, setting) for child in element)
        _restate(element, style)
    if is_page:
        _spare_the_page(root, is_scripted, has_other_sheets)


def drop_hidden(body: HtmlElement) -> set[Unseen]:
    """Why words went, if any did. A hidden cell is only emptied, so that the others keep their columns."""
    found = set()
    for element in body.xpath(f"descendant-or-self::*[@{_GONE}]"):
        if _is_formula_s_source(element):
            continue
        if element.text_content().strip():
            found.add(Unseen(element.get(_GONE)))
        if element.tag in ("td", "th") or element is body:
            element.text, element[:] = "", []
        else:
            element.drop_tree()
    for element in body.xpath(f"descendant-or-self::*[@{_BLANK}][not(ancestor::math)]"):
        if element.tag == "math":
            found.add(Unseen(element.get(_BLANK)))
            element.drop_tree()
        elif _own_words(element):
            found.add(Unseen(element.get(_BLANK)))
            element.text = ""
            for child in element:
                child.tail = ""
        if element.tag == "img" and element.get(_BLANK) == Unseen.HIDDEN.value:
            element.set("src", "")
    return found


def _is_formula_s_source(element: HtmlElement) -> bool:
    """A formula is often hidden behind a picture of itself."""
    is_named = re.search(r"math|mjx", f"{element.tag} {element.get('class', '')}", re.IGNORECASE)
    if not is_named or next(element.iter("math"), None) is None:
        return False
    return not element.xpath(".//text()[normalize-space()][not(ancestor::math)]")


def _own_words(element: HtmlElement) -> str:
    return "".join([element.text or "", *(child.tail or "" for child in element)]).strip()


def _presented(element: HtmlElement) -> Style:
    """What a browser makes of the element's tag and attributes."""
    style = dict(_BROWSER.get(str(element.tag), ()))
    for name, value in element.items():
        if name in _PRESENTING and not (name == "align" and element.tag == "table"):
            style[_PRESENTING[name]] = value.strip().lower()
        elif name == "background":
            style["background-image"] = "url()"
        elif name == "href":
            style["color"] = "linktext"
        elif name == "size" and element.tag == "font" and re.fullmatch(r"[-+]?\d", value):
            step = int(value) + (0 if value.isdecimal() else 3)
            style["font-size"] = list(_NAMED_SIZES)[min(max(step, 1), 7)]
    return style


def _setting(style: Style, outer: _Setting, is_scripted: bool) -> _Setting:
    own = {name: value for name, value in style.items() if name.startswith("--")}
    variables = outer.variables | own if own else outer.variables

    def resolved(name: str) -> str:
        value = style.get(name, "")
        for _ in range(min(value.count("var("), 1) * 3):
            value = re.sub(r"var\((--[\w-]+)[^()]*\)", lambda use: variables.get(use[1], use[0]), value)[:200]
        return value

    color, fill = resolved("-webkit-text-fill-color") or resolved("color"), resolved("background-color")
    ink = outer.ink if color in ("", "inherit", "currentcolor", "unset") else ink_in(color)
    ground = outer.ground
    if re.search(r"url\(|gradient\(|var\(", resolved("background-image") + fill):
        # Letters may be left transparent for such a ground to show through them.
        ground, ink = None, None if ink and not ink.alpha else ink
    elif fill and (painted := ink_in(fill)):
        ground = painted.over(ground)
    elif "(" in fill:
        ground = None
    fades_in = any(
        name.startswith("animation") or (is_scripted and name.startswith("trans")) for name in style
    )
    opacity = None if fades_in else points(style.get("opacity", "").replace("%", "") + "pt")
    outline = style.get("text-shadow") or style.get("-webkit-text-stroke")
    return _Setting(
        _look(style, outer.look, resolved("font-size")),
        ink,
        ground,
        variables,
        outer.opacity * min(1 if opacity is None else opacity, 1),
        style["visibility"] not in ("hidden", "collapse") if "visibility" in style else outer.is_visible,
        outline != "none" if outline else outer.has_outline,
    )


def _look(style: Style, outer: Look, size: str) -> Look:
    def stated(name: str, pattern: str, inherited: bool) -> bool:
        return inherited if style.get(name, "inherit") == "inherit" else bool(re.search(pattern, style[name]))

    measured = _NAMED_SIZES.get(size, points(size, outer.size))
    if measured is None:
        measured = Look().size if size and outer.size < LEAST_SIZE and size != "inherit" else outer.size
    return Look(
        round(min(measured, 999), 1),
        stated("font-weight", r"bold|[6-9]00", outer.bold),
        stated("font-style", r"italic|oblique", outer.italic),
        outer.underlined or "underline" in style.get("text-decoration", ""),
        stated("text-align", r"center", outer.centered),
        stated("text-transform", r"uppercase", outer.capitals),
    )


def _why_gone(element: HtmlElement, style: Style) -> Unseen | None:
    # A tab's panel opens at a click, and a page that hides itself does so only until it has loaded.
    if element.tag in ("html", "body") or element.get("role") == "tabpanel":
        return None
    if element.tag == "ix:header" or element.get("hidden", "until-found") != "until-found":
        return Unseen.HIDDEN
    # A tracked change says when it was made. Any other deletion is meant to be seen struck out.
    if element.tag == "del" and element.get("datetime"):
        return Unseen.DELETED
    if not style:
        return None
    if style.get("display") == "none" or style.get("mso-hide") == "all" or _is_clipped(style):
        return Unseen.HIDDEN
    shifts = (points(each) or 0 for each in _shifts(style))
    return Unseen.OFF_PAGE if any(not _FAR_BEFORE < each < _FAR_AFTER for each in shifts) else None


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


def _why_blank(setting: _Setting) -> Unseen | None:
    if not (setting.is_visible and setting.look.size and setting.opacity):
        return Unseen.HIDDEN
    if setting.look.size < LEAST_SIZE:
        return Unseen.TINY
    ink, ground = (setting.ink, setting.ground) if setting.ink else (PRINT, None)
    is_seen = Ink(ink.channels, ink.alpha * setting.opacity).shows_on(ground)
    return None if is_seen or setting.has_outline else Unseen.COLORLESS


def _is_layered(element: HtmlElement, styles: dict[HtmlElement, Style]) -> bool:
    """Whether its children may lie on a picture, or on one another's fills."""
    own = [styles.get(child, {}) for child in element]
    if not any(style.get("position") in ("absolute", "fixed") for style in own):
        return False
    has_fill = any("background-color" in style or "background-image" in style for style in own)
    return has_fill or next(element.iter("img", "video", "svg", "canvas"), None) is not None


def _note_look(element: HtmlElement, style: Style, look: Look) -> None:
    element.set(LOOK, written(look))
    if level := re.search(r"level(\d)", style.get("mso-list", "")):
        element.set(DEPTH, level[1])
    if style.get("mso-element") in ("comment", "comment-list"):
        element.set(_GONE, Unseen.COMMENT.value)
    for side in ("before", "after"):
        if style.get(f"break-{side}") in ("always", "page"):
            element.set(SEAM, side)


def _restate(element: HtmlElement, style: Style) -> None:
    if "line-through" in style.get("text-decoration", ""):
        for holder in element.findall("td") or [element]:
            struck = holder.makeelement(
                "s", {name: holder.get(name) for name in (LOOK, _BLANK) if holder.get(name)}
            )
            struck.text, holder.text = holder.text, None
            struck.extend(list(holder))
            holder.append(struck)
    aligned = style.get("vertical-align", "")[:3] if element.tag in ("span", "font") else ""
    rise = _RISES.get(aligned or str(element.tag), 0)
    if rise and not element.text_content().lstrip().startswith("["):
        for inner in element.iter():
            inner.text = shifted(inner.text or "", rise)
            if inner is not element:
                inner.tail = shifted(inner.tail or "", rise)


def _spare_the_page(root: HtmlElement, is_scripted: bool, has_other_sheets: bool) -> None:
    """A script shows a page that was hidden while it loaded, and another sheet may darken a page of white text."""
    if not (is_scripted or has_other_sheets):
        return
    words = {
        each: len(_own_words(each))
        for each in root.iterfind("body//*")
        if each.tag not in ("script", "style")
    }
    least = max(sum(words.values()) * _THE_PAGE, _LEAST_PAGE)
    for why in (Unseen.HIDDEN, Unseen.COLORLESS):
        blank = [each for each in words if each.get(_BLANK) == why.value]
        if sum(words[each] for each in blank) > least and len(blank) > 2:
            for each in blank:
                del each.attrib[_BLANK]
    for element in root.xpath(f"//*[@{_GONE}][count(.//p) > 2]") if is_scripted else ():
        if sum(words.get(each, 0) for each in element.iter()) > least:
            del element.attrib[_GONE]
