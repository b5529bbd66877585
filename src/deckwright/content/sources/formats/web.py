"""A web page, without the site around it."""

from collections.abc import Iterator

from lxml.html import HtmlElement

from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.intake import text_in
from deckwright.content.sources.remarks import HIDDEN_TEXT, unread
from deckwright.findings import Phrase
from deckwright.text.markdown.html_blocks import heading_text, html_tree, parts_of
from deckwright.text.markdown.html_styles import drop_hidden
from deckwright.text.markdown.parts import Heading, escaped

_CHROME = (
    ".//nav|.//aside|.//footer|.//button|.//select|.//noscript|.//dialog|.//*[@aria-hidden='true']"
    "|.//*[@role='navigation' or @role='banner' or @role='contentinfo' or @role='search']"
    "|.//*[contains(@class, 'avatar') or contains(@class, 'headerlink') or contains(@class, 'editsection')]"
)


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    root = html_tree(text_in(content))
    title = " ".join((root.findtext(".//title") or "").split())
    body = root.find("body")
    if body is None:
        return
    for element in body.xpath(_CHROME):
        element.drop_tree()
    # Menus and dialogs outside the main text are hidden too, and nobody misses them.
    had_hidden = drop_hidden(_main(body))
    drop_hidden(body)
    title = next(map(heading_text, body.iter("h1")), title)
    main = _main(body)
    parts = [kept for part in parts_of(main) for kept in figure_store.embedded(part)]
    if parts and title and main.find(".//h1") is None:
        yield Heading(escaped(title), 1)
    yield from parts
    if had_hidden:
        yield HIDDEN_TEXT
    if main.xpath(".//canvas|.//iframe|.//video|.//object") or not parts:
        yield unread(Phrase.of("unread.scripted"))


def _main(body: HtmlElement) -> HtmlElement:
    """The innermost marked part that still holds most of the page's words."""
    least = len(body.text_content()) * 0.6
    marked = body.xpath(".//main|.//article|.//*[@role='main']")
    return [body, *(each for each in marked if len(each.text_content()) > least)][-1]
