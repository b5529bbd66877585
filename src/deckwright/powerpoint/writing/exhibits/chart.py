"""A chart as a DrawingML chart part, with the plot area and scales of its preview."""

from itertools import groupby

from deckwright.powerpoint.package.building import OFFICE_TYPE
from deckwright.powerpoint.package.markup import CHART, DRAWING, RELATIONSHIPS
from deckwright.powerpoint.writing.exhibits.series import (
    CLEAR,
    SeriesWriter,
    format_xml,
    text_style_xml,
    values_xml,
)
from deckwright.powerpoint.writing.exhibits.workbook import sheet_of
from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.scene.exhibits import DOUGHNUT_HOLE, Axis, Chart, Legend
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Text
from deckwright.scene.paint import Color, Stroke
from deckwright.scene.text import Run

#: The ids of the category (or x) axis and the value axis: the first pair, then the second.
_AXES = ((101, 102), (103, 104))
_NO_TICKS = values_xml(majorTickMark="none", minorTickMark="none")
_LEVEL = '<a:bodyPr rot="0" vert="horz"/>'
#: Level to any eye. LibreOffice skips no names on an axis whose rotation is exactly zero.
_ALL_BUT_LEVEL = '<a:bodyPr rot="1000" vert="horz"/>'


def add_chart(chart: Chart, slide: SlideWriter) -> str:
    """Adds the chart's part and its workbook. Gives the element by which the slide refers to them."""
    corner = chart.data[0][0] if chart.data and any(chart.categories) else ""
    sheet = sheet_of(corner, chart.categories, chart.series)
    part = slide.deck.package.add("ppt/charts/chart{}.xml", f"{OFFICE_TYPE}drawingml.chart+xml")
    book = slide.deck.package.add("ppt/embeddings/chart{}.xlsx", f"{OFFICE_TYPE}spreadsheetml.sheet", sheet)
    part.content = _ChartWriter(chart, slide).xml(part.relate("package", book))
    return f'<c:chart xmlns:c="{CHART}" r:id="{slide.part.relate("chart", part)}"/>'


class _ChartWriter:
    def __init__(self, chart: Chart, slide: SlideWriter) -> None:
        self._chart, self._slide = chart, slide
        #: Applications draw bars, then lines, then whatever is on the second axis.
        self._order = sorted(
            (number for number, series in enumerate(chart.series) if series.kind != "sheet"),
            key=lambda number: (chart.series[number].secondary, chart.series[number].kind == "line"),
        )

    def xml(self, workbook_id: str) -> str:
        chart = self._chart
        legend = self._legend_xml(chart.legend) if chart.legend else ""
        layout = self._layout_xml(chart.plot, values_xml(layoutTarget="inner"))
        return (
            f'<c:chartSpace xmlns:c="{CHART}" xmlns:a="{DRAWING}" xmlns:r="{RELATIONSHIPS}">'
            f"{values_xml(date1904=False, roundedCorners=False)}<c:chart>{self._title_xml(chart.title)}"
            f"{values_xml(autoTitleDeleted=not chart.title)}"
            f"<c:plotArea>{layout}{self._plots_xml()}{self._axes_xml()}{CLEAR}</c:plotArea>"
            f"{legend}{values_xml(plotVisOnly=True, dispBlanksAs='gap')}</c:chart>"
            f'{CLEAR}{self._style_xml(chart.ink.text)}<c:externalData r:id="{workbook_id}">'
            f"{values_xml(autoUpdate=False)}</c:externalData></c:chartSpace>"
        )

    def _style_xml(self, color: Color, body: str = "<a:bodyPr/>") -> str:
        return text_style_xml(Run("", self._chart.ink.font, color), self._slide, body)

    def _layout_xml(self, box: Box, target: str = "", sized: bool = True) -> str:
        left, top, width, height = self._chart.box
        shares = ((box.x - left) / width, (box.y - top) / height, box.width / width, box.height / height)
        x, y, w, h = (f"{min(max(share, 0), 1):.5f}" for share in shares)
        place = values_xml(xMode="edge", yMode="edge", x=x, y=y)
        if sized:
            place += values_xml(w=w, h=h)
        return f"<c:layout><c:manualLayout>{target}{place}</c:manualLayout></c:layout>"

    def _title_xml(self, title: Text | None) -> str:
        if title is None:
            return ""
        first = title.lines[0]
        box = title.box._replace(y=first.baseline - first.size)
        content = self._slide.paragraphs_xml(title.paragraphs)
        # Titles are bold unless they say otherwise.
        content = content.replace("</a:pPr>", '<a:defRPr b="0"/></a:pPr>')
        text = f"<c:tx><c:rich>{_LEVEL}<a:lstStyle/>{content}</c:rich></c:tx>"
        return f"<c:title>{text}{self._layout_xml(box, sized=False)}{values_xml(overlay=False)}</c:title>"

    def _legend_xml(self, legend: Legend) -> str:
        series = [self._chart.series[number] for number in self._order]
        # The entries of trend lines follow those of the series.
        trends = [each for each in series if each.is_guide and self._chart.kind == "bar"]
        entries = "".join(
            f"<c:legendEntry>{values_xml(idx=order, delete=True)}</c:legendEntry>"
            for order, each in enumerate([*series, *trends])
            if not each.in_legend
        )
        return (
            f"<c:legend>{values_xml(legendPos=legend.side)}{entries}{self._layout_xml(legend.box)}"
            f"{values_xml(overlay=False)}{self._style_xml(self._chart.ink.text)}</c:legend>"
        )

    def _plots_xml(self) -> str:
        chart, writer, plots = self._chart, SeriesWriter(self._chart, self._slide), []
        for (kind, secondary), members in groupby(
            enumerate(self._order), lambda pair: (chart.series[pair[1]].kind, chart.series[pair[1]].secondary)
        ):
            before, after = self._settings(kind)
            series = "".join(writer.xml(number, order) for order, number in members)
            axes = "".join(values_xml(axId=axis) for axis in _AXES[secondary]) if chart.axis else ""
            varied = values_xml(varyColors=chart.axis is None)
            plots.append(f"<c:{kind}Chart>{before}{varied}{series}{after}{axes}</c:{kind}Chart>")
        return "".join(plots)

    def _settings(self, kind: str) -> tuple[str, str]:
        """What a kind of plot states before its series, and after them."""
        chart = self._chart
        grouping = {"stacked": "stacked", "percent": "percentStacked"}.get(chart.stacking)
        return {
            "bar": (
                values_xml(barDir="bar" if chart.horizontal else "col", grouping=grouping or "clustered"),
                values_xml(gapWidth=chart.gap, overlap=100 if grouping else 0),
            ),
            "line": (values_xml(grouping="standard"), values_xml(marker=True)),
            "area": (values_xml(grouping=grouping or "standard"), ""),
            "pie": ("", values_xml(firstSliceAng=round(360 * chart.first_slice))),
            "doughnut": ("", values_xml(firstSliceAng=0, holeSize=round(100 * DOUGHNUT_HOLE))),
            "scatter": (values_xml(scatterStyle="lineMarker"), ""),
            "bubble": ("", values_xml(bubbleScale=100, showNegBubbles=False, sizeRepresents="area")),
            "radar": (values_xml(radarStyle="marker"), ""),
        }[kind]

    def _axes_xml(self) -> str:
        chart = self._chart
        if chart.axis is None:
            return ""
        (across, up), second = _AXES
        if chart.x_axis:
            written = self._value_axis_xml(chart.x_axis, (across, up), "b", chart.ink.baseline, grid=False)
        else:
            written = self._category_axis_xml((across, up), shown=True)
        spokes = chart.ink.grid if chart.kind == "radar" else chart.ink.baseline if chart.is_framed else None
        written += self._value_axis_xml(chart.axis, (up, across), "b" if chart.horizontal else "l", spokes)
        if chart.second_axis:
            written += self._category_axis_xml(second, shown=False)
            written += self._value_axis_xml(chart.second_axis, (second[1], second[0]), "r", None, grid=False)
        return written

    def _line_xml(self, stroke: Stroke | None) -> str:
        return f"<c:spPr>{self._slide.line_xml(stroke)}</c:spPr>"

    def _grid_xml(self) -> str:
        ink = self._chart.ink
        grid = ink.grid if self._chart.kind == "radar" else ink.value_grid
        return f"<c:majorGridlines>{self._line_xml(grid)}</c:majorGridlines>" if grid else ""

    def _category_axis_xml(self, ids: tuple[int, int], shown: bool) -> str:
        chart, radar = self._chart, self._chart.kind == "radar"
        elements = (
            values_xml(axId=ids[0]),
            f"<c:scaling>{values_xml(orientation='maxMin' if chart.horizontal else 'minMax')}</c:scaling>",
            values_xml(delete=not shown, axPos="l" if chart.horizontal else "b"),
            self._grid_xml() if radar else "",
            format_xml("General"),
            _NO_TICKS + values_xml(tickLblPos="nextTo" if radar else "low" if chart.names_shown else "none"),
            self._line_xml(chart.ink.grid if radar else chart.ink.baseline),
            self._style_xml(chart.ink.text, _LEVEL if chart.category_step == 1 else _ALL_BUT_LEVEL),
            values_xml(crossAx=ids[1], crosses="autoZero", auto=False, lblAlgn="ctr", lblOffset=100),
            values_xml(tickLblSkip=chart.category_step, noMultiLvlLbl=True),
        )
        return f"<c:catAx>{''.join(elements)}</c:catAx>"

    def _value_axis_xml(
        self, axis: Axis, ids: tuple[int, int], side: str, line: Stroke | None, grid: bool = True
    ) -> str:
        """A hidden axis only loses its labels: deleting it would discard its scale in some applications."""
        chart = self._chart
        ends = values_xml(max=None if axis.grows else f"{axis.high:.15g}", min=f"{axis.low:.15g}")
        near = "min" if chart.is_framed else "autoZero"
        labels = "low" if chart.x_axis else "nextTo"
        elements = (
            values_xml(axId=ids[0]),
            f"<c:scaling>{values_xml(orientation='minMax')}{ends}</c:scaling>",
            values_xml(delete=False, axPos=side),
            self._grid_xml() if grid and axis.visible else "",
            self._title_xml(axis.title),
            format_xml(axis.number_format),
            _NO_TICKS + values_xml(tickLblPos=labels if axis.visible else "none"),
            self._line_xml(line),
            self._style_xml(chart.ink.muted, _LEVEL),
            # A bar chart's categories run downwards, so its value axis is at their far end.
            values_xml(crossAx=ids[1], crosses="max" if side == "r" or chart.horizontal else near),
            values_xml(crossBetween="midCat" if chart.kind in ("area", "scatter", "bubble") else "between"),
            values_xml(majorUnit=f"{axis.step:.15g}"),
        )
        return f"<c:valAx>{''.join(elements)}</c:valAx>"
