"""What rows, columns and grids share."""

from deckwright.findings import Finding, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import Component, built
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.pen import PageStyle, Pen

GAP = 24


class Container(Component):
    gap = attributes.number(0, 400, None)

    def __init__(
        self, source: CheckedElement, style: PageStyle, blocks: list[Component] | None = None
    ) -> None:
        """`blocks` stand in for the element's children."""
        super().__init__(source, style)
        if loose := self.body.strip():
            self.report(Finding.of("component.invalid/loose", name=source.name, text=excerpt(loose)))
        self.blocks = built(source.children, style) if blocks is None else blocks
        self.fills_height = any(block.fills_height for block in self.blocks)
        self.has_edge = all(block.has_edge for block in self.blocks)

    def fault(self) -> Finding | None:
        return None if self.blocks else Finding.of("component.invalid/no-blocks", name=self.source.name)

    def gutter(self, pen: Pen, usual: float = GAP) -> float:
        if self.gap is not None:
            return self.gap
        return pen.space(usual * (0.6 if pen.nested else 1))
