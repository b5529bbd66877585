"""Which slides a deck has, in what order, and their notes."""

from collections.abc import Sequence

from deckwright.powerpoint.editing.retyping import set_text
from deckwright.powerpoint.package.elements import (
    ID,
    attribute,
    drop,
    find,
    find_all,
    insert_before,
    integer,
    made,
)
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.shapes import placeholder_of, shapes_of, words_as_shown
from deckwright.powerpoint.writing.notes import add_notes, add_notes_master
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL
from deckwright.scene.canvas import Canvas

#: What the copies of a slide share with it. Each gets its own of anything else, such as a chart.
_SHARED = ("slideLayout", "slide", "notesMaster", "image", "media", "audio", "video", "hdphoto")


def size_of(deck: OpenedDeck) -> tuple[int, int]:
    size = find(deck.presentation.tree, "p:sldSz")
    return max(integer(attribute(size, "cx"), 9_144_000), 1), max(
        integer(attribute(size, "cy"), 6_858_000), 1
    )


def canvas_of(deck: OpenedDeck) -> Canvas:
    return Canvas(*(side / EMU_PER_PIXEL for side in size_of(deck)))


def duplicate(deck: OpenedDeck, part: OpenPart, twins: dict[str, OpenPart] | None = None) -> OpenPart:
    twin = deck.copy(part)
    twins = {part.name: twin} if twins is None else twins
    twins[part.name] = twin
    for rid, link in part.links.items():
        if (target := deck.target(part, rid)) and (link.kind not in _SHARED or link.target in twins):
            own = twins.get(link.target) or duplicate(deck, target, twins)
            twin.links[rid] = link._replace(target=own.name)
    return twin


def set_slides(deck: OpenedDeck, slides: Sequence[OpenPart]) -> None:
    """The deck has these slides and no others."""
    main, before = deck.presentation, deck.slides()
    if list(slides) == before:
        return
    entries = dict(zip(before, find_all(main.tree, "p:sldIdLst/p:sldId"), strict=True))
    taken = {integer(attribute(entry, "id")) for entry in entries.values()}
    free = (number for number in range(256, 2**31) if number not in taken)
    listing = made("<p:sldIdLst/>")
    for slide in slides:
        entry = entries.get(slide)
        rid = main.relate("slide", slide)
        listing.append(made(f'<p:sldId id="{next(free)}" r:id="{rid}"/>') if entry is None else entry)
    drop(find(main.tree, "p:sldIdLst"))
    insert_before(main.tree, listing, "sldSz", "notesSz")
    # Sections and custom shows name slides in their old order.
    drop(find(main.tree, "p:custShowLst"), find(main.tree, "p:extLst/p:ext/{*}sectionLst/.."))
    gone = {slide.name for slide in before} - {slide.name for slide in slides}
    for part in deck.parts.values():
        for rid in [rid for rid, link in part.links.items() if link.target in gone and not link.outside]:
            del part.links[rid]
            drop(*(each for each in list(part.tree.iter("*")) if each.get(ID) == rid))


def notes_of(deck: OpenedDeck, slide: OpenPart) -> str:
    shapes = (shape for page in deck.related(slide, "notesSlide") for shape in shapes_of(page.tree))
    return next((words_as_shown(shape) for shape in shapes if placeholder_of(shape) == "body"), "").strip()


def set_notes(deck: OpenedDeck, slide: OpenPart, notes: str, language: str = "") -> None:
    for page in deck.related(slide, "notesSlide"):
        for shape in shapes_of(page.tree):
            if placeholder_of(shape) == "body":
                return set_text(shape, notes)
    slide.links = {rid: link for rid, link in slide.links.items() if link.kind != "notesSlide"}
    return add_notes(deck, slide, _notes_master(deck), notes, language)


def _notes_master(deck: OpenedDeck) -> OpenPart:
    main = deck.presentation
    if not deck.related(main, "notesMaster"):
        theme = deck.copy(deck.parent(deck.parent(main, "slideMaster"), "theme"))
        main.relate("notesMaster", add_notes_master(deck, theme, size_of(deck)))
    master = deck.parent(main, "notesMaster")
    if find(main.tree, "p:notesMasterIdLst") is None:
        entry = f'<p:notesMasterId r:id="{main.relate("notesMaster", master)}"/>'
        listing = made(f"<p:notesMasterIdLst>{entry}</p:notesMasterIdLst>")
        insert_before(main.tree, listing, "handoutMasterIdLst", "sldIdLst", "sldSz", "notesSz")
    return master
