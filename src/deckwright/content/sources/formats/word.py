"""DOCX, by way of mammoth's HTML. Equations and charts, which it drops, are set aside and put back."""

import html
import io
import re
from collections.abc import Iterator
from dataclasses import replace

import mammoth
from lxml import etree

from deckwright.content.sources.formats.archive import reading_package
from deckwright.content.sources.formats.charts import chart_pieces
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.word_runs import settle_runs
from deckwright.content.sources.remarks import HIDDEN_TEXT, unread
from deckwright.findings import Phrase
from deckwright.powerpoint.package.building import zip_of
from deckwright.powerpoint.package.elements import Element, attribute, kind_of, qualified
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.powerpoint.reading.charts import saved_chart
from deckwright.powerpoint.reading.omml import latex_of
from deckwright.text.markdown.html_blocks import html_tree, parts_of
from deckwright.text.markdown.parts import Heading, Part, Prose
from deckwright.text.markdown.plain import plain

_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
"""
_MATH, _OBJECT = "\ufdd0", "\ufdd1"
_LONGEST_HEADING = 80
_BOLD_LINE = re.compile(rf"\*\*[^*]{{0,{_LONGEST_HEADING}}}[^*.。]\*\*")


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    with reading_package(content):
        archive = Archive(content)
        archive.check_limits()
        part = archive.related("", "officeDocument")[0]
        notes = [name for kind in ("footnotes", "endnotes") for name in archive.related(part, kind)]
        trees = {name: archive.tree(name) for name in (part, *notes)}
        styles = next(map(archive.tree, archive.related(part, "styles")), None)
        hidden = [settle_runs(each, styles) for each in trees.values()]
        formulas = _set_formulas_aside(trees[part])
        objects = _set_objects_aside(trees[part], archive, part)
        entries = {name: archive.read(name) for name in archive.names}
    entries |= {name: etree.tostring(tree) for name, tree in trees.items()}
    repacked = io.BytesIO(zip_of(entries.items(), level=0))
    markup = mammoth.convert_to_html(repacked, style_map=_STYLES, include_embedded_style_map=False).value
    root = html_tree("<body>" + re.sub(rf"{_MATH}(\d+){_MATH}", lambda mark: formulas[int(mark[1])], markup))
    for way_back in root.xpath("//a[contains(@href, 'note-ref-')]"):
        way_back.drop_tree()
    for each in _with_headings(list(parts_of(root)), has_title=bool(root.find_class("title"))):
        if isinstance(each, Prose) and _OBJECT in each.text:
            for index, text in enumerate(each.text.split(_OBJECT)):
                if index % 2:
                    yield from objects.pop(text)
                elif text.strip():
                    yield Prose(text.strip())
        else:
            yield from figure_store.embedded(each)
    # Those in a table cell or a list.
    yield from (piece for pieces in objects.values() for piece in pieces)
    if any(hidden):
        yield HIDDEN_TEXT


def _run(text: str) -> Element:
    run = etree.Element(qualified("w:r"))
    etree.SubElement(run, qualified("w:t")).text = text
    return run


def _set_formulas_aside(document: Element) -> list[str]:
    formulas: list[str] = []
    for paragraph in document.iter("{*}p"):
        has_words = any((each.text or "").strip() for each in paragraph.iterfind("{*}r/{*}t"))
        for formula in list(paragraph.iter("{*}oMath")):
            latex = html.escape(latex_of(formula))
            outer = next(formula.iterancestors("{*}oMathPara"), None)
            shown = "inline" if has_words and outer is None else "block"
            (formula if outer is None else outer).addprevious(_run(f"{_MATH}{len(formulas)}{_MATH}"))
            formulas.append(f'<math display="{shown}" alttext="{latex}"></math>')
    etree.strip_elements(document, "{*}oMathPara", "{*}oMath")
    return formulas


def _set_objects_aside(document: Element, archive: Archive, part: str) -> dict[str, list[Piece]]:
    objects: dict[str, list[Piece]] = {}
    links = archive.links(part)
    for element in list(document.iter("{*}chart", "{*}relIds", "{*}OLEObject", "{*}altChunk")):
        key, link = str(len(objects)), links.get(attribute(element, "r:id"))
        if kind_of(element) == "chart" and link and not link.outside:
            objects[key] = list(chart_pieces(saved_chart(archive.tree(link.target))))
        else:
            objects[key] = [unread(Phrase.of("unread.word-object"))]
        for run in element.iterancestors("{*}r"):
            if run.xpath("parent::*/parent::*[local-name()='body']"):
                run.addnext(_run(f"{_OBJECT}{key}{_OBJECT}"))
    return objects


def _with_headings(parts: list[Part], has_title: bool) -> Iterator[Part]:
    """A title stands above the headings. Where no style marks any, a short line in bold is one."""
    headings = [part for part in parts if isinstance(part, Heading)]
    for index, part in enumerate(parts):
        if isinstance(part, Heading) and has_title and part is not headings[0]:
            yield replace(part, level=min(part.level + 1, 6))
        elif not isinstance(part, Prose):
            yield part
        elif len(headings) <= int(has_title) and _BOLD_LINE.fullmatch(part.text):
            yield Heading(part.text.strip("*"), 2 if index else 1)
        elif not index and headings and not has_title and _is_title(plain(part.text)):
            has_title, headings = True, [Heading(part.text, 1)]
            yield headings[0]
        else:
            yield part


def _is_title(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING * 1.5 and not text.endswith(tuple(".。:：")) and _OBJECT not in text
