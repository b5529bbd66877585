"""PPT Master's data-pptx-* attributes. The drawing is complete without them; they make it edit better."""

import functools
import re

from deckwright.findings import Finding, excerpt
from deckwright.page.svg import values
from deckwright.page.svg.scope import Scope
from deckwright.scene.geometry import Preset
from deckwright.scene.nodes import Group, Node, Placeholder, Shape, Text, walk
from deckwright.scene.outlines import as_outline, outline_of
from deckwright.scene.template import Layout
from deckwright.scene.text import with_live_number

PREFIX = "data-pptx-"
_PLACEHOLDERS: dict[str, Placeholder] = {
    "title": "title",
    "subtitle": "subtitle",
    "body": "body",
    "footer": "footer",
    "slide-number": "slide-number",
    "page-number": "slide-number",
}
#: Any of these on an element calls for `marked`.
MARKS = frozenset(
    PREFIX + name for name in ("placeholder", "role", "authoring", "replace-with", "native", "layer")
)


def marked(scope: Scope, nodes: list[Node]) -> list[Node]:
    """The element's nodes, with what its markers say of them."""
    marks = {name.removeprefix(PREFIX): text for name, text in scope.own.items() if name.startswith(PREFIX)}
    if marks.get("authoring") == "preset" and marks.get("object") != "connector":
        nodes = _as_preset(scope, marks, nodes)
    if placeholder := _PLACEHOLDERS.get(marks.get("placeholder") or marks.get("role", "")):
        _fill_slot(placeholder, nodes, scope.source.setting.number)
    if ("replace-with" in marks or "native" in marks) and scope.source.marker:
        group = Group(children=nodes, line=scope.line, origins=scope.origins)
        group.exhibit = scope.source.marker(scope.element, group)
        nodes = [group] if group.exhibit else nodes
    if marks.get("layer") in ("master", "layout"):
        scope.source.layout_nodes.update(walk(nodes))
    return nodes


def lifted_layout(root: Scope, nodes: list[Node]) -> tuple[Layout | None, list[Node]]:
    """The layout made of the marked nodes at the bottom of the page, and the nodes that stay on the slide."""
    name = root.own.get(PREFIX + "layout-name") or root.own.get(PREFIX + "layout")
    if not name:
        return None, nodes
    count = 0
    for node in nodes:
        leaves = [leaf for leaf in walk([node]) if not isinstance(leaf, Group)]
        if any(leaf not in root.source.layout_nodes or getattr(leaf, "placeholder", None) for leaf in leaves):
            break
        count += 1
    return (Layout(name, nodes[:count], []), nodes[count:]) if count else (None, nodes)


def _fill_slot(placeholder: Placeholder, nodes: list[Node], number: int) -> None:
    texts = [node for node in walk(nodes) if isinstance(node, Text)]
    if placeholder == "slide-number":
        texts = [text for text in texts if _make_number_live(text, number)]
    if texts and not any(text.placeholder for text in texts):
        max(texts, key=lambda text: text.lines[0].size).placeholder = placeholder


def _make_number_live(text: Text, number: int) -> bool:
    paragraph = text.paragraphs[0]
    if len(paragraph.lines) != 1:
        return False
    for index, run in enumerate(paragraph.runs):
        # A field has no leading zero, so one that is drawn stays as plain text before it.
        if found := re.search(rf"(?<!\d)0*({number})(?!\d)", run.text):
            split = with_live_number((run,), *found.span(1))
            runs = (*paragraph.runs[:index], *split, *paragraph.runs[index + 1 :])
            text.paragraphs[0] = paragraph._replace(
                runs=runs, lines=(paragraph.lines[0]._replace(runs=runs),)
            )
            return True
    return False


def _as_preset(scope: Scope, marks: dict[str, str], nodes: list[Node]) -> list[Node]:
    name, frame = marks.get("prst", ""), scope.read(PREFIX + "frame", values.view_box, None)
    shapes = [node for node in nodes if isinstance(node, Shape) and node.transform == scope.transform]
    if not shapes or scope.clips:
        return nodes
    guides = _preset_guides().get(name)
    if guides is None or frame is None or not shapes[0].box.inset(-1e3, -1e3).contains(frame):
        scope.report(Finding.of("svg.ignored/preset", name=excerpt(name)))
        return nodes
    stated = ((guide, re.fullmatch(r"val (-?[0-9]{1,9})", marks.get(f"av-{guide}", ""))) for guide in guides)
    outline = outline_of(segment for shape in shapes for segment in as_outline(shape.geometry).segments)
    preset, drawn = shapes[0], set(shapes)
    preset.geometry = Preset(name, frame, outline, tuple((guide, int(to[1])) for guide, to in stated if to))
    preset.stroke = next((shape.stroke for shape in shapes if shape.stroke), None)
    return [preset, *(node for node in nodes if node not in drawn)]


@functools.cache
def _preset_guides() -> dict[str, list[str]]:
    """PowerPoint refuses a deck with an invented preset, or with a guide that its preset lacks."""
    from pptx.spec import autoshape_types

    return {
        str(kind.xml_value): [name for name, _ in spec["avLst"]] for kind, spec in autoshape_types.items()
    }
