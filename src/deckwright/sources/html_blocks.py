"""The HTML that Markdown files carry: centred titles, pictures, tables and folded details."""

import re
from collections.abc import Iterator

from lxml import etree, html
from lxml.html import defs

from deckwright.sources.content import Code, Figure, Heading, Item, Listing, Part, Prose, Table, escaped

_UNSEEN = ("script", "style", "template", "svg")
_BLOCKS = frozenset({*defs.block_tags, "details", "summary", "section", "figure", "figcaption", "img"})
_TAGS = frozenset({*defs.tags, *_BLOCKS, "picture", "source", "mark", "video"})


def is_html_tag(markup: str) -> bool:
    """`<name>` in "run <name>" is a placeholder that its writer meant to be read."""
    name = re.match(r"</?([A-Za-z][\w-]*)", markup)
    return name is None or name[1].lower() in _TAGS


def html_parts(markup: str) -> Iterator[Part]:
    opening = re.match(r"\s*(<[^<>]*>)", markup)
    if opening and not is_html_tag(opening[1]):
        yield Prose(escaped(" ".join(markup.split())))
        return
    root = html.document_fromstring(f"<html><body><div>{markup}</div></body></html>")
    etree.strip_elements(root, *_UNSEEN, etree.Comment, etree.ProcessingInstruction, with_tail=False)
    yield from _parts(root)


def _parts(element: html.HtmlElement) -> Iterator[Part]:
    tag = str(element.tag)
    if tag == "img":
        yield from _figures(element)
    elif re.fullmatch(r"h[1-6]", tag):
        yield from [Heading(text, int(tag[1])) for text in [_words(element)] if text]
        yield from _figures(element)
    elif tag == "pre":
        yield from [Code(text) for text in [element.text_content().strip("\n").rstrip()] if text]
    elif tag in ("ul", "ol"):
        items = tuple(Item(text) for child in element if (text := _words(child)))
        yield from [Listing(items, 1 if tag == "ol" else None)] * bool(items)
        yield from _figures(element)
    elif tag == "table":
        yield from _table(element)
        yield from _figures(element)
    else:
        yield from _mixed(element)


def _mixed(element: html.HtmlElement) -> Iterator[Part]:
    running = element.text or ""
    for child in element:
        if any(inner.tag in _BLOCKS for inner in child.iter()):
            yield from _prose(running)
            yield from _parts(child)
            running = ""
        else:
            running += " " if child.tag == "br" else child.text_content()
        running += child.tail or ""
    yield from _prose(running)


def _prose(text: str) -> Iterator[Prose]:
    if re.search(r"\w", text):
        yield Prose(escaped(" ".join(text.split())))


def _table(element: html.HtmlElement) -> Iterator[Table]:
    rows = [[_words(cell) for cell in row] for row in element.iter("tr")]
    rows = [row for row in rows if any(row)]
    if rows:
        width = max(map(len, rows))
        yield Table(tuple((*row, *[""] * (width - len(row))) for row in rows))


def _figures(element: html.HtmlElement) -> Iterator[Figure]:
    for image in element.iter("img"):
        if link := image.get("src"):
            yield Figure(link, " ".join(image.get("alt", "").split()))


def _words(element: html.HtmlElement) -> str:
    return escaped(" ".join(" ".join(element.itertext()).split()))
