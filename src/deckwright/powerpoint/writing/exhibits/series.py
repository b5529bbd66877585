"""A chart's series and their data labels (ECMA-376 part 1, 21.2)."""

from collections import Counter
from collections.abc import Sequence

from deckwright.powerpoint.package.markup import escape, whole
from deckwright.powerpoint.writing.exhibits.workbook import reference
from deckwright.powerpoint.writing.faults import LABEL_POSITIONS
from deckwright.powerpoint.writing.placement import EMU_PER_POINT
from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.powerpoint.writing.text import RunStyle, differences
from deckwright.scene.exhibits import Chart, Label, Series
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Run
from deckwright.text.numbers.excel_formats import format_number

_OFFICE_2013 = 'xmlns:c15="http://schemas.microsoft.com/office/drawing/2012/chart"'
_LABEL_EXTENSION = "{CE6537A1-D6FC-4f65-9D91-7224C49458BB}"
_RANGE_EXTENSION = "{02D57815-91ED-43cb-92C2-25804820EDAC}"
_FROM_CELLS = '<c15:showDataLabelsRange val="1"/>'
CLEAR = "<c:spPr><a:noFill/><a:ln><a:noFill/></a:ln></c:spPr>"
_UNWRAPPED = (
    '<a:bodyPr wrap="none" lIns="0" tIns="0" rIns="0" bIns="0" anchor="ctr"><a:spAutoFit/></a:bodyPr>'
)


def values_xml(**values: object) -> str:
    """Elements that have only a value, in the order given. None leaves one out."""
    return "".join(
        f'<c:{name} val="{int(value) if isinstance(value, bool) else value}"/>'
        for name, value in values.items()
        if value is not None
    )


def format_xml(code: str) -> str:
    return f'<c:numFmt formatCode="{escape(code)}" sourceLinked="0"/>'


def text_style_xml(run: Run, slide: SlideWriter, body: str = "<a:bodyPr/>") -> str:
    default = _properties_xml("a:defRPr", run, slide)
    return (
        f'<c:txPr>{body}<a:lstStyle/><a:p><a:pPr>{default}</a:pPr><a:endParaRPr lang="en-US"/></a:p></c:txPr>'
    )


def _properties_xml(tag: str, run: Run, slide: SlideWriter) -> str:
    """A run's properties. Weight is always stated, since parts of a chart are bold by default."""
    attributes, children = differences(slide.text.run_style(run, slide.view.a), RunStyle(bold=""))
    return f"<{tag}{attributes}>{children}</{tag}>"


def _extension_xml(uri: str, content: str) -> str:
    return f'<c:extLst><c:ext uri="{uri}" {_OFFICE_2013}>{content}</c:ext></c:extLst>'


def _points_xml(values: Sequence[str | None]) -> str:
    points = (
        f'<c:pt idx="{index}"><c:v>{escape(value)}</c:v></c:pt>'
        for index, value in enumerate(values)
        if value is not None
    )
    return f'<c:ptCount val="{len(values)}"/>{"".join(points)}'


def _strings_xml(tag: str, cells: str, values: Sequence[str]) -> str:
    cache = f"<c:strCache>{_points_xml(values)}</c:strCache>"
    return f"<c:{tag}><c:strRef><c:f>{cells}</c:f>{cache}</c:strRef></c:{tag}>"


class SeriesWriter:
    def __init__(self, chart: Chart, slide: SlideWriter) -> None:
        self._chart, self._slide = chart, slide

    def xml(self, number: int, order: int) -> str:
        """The series with this place in the workbook, and this place among the plotted ones."""
        series = self._chart.series[number]
        head = values_xml(idx=order, order=order) + _strings_xml("tx", reference(number + 1), [series.name])
        spans_bars = series.is_guide and self._chart.kind == "bar"
        looks = CLEAR if spans_bars else self._shape_xml(series, series.color)
        looks += self._marks_xml(series, series.color, series.marker_size)
        points = "".join(
            f'<c:dPt><c:idx val="{index}"/>{self._marks_xml(series, color, series.marker_at(index))}'
            f"{values_xml(bubble3D=False)}{self._shape_xml(series, color, series.outline_at(index))}</c:dPt>"
            for index, color in enumerate(series.point_colors)
            if color != series.color or series.kind in ("pie", "doughnut")
        )
        labels, cells = self._labels_xml(series), self._label_cells_xml(series)
        trend = self._trend_xml(series) if spans_bars else ""
        return f"<c:ser>{head}{looks}{points}{labels}{trend}{self._data_xml(number)}{cells}</c:ser>"

    def _trend_xml(self, series: Series) -> str:
        """A line ends in the middle of the outer bars. Its trend can run half a category further."""
        reach = values_xml(trendlineType="linear", forward=0.5, backward=0.5, dispRSqr=False, dispEq=False)
        return f"<c:trendline>{self._shape_xml(series, series.color)}{reach}</c:trendline>"

    def _data_xml(self, number: int) -> str:
        chart, kind = self._chart, self._chart.series[number].kind
        if chart.x_axis:
            data = self._numbers_xml("xVal", 0) + self._numbers_xml("yVal", number)
        else:
            data = _strings_xml("cat", reference(0, len(chart.categories)), chart.categories)
            data += self._numbers_xml("val", number)
        if kind == "bubble":
            return data + self._numbers_xml("bubbleSize", len(chart.series) - 1) + values_xml(bubble3D=False)
        return data + values_xml(smooth=False) if kind in ("line", "scatter") else data

    def _numbers_xml(self, tag: str, number: int) -> str:
        series = self._chart.series[number]
        points = _points_xml([None if value is None else f"{value:.16g}" for value in series.values])
        return (
            f"<c:{tag}><c:numRef><c:f>{reference(number + 1, len(series.values))}</c:f><c:numCache>"
            f"<c:formatCode>{escape(series.number_format)}</c:formatCode>{points}</c:numCache></c:numRef></c:{tag}>"
        )

    def _shape_xml(self, series: Series, color: Color | None, outline: Stroke | None = None) -> str:
        if series.has_line:
            return f"<c:spPr>{self._slide.line_xml(series._replace(color=color).stroke)}</c:spPr>"
        return self._filled_xml(
            color, self._chart.ink.seam if series.kind in ("pie", "doughnut") else outline
        )

    def _filled_xml(self, color: Color | None, stroke: Stroke | None = None) -> str:
        return f"<c:spPr>{self._slide.fill_xml(color)}{self._slide.line_xml(stroke)}</c:spPr>"

    def _marks_xml(self, series: Series, color: Color | None, size: float) -> str:
        if series.kind in ("bar", "bubble"):
            return values_xml(invertIfNegative=False)
        if series.kind not in ("line", "scatter", "radar"):
            return ""
        if not color or not size:
            return f"<c:marker>{values_xml(symbol='none')}</c:marker>"
        points = whole(self._slide.emu(size) / EMU_PER_POINT, 2, 72)
        return f"<c:marker>{values_xml(symbol='circle', size=points)}{self._filled_xml(color)}</c:marker>"

    def _labels_xml(self, series: Series) -> str:
        """The commonest label is the series' own, so that a point which is added gets one too."""
        if not any(series.labels):
            return ""
        points = enumerate(zip(series.labels, series.values, strict=True))
        labels = {index: label for index, (label, value) in points if value is not None}
        styles = (label._replace(text="", shift=(0, 0)) if label else None for label in labels.values())
        usual = Counter(styles).most_common(1)[0][0]
        own = "".join(
            self._own_label_xml(series, index, label)
            for index, label in labels.items()
            if (label and label._replace(text="")) != usual or (label and "cell" in label.parts)
        )
        leaders = values_xml(showLeaderLines=False) if series.kind in ("pie", "doughnut") else ""
        option = _FROM_CELLS if _has_cell_labels(series) else '<c15:showLeaderLines val="0"/>'
        extension = _extension_xml(_LABEL_EXTENSION, option)
        return f"<c:dLbls>{own}{self._label_xml(series, usual)}{leaders}{extension}</c:dLbls>"

    def _own_label_xml(self, series: Series, index: int, label: Label | None) -> str:
        if label is None:
            return f"<c:dLbl>{values_xml(idx=index, delete=True)}</c:dLbl>"
        layout = text = extension = ""
        if any(label.shift):
            x, y = (f"{move / side:.5f}" for move, side in zip(label.shift, self._chart.box[2:], strict=True))
            layout = f"<c:layout><c:manualLayout>{values_xml(x=x, y=y)}</c:manualLayout></c:layout>"
        if "cell" in label.parts:
            # The field follows its cell in PowerPoint; other viewers show the text that it holds.
            run = self._run(label)
            default, own = (_properties_xml(tag, run, self._slide) for tag in ("a:defRPr", "a:rPr"))
            text = (
                f"<c:tx><c:rich>{_UNWRAPPED}<a:lstStyle/><a:p><a:pPr>{default}</a:pPr>"
                f'<a:fld id="{{D3C4B1E5-0000-4000-8000-{index:012X}}}" type="CELLRANGE">{own}'
                f"<a:t>{escape(label.text)}</a:t></a:fld></a:p></c:rich></c:tx>"
            )
            extension = _extension_xml(_LABEL_EXTENSION, _FROM_CELLS)
        settings = self._label_xml(series, label)
        return f"<c:dLbl>{values_xml(idx=index)}{layout}{text}{settings}{extension}</c:dLbl>"

    def _run(self, label: Label) -> Run:
        return Run("", self._chart.ink.font._replace(bold=label.bold), label.color)

    def _label_xml(self, series: Series, label: Label | None) -> str:
        parts = label.parts if label else ()
        shows = values_xml(
            showLegendKey=False,
            showVal="value" in parts,
            showCatName="category" in parts,
            showSerName="series" in parts,
            showPercent="percent" in parts,
            showBubbleSize=False,
        )
        if label is None:
            return shows
        kind = "stacked bar" if series.kind == "bar" and self._chart.stacking != "none" else series.kind
        is_legal = label.position in LABEL_POSITIONS.get(f"{kind}Chart", ())
        position = values_xml(dLblPos=label.position) if is_legal else ""
        style = text_style_xml(self._run(label), self._slide, _UNWRAPPED)
        separator = f"<c:separator>{escape(label.separator)}</c:separator>"
        return format_xml(series.number_format) + CLEAR + style + position + shows + separator

    def _label_cells_xml(self, series: Series) -> str:
        if not _has_cell_labels(series):
            return ""
        texts: Sequence[str | None] = self._chart.categories
        if series.label_column:
            source = self._chart.series[series.label_column - 1]
            pairs = zip(source.values, source.point_formats, strict=True)
            texts = [None if value is None else format_number(value, code) for value, code in pairs]
        return _extension_xml(
            _RANGE_EXTENSION,
            f"<c15:datalabelsRange><c15:f>{reference(series.label_column, len(texts))}</c15:f>"
            f"<c15:dlblRangeCache>{_points_xml(texts)}</c15:dlblRangeCache></c15:datalabelsRange>",
        )


def _has_cell_labels(series: Series) -> bool:
    return any(label and "cell" in label.parts for label in series.labels)
