"""Native charts, tables and formulas."""

from deckwright.powerpoint.writing.slide import SlideWriter
from deckwright.scene.exhibits import Chart, Formula, TableExhibit
from deckwright.scene.nodes import Group


def exhibit_xml(group: Group, slide: SlideWriter) -> str:
    """The shapes that stand for the group. Each writer is imported only by decks that need it."""
    match group.exhibit:
        case Chart() as chart:
            from deckwright.powerpoint.writing.exhibits.chart import chart_frame_xml

            return chart_frame_xml(group, chart, slide)
        case TableExhibit() as table:
            from deckwright.powerpoint.writing.exhibits.table import table_frame_xml

            return table_frame_xml(group, table, slide)
        case Formula() as formula:
            from deckwright.powerpoint.writing.exhibits.formula import formula_xml

            return formula_xml(group, formula, slide)
    raise ValueError("the group has no exhibit")
