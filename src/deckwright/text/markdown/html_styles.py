"""The styles that change what a page says: hidden, struck out, raised and lowered."""

import re

from lxml.html import HtmlElement

from deckwright.text.superscripts import shifted

_HIDDEN = re.compile(
    r"display:none|visibility:hidden|mso-hide:all|(?:font-size|opacity):0(?:p[xt]|em)?(?:[;!]|$)"
)
_RISES = {"sup": 1, "sub": -1}
_LONGEST_SHEET = 500_000


def settle_styles(root: HtmlElement) -> None:
    """Marks what is hidden with `hidden`, puts what is struck out in `s`, and shifts what is raised or lowered."""
    classes = _class_styles(root)
    for element in root.xpath("//body//*[@style or @class or self::sup or self::sub]"):
        named = (classes.get(name, "") for name in element.get("class", "").split())
        style = "".join(";".join([*named, element.get("style", "")]).lower().split())
        # A formula is often hidden behind a picture of itself.
        if _is_hidden(style, element) and element.find(".//math") is None:
            element.set("hidden", "")
        if "line-through" in style:
            _strike(element)
        aligned = re.search(r"vertical-align:(sup|sub)", style) if element.tag == "span" else None
        rise = _RISES.get(aligned[1] if aligned else element.tag, 0)
        if rise and not element.text_content().lstrip().startswith("["):
            for inner in element.iter():
                inner.text = shifted(inner.text or "", rise)
                if inner is not element:
                    inner.tail = shifted(inner.tail or "", rise)


def drop_hidden(body: HtmlElement) -> bool:
    """Whether any words went. A hidden cell is only emptied, so that the others keep their columns."""
    hidden = body.xpath(".//*[@hidden]")
    had_words = any(element.text_content().strip() for element in hidden)
    for element in hidden:
        if element.tag in ("td", "th"):
            element.text, element[:] = "", []
        else:
            element.drop_tree()
    return had_words


def _is_hidden(style: str, element: HtmlElement) -> bool:
    """A size or opacity of nought on a container is a trick of layout or animation, which its children undo."""
    found = _HIDDEN.search(style)
    displays = re.findall(r"display:(\w+)", style)
    if not found or (displays and displays[-1] != "none"):
        return False
    return ":0" not in found[0] or not len(element)


def _strike(element: HtmlElement) -> None:
    for holder in element.findall("td") or [element]:
        struck = holder.makeelement("s")
        struck.text, holder.text = holder.text, None
        struck.extend(list(holder))
        holder.append(struck)


def _class_styles(root: HtmlElement) -> dict[str, str]:
    """The page's own rules for one class, which is how word processors export. Those under @media are passed over."""
    sheet = "".join(each.text or "" for each in root.iter("style") if each.get("media") != "print")
    styles: dict[str, str] = {}
    depth, selectors = 0, ""
    uncommented = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", sheet[:_LONGEST_SHEET])
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", uncommented):
        if brace == "{":
            selectors = "" if depth else text.rpartition(";")[2]
            depth += 1
        elif brace:
            for selector in selectors.split(","):
                if lone := re.fullmatch(r"\.([\w-]+)", selector.strip()):
                    styles[lone[1]] = f"{styles.get(lone[1], '')};{text}"
            depth, selectors = max(depth - 1, 0), ""
    return styles
