"""The advance widths of Office's fonts, for machines that lack them. scripts/write_widths.py makes the tables."""

import functools
import json
from pathlib import Path

TABLES = Path(__file__).with_name("tables")
UNITS_PER_EM = 1000


class Widths:
    """One style of one family. Most of these fonts have little or no kerning, and the tables have none."""

    def __init__(self, advances: dict[str, int]) -> None:
        self._advances = advances

    def has(self, character: str) -> bool:
        return character in self._advances

    def ems(self, text: str) -> float:
        """The width of characters that the table has. A control character counts as a space."""
        advances, space = self._advances, self._advances[" "]
        return sum([advances.get(character, space) for character in text]) / UNITS_PER_EM


def table_file(family: str) -> Path:
    return TABLES / f"{family.casefold().replace(' ', '-')}.json"


@functools.cache
def widths_of(family: str, bold: bool = False, italic: bool = False) -> Widths | None:
    # A page may name any font, so the name is compared and never opened.
    file = table_file(family)
    if file not in _table_files():
        return None
    table = json.loads(file.read_bytes())
    return Widths(dict(zip(table["characters"], table["styles"][bold + 2 * italic], strict=True)))


@functools.cache
def _table_files() -> frozenset[Path]:
    return frozenset(TABLES.glob("*.json"))
