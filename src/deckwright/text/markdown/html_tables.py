"""An HTML table as content."""

import copy
import re
from collections.abc import Iterator

from lxml.html import HtmlElement

from deckwright.text.markdown.html_inline import count_in, inline_within, prose_of, words_within
from deckwright.text.markdown.parts import Part, styled
from deckwright.text.markdown.tables import LINE_BREAK, Hints, Merge, is_figure, parts_of_table
from deckwright.text.markdown.tables.grid import are_pairs

_MOST_COLUMNS, _MOST_ROWS = 100, 65534
#: A row of cells with more text than this is a page's columns.
_LONGEST_ROW = 1500
_LINE_TAGS = ("p", "div", "li", "dt", "dd", "tr", "br", "pre", "h3", "h4", "h5", "h6")
#: Noncharacters, which mark the edges of a cell's paragraphs and the breaks within them.
_EDGE, _BREAK = "\ufdd0", "\ufdd1"
_LINE = re.compile(f"[^{_EDGE}{_BREAK}]+")
_EMPHASIS = re.compile(r"(?<!\\)(\*\*|\*|~~)((?:\\.|[^*~\\])+)\1")
_BOLD = re.compile(r"font-weight: ?(?:bold|[6-9]00)")
_INDENT = re.compile(r"(?:padding-left|margin-left|text-indent): ?(-?\d*\.?\d+)(pt|px|r?em|in|%)")
_POINTS = {"pt": 1, "px": 0.75, "em": 12, "rem": 12, "in": 72, "%": 3}
_SPACE_POINTS = 3


def is_layout(table: HtmlElement) -> bool:
    """Mail and old pages place their text with tables."""
    rows = _rows(table)
    if table.get("role") in ("presentation", "none") and not table.xpath("./tr/th|./*/tr/th"):
        return len(rows) < 2 or bool(table.xpath(".//table")) or max(map(len, rows)) < 2
    if table.xpath(".//td//h1|.//td//h2") or sum(map(len, rows)) <= 1:
        return True
    size = len(table.text_content())
    inner = [each for each in table.iterfind(".//table") if next(each.iterancestors("table")) is table]
    wide = sum(len(row) > 1 for row in rows)
    if any(row.find("th") is not None for row in rows):
        # A title may frame tables of data.
        data = (each for each in inner if sum(len(row) > 1 for row in _rows(each)) > 1)
        return wide < 3 and sum(len(each.text_content()) for each in data) * 2 > size
    nested = max((len(each.text_content()) for each in inner), default=0)
    return not wide or nested * 2 > size or (wide < 3 and (nested > 0 or size > _LONGEST_ROW * wide))


def table_parts(element: HtmlElement) -> Iterator[Part]:
    for caption in element.iterchildren("caption"):
        yield from prose_of(inline_within(caption, caption))
    rows: list[list[str]] = []
    merges: list[Merge] = []
    headers, bold, named, indents = set[int](), set[int](), set[int](), dict[int, float]()
    #: For each column, the first row that no cell above reaches into.
    free_from: dict[int, int] = {}
    for index, row in enumerate(_rows(element)):
        texts: list[str] = []
        filled: list[tuple[HtmlElement, str]] = []
        for cell in row.iterchildren("td", "th"):
            while free_from.get(len(texts), 0) > index:
                texts.append("")
            height, width = count_in(cell, "rowspan", _MOST_ROWS), count_in(cell, "colspan", _MOST_COLUMNS)
            if height > 1 or width > 1:
                merges.append(Merge(index, len(texts), height, width))
                free_from |= dict.fromkeys(range(len(texts), len(texts) + width), index + height)
            lines = _lines(cell)
            texts += [LINE_BREAK.join(map(_unbolded, lines)), *[""] * (width - 1)]
            filled += [(cell, line) for line in filter(None, lines)][:1]
        rows.append(texts)
        if not filled:
            continue
        if _is_header(row, filled):
            headers.add(index)
        weights = [_is_bold(cell, line) for cell, line in filled]
        if all(weights):
            bold.add(index)
        elif are_pairs(weights):
            named.add(index)
        indents[index] = _indent(filled[0][0])
    least = min(indents.values(), default=0)
    indents = {index: indent - least for index, indent in indents.items()}
    yield from parts_of_table(rows, merges, Hints(headers, bold, indents, named))


def _rows(table: HtmlElement) -> list[HtmlElement]:
    """Its own, in the order in which they are shown."""
    _mend_rows(table)
    own = [row for row in table.iter("tr") if next(row.iterancestors("table")) is table]
    return sorted(own, key=lambda row: bool(row.xpath("parent::tfoot")))


def _mend_rows(table: HtmlElement) -> None:
    """As a browser does: cells that are in no row make one, and a form around cells does not hide them."""
    for wrapper in table.xpath(
        "(.|./*)/tr/*[td or th][not(self::tr or self::td or self::th or self::table)]"
    ):
        wrapper.drop_tag()
    row = None
    for cell in table.xpath("(.|./thead|./tbody|./tfoot)/*[self::td or self::th]"):
        if row is None or cell.getprevious() is not row:
            row = table.makeelement("tr")
            cell.addprevious(row)
        row.append(cell)


def _lines(cell: HtmlElement) -> list[str]:
    """Its paragraphs, the items of its lists and the rows of a table inside it, with the blank lines among them."""
    if next(cell.iterdescendants(*_LINE_TAGS), None) is not None:
        cell = _with_lines_marked(cell)
    words = words_within(cell, cell).replace("\u200b", "")
    # A list's mark stays with its item, and emphasis with its line.
    words = re.sub(rf"([{_EDGE}{_BREAK}]\s*(?:•|\d+\.))\s*(?:[{_EDGE}{_BREAK}]\s*)+", r"\1 ", words)
    if _EDGE in words or _BREAK in words:
        words = _EMPHASIS.sub(_each_line, words)
    paragraphs = filter(None, map(str.strip, words.split(_EDGE)))
    lines = [line.strip() for each in paragraphs for line in each.removesuffix(_BREAK).split(_BREAK)]
    first, *others = list(filter(None, lines)) or [""]
    is_wrapped = first[:1].isupper() and not first.endswith((".", ":"))
    if others and is_wrapped and all(line[0].islower() for line in others):
        return [" ".join([first, *others])]
    return lines if first else []


def _with_lines_marked(cell: HtmlElement) -> HtmlElement:
    cell = copy.deepcopy(cell)
    for listing in cell.iter("ul", "ol"):
        _mark_items(listing)
    for inner in cell.iterdescendants(*_LINE_TAGS):
        if inner.tag == "br":
            inner.tail = _BREAK + (inner.tail or "")
        else:
            is_blank = inner.tag == "p" and set(inner.text_content().strip(" \t\r\n")) == {"\xa0"}
            inner.text = _EDGE + (_BREAK if is_blank else inner.text or "")
            inner.tail = _EDGE + (inner.tail or "")
    return cell


def _each_line(emphasis: re.Match[str]) -> str:
    return _LINE.sub(lambda line: styled(line[0], emphasis[1]), emphasis[2])


def _mark_items(listing: HtmlElement) -> None:
    items = [item for item in listing.iterchildren("li") if item.text_content().strip()]
    if len(items) > 1:
        for number, item in enumerate(items, count_in(listing, "start", _MOST_ROWS)):
            item.text = f"{'•' if listing.tag == 'ul' else f'{number}.'} {item.text or ''}"


def _unbolded(line: str) -> str:
    is_bold = re.fullmatch(r"(?:\*\*(?:\\.|[^*\\])+\*\*\s*)+", line)
    return re.sub(r"(?<!\\)\*\*", "", line) if is_bold else line


def _is_header(row: HtmlElement, filled: list[tuple[HtmlElement, str]]) -> bool:
    """A row of totals is often set as a header too."""
    if row.xpath("parent::thead"):
        return True
    is_marked = all(cell.tag == "th" and cell.get("scope") != "row" for cell, _ in filled)
    is_first = row.getprevious() is None
    return is_marked and len(filled) > 1 and (is_first or not any(is_figure(line) for _, line in filled[1:]))


def _is_bold(cell: HtmlElement, line: str) -> bool:
    if cell.tag == "th" or line != _unbolded(line):
        return True
    return any(_BOLD.search(inner.get("style", "")) for inner in cell.iter())


def _indent(cell: HtmlElement) -> float:
    """In points."""
    styles = " ".join(each.get("style", "") for each in (cell, *cell[:1]))
    text = cell.text_content().lstrip(" \t\r\n")
    spaces = len(text) - len(text.lstrip())
    stated = sum(float(size) * _POINTS[unit] for size, unit in _INDENT.findall(styles))
    return round(stated + spaces * _SPACE_POINTS)
