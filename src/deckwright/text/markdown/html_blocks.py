"""HTML as content: whole pages, Word documents, and what Markdown files carry."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import groupby

from lxml import etree, html
from lxml.html import HtmlElement

from deckwright.text.counting import counted
from deckwright.text.markdown.html_hiding import drop_hidden
from deckwright.text.markdown.html_inline import (
    BLOCK_TAGS,
    LINE_BREAK,
    count_in,
    inline_of,
    latex_in,
    prose_of,
    words_within,
)
from deckwright.text.markdown.html_styles import settle_styles
from deckwright.text.markdown.html_tables import is_layout, table_parts
from deckwright.text.markdown.looks import (
    DEPTH,
    LOOK,
    NOTE,
    SEAM,
    TYPED_BULLET,
    Seam,
    SetHeading,
    SetProse,
    prevailing,
)
from deckwright.text.markdown.parts import (
    Code,
    Equation,
    Figure,
    Heading,
    Item,
    Listing,
    Part,
    Prose,
    Quote,
    escaped,
    styled,
)
from deckwright.text.markdown.plain import is_html_tag

_SECTIONING_TAGS = ("main", "article", "section", "header", "footer", "nav", "aside", "figure", "details")
_UNSEEN = ("script", "style", "svg")
#: What stands inside one is only for a browser that cannot show it.
EMBEDDED_TAGS = ("iframe", "video", "audio", "canvas", "object")
#: Anything smaller is a bullet, a flag or a tracking dot.
_LEAST_PIXELS = 24
_LONGEST_STAND_IN = 400
_PAGE_END = re.compile(r"</(?:body|html)\s*>", re.IGNORECASE)
_LAST_NUMBER = 10**6
_LETTERED = {"a": "lowerLetter", "A": "upperLetter", "i": "lowerRoman", "I": "upperRoman"}
_BLOCKS = BLOCK_TAGS - {"img"}


def html_parts(markup: str) -> Iterator[Part]:
    opening = re.match(r"\s*(<[^<>]*>)", markup)
    if opening and not is_html_tag(opening[1]):
        yield Prose(escaped(" ".join(markup.split())))
    else:
        yield from parts_of(_fragment(markup))


def inline_element(opening: str, markdown: str) -> str:
    """Inline Markdown as it reads inside an element with this opening tag."""
    root = _fragment(f"{opening}{escape(markdown)}")
    words = root.text_content()
    return styled(words, "~~") if root.xpath("//s|//del|//strike") else words


def _fragment(markup: str) -> HtmlElement:
    root = html_tree(f"<html><body><div>{markup}</div></body></html>")
    drop_hidden(root)
    return root


def html_tree(markup: str, is_page: bool = False) -> HtmlElement:
    """Of a whole page, the parts will be `SetProse`, `SetHeading` and `Seam`, for a reader to find its outline."""
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
    # A browser reads on past a body's end, where this parser would set the rest aside.
    root = html.document_fromstring(_PAGE_END.sub("", markup).encode(errors="replace"), parser)
    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    _end_the_head(root)
    for embedded in list(root.iter(*EMBEDDED_TAGS)):
        embedded.text, embedded[:] = "", []
    _restate_formulas(root)
    settle_styles(root, is_page)
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    return root


def _end_the_head(root: HtmlElement) -> None:
    """With no `<body>`, this parser leaves in the head the tags that it does not know, such as `<section>`."""
    strays = [each for each in root.findall("head/*") if each.tag in _SECTIONING_TAGS]
    if strays:
        body = root.find("body")
        body = etree.SubElement(root, "body") if body is None else body
        strays[-1].tail, body.text = (strays[-1].tail or "") + (body.text or ""), None
        body[:0] = strays


def _restate_formulas(root: HtmlElement) -> None:
    """Those that MathJax would draw."""
    for element in root.xpath(
        "//script[starts-with(@type, 'math/tex')]|//*[contains(@class, 'math')][not(*)]"
    ):
        text = (element.text or "").strip()
        is_marked = text[:2] + text[-2:] in (r"\(\)", r"\[\]")
        if is_marked or element.tag == "script":
            is_block = text.startswith(r"\[") or "display" in element.get("type", "")
            element.tag, element.text = "math", text[2:-2] if is_marked else text
            element.set("display", "block" if is_block else "inline")


def parts_of(element: HtmlElement) -> Iterator[Part]:
    seam = element.get(SEAM, "rule" if element.tag == "hr" and element.get(LOOK) else "")
    if seam and seam != "after":
        yield Seam("", "page" if seam == "before" else seam)
    yield from _parts_within(element)
    if seam == "after":
        yield Seam("", "page")


def _parts_within(element: HtmlElement) -> Iterator[Part]:
    tag = str(element.tag)
    if tag == "pre":
        yield from _code(element)
    elif tag == "math":
        if latex := latex_in(element):
            yield Equation(latex)
    elif tag == "blockquote":
        yield from quoted(list(_mixed(element)))
    elif tag == "table" and not is_layout(element):
        yield from table_parts(element)
        yield from _figures(element)
    elif tag in ("ul", "ol") and not element.xpath(".//table|.//pre|.//h1|.//h2|.//h3"):
        if listing := _listing(element):
            yield listing
        yield from _figures(element)
    elif re.fullmatch(r"h[1-6]|summary|img", tag):
        if words := escaped(heading_text(element)):
            level, look = 6 if tag == "summary" else int(tag[1]), prevailing(_stretches(element))
            yield SetHeading(words, level, look) if look else Heading(words, level)
        yield from _figures(element)
    else:
        yield from _mixed(element)


def heading_text(element: HtmlElement) -> str:
    """A heading has no styles, so what is struck out of it goes."""
    texts = element.xpath(".//text()[not(ancestor::s or ancestor::del or ancestor::strike)]|.//br")
    words = "".join(each if isinstance(each, str) else " " for each in texts).split()
    return " ".join(words).strip("\u200b¶ ")


def quoted(parts: list[Part]) -> list[Part]:
    """A quotation holds only prose; anything else in it stands on its own."""
    texts = [part.text for part in parts if isinstance(part, Prose | Quote)]
    return [Quote("\n".join(filter(None, texts)))] if any(texts) and len(texts) == len(parts) else parts


def _is_block(element: HtmlElement) -> bool:
    """An inline element counts as one when it holds one, or holds paragraphs that blank lines part."""
    return any(
        inner.tag in _BLOCKS
        or inner.get("display") == "block"
        or inner.get(SEAM)
        or (inner is not element and inner.tag == "br" and _ends_paragraph(inner))
        for inner in element.iter()
    )


def _ends_paragraph(line_end: HtmlElement) -> bool:
    following = line_end.getnext()
    return following is not None and following.tag == "br" and not (line_end.tail or "").strip()


def _stretches(element: HtmlElement) -> Iterator[tuple[str, str]]:
    for inner in element.iter():
        if look := inner.get(LOOK):
            yield from ((text or "", look) for text in (inner.text, *(child.tail for child in inner)))


@dataclass
class _Line:
    markdown: str = ""
    stretches: list[tuple[str, str]] = field(default_factory=list)

    def add(self, text: str | None, holder: HtmlElement) -> None:
        if text:
            self.markdown += escaped(text)
            self.stretches.append((text, holder.get(LOOK, "")))


def _mixed(element: HtmlElement) -> Iterator[Part]:
    """A picture in the middle of a sentence comes after its paragraph."""
    lines, figures = [_Line()], list[Figure]()
    lines[-1].add(element.text, element)
    for child in element:
        if _is_block(child):
            yield from _paragraphs(lines, element)
            yield from figures
            yield from parts_of(child)
            lines, figures = [_Line()], []
        elif child.tag == "br":
            lines.append(_Line())
        else:
            lines[-1].markdown += inline_of(child)
            lines[-1].stretches += _stretches(child)
            if any(line.markdown.strip() for line in lines):
                figures += _figures(child)
            else:
                yield from _figures(child)
        lines[-1].add(child.tail, element)
    yield from _paragraphs(lines, element)
    yield from figures


def _paragraphs(lines: list[_Line], holder: HtmlElement) -> Iterator[Prose]:
    """A blank line parts two, as does a typed bullet, and the end of a first line that alone is bold."""
    groups: list[list[_Line]] = [[]]
    for line in lines:
        words = line.markdown.strip()
        is_headed = len(groups[-1]) == 1 and _is_bold(groups[-1][0]) and not _is_bold(line)
        if not words or is_headed or TYPED_BULLET.match(words):
            groups.append([])
        if words:
            groups[-1].append(line)
    for group in filter(None, groups):
        look = prevailing(each for line in group for each in line.stretches)
        depth = float(holder.get(DEPTH, "")) if look and holder.get(DEPTH) else None
        is_note = holder.get(NOTE) is not None or holder.tag == "figcaption"
        for prose in prose_of(LINE_BREAK.join(line.markdown for line in group)):
            yield SetProse(prose.text, look, depth, is_note) if look else prose


def _is_bold(line: _Line) -> bool:
    look = prevailing(line.stretches)
    return bool(look and look.bold)


def _code(element: HtmlElement) -> Iterator[Code]:
    for line_end in element.iter("br"):
        line_end.tail = f"\n{line_end.tail or ''}"
    classes = " ".join(each.get("class", "") for each in element.iter("pre", "code"))
    language = re.search(r"language-([\w+#-]+)", classes)
    if text := element.text_content().strip("\n").rstrip():
        yield Code(text, language[1] if language else "")


def _listing(element: HtmlElement) -> Listing | None:
    items: list[Item] = []
    for child in element:
        inner = [child] if child.tag in ("ul", "ol") else [each for each in child if each.tag in ("ul", "ol")]
        lists = list(filter(None, map(_listing, inner)))
        below = tuple(item for each in lists for item in each.items)
        text = "" if child in inner else words_within(child, (each for each in child if each not in inner))
        if text:
            items.append(Item(text, Listing(below, lists[0].start) if below else None))
        else:
            items += below
    if not items:
        return None
    return _numbered(element, items) if element.tag == "ol" else Listing(tuple(items))


def _numbered(element: HtmlElement, items: list[Item]) -> Listing:
    """Markdown counts only in digits, so a letter becomes part of its item."""
    is_set = element[0].get("value") is not None
    start = (
        count_in(element[0], "value", _LAST_NUMBER) if is_set else count_in(element, "start", _LAST_NUMBER)
    )
    if not (form := _LETTERED.get(element.get("type", ""))):
        return Listing(tuple(items), start)
    return Listing(
        tuple(
            Item(f"{counted(at, form)}. {each.text}", each.children) for at, each in enumerate(items, start)
        )
    )


def _figures(element: HtmlElement) -> Iterator[Figure]:
    images = (image for image in element.iter("img") if not is_icon(image))
    found = (Figure(_source_of(image), " ".join(image.get("alt", "").split())) for image in images)
    return (figure for figure, _ in groupby(found) if figure.link)


def is_icon(image: HtmlElement) -> bool:
    sides = (image.get(name, "").removesuffix("px") for name in ("width", "height"))
    return any(side.isdecimal() and int(side[:9]) < _LEAST_PIXELS for side in sides)


def _source_of(image: HtmlElement) -> str:
    """A picture that loads late has a stand-in for its `src`, unless the page was saved with it."""
    source = image.get("src", "")
    is_stand_in = not source or (source.startswith("data:") and len(source) < _LONGEST_STAND_IN)
    return str(image.get("data-src", source) if is_stand_in else source)
