"""The lines, sections and tables of a Markdown plan, with their line numbers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

SECTIONS = {
    "I": "Project Information",
    "II": "Canvas Specification",
    "III": "Visual Theme",
    "IV": "Typography System",
    "V": "Layout Principles",
    "VI": "Icon Usage Specification",
    "VII": "Visualization Reference List",
    "VIII": "Image Resource List",
    "IX": "Content Outline",
    "X": "Speaker Notes Requirements",
}
_FENCE = re.compile(r"\s*(`{3,}|~{3,})([^`]*)$")
_SECTION = re.compile(r"##\s+([IVX]+)[.．、]", re.IGNORECASE)


class PlanLine(NamedTuple):
    number: int
    text: str
    #: Inside a code fence, where nothing is a heading or a field.
    fenced: bool


class TableRow(NamedTuple):
    line: int
    cells: list[str]
    #: The table's header cells, in lower case.
    header: list[str]

    def cell(self, *names: str) -> str:
        return next((cell for cell, name in zip(self.cells, self.header, strict=False) if name in names), "")


def lines_of(text: str) -> list[PlanLine]:
    lines, fence = [], ""
    for number, line in enumerate(text.split("\n"), 1):
        mark = _FENCE.match(line)
        lines.append(PlanLine(number, line, bool(fence or mark)))
        if mark and not fence:
            fence = mark[1]
        elif mark and mark[1].startswith(fence) and not mark[2].strip():
            fence = ""
    return lines


def sections_of(lines: Iterable[PlanLine]) -> dict[str, list[PlanLine]]:
    """Each section's lines, its heading first, by Roman numeral."""
    sections: dict[str, list[PlanLine]] = {}
    current: list[PlanLine] = []
    for line in lines:
        if not line.fenced and (heading := _SECTION.match(line.text)):
            current = sections.setdefault(heading[1].upper(), [])
        current.append(line)
    return sections


def rows_of(lines: Iterable[PlanLine]) -> Iterator[TableRow]:
    """The body rows of every table."""
    header: list[str] | None = None
    for line in lines:
        text = line.text.strip()
        if line.fenced or not text.startswith("|"):
            header = header if not text else None
            continue
        cells = [cell.strip().strip("*`").replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", text)[1:]]
        if header is None or cells[0].lower() == header[0]:
            header = [cell.lower() for cell in cells]
        elif any(cell.strip(":- ") for cell in cells):
            yield TableRow(line.number, cells, header)


def table(header: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    names = list(header)
    lines = [names, ["---"] * len(names), *rows]
    return "\n".join(
        "| " + " | ".join(" ".join(str(cell).split()).replace("|", "\\|") for cell in row) + " |"
        for row in lines
    )
