"""The styles that change what a page says: unseen, struck out, raised and lowered, and set like a heading."""

import re
from typing import NamedTuple

from lxml.html import HtmlElement

from deckwright.text.markdown.html_css import Style, declared_styles, ink_in, points
from deckwright.text.markdown.html_hiding import BLANK, GONE, spare_the_page, why_gone, why_styled_away
from deckwright.text.markdown.looks import DEPTH, LOOK, NOTE, SEAM, Look, written
from deckwright.text.superscripts import shifted
from deckwright.text.visibility import LEAST_SIZE, PAPER, PRINT, Ink, Unseen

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
    # Most elements are styled as some other is. The values keep alive the settings whose ids are in the keys.
    known: dict[object, tuple[_Setting, _Setting, Unseen | None, Unseen | None]] = {}
    while waiting:
        element, outer = waiting.pop()
        for name in {LOOK, DEPTH, SEAM, NOTE, GONE, BLANK}.intersection(element.keys()):
            del element.attrib[name]
        style = _presented(element) | styles.get(element, {})
        # A sheet that we do not have may give it any colours.
        is_unknown = has_other_sheets and bool(element.get("class")) and "color" not in style
        key = (id(outer), is_unknown, *style.items())
        if key not in known:
            setting = _setting(style, outer, is_scripted) if style else outer
            setting = setting._replace(ink=None) if is_unknown else setting
            known[key] = outer, setting, why_styled_away(style), _why_blank(setting)
        _, setting, away, blank = known[key]
        if why := why_gone(element, away):
            element.set(GONE, why.value)
        elif blank:
            element.set(BLANK, blank.value)
        if is_page:
            _note_look(element, style, setting.look)
        if len(element) > 1 and _is_layered(element, styles):
            setting = setting._replace(ground=None)
        waiting += ((child, setting) for child in element)
        _restate(element, style)
    if is_page:
        spare_the_page(root, is_scripted, has_other_sheets)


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
        element.set(GONE, Unseen.COMMENT.value)
    for side in ("before", "after"):
        if style.get(f"break-{side}") in ("always", "page"):
            element.set(SEAM, side)


def _restate(element: HtmlElement, style: Style) -> None:
    if "line-through" in style.get("text-decoration", ""):
        for holder in element.findall("td") or [element]:
            struck = holder.makeelement(
                "s", {name: holder.get(name) for name in (LOOK, BLANK) if holder.get(name)}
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
