"""PPT Master's chart, table and formula markers as native objects."""

import json
from collections import Counter

from deckwright.design.themes import completed
from deckwright.findings import BadValue, Failure, Finding, Phrase, excerpt
from deckwright.page.exhibits.imported.payload import Fallback, Payload, as_object, as_words
from deckwright.page.exhibits.lettering import theme_ink
from deckwright.page.exhibits.rows import MOST_CHARACTERS
from deckwright.page.svg.document import Document
from deckwright.page.svg.markers import PREFIX
from deckwright.page.svg.parsing import Element
from deckwright.scene.exhibits import Exhibit, ExhibitStyle, Formula
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Text, walk
from deckwright.scene.paint import Color
from deckwright.scene.text import ALIGNS
from deckwright.text.fonts.font import Font


def exhibit_of(element: Element, group: Group, document: Document) -> Exhibit | None:
    """What replaces the marker's drawing. None, with a warning, keeps the drawing."""
    kind = element.get(f"{PREFIX}replace-with") or element.get(f"{PREFIX}native") or ""
    theme = completed(document.setting.theme, document.canvas)
    texts = [node for node in walk(group.children) if isinstance(node, Text)]
    fallback = Fallback(
        texts,
        group.bounds,
        _drawn_ink(texts, theme_ink(theme, theme.sizes["caption"], None)),
        theme,
        lambda value: document.color(as_words(value), element) if value and value != "none" else None,
        element.get(f"{PREFIX}native-authority") != "json",
    )
    try:
        return _native(kind, _payload(element), fallback, group)
    except (BadValue, Failure) as error:
        reason = error.reason if isinstance(error, BadValue) else error.finding.what
        document.report_finding(Finding.of("svg.ignored/exhibit-marker", kind=kind, reason=reason), element)
        return None


def _drawn_ink(texts: list[Text], default: ExhibitStyle) -> ExhibitStyle:
    """The type and colour that most of the drawing's text has."""
    runs = [(run, text.transform.scale) for text in texts for line in text.lines for run in line.runs]
    fonts = Counter(Font(run.font.families, round(run.font.size * scale, 1)) for run, scale in runs)
    colors = Counter(run.fill for run, _ in runs if isinstance(run.fill, Color))
    if not fonts or not colors:
        return default
    font, color = fonts.most_common(1)[0][0], colors.most_common(1)[0][0]
    paper = default.paper
    if (color.luminance > 0.3) == (paper.luminance > 0.3):
        paper = Color("111111" if color.luminance > 0.3 else "FFFFFF")
    return ExhibitStyle(font._replace(size=max(font.size, 4)), color, color, paper)


def _payload(element: Element) -> Payload:
    """The marker's JSON, over the box that its attributes give."""
    try:
        box = {side: float(text) for side in Box._fields if (text := element.get(PREFIX + side))}
    except ValueError:
        raise BadValue(Phrase.of("marker.bad-box")) from None
    metadata = element.find("{*}metadata")
    if metadata is None:
        raise BadValue(Phrase.of("marker.no-metadata"))
    written = "".join(metadata.itertext())
    if len(written) > MOST_CHARACTERS:
        raise BadValue(Phrase.of("marker.long-json", most=MOST_CHARACTERS))
    try:
        parsed = json.loads(written)
    except (ValueError, RecursionError) as error:
        raise BadValue(Phrase.of("marker.bad-json", error=str(error))) from error
    return Payload(box | as_object(parsed, Phrase.of("marker.json")))


def _native(kind: str, payload: Payload, fallback: Fallback, group: Group) -> Exhibit:
    if kind == "chart":
        from deckwright.page.exhibits.imported.chart import imported_chart

        chart, alt = imported_chart(payload, fallback)
        group.alt = group.alt or alt
        return chart
    if kind == "table":
        from deckwright.page.exhibits.imported.table import imported_table

        return imported_table(payload, fallback)
    if kind == "formula":
        from deckwright.scene.maths.inline import inline_text
        from deckwright.scene.maths.latex import parse_latex

        latex = payload.words("latex")
        group.alt = group.alt or inline_text(latex)
        return Formula(
            payload.box() or fallback.box,
            parse_latex(latex),
            payload.number("font_size") or fallback.ink.font.size,
            fallback.color(payload.get("color")) or fallback.ink.text,
            ALIGNS.get(payload.words("align"), "center"),
        )
    raise BadValue(Phrase.of("marker.unknown-kind", kind=excerpt(kind)))
