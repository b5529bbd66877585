"""HTML as content: whole pages, Word documents, and what Markdown files carry."""

import re
from collections.abc import Iterator
from html import escape
from itertools import groupby

from lxml import etree, html
from lxml.html import HtmlElement

from deckwright.text.markdown.html_inline import (
    BLOCK_TAGS,
    count_in,
    inline_of,
    latex_in,
    prose_of,
    words_within,
)
from deckwright.text.markdown.html_styles import drop_hidden, settle_styles
from deckwright.text.markdown.html_tables import is_layout, table_parts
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

_UNSEEN = ("script", "style", "template", "svg")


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


def html_tree(markup: str) -> HtmlElement:
    parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
    root = html.document_fromstring(markup.encode(errors="replace"), parser)
    etree.strip_elements(root, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    settle_styles(root)
    etree.strip_elements(root, *_UNSEEN, with_tail=False)
    return root


def parts_of(element: HtmlElement) -> Iterator[Part]:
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
    elif tag in ("ul", "ol") and not element.xpath(".//table|.//pre|.//h2|.//h3"):
        if listing := _listing(element):
            yield listing
        yield from _figures(element)
    elif re.fullmatch(r"h[1-6]|summary|img", tag):
        if words := escaped(heading_text(element)):
            yield Heading(words, 6 if tag == "summary" else int(tag[1]))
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
    return [Quote("\n".join(texts))] if texts and len(texts) == len(parts) else parts


def _is_block(element: HtmlElement) -> bool:
    return any(inner.tag in BLOCK_TAGS or inner.get("display") == "block" for inner in element.iter())


def _mixed(element: HtmlElement) -> Iterator[Part]:
    running = escaped(element.text or "")
    for child in element:
        if _is_block(child):
            yield from prose_of(running)
            yield from parts_of(child)
            running = ""
        else:
            running += inline_of(child)
        running += escaped(child.tail or "")
    yield from prose_of(running)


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
    start = count_in(element, "start", 10**6) if element.tag == "ol" else None
    return Listing(tuple(items), start) if items else None


def _figures(element: HtmlElement) -> Iterator[Figure]:
    found = (
        Figure(image.get("src", ""), " ".join(image.get("alt", "").split())) for image in element.iter("img")
    )
    return (figure for figure, _ in groupby(found) if figure.link)
