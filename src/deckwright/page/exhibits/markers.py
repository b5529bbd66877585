"""PPT Master's chart, table and formula markers as native objects."""

from deckwright.design.themes import completed
from deckwright.findings import BadValue, Failure, Finding, Phrase, excerpt
from deckwright.page.exhibits.imported.payload import (
    Fallback,
    Json,
    box_in,
    drawn_ink,
    drawn_texts,
    number,
    parse_payload,
    words,
)
from deckwright.page.exhibits.lettering import theme_ink
from deckwright.page.svg.document import Document
from deckwright.page.svg.markers import PREFIX
from deckwright.page.svg.parsing import Element
from deckwright.scene.exhibits import Exhibit, Formula
from deckwright.scene.nodes import Group
from deckwright.scene.text import ALIGNS


def exhibit_of(element: Element, group: Group, document: Document) -> Exhibit | None:
    """What replaces the marker's drawing. None, with a warning, keeps the drawing."""
    kind = element.get(f"{PREFIX}replace-with") or element.get(f"{PREFIX}native") or ""
    theme = completed(document.setting.theme, document.canvas)
    texts = drawn_texts(group)
    fallback = Fallback(
        texts,
        group.bounds,
        drawn_ink(texts, theme_ink(theme, theme.sizes["caption"], None)),
        theme,
        lambda value: document.color(words(value), element) if value and value != "none" else None,
        element.get(f"{PREFIX}native-authority") != "json",
    )
    try:
        return _native(kind, {**_placed(element), **_payload(element)}, fallback, group)
    except BadValue as error:
        finding = Finding.of("svg.ignored/exhibit-marker", kind=kind, reason=error.reason)
    except Failure as failure:
        finding = Finding.of("svg.ignored/exhibit-marker", kind=kind, reason=failure.finding.what)
    document.report_finding(finding, element)
    return None


def _payload(element: Element) -> Json:
    metadata = element.find("{*}metadata")
    if metadata is None:
        raise BadValue(Phrase.of("marker.no-metadata"))
    return parse_payload("".join(metadata.itertext()))


def _placed(element: Element) -> Json:
    sides = {side: element.get(PREFIX + side) for side in ("x", "y", "width", "height")}
    try:
        return {side: float(value) for side, value in sides.items() if value}
    except ValueError:
        raise BadValue(Phrase.of("marker.bad-box")) from None


def _native(kind: str, payload: Json, fallback: Fallback, group: Group) -> Exhibit:
    if kind == "chart":
        from deckwright.page.exhibits.imported.chart import imported_chart

        chart, alt = imported_chart(payload, fallback)
        group.alt = group.alt or alt
        return chart
    if kind == "table":
        from deckwright.page.exhibits.imported.table import imported_table

        return imported_table(payload, fallback)
    if kind == "formula":
        from deckwright.page.exhibits.formula import inline_text
        from deckwright.page.exhibits.maths.latex import parse_latex

        latex = words(payload.get("latex"))
        group.alt = group.alt or inline_text(latex)
        return Formula(
            box_in(payload) or fallback.box,
            parse_latex(latex),
            number(payload.get("font_size"), "font_size") or fallback.ink.font.size,
            fallback.color(payload.get("color")) or fallback.ink.text,
            ALIGNS.get(words(payload.get("align")), "center"),
        )
    raise BadValue(Phrase.of("marker.unknown-kind", kind=excerpt(kind)))
