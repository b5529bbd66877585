"""A design's layouts as they are written, with what each takes from another filled in."""

import re
from typing import Any, NamedTuple

from deckwright.design.file import Design
from deckwright.findings import BadValue, Finding, Phrase, excerpt
from deckwright.page.components import attributes
from deckwright.page.components.attributes import Attribute
from deckwright.page.components.frame_kinds import KINDS, kind_name
from deckwright.page.components.vocabulary import checked_values
from deckwright.page.svg.document import Document
from deckwright.page.svg.parsing import COMPONENTS, Element, local_name
from deckwright.scene.geometry import Box, Point, box_around
from deckwright.scene.page import PageSetting
from deckwright.scene.theme import SIZE_ROLES, Theme

WORD_SLOTS = ("title", "kicker", "subtitle", "text")
_HEADER = ("design", "colors", "fonts", "sizes", "style")
_SIDES = ("x", "y", "width", "height")
_FAR = 20_000


def frame_name(written: str, _: Theme | None = None) -> str:
    attributes.one_of(kind_name(written), KINDS)
    if not re.fullmatch(r"[a-z]+(-[a-z0-9]+)*", written):
        raise BadValue(Phrase.of("design.layout-name"))
    return written


def _size(written: str, theme: Theme) -> str | float:
    return attributes.number(8, 600, 0.0).read(written, theme) if written[0].isdigit() else _role(written)


def _role(written: str) -> str:
    return attributes.one_of(written, SIZE_ROLES)


def _paint(written: str, theme: Theme) -> str:
    return written if written in ("dark", "light", "deep") else attributes.color().read(written, theme)


def _points(written: str, theme: Theme) -> list[Point]:
    numbers = attributes.list_of(attributes.number(-_FAR, _FAR, 0.0).read).read(written, theme)
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    if len(numbers) % 2 or len(points) < 3 or not box_around(points).area:
        raise BadValue(Phrase.of("design.points"))
    return points


_LAYOUT: dict[str, Attribute[Any]] = {
    "name": Attribute(frame_name, ""),
    "on": Attribute(frame_name, ""),
    "ground": Attribute(_paint, ""),
    "flip": attributes.switch(),
    "suits": attributes.words(),
}
_SLOT: dict[str, Attribute[Any]] = {
    "name": attributes.choice((*WORD_SLOTS, "aside", "picture", "footer")),
    **dict.fromkeys(("x", "y"), attributes.number(-_FAR, _FAR, 0.0)),
    **dict.fromkeys(("width", "height"), attributes.number(1, _FAR, 0.0)),
    "align": attributes.alignment(),
    "anchor": attributes.choice(("top", "middle", "bottom")),
    "size": Attribute(_size, ""),
    "color": Attribute(_paint, ""),
    "shape": attributes.choice(("rect", "round", "circle", "arch")),
    "points": Attribute(_points, []),
    "gap": attributes.number(0, 200, 0.0),
    "holds": attributes.number(1, 6, 1.0),
    "captions": attributes.choice(("over", "under")),
    "bleed": attributes.switch(),
}


class Part(NamedTuple):
    """An element of a layout: artwork, or a slot with its checked attributes."""

    file: "DesignFile"
    element: Element
    slot: dict[str, Any]
    is_flipped: bool = False

    @property
    def name(self) -> str:
        return str(self.slot.get("name", ""))

    @property
    def box(self) -> Box | None:
        if "points" in self.slot:
            return box_around(self.slot["points"])
        return Box(*(self.slot.get(side, 0.0) for side in _SIDES)) if "width" in self.slot else None


class Draft(NamedTuple):
    file: "DesignFile"
    element: Element
    values: dict[str, Any]
    #: In painting order.
    parts: list[Part]


class DesignFile:
    """One design's file, and through `parent` those that it inherits from."""

    def __init__(self, design: Design, setting: PageSetting, theme: Theme) -> None:
        self.design, self._setting, self._theme = design, setting, theme
        self.document = Document(
            design.content, setting._replace(folder=setting.root, theme=theme, canvas=design.canvas)
        )
        self.parent = DesignFile(design.parent, setting, theme) if design.parent else None
        self._layouts: dict[str, tuple[Element, dict[str, Any]]] = {}
        for element in self.document.root.iterchildren("*"):
            self._take(element)

    def _take(self, element: Element) -> None:
        name = local_name(element)
        if element.tag == f"{COMPONENTS}layout":
            values = checked_values(element, name, _LAYOUT, self._theme, self.document.report_finding)
            if "name" not in element.attrib:
                self._report(Finding.of("component.invalid/required", name=name, attribute="name"), element)
            elif values.get("name") in self._layouts:
                self._report(Finding.of("component.invalid/second-layout", name=values["name"]), element)
            elif "name" in values:
                self._layouts[values["name"]] = element, values
        elif name not in (*_HEADER, "defs", "style", "title", "desc", "metadata"):
            self._report(Finding.of("component.invalid/outside-layouts", name=excerpt(name)), element)

    def _report(self, finding: Finding, element: Element) -> None:
        self.document.report_finding(finding, element)

    def names(self) -> list[str]:
        return list(dict.fromkeys([*(self.parent.names() if self.parent else ()), *self._layouts]))

    def draft(self, name: str, top: "DesignFile", seen: tuple[Element, ...] = ()) -> Draft | None:
        """`on` names a layout of `top`, the deck's design, so inherited layouts follow what that redraws."""
        if name not in self._layouts or self._layouts[name][0] in seen:
            return self.parent.draft(name, top, seen) if self.parent else None
        element, values = self._layouts[name]
        parts = [part for child in element.iterchildren("*") if (part := self._part(child))]
        if "on" in values and (under := top.draft(values["on"], top, (*seen, element))):
            parts = _laid_on(under.parts, parts)
            values = {"ground": under.values.get("ground", ""), **values}
        elif "on" in values:
            self._report(Finding.of("component.invalid/no-layout", name=values["on"]), element)
        if values.get("flip"):
            parts = [part._replace(is_flipped=not part.is_flipped) for part in parts]
        parts = [part for part in parts if self._is_placed(part)]
        if not any(part.name == "title" for part in parts):
            self._report(Finding.of("component.invalid/no-title-slot", name=name), element)
            return top.draft(name, top, (*seen, element))
        return Draft(self, element, values, parts)

    def _part(self, element: Element) -> Part | None:
        if element.tag != f"{COMPONENTS}slot":
            for ours in element.iter(f"{COMPONENTS}*"):
                self._report(Finding.of("component.invalid/in-layout", name=local_name(ours)), ours)
                return None
            return Part(self, element, {})
        values = checked_values(element, "slot", _SLOT, self._theme, self.document.report_finding)
        if "name" not in element.attrib:
            self._report(Finding.of("component.invalid/required", name="slot", attribute="name"), element)
        return Part(self, element, values) if "name" in values else None

    def _is_placed(self, part: Part) -> bool:
        """Only a slot for pictures can do without a box: it then takes the room under the title."""
        sizes = [side for side in ("width", "height") if side in part.slot]
        if not part.name or len(sizes) == 2 or (part.name == "picture" and not sizes):
            return True
        missing = "height" if "width" in sizes else "width"
        part.file._report(
            Finding.of("component.invalid/required", name="slot", attribute=missing), part.element
        )
        return False


def _laid_on(under: list[Part], own: list[Part]) -> list[Part]:
    """A slot changes the one of its name underneath, and keeps its place in the painting order."""
    parts = list(under)
    untouched = {place for place, part in enumerate(under) if part.name}
    for part in own:
        place = next((place for place in sorted(untouched) if under[place].name == part.name), None)
        if place is None:
            parts.append(part)
            continue
        untouched.remove(place)
        below = under[place]
        if part.box:
            kept = {name: value for name, value in below.slot.items() if name != "points"}
            parts[place] = part._replace(slot=kept | part.slot)
        else:
            parts[place] = below._replace(slot=below.slot | part.slot)
    return parts
