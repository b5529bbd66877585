"""DOCX, by way of mammoth's HTML. Equations and charts, which it drops, are set aside and put back."""

import html
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from zipfile import ZipFile

import mammoth
from lxml import etree

from deckwright.content.sources.formats.archive import (
    Element,
    attribute,
    opened,
    related,
    relations,
    tag_of,
    xml_of,
)
from deckwright.content.sources.formats.charts import chart_pieces
from deckwright.content.sources.formats.omml import latex_of
from deckwright.content.sources.formats.pieces import FigureStore, Piece
from deckwright.content.sources.formats.word_runs import settle_runs
from deckwright.content.sources.remarks import HIDDEN_TEXT, unread
from deckwright.text.markdown.html_blocks import html_tree, parts_of
from deckwright.text.markdown.parts import Heading, Part, Prose, plain

_STYLES = "\n".join(
    [
        "p[style-name='Title'] => h1.title:fresh",
        "p[style-name='Quote'] => blockquote > p:fresh",
        "p[style-name='Intense Quote'] => blockquote > p:fresh",
        "p[style-name^='List Bullet'] => ul > li:fresh",
        "p[style-name^='List Number'] => ol > li:fresh",
        "p[style-name^='toc '] => !",
        "p[style-name='TOC Heading'] => !",
    ]
)
_MATH, _OBJECT = "\ufdd0", "\ufdd1"
_LONGEST_HEADING = 80


def read(content: bytes, figure_store: FigureStore) -> Iterator[Piece]:
    archive = opened(content)
    part = related(archive, "", "officeDocument")[0]
    document = xml_of(archive.read(part))
    notes = [name for kind in ("footnotes", "endnotes") for name in related(archive, part, kind)]
    changed = {part: document} | {name: xml_of(archive.read(name)) for name in notes}
    styles = next((xml_of(archive.read(name)) for name in related(archive, part, "styles")), None)
    hidden = [settle_runs(each, styles) for each in changed.values()]
    formulas = _set_formulas_aside(document)
    objects = _set_objects_aside(document, archive, part)
    markup = mammoth.convert_to_html(
        _repacked(archive, changed), style_map=_STYLES, include_embedded_style_map=False
    ).value
    root = html_tree("<body>" + re.sub(rf"{_MATH}(\d+){_MATH}", lambda mark: formulas[int(mark[1])], markup))
    for way_back in root.xpath("//a[contains(@href, 'note-ref-')]"):
        way_back.drop_tree()
    for each in _with_headings(list(parts_of(root)), has_title=bool(root.find_class("title"))):
        if isinstance(each, Prose) and _OBJECT in each.text:
            for index, text in enumerate(each.text.split(_OBJECT)):
                yield from objects.pop(text) if index % 2 else [Prose(text.strip())] * bool(text.strip())
        else:
            yield from figure_store.embedded(each)
    # Those in a table cell or a list.
    yield from (piece for pieces in objects.values() for piece in pieces)
    yield from [HIDDEN_TEXT] * any(hidden)


def _run(document: Element, text: str) -> Element:
    namespace = etree.QName(document).namespace
    run = etree.Element(f"{{{namespace}}}r")
    etree.SubElement(run, f"{{{namespace}}}t").text = text
    return run


def _set_formulas_aside(document: Element) -> list[str]:
    formulas: list[str] = []
    for paragraph in document.iter("{*}p"):
        found = list(paragraph.iter("{*}oMath"))
        alone = found and not "".join(each.text or "" for each in paragraph.iterfind("{*}r/{*}t")).strip()
        for formula in found:
            latex = html.escape(latex_of(formula))
            outer = next(formula.iterancestors("{*}oMathPara"), None)
            shown = "block" if alone or outer is not None else "inline"
            (formula if outer is None else outer).addprevious(
                _run(document, f"{_MATH}{len(formulas)}{_MATH}")
            )
            formulas.append(f'<math display="{shown}" alttext="{latex}"></math>')
    etree.strip_elements(document, "{*}oMathPara", "{*}oMath")
    return formulas


def _set_objects_aside(document: Element, archive: ZipFile, part: str) -> dict[str, list[Piece]]:
    objects: dict[str, list[Piece]] = {}
    parts = relations(archive, part)
    for element in list(document.iter("{*}chart", "{*}relIds", "{*}OLEObject", "{*}altChunk")):
        key = str(len(objects))
        if tag_of(element) == "chart" and attribute(element, "id") in parts:
            objects[key] = list(chart_pieces(archive.read(parts[attribute(element, "id")][1])))
        else:
            objects[key] = [unread("a SmartArt diagram or an embedded object, such as an old-style equation")]
        for run in list(element.iterancestors("{*}r"))[-1:]:
            if run.xpath("parent::*/parent::*[local-name()='body']"):
                run.addnext(_run(document, f"{_OBJECT}{key}{_OBJECT}"))
    return objects


def _repacked(archive: ZipFile, changed: dict[str, Element]) -> io.BytesIO:
    packed = io.BytesIO()
    with ZipFile(packed, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            copy.writestr(name, etree.tostring(changed[name]) if name in changed else archive.read(name))
    return packed


def _with_headings(parts: list[Part], has_title: bool) -> Iterator[Part]:
    """A title stands above the headings. Where no style marks any, a short line in bold is one."""
    headings = [part for part in parts if isinstance(part, Heading)]
    for index, part in enumerate(parts):
        if isinstance(part, Heading) and has_title and part is not headings[0]:
            yield replace(part, level=min(part.level + 1, 6))
        elif (
            len(headings) <= has_title
            and isinstance(part, Prose)
            and re.fullmatch(rf"\*\*[^*]{{0,{_LONGEST_HEADING}}}[^*.。]\*\*", part.text)
        ):
            yield Heading(part.text.strip("*"), 2 if index else 1)
        elif (
            not index
            and isinstance(part, Prose)
            and _is_title(plain(part.text))
            and headings
            and not has_title
        ):
            has_title, headings = True, [Heading(part.text, 1)]
            yield headings[0]
        else:
            yield part


def _is_title(text: str) -> bool:
    return len(text) <= _LONGEST_HEADING * 1.5 and not text.endswith(tuple(".。:：")) and _OBJECT not in text
