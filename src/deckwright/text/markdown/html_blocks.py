"""HTML as content: whole pages, Word documents, and what Markdown files carry."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from lxml import etree, html
from lxml.html import HtmlElement, defs

from deckwright.text.markdown.html_styles import drop_hidden, settle_styles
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
    one_line,
    styled,
)
from deckwright.text.markdown.plain import SECTION_TAGS, is_html_tag
from deckwright.text.markdown.tables import Merge, table_of

_UNSEEN = ("script", "style", "template", "svg")
_BLOCKS = frozenset({*defs.block_tags, *SECTION_TAGS, "img"}) - {"del", "ins"}
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "strike": "~~"}
#: Stands for a line break until a text is put on one line. A line end in the markup is only a space.
_BREAK = "\u2028"
_MOST_SPAN = 100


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
        if latex := _latex(element):
            yield Equation(latex)
    elif tag == "blockquote":
        yield from quoted(list(_mixed(element)))
    elif tag == "table" and not _is_layout(element):
        yield from _table(element)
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
    return any(inner.tag in _BLOCKS or inner.get("display") == "block" for inner in element.iter())


def _mixed(element: HtmlElement) -> Iterator[Part]:
    running = escaped(element.text or "")
    for child in element:
        if _is_block(child):
            yield from _prose(running)
            yield from parts_of(child)
            running = ""
        else:
            running += _inline(child)
        running += escaped(child.tail or "")
    yield from _prose(running)


def _prose(text: str) -> Iterator[Prose]:
    if re.search(r"\w", text):
        yield Prose(one_line(text, _BREAK))


def _inline(element: HtmlElement) -> str:
    tag, address = str(element.tag), element.get("href", "")
    if tag == "math":
        latex = _latex(element)
        return f"${latex}$" if latex else ""
    if tag == "code" and (code := " ".join(element.text_content().split())) and "`" not in code:
        return f"`{code}`"
    words = _within(element, element)
    if tag == "a" and words.strip() and re.fullmatch(r"https?://[^\s()]+", address) and "]" not in words:
        return f"[{words}]({address})"
    if tag in _MARKS:
        return styled(words, _MARKS[tag])
    return f"{_BREAK}{words}{_BREAK}" if tag == "br" or tag in _BLOCKS else words


def _within(element: HtmlElement, children: Iterable[HtmlElement]) -> str:
    return escaped(element.text or "") + "".join(
        _inline(each) + escaped(each.tail or "") for each in children
    )


def _words(element: HtmlElement, children: Iterable[HtmlElement]) -> str:
    return one_line(_within(element, children), _BREAK)


def _latex(math: HtmlElement) -> str:
    stated = math.get("alttext") or math.findtext(".//annotation[@encoding='application/x-tex']")
    return " ".join((stated or " ".join(math.itertext())).split())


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
        text = "" if child in inner else _words(child, (each for each in child if each not in inner))
        if text:
            items.append(Item(text, Listing(below, lists[0].start) if below else None))
        else:
            items += below
    start = _number(element, "start", 10**6) if element.tag == "ol" else None
    return Listing(tuple(items), start) if items else None


def _number(element: HtmlElement, name: str, most: int) -> int:
    value = element.get(name, "").strip()
    return min(max(int(value[:9]), 1), most) if value.isdecimal() else 1


def _is_layout(table: HtmlElement) -> bool:
    """Mail and old pages place their text with tables."""
    return bool(table.xpath(".//table|.//td//h1|.//td//h2")) or len(table.xpath(".//td|.//th")) == 1


def _table(element: HtmlElement) -> Iterator[Part]:
    rows: list[list[str]] = []
    merges: list[Merge] = []
    #: For each column, the first row that no cell above reaches into.
    free_from: dict[int, int] = {}
    for index, row in enumerate(element.iter("tr")):
        cells: list[str] = []
        for cell in row.iterchildren("td", "th"):
            while free_from.get(len(cells), 0) > index:
                cells.append("")
            merge = Merge(
                index, len(cells), _number(cell, "rowspan", 65534), _number(cell, "colspan", _MOST_SPAN)
            )
            if merge.height > 1 or merge.width > 1:
                merges.append(merge)
            free_from |= dict.fromkeys(range(len(cells), len(cells) + merge.width), index + merge.height)
            cells += [re.sub(r"^\*\*([^*]+)\*\*$", r"\1", _words(cell, cell)), *[""] * (merge.width - 1)]
        rows.append(cells)
    for caption in element.iterchildren("caption"):
        yield from _prose(_within(caption, caption))
    if len(rows) > 2 and len(rows[0]) > 1 and merges[:1] == [Merge(0, 0, 1, len(rows[0]))]:
        yield from _prose(rows.pop(0)[0])
        merges = [merge._replace(row=merge.row - 1) for merge in merges[1:]]
    if any(map(any, rows)):
        yield table_of(rows, merges)


def _figures(element: HtmlElement) -> Iterator[Figure]:
    found = (
        Figure(image.get("src", ""), " ".join(image.get("alt", "").split())) for image in element.iter("img")
    )
    return (figure for figure, _ in groupby(found) if figure.link)
