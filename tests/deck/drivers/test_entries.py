"""A page's order has the entries of the exhibits that it needs, and no others."""

import re

import pytest

from deckwright.content.plan.roster import Block
from deckwright.deck.orders.entries import entries_for


@pytest.mark.parametrize(
    ("fields", "mentioned", "names"),
    [
        ({"layout": "cards"}, "", []),
        ({"layout": "steps"}, "", ["process"]),
        ({"layout": "Chart", "visual": "Beside it, a small table."}, "", ["chart", "table"]),
        ({"layout": "图表"}, "", ["chart"]),
        ({"content": "| A | B |\n|---|---|\n| x | 1 |"}, "", ["chart", "table"]),
        ({"layout": "half", "content": "![A dam](images/dam.jpg)"}, "", ["picture"]),
        ({"layout": "list"}, "the reviewer says: draw it as a `d:diagram`", ["diagram"]),
    ],
)
def test_entries_follow_the_block_and_the_findings(fields, mentioned, names):
    entries = "\n".join(entries_for(Block("a", 1, "A", fields), mentioned))
    assert re.findall(r"(?m)^### d:(\w+)", entries) == names
