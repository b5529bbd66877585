"""What charts, tables and formulas share: data that is checked as it is read, and one native object."""

import re
from collections.abc import Collection

from deckwright.findings import Finding, Phrase, did_you_mean, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import Component
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.pen import PageStyle
from deckwright.page.exhibits.rows import MOST_CELLS, MOST_CHARACTERS, Rows, split_rows
from deckwright.scene.exhibits import Exhibit
from deckwright.scene.nodes import Group, Node
from deckwright.text.numbers.cells import is_number

#: More findings than this about one element tell nothing new.
_MOST_FINDINGS = 8


class ExhibitBlock(Component):
    """One that has an error is not drawn, since it might show what was not meant."""

    alt = attributes.words()

    def __init__(self, source: CheckedElement, style: PageStyle) -> None:
        super().__init__(source, style)
        self.theme = style.theme
        # A bad place or size changes nothing that it shows, so its data is still checked.
        own = self.attributes_by_name().keys() - Component.attributes_by_name().keys()
        self.errors = sum(not self.states(name) for name in own if source.element.get(name, "").strip())

    @classmethod
    def read_cells(cls, rows: Rows, stated: Collection[str]) -> dict[str, str]:
        """The cells whose words it understands, each with what it shows for them. A translation leaves them be."""
        return {}

    def report(self, finding: Finding) -> None:
        if self.errors <= _MOST_FINDINGS:
            super().report(finding.within("component.in-element", name=self.source.name))

    def refuse(self, finding: Finding) -> None:
        self.errors += 1
        self.report(finding)

    def names(self, attribute: str, known: Collection[str]) -> frozenset[str]:
        """Those of the known names that the attribute lists. A name may itself hold commas."""
        listed = self.source.values.get(attribute, "")
        names = [name for name in known if re.search("[,，]", name) and name in listed]
        for name in sorted(names, key=len, reverse=True):
            listed = listed.replace(name, "")
        names += [part.strip() for part in re.split("[,，]", listed) if part.strip()]
        for name in names:
            if name not in known:
                finding = Finding.of(
                    "component.invalid/unknown-name", attribute=attribute, name=excerpt(name)
                )
                self.refuse(finding.advising(did_you_mean(name, known)))
        return frozenset(names)

    def rows(self) -> Rows:
        """The body's CSV or pipe table, in rows of one length; none when it cannot be read."""
        body = self.body.strip()
        rows = split_rows(body) if len(body) <= MOST_CHARACTERS else None
        if rows is None or sum(map(len, rows)) > MOST_CELLS:
            self.refuse(
                Finding.of("component.invalid/much-data", cells=MOST_CELLS, characters=MOST_CHARACTERS)
            )
            return []
        if not rows:
            self.refuse(Finding.of("component.invalid/no-data"))
        ragged = [row for row in rows if len(row) != len(rows[0])]
        for row in ragged:
            finding = Finding.of(
                "component.invalid/ragged", row=excerpt(row[0]), cells=len(row), first=len(rows[0])
            )
            has_thousands = any(re.fullmatch(r"\d{3}\D*", cell) for cell in row)
            if len(row) > len(rows[0]) and has_thousands and is_number(row[1]):
                finding = finding.advising(Phrase.of("component.quote-cell"))
            self.refuse(finding)
        return [] if ragged else rows

    def native(self, preview: list[Node], exhibit: Exhibit, description: str) -> list[Node]:
        return self.source.claim([Group(children=preview, exhibit=exhibit, alt=self.alt or description)])
