"""What rows, columns and grids share."""

from deckwright.findings import Finding, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, built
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

    def fault(self) -> Finding | None:
        return None if self.blocks else Finding.of("component.invalid/no-blocks", name=self.source.name)

    def gutter(self, pen: Pen, usual: float = GAP) -> float:
        if self.gap is not None:
            return self.gap
        return pen.space(usual * (0.6 if pen.nested else 1))

    def lined_up(self, pen: Pen, widths: list[float], stacked: bool) -> tuple[Pen, list[Extent]]:
        """The pen with which the blocks line up side by side at these widths, and their extents with it."""
        cells = list(zip(self.blocks, widths, strict=True))
        pen = pen._replace(stacked=stacked, shared_sizes=SharedSizes())
        # The first round settles type sizes, and the second the heights that follow from them.
        for _ in range(2):
            shared_sizes = SharedSizes(
                figure_size=pen.shared_sizes.figure_size, text_size=pen.shared_sizes.text_size
            )
            for block, width in cells:
                shared_sizes = shared_sizes.joined(block.sizes_to_share(pen, width))
            pen = pen._replace(shared_sizes=shared_sizes)
        return pen, [block.extent(pen, width) for block, width in cells]
