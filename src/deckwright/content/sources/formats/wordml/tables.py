"""A Word table as an HTML one."""

from collections.abc import Callable

from lxml.html import HtmlElement

from deckwright.content.sources.formats.wordml.styles import Properties
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer
from deckwright.powerpoint.reading.runs import is_set


def added(parent: HtmlElement, tag: str) -> HtmlElement:
    child: HtmlElement = parent.makeelement(tag)
    parent.append(child)
    return child


def write_table(
    table: Element, into: HtmlElement, write_cell: Callable[[Element, HtmlElement], None]
) -> None:
    written = added(into, "table")
    #: By column, the cell that one which continues a merge belongs to.
    above: dict[int, HtmlElement] = {}
    for row in find_all(table, "w:tr"):
        line, column = added(written, "tr"), integer(attribute(find(row, "w:trPr/w:gridBefore"), "w:val"))
        if column > 0:
            added(line, "td").set("colspan", str(column))
        tag = "th" if is_set(find(row, "w:trPr/w:tblHeader"), "w:val") else "td"
        before, above = above, {}
        for cell in find_all(row, "w:tc"):
            width = max(integer(attribute(find(cell, "w:tcPr/w:gridSpan"), "w:val")), 1)
            if _continues(cell, "w:vMerge") and column in before:
                above[column] = _widened(before[column], "rowspan", 1)
            elif _continues(cell, "w:hMerge") and len(line):
                _widened(line[-1], "colspan", width)
            else:
                above[column] = _widened(added(line, tag), "colspan", width - 1)
                write_cell(cell, above[column])
            column += width
    # With one filled cell or one column, it only places or frames its words.
    filled = [
        cell
        for line in written
        for cell in line
        if cell.text_content().strip() or cell.find(".//img") is not None
    ]
    if len(filled) < 2 or (max(map(len, written)) < 2 and written.find("tr/th") is None):
        for element in (written, *written, *(cell for line in written for cell in line)):
            element.tag = "div"


def cell_style(paragraph: Properties, is_bold: bool) -> str:
    """What tells a table's headers and its groups of rows."""
    indent = integer(attribute(paragraph.get("ind"), "w:left") or attribute(paragraph.get("ind"), "w:start"))
    return f"margin-left:{indent / 20:g}pt;font-weight:{'bold' if is_bold else 'normal'}"


def _continues(cell: Element, merge: str) -> bool:
    stated = find(cell, f"w:tcPr/{merge}")
    return stated is not None and attribute(stated, "w:val") != "restart"


def _widened(cell: HtmlElement, span: str, more: int) -> HtmlElement:
    cell.set(span, str(int(cell.get(span, "1")) + more))
    return cell
