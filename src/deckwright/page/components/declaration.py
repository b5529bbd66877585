"""All that is known about an element stands on its class. The check, the briefs and the web page read it there."""

from __future__ import annotations

import functools
import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, NamedTuple, get_args

from deckwright.page.components import attributes
from deckwright.page.svg.parsing import Element
from deckwright.scene.nodes import Node, walk

#: The briefs list the families in this order, and each by the alphabet.
Family = Literal["containers", "data", "structure", "words", "media"]


class PageLayout(NamedTuple):
    """A value for the Layout of a page in the plan. Its name is also what the web page shows in English."""

    name: str
    chinese: str
    #: For the designer: the components to begin with.
    start_from: str
    #: For the planner: the content that it suits, and how much it holds. Without these it is only named.
    suits: str = ""
    holds: str = ""


class Declaration(NamedTuple):
    #: Without the `d:`.
    name: str
    family: Family
    #: Its line in the reference: what goes inside it.
    holds: str
    #: Markup that draws with no findings. The tests lay it out, and the manual shows it.
    example: str = ""
    #: What a line cannot say. Models are shown the example only after notes, which keeps their orders short.
    notes: str = ""
    layouts: Sequence[PageLayout] = ()
    #: The classes of the elements that it may hold. `Component` stands for any block.
    children: tuple[type[Declared], ...] = ()
    #: The attributes of its base class that it does not take.
    without: Sequence[str] = ()
    #: Its body is not Markdown, and runs left to right in any language.
    verbatim: bool = False
    #: Its body may hold `<br/>`.
    takes_breaks: bool = False


class CheckedElement(NamedTuple):
    """An element as it was read: typed values, and nothing that the check refused."""

    element: Element
    name: str
    kind: type[Declared]
    #: Only of the attributes that the page states.
    values: Mapping[str, Any]
    #: Its own text, without that of its children.
    body: str = ""
    children: Sequence[CheckedElement] = ()
    #: It is a block, and the engine, not the writer, decides where it goes.
    is_flowing: bool = False
    #: Its address. A stand-in that the page did not write has none, so its nodes go to what holds it.
    origins: tuple[str, ...] = ()

    def claim(self, nodes: list[Node]) -> list[Node]:
        """Marks the nodes as drawn from this element, unless one inside it has claimed them.

        Components set a node's `line` and `id` nowhere else, and its `origins` only where it has several.
        """
        for node in walk(nodes):
            node.line = node.line or self.element.sourceline
            node.origins = node.origins or self.origins
        if len(nodes) == 1:
            nodes[0].id = nodes[0].id or self.values.get("id", "")
        return nodes


_ELEMENTS = "deckwright.page.components.elements"
_BY_NAME: dict[str, type[Declared]] = {}


class Declared:
    """An element of ours: a block, which is a `Component`, or a part that a block holds."""

    #: This blank one serves headings and base classes.
    declaration: ClassVar[Declaration] = Declaration("", "words", holds="", takes_breaks=True)
    id = attributes.text()
    click = attributes.click()

    def __init_subclass__(cls) -> None:
        if "declaration" in vars(cls):
            _BY_NAME[cls.declaration.name] = cls

    def __init__(self, source: CheckedElement) -> None:
        self.source = source
        self.body = source.body

    @classmethod
    def attributes_by_name(cls) -> dict[str, attributes.Attribute[Any]]:
        return {
            name: member
            for base in reversed(cls.__mro__)
            for name, member in vars(base).items()
            if isinstance(member, attributes.Attribute) and name not in cls.declaration.without
        }

    def states(self, attribute: str) -> bool:
        """Whether the page gave it a value."""
        return attribute in self.source.values


def declared(name: str) -> type[Declared] | None:
    """The class of `d:NAME`. Only its own module is imported, so a page does not pay for what it lacks."""
    module = name.replace("-", "_")
    if module in _modules():
        importlib.import_module(f"{_ELEMENTS}.{module}")
    elif name not in _BY_NAME:
        return all_declared().get(name)
    return _BY_NAME.get(name)


def all_declared() -> dict[str, type[Declared]]:
    for module in _modules():
        importlib.import_module(f"{_ELEMENTS}.{module}")
    names = sorted(
        _BY_NAME, key=lambda name: (get_args(Family).index(_BY_NAME[name].declaration.family), name)
    )
    return {name: _BY_NAME[name] for name in names}


@functools.cache
def _modules() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(importlib.import_module(_ELEMENTS).__path__)]
