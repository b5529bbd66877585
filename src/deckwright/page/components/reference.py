"""The declarations as Markdown, for the marks in the briefs and for the manual."""

from collections import defaultdict

from deckwright.page.components.block import Component
from deckwright.page.components.declaration import Declared, PageLayout, all_declared
from deckwright.text.markdown.parts import Table, markdown_of

_POSTER = (
    "that frame, with a title, a subtitle and at most a short `d:text`; "
    "with several points, use the `content` frame even if the Layout says closing"
)
_FRAME_LAYOUTS = (
    PageLayout("cover", "封面", _POSTER),
    PageLayout("section", "章节", _POSTER),
    PageLayout("closing", "结尾", _POSTER),
)


def page_layouts() -> list[PageLayout]:
    kinds = all_declared().values()
    return [*_FRAME_LAYOUTS, *(layout for kind in kinds for layout in kind.declaration.layouts)]


def element_table() -> str:
    rows = [
        (f"`d:{name}`", _attributes(kind), kind.declaration.holds) for name, kind in all_declared().items()
    ]
    return _table(("Element", "Attributes", "Holds"), *rows)


def element_notes() -> str:
    declarations = (kind.declaration for kind in all_declared().values())
    return "\n".join(f"{each.notes}\n```xml\n{each.example}\n```" for each in declarations if each.notes)


def layouts_to_plan() -> str:
    layouts = page_layouts()
    rows = [(layout.suits, layout.name, layout.holds) for layout in layouts if layout.suits]
    others = ", ".join(layout.name for layout in layouts if not layout.suits)
    return _table(("The content is", "Layout", "It holds"), *rows) + f"\n\nThe others are {others}."


def layouts_to_draw() -> str:
    names = defaultdict(list)
    for layout in page_layouts():
        names[layout.start_from].append(layout.name)
    return _table(("Layout", "Start from"), *((", ".join(names[start]), start) for start in names))


def _table(*rows: tuple[str, ...]) -> str:
    return markdown_of([Table(rows)])


def _attributes(kind: type[Declared]) -> str:
    """Without those that any element takes."""
    common = Component.attributes_by_name()
    own = [each for name, each in kind.attributes_by_name().items() if each is not common.get(name)]
    plain = " ".join(attribute.name for attribute in own if not attribute.listed)
    choices = [f"`{attribute.name}` ({' '.join(attribute.listed)})" for attribute in own if attribute.listed]
    return ", ".join([f"`{plain}`", *choices] if plain else choices)
