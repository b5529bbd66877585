"""What went wrong while a page was read, and whether there is a page in it at all."""

from collections.abc import Iterator

from deckwright.catalog.gates import Limits
from deckwright.findings import Finding
from deckwright.rules.registry import rule
from deckwright.rules.sheet import Sheet
from deckwright.scene.nodes import Artwork, Picture, Shape, Text, walk


@rule(
    "svg.unreadable",
    "svg.limit",
    "svg.forbidden-link",
    "svg.rasterized",
    "svg.ignored",
    "picture.missing",
    "picture.unreadable",
    "icon.substituted",
    "component.invalid",
    "component.overflow",
    "component.adjusted",
)
def page_reads_cleanly(sheet: Sheet, limits: Limits) -> list[Finding]:
    return sheet.page.findings


@rule("page.blank")
def page_shows_something(sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    nodes = list(walk(sheet.page.nodes))
    texts = (
        node
        for node in nodes
        if isinstance(node, Text) and node.placeholder not in ("footer", "slide-number")
    )
    if any(text.text.strip() not in ("", str(sheet.number), f"{sheet.number:02}") for text in texts):
        return
    shapes = sum(isinstance(node, Shape) for node in nodes)
    if shapes < limits["least_shapes"] and not any(isinstance(node, Picture | Artwork) for node in nodes):
        yield Finding("page.blank", "the page has no text, picture or drawing", "draw its roster block on it")


@rule("page.canvas")
def page_has_the_decks_shape(sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    page, deck = sheet.page.canvas, sheet.canvas
    if deck and abs(page.width * deck.height / (page.height * deck.width) - 1) > limits["tolerance"]:
        yield Finding(
            "page.canvas",
            f"the page is {page.width:g} x {page.height:g}, and the deck is {deck.width:g} x {deck.height:g}",
            f'lay it out in viewBox="0 0 {deck.width:g} {deck.height:g}"',
        )
