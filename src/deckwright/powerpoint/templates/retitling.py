"""A real title on a slide whose layout has its heading in a placeholder that is not one."""

from deckwright.powerpoint.package.elements import Element, find, find_all, first_of_kind, inherited, made
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.scheme import FILLS
from deckwright.powerpoint.reading.shapes import placeholder_of, reference_of, top_shapes
from deckwright.powerpoint.reading.typesetting import INSETS, Typesetter
from deckwright.powerpoint.templates.learning import moved
from deckwright.powerpoint.writing.geometry import RECTANGLE

_BODY_DEFAULTS = {"anchor": "t", "vert": "horz", "wrap": "square"} | INSETS
#: The forms that each property of a shape takes, and what stands where nothing states one.
_PROPERTIES = (("xfrm",), ("prstGeom", "custGeom"), FILLS, ("ln",), ("effectLst",))
_UNSTATED = f"<p:spPr>{RECTANGLE}<a:noFill/><a:ln><a:noFill/></a:ln></p:spPr>"


def retitle(slide: Reader, heading_index: str) -> None:
    """The heading and what fills the title's slot change roles, and look as before. Their runs must state all."""
    roles = {each: stated for each in top_shapes(slide.tree) if (stated := reference_of(each)) is not None}
    heading = next((shape for shape, role in roles.items() if role.get("idx") == heading_index), None)
    if heading is None:
        return
    offered = (each for each in top_shapes(slide.parts[1].tree) if placeholder_of(each) == "title")
    # With no title in the layout, the slide's follows the master's.
    as_title = next((dict(find_all(each, ".//p:ph")[0].items()) for each in offered), {"type": "title"})
    as_title.pop("hasCustomPrompt", "")
    changes = {shape: dict(roles[heading].items()) for shape in roles if placeholder_of(shape) == "title"}
    for shape, role in (changes | {heading: as_title}).items():
        _state_look(slide, shape)
        roles[shape].attrib.clear()
        roles[shape].attrib.update(role)


def _state_look(slide: Reader, shape: Element) -> None:
    """Writes into the shape the place, outline, fill and margins that it inherits."""
    lineage = slide.lineage(shape)
    copies = (moved(each, part, slide.part) for each, part in zip(lineage, slide.parts, strict=False))
    holders = [find(each, "p:spPr") for each in copies]
    holders.append(made(_UNSTATED))
    stated = [first_of_kind(holders, *forms) for forms in _PROPERTIES]
    find_all(shape, "p:spPr")[0][:] = [each for each in stated if each is not None]
    bodies = [find(each, "p:txBody/a:bodyPr") for each in lineage]
    body = find_all(shape, "p:txBody/a:bodyPr")[0]
    body.attrib.update({name: inherited(bodies, name, str(usual)) for name, usual in _BODY_DEFAULTS.items()})
    body[:] = [made("<a:noAutofit/>")]
    capitals = "all" if Typesetter(slide, shape).capitals else "none"
    for run in find_all(shape, ".//a:rPr"):
        run.set("cap", capitals)
