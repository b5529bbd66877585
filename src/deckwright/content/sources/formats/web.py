"""A web page, without the site around it."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

import webencodings
from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.lines import ends_sentence, is_body, length_of
from deckwright.content.sources.formats.inferring.outline import outlined
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.site.article import headline, keep_article, stated_title
from deckwright.content.sources.formats.site.chrome import drop_chrome
from deckwright.content.sources.formats.site.measures import HEADINGS, LEAST_PROSE
from deckwright.content.sources.formats.site.references import drop_references
from deckwright.content.sources.formats.withholding import withheld_remarks
from deckwright.content.sources.intake import text_in
from deckwright.content.sources.remarks import unread
from deckwright.findings import Phrase
from deckwright.text.decoding import decoded, marked_as_unicode
from deckwright.text.markdown.html_blocks import EMBEDDED_TAGS, heading_text, html_tree, is_icon
from deckwright.text.markdown.html_hiding import drop_hidden
from deckwright.text.markdown.looks import NOTE
from deckwright.text.markdown.parts import Code, Figure, Heading, Listing, Part, Prose, Table
from deckwright.text.markdown.plain import plain

_CHARSET = re.compile(rb"""(?i)<(?:meta[^<>]*?charset|\?xml[^<>]*?encoding)\s*=\s*["']?\s*([\w:.-]+)""")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
#: What an archive or a mailer has put before the page.
_ENVELOPE = re.compile(r"(?i)\A\s*(?:<[a-z]+>[^<>]{0,200}){1,10}(?=<html[\s>])")
_DATE = re.compile(r"\d{4}[-/.年]\d\d?[-/.月]\d|\d[-/.]\d\d?[-/.]\d{4}")
_CALLOUTS = {"admonition", "callout", "alert", "note", "tip", "important", "caution", "warning"}
_LONGEST_LABEL = 30
_MOST_SIGN_OFF_LINES = 3
_LONGEST_HEAD = 100_000


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    root = html_tree(_ENVELOPE.sub("", _text(content)), is_page=True)
    body = root.find("body")
    if body is None:
        return
    drop_references(body)
    drop_chrome(body)
    unseen = drop_hidden(body)
    _settle_boxes(body)
    heading = headline(root, body)
    title = "" if heading is None else heading_text(heading)
    is_site = keep_article(body, heading)
    stated = stated_title(root)
    if is_site and not title and len(body.findall(".//h1")) != 1:
        title = stated
    found = outlined(body, title, stated)
    parts = [
        kept
        for part in (_without_sign_off(list(_without_labels(found))) if is_site else found)
        for kept in figure_store.embedded(part)
    ]
    yield from parts
    yield from withheld_remarks(unseen)
    if next(body.iter(*EMBEDDED_TAGS), None) is not None or not parts:
        yield unread(Phrase.of("unread.scripted"))


def _settle_boxes(body: HtmlElement) -> None:
    """A box of facts stands beside the opening text, and is read after it. The heading of a box starts no section."""
    for facts in body.xpath(".//*[contains(@class, 'infobox')][self::table or self::div or self::aside]"):
        _join_captions(facts)
        beside = takewhile(lambda each: next(each.iter(*HEADINGS), None) is None, facts.itersiblings())
        if (opening := list(beside)) and not facts.xpath("preceding-sibling::p[normalize-space()]"):
            facts.drop_tree()
            facts.tail = None
            opening[-1].addnext(facts)
    for heading in body.iter("h2", "h3", "h4", "h5", "h6"):
        box = next(heading.iterancestors())
        if box.tag == "aside" or box.get("role") == "note" or not _CALLOUTS.isdisjoint(box.classes):
            heading.tag = "p"
            heading.set(NOTE, "")


def _join_captions(facts: HtmlElement) -> None:
    """A picture's caption goes with the picture, or it would be read as the title of the facts."""
    for cell in facts.xpath(".//tr[count(*) = 1]/td[.//img][not(.//table)]"):
        caption = (
            [cell]
            if cell.text_content().strip()
            else cell.xpath("../following-sibling::tr[1][count(*) = 1]/td")
        )
        pictures = cell.findall(".//img")
        if caption and (caption[0] is cell or caption[0].find(".//img") is None) and not is_icon(pictures[0]):
            pictures[0].set("alt", heading_text(caption[0]) if len(pictures) == 1 else "")
            for each in (cell, *caption):
                each.clear(keep_tail=True)
            for picture in pictures:
                picture.tail = None
                cell.append(picture)


def _without_sign_off(parts: list[Part]) -> list[Part]:
    """Under a site's last paragraph, a few short lines that are no sentences name its editor, or are buttons."""
    end = len(parts)
    while end and _is_sign_off(parts[end - 1]):
        end -= 1
    last = parts[end - 1] if end else None
    follows_text = isinstance(last, Prose) and ends_sentence(plain(last.text))
    return parts[:end] if follows_text and len(parts) - end <= _MOST_SIGN_OFF_LINES else parts


def _is_sign_off(part: Part) -> bool:
    words = plain(part.text) if isinstance(part, Prose) else ""
    return 0 < length_of(words) < LEAST_PROSE and not ends_sentence(words)


def _without_labels(parts: list[Part]) -> Iterator[Part]:
    """Between a site's headline and its text, a word or two on a line is a button, a rubric or a credit."""
    start = next((index for index, part in enumerate(parts) if is_body(part)), 0)
    # One dated heading there is the dateline. A log has many.
    dated = [part for part in parts[1:] if isinstance(part, Heading) and _DATE.search(part.text)]
    for index, part in enumerate(parts):
        if isinstance(part, Heading) and 0 < index < start and dated == [part]:
            yield Prose(part.text)
            continue
        if isinstance(part, Prose) and index < start and _is_label(plain(part.text)):
            before, after = parts[index - 1] if index > 1 else None, parts[index + 1]
            is_value = isinstance(before, Prose) and plain(before.text).endswith((":", "："))
            if not (
                is_value or isinstance(before, Figure | Heading) or isinstance(after, Table | Listing | Code)
            ):
                continue
        yield part


def _is_label(words: str) -> bool:
    return length_of(words) < _LONGEST_LABEL and not (ends_sentence(words) or re.search(r"[\d:：]", words))


def _text(content: bytes) -> str:
    """In the encoding that the page states. A page that was saved again as UTF-8 often still states its old one."""
    stated = _CHARSET.search(content[:_LONGEST_HEAD])
    encoding = webencodings.lookup(stated[1].decode()) if stated and not content.startswith(_MARKS) else None
    if encoding and not encoding.name.startswith("utf-16"):
        # Browsers read GBK as its superset.
        own = "gb18030" if encoding.name == "gbk" else encoding.codec_info.name
        for name in (own,) if content.isascii() else ("utf-8", own):
            with suppress(UnicodeError, LookupError):
                return decoded(marked_as_unicode(content, name)) or ""
    return text_in(content)
