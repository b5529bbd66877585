"""Whether a reader of a Word document sees a run, and a thing that floats over its page."""

import re
from collections.abc import Iterator
from functools import cached_property

from deckwright.content.sources.formats.wordml.styles import Properties, Styles, has, value_of
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, integer, is_on, kind_of
from deckwright.text.markdown.html_css import ink_in, points
from deckwright.text.visibility import LEAST_SIZE, PAPER, PRINT, Ink, Unseen

_EMU_PER_POINT = 12_700
_LETTER = (612, 792)
#: In percent of a letter's own width.
_LEAST_WIDTH = 10
#: In points. A smaller picture in a header is a logo, which the text does not lie on.
_LEAST_BACKDROP = 200
_VML_SHAPES = ("shape", "rect", "roundrect", "oval", "group")
#: Any one of them may be what a run lies on. None is a picture, or a fill that is not known.
_Grounds = list[Ink | None]


def size_of(run: Properties) -> float:
    """In points."""
    name = "szCs" if (has(run, "rtl") or has(run, "cs")) and "szCs" in run else "sz"
    return integer(value_of(run, name), 20) / 2


class Sight:
    def __init__(self, document: Element, styles: Styles, headers: list[Element]) -> None:
        self._document, self._styles, self._headers = document, styles, headers
        sizes = find_all(document, ".//w:sectPr/w:pgSz")
        self._page = [
            max((integer(attribute(each, side)) / 20 for each in sizes), default=0) or usual
            for side, usual in zip(("w:w", "w:h"), _LETTER, strict=True)
        ]

    def why_unseen(self, run: Properties, paragraph: Element) -> Unseen | None:
        if has(run, "vanish"):
            return Unseen.HIDDEN
        if size_of(run) < LEAST_SIZE or integer(value_of(run, "w").rstrip("%"), 100) < _LEAST_WIDTH:
            return Unseen.TINY
        ink = _ink(run)
        if highlight := ink_in(value_of(run, "highlight").lower()):
            # Automatic ink turns white on dark shading, but not under a highlighter.
            grounds: _Grounds = [highlight]
            ink = ink or PRINT
        elif ink:
            grounds = _shading(run.get("shd")) or self._grounds(paragraph, ink)
        else:
            return None
        has_outline = find(run.get("textOutline"), "{*}solidFill") is not None or has(run, "outline")
        return None if has_outline or any(map(ink.shows_on, grounds)) else Unseen.COLORLESS

    def why_away(self, floating: Element) -> Unseen | None:
        """Of a w:drawing, a w:pict, or a paragraph's frame."""
        style = vml_style(_floating_shape(floating))
        if is_on(attribute(find(floating, "*/{*}docPr"), "hidden")) or style.get("visibility") == "hidden":
            return Unseen.HIDDEN
        for (start, length), page in zip(_spans(floating), self._page, strict=True):
            # An offset may count from a margin or a paragraph, so only these lie off the page for sure.
            if start >= page or start + length < -page / 2:
                return Unseen.OFF_PAGE
            if start + length < 0 and _counts_from_page(floating):
                return Unseen.OFF_PAGE
        return None

    def _grounds(self, paragraph: Element, ink: Ink) -> _Grounds:
        if own := _shading(self._styles.of_paragraph(paragraph).get("shd")):
            return own
        for outer in paragraph.iterancestors("{*}tc", "{*}txbxContent"):
            if filled := self._cell_fills(outer) if kind_of(outer) == "tc" else _box_fill(outer):
                return filled
        page = ink_in(attribute(find(self._document, "w:background"), "w:color").lower()) or PAPER
        return [page] if ink.shows_on(page) or not self._may_lie_on_drawing(paragraph) else [None]

    def _cell_fills(self, cell: Element) -> _Grounds:
        table, row = next(cell.iterancestors("{*}tbl"), cell), next(cell.iterancestors("{*}tr"), cell)
        if own := _shading(find(cell, "w:tcPr/w:shd")) or _shading(find(table, "w:tblPr/w:shd")):
            return own
        edges = {
            "firstRow": next(row.itersiblings("{*}tr", preceding=True), None) is None
            or find(row, "w:trPr/w:tblHeader") is not None,
            "lastRow": next(row.itersiblings("{*}tr"), None) is None,
            "firstCol": next(cell.itersiblings("{*}tc", preceding=True), None) is None,
            "lastCol": next(cell.itersiblings("{*}tc"), None) is None,
        }
        styles = self._styles.lineage(attribute(find(table, "w:tblPr/w:tblStyle"), "w:val"))
        parts = [
            each
            for style in styles
            for each in find_all(style, "w:tblStylePr")
            if edges.get(attribute(each, "w:type"), True)
        ]
        whole = [fill for style in styles for fill in _shading(find(style, "*/w:shd[@w:fill]"))]
        some = [fill for part in parts for fill in _shading(find(part, "w:tcPr/w:shd"))]
        return [*some, *(whole or [PAPER])] if some or whole else []

    def _may_lie_on_drawing(self, paragraph: Element) -> bool:
        """Without laying the pages out, any backdrop on the same page may be under it."""
        page = self._pages.get([paragraph, *paragraph.iterancestors("{*}p", "{*}tbl")][-1], 0)
        is_floating = next(paragraph.iterancestors("{*}txbxContent"), None) is not None
        near = (each for each, place in self._backdrops if place is None or page == place)
        return any((is_floating or _is_behind(each)) and not _is_only_words(each) for each in near)

    @cached_property
    def _pages(self) -> dict[Element, int]:
        pages, page = {}, 0
        for block in find_all(self._document, "w:body/*"):
            pages[block] = page
            # Where pages turn by themselves is not known, so only a break that was typed counts.
            page += find(block, ".//w:br[@w:type='page']") is not None or ends_section(
                find(block, "w:pPr/w:sectPr")
            )
        return pages

    @cached_property
    def _backdrops(self) -> list[tuple[Element, int | None]]:
        """Each with its page. One in a header is on every page."""
        kinds = ("{*}drawing", "{*}pict")
        headed = (each for header in self._headers for each in header.iter(*kinds))
        large = [each for each in headed if min(length for _, length in _spans(each)) > _LEAST_BACKDROP]
        own = [(each, page) for block, page in self._pages.items() for each in block.iter(*kinds)]
        return [*own, *((each, None) for each in large if find(each, ".//{*}textpath") is None)]


def ends_section(section: Element | None) -> bool:
    """With a new page."""
    return section is not None and attribute(find(section, "w:type"), "w:val") != "continuous"


def vml_style(shape: Element | None) -> dict[str, str]:
    pairs = (each.partition(":") for each in attribute(shape, "style").lower().split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _floating_shape(floating: Element) -> Element | None:
    return next((each for each in floating if kind_of(each) in _VML_SHAPES), None)


def _spans(floating: Element) -> Iterator[tuple[float, float]]:
    """Where it starts and how far it reaches, in points: across, then down."""
    style = vml_style(_floating_shape(floating))
    for axis, extent, edge, side in (("H", "cx", "left", "width"), ("V", "cy", "top", "height")):
        if kind_of(floating) == "framePr":
            yield (
                integer(attribute(floating, f"w:{extent[1]}")) / 20,
                integer(attribute(floating, f"w:{side[0]}"), 4000) / 20,
            )
        elif kind_of(floating) == "drawing":
            offset = floating.findtext(f"*/{{*}}position{axis}/{{*}}posOffset") or ""
            length = attribute(find(floating, "*/{*}extent"), extent)
            yield integer(offset) / _EMU_PER_POINT, integer(length) / _EMU_PER_POINT
        else:
            yield points(style.get(f"margin-{edge}", "")) or 0, points(style.get(side, "")) or 0


def _counts_from_page(floating: Element) -> bool:
    origins = [each.get("relativeFrom") for each in floating.iterfind("*/*[@relativeFrom]")]
    return origins[:2] == ["page", "page"]


def _is_behind(floating: Element) -> bool:
    style = vml_style(_floating_shape(floating))
    return is_on(attribute(find(floating, "{*}anchor"), "behindDoc")) or style.get("z-index", "").startswith(
        "-"
    )


def _is_only_words(floating: Element) -> bool:
    """A single text box with no fill."""
    boxes = find_all(floating, ".//w:txbxContent")
    is_group = next(floating.iter("{*}wgp", "{*}wpc", "{*}group"), None) is not None
    return len(boxes) == 1 and not is_group and not _box_fill(boxes[0])


def _ink(run: Properties) -> Ink | None:
    """None is automatic. Unlike a shape's, the "alpha" of a run's fill is its transparency."""
    fill, ink = run.get("textFill"), ink_in(value_of(run, "color").lower())
    if fill is None:
        return ink
    stated = find(fill, "{*}solidFill/*/{*}alpha")
    clear = 0 if stated is None else integer(next(iter(stated.values()), "")) / 100_000
    clear = 1 if find(fill, "{*}noFill") is not None else clear
    if find(fill, "{*}gradFill") is not None or not (ink or clear):
        return None
    return Ink((ink or PRINT).channels, 1 - clear)


def _shading(shading: Element | None) -> _Grounds:
    pattern = attribute(shading, "w:val")
    if pattern == "solid":
        return [ink_in(attribute(shading, "w:color").lower()) or PRINT]
    if pattern not in ("", "nil", "clear"):
        return [None]
    fill = ink_in(attribute(shading, "w:fill").lower())
    return [fill] if fill else [None] if attribute(shading, "w:themeFill") else []


def _box_fill(content: Element) -> _Grounds:
    shape = next(
        (each for each in content.iterancestors() if kind_of(each) in ("wsp", *_VML_SHAPES)), content
    )
    if kind_of(shape) != "wsp":
        if shape.get("filled") in ("f", "false"):
            return []
        is_plain = attribute(find(shape, "{*}fill"), "type", "solid") == "solid"
        return [ink_in(re.sub(r"\s*\[.*", "", shape.get("fillcolor", "white").lower())) if is_plain else None]
    fill = next((each for each in find_all(shape, "{*}spPr/*") if kind_of(each).endswith("Fill")), None)
    if kind_of(fill) == "noFill" or (
        fill is None and not integer(attribute(find(shape, "*/a:fillRef"), "idx"))
    ):
        return []
    color = find(fill, "*") if kind_of(fill) == "solidFill" else None
    if color is None or len(color):
        return [None]
    return [PAPER if color.get("val") in ("bg1", "lt1", "window") else ink_in(color.get("val", "").lower())]
