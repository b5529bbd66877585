"""Rows of cells, some of them merged, as tables in which every value stands under its own heading.

Every format's reader comes here. `parts_of_table` is for whoever can take captions, notes and several tables.
"""

from deckwright.text.markdown.tables.building import parts_of_table, table_of
from deckwright.text.markdown.tables.grid import Hints, Merge
from deckwright.text.markdown.tables.headings import TIER_MARK
from deckwright.text.markdown.tables.kinds import LINE_BREAK, is_figure

__all__ = ["LINE_BREAK", "TIER_MARK", "Hints", "Merge", "is_figure", "parts_of_table", "table_of"]
