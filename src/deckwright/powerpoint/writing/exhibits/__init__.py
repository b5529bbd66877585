"""Native charts, tables and formulas."""

from collections.abc import Callable

from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.scene.exhibits import Chart, Formula, TableExhibit
from deckwright.scene.nodes import Group, Node


def exhibit_xml(group: Group, slide: SlideWriter, nodes_xml: Callable[[list[Node]], str]) -> str:
    """The shapes that stand for the group. Each writer is imported only by decks that need it."""
    match group.exhibit:
        case Chart() as chart:
            from deckwright.powerpoint.writing.exhibits.chart import chart_frame_xml

            return chart_frame_xml(group, chart, slide, nodes_xml)
        case TableExhibit() as table:
            from deckwright.powerpoint.writing.exhibits.table import table_frame_xml

            return table_frame_xml(group, table, slide)
        case Formula() as formula:
            from deckwright.powerpoint.writing.exhibits.formula import formula_xml

            return formula_xml(group, formula, slide, nodes_xml)
    raise ValueError("the group has no exhibit")
