"""What rows, columns and grids share."""

import functools
from collections.abc import Sequence

from deckwright.findings import Finding, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import Component, built
from deckwright.page.components.declaration import CheckedElement
from deckwright.page.components.pen import PageStyle, Pen, SharedSizes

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
        self.hugs_text = all(block.hugs_text for block in self.blocks)
        for block in self.blocks:
            block.siblings = self.blocks

    def fault(self) -> Finding | None:
        return None if self.blocks else Finding.of("component.invalid/no-blocks", name=self.source.name)

    def has_lines(self) -> bool:
        return any(block.has_lines() for block in self.blocks)

    def gutter(self, pen: Pen, usual: float = GAP) -> float:
        if self.gap is not None:
            return self.gap
        return pen.space(usual * (0.6 if pen.nested else 1))


def agreed(pen: Pen, cells: Sequence[tuple[Component, float]]) -> Pen:
    """The pen with the sizes of type and of marks that suit all these blocks, each at its width."""
    pen = pen._replace(shared_sizes=SharedSizes())
    return pen._replace(shared_sizes=_asked(pen, cells).without_heights())


def lined_up(pen: Pen, cells: Sequence[tuple[Component, float]]) -> Pen:
    """The agreed pen, with the heights at which the parts of these blocks line up side by side."""
    settled = pen.shared_sizes
    # The second round counts the room that the first one's heights add.
    for _ in range(2):
        pen = pen._replace(shared_sizes=settled.joined(_asked(pen, cells)))
    return pen


def _asked(pen: Pen, cells: Sequence[tuple[Component, float]]) -> SharedSizes:
    return functools.reduce(SharedSizes.joined, (block.sizes_to_share(pen, width) for block, width in cells))
