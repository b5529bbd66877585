"""The attributes and the body of one exhibit element, checked as they are read."""

import csv
import re
from collections.abc import Collection, Sequence

from lxml import etree

from deckwright.design.themes import completed
from deckwright.findings import did_you_mean, excerpt
from deckwright.page.svg.document import Document
from deckwright.scene.exhibits import Exhibit
from deckwright.scene.nodes import Group, Node, walk
from deckwright.text.numbers.cells import is_number, parse_number

MOST_CELLS = 3000
MOST_CHARACTERS = 200_000
#: More findings than this about one element tell nothing new.
_MOST_FINDINGS = 8
_SWITCH = {"true": True, "yes": True, "false": False, "no": False}

Rows = list[list[str]]


class Request:
    def __init__(self, element: etree._Element, document: Document, quiet: bool = False) -> None:
        self.element = element
        self.document = document
        self.name = f"d:{etree.QName(element).localname}"
        self.theme = completed(document.setting.theme, document.canvas, document.setting.language)
        self.errors = 0
        self._quiet = quiet

    def report(self, code: str, message: str, hint: str) -> None:
        if not self._quiet and self.errors <= _MOST_FINDINGS:
            self.document.report(code, f"{self.name}: {message}", hint, self.element)

    def refuse(self, message: str, hint: str) -> None:
        self.errors += 1
        self.report("component.invalid", message, hint)

    def text(self, name: str) -> str:
        return " ".join(self.element.get(name, "").split())

    def choice(self, name: str, choices: Sequence[str]) -> str:
        """One of the choices; the first when the attribute is absent or wrong."""
        value = self.text(name) or choices[0]
        if value not in choices:
            self.refuse(f"{name}={excerpt(value)} is not known", str(did_you_mean(value, choices)))
            return choices[0]
        return value

    def switch(self, name: str, default: bool = False) -> bool:
        return _SWITCH[self.choice(name, list(_SWITCH))] if self.text(name) else default

    def number(self, name: str) -> float | None:
        try:
            number = parse_number(self.text(name))
        except ValueError as error:
            self.refuse(f"{name}: {error}", "write it like the values, as in 40 or 40%")
            return None
        return number.value if number else None

    def names(self, name: str, known: Collection[str]) -> frozenset[str]:
        """Those of the known names that the attribute lists. A name may itself hold commas."""
        listed = self.text(name)
        if not listed or listed in known:
            return frozenset([listed] if listed else [])
        names = [part.strip() for part in re.split("[,，]", listed) if part.strip()]
        for unknown in (part for part in names if part not in known):
            self.refuse(
                f"{name} names {excerpt(unknown)}, which the data lacks", str(did_you_mean(unknown, known))
            )
        return frozenset(names)

    def body(self) -> str:
        pieces = [self.element.text or ""]
        for child in self.element:
            if isinstance(child.tag, str) and etree.QName(child).localname == "br":
                pieces.append("<br>")
            elif isinstance(child.tag, str):
                self.refuse(f"holds a <{etree.QName(child).localname}>", "write its content as plain text")
            pieces.append(child.tail or "")
        return "".join(pieces).strip()

    def rows(self) -> Rows:
        """The body's CSV or pipe table, in rows of one length; none when it cannot be read."""
        body = self.body()
        rows = split_rows(body) if len(body) <= MOST_CHARACTERS else None
        if rows is None or sum(map(len, rows)) > MOST_CELLS:
            limits = f"{MOST_CELLS} cells or {MOST_CHARACTERS} characters"
            self.refuse(f"has more than {limits}", "summarise the data")
            return []
        if not rows:
            self.refuse("has no data", "write a header line, then one line for each row")
        ragged = [row for row in rows if len(row) != len(rows[0])]
        for row in ragged:
            split = (
                len(row) > len(rows[0])
                and any(re.fullmatch(r"\d{3}\D*", cell) for cell in row)
                and is_number(row[1])
            )
            self.refuse(
                f"row {excerpt(row[0])} has {len(row)} cells, the first row has {len(rows[0])}",
                'quote a cell that holds a comma, as in "1,200"'
                if split
                else "give each row a cell for each column",
            )
        return [] if ragged else rows

    def group(self, children: list[Node], exhibit: Exhibit, alt: str) -> Group:
        group = Group(children=children, exhibit=exhibit, id=self.text("id"), alt=self.text("alt") or alt)
        for node in walk([group]):
            node.line = self.element.sourceline
        return group


def split_rows(body: str) -> Rows | None:
    """The cells of CSV or of a Markdown pipe table; None when a cell is too long for CSV."""
    lines = [line.strip() for line in body.splitlines() if line.strip()]
    if lines and (lines[0].startswith("|") or all("|" in line for line in lines)):
        rows = [re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line)) for line in lines]
        if len(rows) > 1 and all(re.fullmatch(r":?-+:?", cell.strip()) for cell in rows[1]):
            del rows[1]
        return [[cell.strip().replace("\\|", "|") for cell in row] for row in rows]
    try:
        return [[cell.strip() for cell in next(csv.reader([line], skipinitialspace=True))] for line in lines]
    except csv.Error:
        return None
