"""Native charts, tables and formulas."""

from deckwright.pptx.slide import SlideWriter
from deckwright.scene.exhibits import Chart, Formula, Table
from deckwright.scene.nodes import Group


def exhibit_xml(group: Group, slide: SlideWriter) -> str:
    """The shapes that stand for the group. Each writer is imported only by decks that need it."""
    match group.exhibit:
        case Chart() as chart:
            from deckwright.pptx.exhibits.chart import chart_frame_xml

            return chart_frame_xml(group, chart, slide)
        case Table() as table:
            from deckwright.pptx.exhibits.table import table_frame_xml

            return table_frame_xml(group, table, slide)
        case Formula() as formula:
            from deckwright.pptx.exhibits.formula import formula_xml

            return formula_xml(group, formula, slide)
    raise ValueError("the group has no exhibit")
