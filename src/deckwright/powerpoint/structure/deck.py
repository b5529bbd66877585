"""From pages as they were drawn to pages as a person would have built them. The look stays the same."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckwright.powerpoint.structure import layouts
from deckwright.powerpoint.structure.flat_page import FlatPage
from deckwright.powerpoint.structure.glue import glue_lines
from deckwright.powerpoint.structure.groups import assembled
from deckwright.powerpoint.structure.legibility import usual_paper
from deckwright.powerpoint.structure.lines import LooseLine, take_lines
from deckwright.powerpoint.structure.shared_artwork import lift_shared_artwork
from deckwright.powerpoint.structure.texts import frame_lines, is_heading
from deckwright.powerpoint.structure.titles import find_titles
from deckwright.scene.nodes import Node, Placeholder, Text
from deckwright.scene.page import Page
from deckwright.scene.template import Layout

#: A page with more lines of text than this is not a divider, wherever its title is.
_FEW_LINES = 14


class EditableDeck(NamedTuple):
    #: Every page has one of the layouts, and all its text has frames.
    pages: list[Page]
    #: The master's placeholders: title, body, footer and slide number.
    master: list[Text]
    layouts: list[Layout]


def make_editable(pages: Sequence[Page], hints: Sequence[str]) -> EditableDeck:
    """`hints` are what the pages are called. The given pages are left as they are."""
    flats = [FlatPage(page) for page in pages]
    plain = [flat for flat in flats if not flat.page.layout]
    artwork, on_artwork = lift_shared_artwork(plain)
    loose = [take_lines(flat) for flat in flats]
    untitled = [[] if _has(flat, "title") else lines for flat, lines in zip(flats, loose, strict=True)]
    titles = find_titles(untitled, [page.canvas for page in pages], hints)
    results: list[Page] = []
    users: dict[str, list[Page]] = {}
    bare = set(plain) - on_artwork if artwork else set()
    for number, (flat, lines, title) in enumerate(zip(flats, loose, titles, strict=True), 1):
        frame_lines(flat, lines, title, number)
        glue_lines(flat)
        results.append(replace(flat.page, nodes=assembled(flat)))
        name = _layout_name(flat, title, number, len(lines), flat in on_artwork, flat in bare)
        users.setdefault(name, []).append(results[-1])
    master, offered = _layouts(results, users, _framed_artwork(plain[0].page, artwork) if artwork else [])
    for layout in offered:
        for page in users.get(layout.name, ()):
            page.layout = layout
    for page, hint in zip(results, hints, strict=True):
        _add_hidden_title(page, hint)
    return EditableDeck(results, master, offered)


def _has(flat: FlatPage, kind: Placeholder) -> bool:
    return any(text.placeholder == kind and text.text.strip() for _, text in flat.placeholders)


def _layout_name(
    flat: FlatPage, title: list[LooseLine], number: int, lines: int, on_artwork: bool, bare: bool
) -> str:
    if flat.page.layout:
        return flat.page.layout.name
    if title and not on_artwork and not is_heading(title, flat) and (number == 1 or lines <= _FEW_LINES):
        return layouts.COVER if number == 1 else layouts.SECTION
    name = layouts.CONTENT if _has(flat, "body") else layouts.TITLE_ONLY
    return name + layouts.BARE if bare else name


def _framed_artwork(page: Page, artwork: list[Node]) -> list[Node]:
    """Layout artwork gets frames and names as a page's nodes do."""
    flat = FlatPage(Page(canvas=page.canvas, nodes=artwork, layout=Layout("", [], [])))
    frame_lines(flat, take_lines(flat), [], 0)
    glue_lines(flat)
    return assembled(flat)


def _layouts(
    pages: list[Page], users: dict[str, list[Page]], artwork: list[Node]
) -> tuple[list[Text], list[Layout]]:
    ordinary = Counter({name: len(using) for name, using in users.items()})
    for name in users:
        if any(word in name.lower() for word in ("cover", "section", "closing", "title slide")):
            del ordinary[name]
    by_use = sorted(ordinary, key=lambda name: (not name.startswith("Content"), -ordinary[name]))
    content = [page for name in by_use for page in users[name]]
    master = layouts.master_slots(pages, content)
    offered = {
        name: layouts.completed(layout._replace(artwork=_framed_artwork(using[0], layout.artwork)), using)
        for name, using in users.items()
        if (layout := next((page.layout for page in using if page.layout), None))
    }
    if spare := next((page for page in pages if page.spare_layouts), None):
        offered = _with_spare_layouts(offered, spare)
    names = [layouts.CONTENT, "Two Content", layouts.TITLE_ONLY, "Blank"]
    if not offered:
        names = [layouts.COVER, names[0], layouts.SECTION, *names[1:]]
    elif content and content[0].layout and not any(name in users for name in names):
        usual = offered[content[0].layout.name]
        artwork = usual.artwork
        if any(slot.placeholder == "body" for slot in usual.slots):
            names.remove(layouts.CONTENT)
    paper = usual_paper(pages)
    for name in dict.fromkeys([*names, *users]):
        if name not in offered:
            offered[name] = layouts.standard_layout(name, users.get(name, ()), master, artwork, paper)
    return list(master.values()), list(offered.values())


def _with_spare_layouts(used: dict[str, Layout], page: Page) -> dict[str, Layout]:
    """A new slide may have any layout of the deck's design, and finds them in the design's order."""
    assert page.spare_layouts
    offered = {}
    for layout in page.spare_layouts():
        spare = None if layout.name in used else _framed_artwork(page, layout.artwork)
        offered[layout.name] = used[layout.name] if spare is None else layout._replace(artwork=spare)
        offered |= {
            name: variant for name, variant in used.items() if name.startswith(f"{layout.name} with ")
        }
    return offered | used


def _add_hidden_title(page: Page, hint: str) -> None:
    """A page with no words still needs a title for the outline and screen readers, so one lies above it."""
    assert page.layout
    slot = next((slot for slot in page.layout.slots if slot.placeholder == "title"), None)
    has_title = any(text.text.strip() for text in layouts.placeholders([page], "title"))
    if slot and slot.frame and hint.strip() and not has_title:
        paragraph = slot.paragraphs[0]
        words = paragraph._replace(runs=(paragraph.runs[0]._replace(text=" ".join(hint.split())),), lines=())
        frame = slot.frame._replace(y=-slot.frame.height - 0.2 * page.canvas.height)
        page.nodes = [Text(paragraphs=[words], frame=frame, placeholder="title"), *page.nodes]
