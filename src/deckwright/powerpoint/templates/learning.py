"""Making a layout from sample slides, where a deck's design lies on those and not in its layouts."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy

from deckwright.powerpoint.editing.retyping import set_text
from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import (
    Element,
    attribute,
    drop,
    find,
    find_all,
    insert_before,
    integer,
    kind_of,
    made,
)
from deckwright.powerpoint.package.markup import RELATIONSHIPS
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import (
    FURNITURE,
    free_id,
    placeholder_of,
    shows_slide_number,
    top_shapes,
    words_in,
)
from deckwright.powerpoint.reading.titles import title_paragraphs
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL, place
from deckwright.scene.geometry import Box, Matrix
from deckwright.scene.paint import Color

#: What this share of the samples have in the same place is design, not content.
_COMMON = 0.6


def texts_by_size(reader: Reader) -> list[Element]:
    """The slide's shapes that say something, in the largest type first. Of loose boxes, the title leads."""

    def size(shape: Element) -> float:
        paragraphs = map(Typesetter(reader, shape).paragraph, find_all(shape, "p:txBody/a:p"))
        return max((run.font.size for each in paragraphs for run in each.runs if run.text.strip()), default=0)

    shapes = (each for each in top_shapes(reader.tree) if placeholder_of(each) not in FURNITURE)
    typed = (each for each in shapes if find(each, "p:txBody/a:p/a:r") is not None)
    texts = [each for each in typed if len(words_in(each).strip()) > 1]
    title = set() if any(map(placeholder_of, texts)) else set(title_paragraphs([reader])[0])
    return sorted(texts, key=lambda shape: (not title.isdisjoint(shape.iter()), size(shape)), reverse=True)


def learned_layout(samples: Sequence[Reader], name: str, is_poster: bool) -> Part | None:
    """The samples' layout, with their common artwork and their heading. None when they add nothing to it."""
    model = samples[0]
    slide, base = model.parts[:2]
    texts = texts_by_size(model)
    artwork = [shape for shape in _common(samples, is_poster) if shape not in texts[:1]]
    background = find(slide.tree, "p:cSld/p:bg")
    is_shared = all(each.backdrop()[0] == model.backdrop()[0] for each in samples)
    if not is_shared or find(background, ".//a:noFill") is not None:
        background = None
    loose = bool(texts) and not any(map(placeholder_of, texts))
    if not (artwork or loose or background is not None):
        return None
    layout = _new_layout(model, base, name)
    tree = find_all(layout.tree, "p:cSld/p:spTree")[0]
    copies = dict(zip(top_shapes(base.tree), top_shapes(layout.tree), strict=True))
    if background is not None:
        drop(find(layout.tree, "p:cSld/p:bg"))
        tree.addprevious(moved(background, slide, layout))
    if loose:
        drop(*(shape for shape in top_shapes(layout.tree) if placeholder_of(shape) not in ("", *FURNITURE)))
    for text in texts:
        # A poster's own ink suits the artwork that it brings.
        slot = next((each for each in model.lineage(text) if each in copies), None)
        if is_poster and slot is not None and find(text, ".//a:r/a:rPr/a:solidFill") is not None:
            _restyle(copies[slot], model, text)
    for shape in artwork:
        insert_before(tree, moved(shape, slide, layout), "extLst")
    for shape in [each for each in top_shapes(layout.tree) if placeholder_of(each)]:
        insert_before(tree, shape, "extLst")
    if loose:
        references = ['type="title"', 'type="subTitle" idx="1"'] if is_poster else ['type="title"']
        headings = (each for each in texts if each not in artwork)
        for shape, reference in zip(headings, references, strict=False):
            insert_before(tree, _as_placeholder(model, moved(shape, slide, layout), reference), "extLst")
    return layout


def _common(samples: Sequence[Reader], is_poster: bool) -> list[Element]:
    """One sample cannot tell design from content, so only its wordless shapes count, and those near an edge."""

    def look(reader: Reader, shape: Element) -> object:
        words = "" if shows_slide_number(shape) else words_in(shape)
        return kind_of(shape), tuple(map(round, reader.box(shape))), words

    def loose(reader: Reader) -> dict[Element, object]:
        return {shape: look(reader, shape) for shape in top_shapes(reader.tree) if _may_be_artwork(shape)}

    model = samples[0]
    if len(samples) > 1:
        counts = Counter(each for reader in samples for each in set(loose(reader).values()))
        least = max(2, _COMMON * len(samples))
        return [shape for shape, its_look in loose(model).items() if counts[its_look] >= least]
    page = Box(0, 0, *model.canvas)
    middle = page.inset(page.width * 0.12, page.height * 0.25)
    return [
        shape
        for shape in loose(model)
        if not words_in(shape).strip()
        and (is_poster or not model.box(shape).overlap(middle) or model.box(shape).contains(page, 4))
    ]


def _may_be_artwork(shape: Element) -> bool:
    exhibit, media = find(shape, ".//a:graphic"), find(shape, ".//p:nvPr/*[@r:link]")
    return not placeholder_of(shape) and exhibit is None and media is None


def _new_layout(reader: Reader, base: Part, name: str) -> Part:
    deck, master = reader.deck, reader.parts[-1]
    layout = deck.copy(base)
    layout.tree.attrib.pop("type", "")
    layout.tree.set("userDrawn", "1")
    layout.tree.set("showMasterSp", reader.tree.get("showMasterSp") or base.tree.get("showMasterSp", "1"))
    find_all(layout.tree, "p:cSld")[0].set("name", name)
    listings = (deck.presentation, *deck.related(deck.presentation, "slideMaster"))
    entries = (each for part in listings for each in part.tree.iter("{*}sldMasterId", "{*}sldLayoutId"))
    number = 1 + max(2**31, *(integer(attribute(each, "id")) for each in entries))
    entry = made(f'<p:sldLayoutId id="{number}" r:id="{master.relate("slideLayout", layout)}"/>')
    find_all(master.tree, "p:sldLayoutIdLst")[0].append(entry)
    return layout


def moved(element: Element, source: Part, target: Part) -> Element:
    """A copy that can stand in another part: with ids that are free there, and its links."""
    twin = deepcopy(element)
    drop(*twin.iter("{*}hlinkClick", "{*}stCxn", "{*}endCxn", "{*}custDataLst"))
    for number, identity in enumerate(find_all(twin, ".//p:cNvPr"), free_id(target.tree)):
        identity.set("id", str(number))
    for each in twin.iter("*"):
        for key, rid in each.items():
            if key.startswith(f"{{{RELATIONSHIPS}}}") and rid in source.links:
                each.set(key, target.link(source.links[rid]))
    return twin


def _restyle(shape: Element, reader: Reader, model: Element) -> None:
    """Makes the look of the model's first words the shape's own."""
    paragraph = Typesetter(reader, model).paragraph(find_all(model, "p:txBody/a:p[a:r]")[0])
    font, align = paragraph.runs[0].font, {"left": "l", "center": "ctr", "right": "r"}[paragraph.align]
    level = made(
        f'<a:lstStyle><a:lvl1pPr marL="0" indent="0" algn="{align}"><a:buNone/>'
        f'<a:defRPr sz="{round(font.size * 75)}" b="{font.bold:d}"/></a:lvl1pPr></a:lstStyle>'
    )
    stated = find_all(find(model, ".//a:r/a:rPr"), "*")
    level[0][1].extend(deepcopy(child) for child in stated if not kind_of(child).startswith("hlink"))
    for body in find_all(shape, "p:txBody"):
        drop(find(body, "a:lstStyle"))
        body.insert(1, level)


def _as_placeholder(reader: Reader, shape: Element, reference: str) -> Element:
    """The text box as a placeholder that gives its text the same look."""
    _restyle(shape, reader, shape)
    body = find_all(shape, "p:txBody")[0]
    drop(find(body, "a:bodyPr/a:spAutoFit"))
    body[0].set("wrap", "square")
    body[0].set("anchor", body[0].get("anchor", "t"))
    shape[0][1:] = [
        made('<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>'),
        made(f"<p:nvPr><p:ph {reference}/></p:nvPr>"),
    ]
    set_text(shape, "Click to add text")
    return shape


def add_body(layout: Part, room: Box, size: float, ink: Color) -> None:
    """A placeholder for text, in a layout that was learned without one."""
    levels = "".join(
        f'<a:lvl{level}pPr><a:defRPr sz="{round(size * 0.75 * share) * 100}"><a:solidFill>'
        f'<a:srgbClr val="{ink.rgb}"/></a:solidFill></a:defRPr></a:lvl{level}pPr>'
        for level, share in enumerate((1, 0.9, 0.8, 0.8, 0.8), 1)
    )
    body = made(
        f'<p:sp><p:nvSpPr><p:cNvPr id="{free_id(layout.tree)}" name="Content Placeholder"/><p:cNvSpPr>'
        '<a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph idx="99"/></p:nvPr></p:nvSpPr>'
        f"<p:spPr>{place(room, Matrix(EMU_PER_PIXEL, 0, 0, EMU_PER_PIXEL)).xml()}</p:spPr>"
        f'<p:txBody><a:bodyPr lIns="0" rIns="0"/><a:lstStyle>{levels}</a:lstStyle></p:txBody></p:sp>'
    )
    set_text(body, "Click to add text")
    insert_before(find_all(layout.tree, "p:cSld/p:spTree")[0], body, "extLst")
