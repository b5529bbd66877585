"""From checked elements to blocks."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from deckwright.findings import excerpt
from deckwright.page.components.bands import BandedCard
from deckwright.page.components.block import Component
from deckwright.page.components.callouts import Callout
from deckwright.page.components.cards import Card
from deckwright.page.components.code import CodePanel
from deckwright.page.components.containers import Column, Grid, Row
from deckwright.page.components.diagram import Diagram
from deckwright.page.components.exhibit_blocks import ChartBlock, FormulaBlock, TableBlock
from deckwright.page.components.figures import KeyFigure
from deckwright.page.components.graph import MOST_ARROWS, MOST_BOXES
from deckwright.page.components.items import ItemSeries
from deckwright.page.components.lists import Agenda, Points
from deckwright.page.components.media import Freehand, Icon, Photo
from deckwright.page.components.pen import PageStyle
from deckwright.page.components.process import Process
from deckwright.page.components.shapes import Labelled
from deckwright.page.components.statements import Quotation, Statement
from deckwright.page.components.texts import BodyText
from deckwright.page.components.timeline import Timeline
from deckwright.page.components.vocabulary import body_of, component_name, is_flowing
from deckwright.page.svg.parsing import COMPONENTS

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_LEAVES: dict[str, Callable[[Element], Component]] = {
    "": Freehand,
    "text": BodyText,
    "figure": KeyFigure,
    "callout": Callout,
    "quote": Quotation,
    "statement": Statement,
    "shape": Labelled,
    "icon": Icon,
    "code": CodePanel,
    "list": Points,
    "agenda": Agenda,
    "process": Process,
    "timeline": Timeline,
    "diagram": Diagram,
    "chart": ChartBlock,
    "formula": FormulaBlock,
}


def blocks_in(parent: Element, stage: PageStyle) -> list[Component]:
    return [block for element in parent if is_flowing(element) and (block := build(element, stage))]


def stack(parent: Element, blocks: list[Component]) -> Column:
    """A column that the page did not write, and so has none of the parent's attributes."""
    element = parent.makeelement(f"{COMPONENTS}column")

    return Column(element, blocks)


def build(element: Element, stage: PageStyle) -> Component | None:
    name = component_name(element)
    if name in ("picture", "table"):
        return (Photo if name == "picture" else TableBlock)(element, stage.document)
    if name == "card":
        blocks = blocks_in(element, stage)
        banded = element.get("band") == "true" and (element.get("title") or element.get("label"))
        return (BandedCard if banded else Card)(element, stack(element, blocks) if blocks else None)
    block = _LEAVES[name](element) if name in _LEAVES else _container(element, name, stage)
    if problem := _problem(block, name):
        stage.document.report("component.invalid", *problem, element)
        return None
    return block


def _container(element: Element, name: str, stage: PageStyle) -> Component:
    if words := body_of(element).strip():
        message = f"d:{name} holds the loose text {excerpt(words)}"
        stage.document.report("component.invalid", message, "wrap it in d:text", element)
    blocks = blocks_in(element, stage)
    small = all(isinstance(block, Labelled | Icon) for block in blocks) or any(
        isinstance(block, Icon) for block in blocks
    )
    if name == "column":
        return Column(element, blocks)
    if name == "grid":
        return Grid(element, blocks, stage.portrait)
    width, height = stage.document.canvas
    if width <= height and len(blocks) > 3 and all(isinstance(block, Card | BandedCard) for block in blocks):
        return Grid(element, blocks, portrait=True)
    if not stage.portrait or small:
        return Row(element, blocks)
    for block in blocks:
        block.element.attrib.pop("width", "")
    return Column(element, blocks)


def _problem(block: Component, name: str) -> tuple[str, str] | None:
    if isinstance(block, Diagram) and block.too_large:
        return f"d:diagram has over {MOST_BOXES} boxes or {MOST_ARROWS} arrows", "split it over several pages"
    if isinstance(block, Diagram) and not block.names:
        return "d:diagram is empty", "write lines such as: A -> B"
    if isinstance(block, ItemSeries) and not block.items:
        return f"d:{name} is empty", 'add <d:item title="...">...</d:item>'
    if isinstance(block, Column | Row | Grid) and not block.blocks:
        return f"d:{name} is empty", "put blocks in it, or remove it"
    return None
