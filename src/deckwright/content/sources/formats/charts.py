"""The data that an Office chart has saved with it, as a table."""

from collections.abc import Iterator

from lxml import etree

from deckwright.content.sources.formats.archive import Element, xml_of
from deckwright.content.sources.formats.cells import formatter
from deckwright.content.sources.formats.grid import cell_text
from deckwright.content.sources.formats.pieces import Piece
from deckwright.content.sources.formats.runs import run_words
from deckwright.content.sources.remarks import unread
from deckwright.text.markdown.parts import Prose, styled
from deckwright.text.markdown.tables import table_of


def chart_pieces(content: bytes) -> Iterator[Piece]:
    root = xml_of(content)
    # Series that are filtered out of the chart are kept in extensions.
    etree.strip_elements(root, "{*}extLst")
    # An axis title is often the only place that gives the unit.
    titles = [*root.iterfind("{*}chart/{*}title"), *root.iterfind(".//{*}valAx/{*}title")]
    title = "; ".join(filter(None, map(_title, titles)))
    names: list[str] = []
    rows: dict[tuple[int, str], dict[int, str]] = {}
    for column, series in enumerate(root.iter("{*}ser")):
        names.append(cell_text(series.findtext("{*}tx//{*}v") or f"Series {column + 1}"))
        labels = _points(series.find("{*}cat")) or _points(series.find("{*}xVal"))
        for index, value in (_points(series.find("{*}val")) or _points(series.find("{*}yVal"))).items():
            rows.setdefault((index, labels.get(index, str(index + 1))), {})[column] = value
    if not rows:
        yield unread(f"a chart whose data could not be read {title}".strip())
        return
    yield from [Prose(styled(cell_text(title), "**"))] * bool(title.strip())
    body = [[key[1], *(rows[key].get(column, "") for column in range(len(names)))] for key in sorted(rows)]
    yield table_of([["Category", *names], *body])


def _title(title: Element) -> str:
    lines = ("".join(map(run_words, paragraph)) for paragraph in title.iterfind("{*}tx//{*}p"))
    return " ".join(lines).strip() or title.findtext("{*}tx//{*}v") or ""


def _points(data: Element | None) -> dict[int, str]:
    if data is None:
        return {}
    code, points = data.findtext(".//{*}formatCode"), dict[int, str]()
    for point in data.iter("{*}pt"):
        text = point.findtext("{*}v") or ""
        try:
            shown = formatter(point.get("formatCode", code))(float(text)) if code else text
        except ValueError:
            shown = text
        # Of several levels of categories, the innermost comes first.
        points.setdefault(int(point.get("idx", 0)), cell_text(shown))
    return points
