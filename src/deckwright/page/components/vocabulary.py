"""The elements and attributes that a page may use, and the check that it keeps to them."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from deckwright.findings import did_you_mean, excerpt
from deckwright.page.svg.parsing import COMPONENTS, local_name
from deckwright.scene.paint import from_hex
from deckwright.scene.theme import SIZE_ROLES

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

    from deckwright.page.svg.document import Document

FRAME = f"{COMPONENTS}frame"
FRAMES = ("content", "cover", "section", "closing")
HEADINGS = ("kicker", "title", "subtitle", "source")
EXHIBITS = ("chart", "table", "formula")
SEQUENCES = ("list", "process", "timeline", "agenda")
CONTAINERS = ("row", "column", "grid", "card")
SHAPES = (
    "rect",
    "round",
    "pill",
    "ellipse",
    "diamond",
    "hexagon",
    "chevron",
    "pentagon",
    "arrow",
    "cylinder",
)

BLOCKS = {
    "row": "gap",
    "column": "gap",
    "grid": "gap columns",
    "text": "role color fill align",
    "card": "title icon label color fill align band",
    "figure": "value title icon label color fill align",
    "callout": "title icon color fill align",
    "quote": "by color fill",
    "statement": "icon color fill",
    "shape": "type fill color role align",
    "icon": "name color fill size",
    "picture": "href alt credit fit focus",
    "code": "language title highlight",
    "list": "color numbered",
    "process": "color",
    "timeline": "color",
    "agenda": "current color",
    "diagram": "direction",
    **dict.fromkeys(EXHIBITS, ""),
}
PARTS = {"item": "title icon label color", "node": "id title type fill color"}
_ANY_BLOCK = "id grow x y width height"
_REQUIRED = {"figure": "value", "icon": "name", "picture": "href", "node": "id"}
_CHOICES = {
    "align": ("start", "center", "end", "left", "right"),
    "role": SIZE_ROLES,
    "type": SHAPES,
    "fit": ("cover", "contain"),
    "focus": ("center", "top", "bottom", "left", "right"),
    "direction": ("right", "down"),
    "band": ("true", "false"),
    "numbered": ("true", "false"),
}
_RANGES = {
    "x": (-100_000, 100_000),
    "y": (-100_000, 100_000),
    "width": (1, 100_000),
    "height": (1, 100_000),
    "size": (1, 100_000),
    "gap": (0, 400),
    "grow": (0.01, 100),
    "columns": (1, 12),
    "current": (1, 100),
}
#: What writers guess, where spelling alone would not lead to the right word.
_GUESSES = {
    "image": "picture",
    "img": "picture",
    "bullets": "text",
    "p": "text",
    "heading": "text",
    "step": "item",
    "event": "item",
    "steps": "process",
    "kpi": "figure",
    "stat": "figure",
    "metric": "figure",
    "footer": "source",
    "src": "href",
    "date": "label",
    "author": "by",
    "lang": "language",
    "cols": "columns",
    "middle": "center",
    "circle": "ellipse",
}


def component_name(element: Element) -> str:
    """The name of one of our elements, without its namespace; empty for anything else."""
    tag = element.tag
    return tag[len(COMPONENTS) :] if isinstance(tag, str) and tag.startswith(COMPONENTS) else ""


def is_svg(element: Element) -> bool:
    return local_name(element) == "svg"


def is_flowing(element: Element) -> bool:
    """Whether the engine, and not the writer, decides where the element goes."""
    is_block = component_name(element) in BLOCKS or is_svg(element)
    return is_block and "x" not in element.attrib and "y" not in element.attrib


def parts(element: Element, name: str) -> list[Element]:
    return element.findall(COMPONENTS + name)


def body_of(element: Element) -> str:
    """The element's own text, without that of its children."""
    return (element.text or "") + "".join(child.tail or "" for child in element)


def number(element: Element, attribute: str, default: float = 0.0) -> float:
    return float(element.get(attribute, default))


def check(document: Document) -> None:
    """Reports every misuse and takes it out of the tree, so that layout can trust what is left."""
    root = document.root
    for attribute, value in root.attrib.items():
        if attribute == FRAME and value not in FRAMES:
            _invalid(document, f"there is no frame {excerpt(value)}", _suggest(value, FRAMES), root)
            root.set(FRAME, "content")
        elif attribute != FRAME and (attribute == "frame" or attribute.startswith(COMPONENTS)):
            name = attribute.replace(COMPONENTS, "d:")
            _invalid(document, f"the page has no attribute {name}", "did you mean d:frame?", root)
    _check_children(document, root)


def _check_children(document: Document, parent: Element) -> None:
    for element in [child for child in parent if isinstance(child.tag, str)]:
        name = component_name(element)
        problem = _misplaced(element, parent, parent is document.root)
        if not problem and name:
            _check_attributes(document, element, name)
            _check_colored_words(document, element, name)
            if (required := _REQUIRED.get(name)) and not element.get(required, "").strip():
                problem = f"d:{name} has no {required}", f'add {required}="..."'
        if problem:
            _invalid(document, *problem, element)
            _remove(element, parent)
        else:
            _check_children(document, element)


def _misplaced(element: Element, parent: Element, top_level: bool) -> tuple[str, str] | None:
    name, outer = component_name(element), component_name(parent)
    known = (*BLOCKS, *PARTS, *HEADINGS)
    if name and name not in known:
        return f"there is no element d:{name}", _suggest(name, known, "d:")
    if name in HEADINGS:
        if not top_level:
            return f"d:{name} belongs directly in the page", 'move it there, or use title="..." or d:text'
        repeated = next(element.itersiblings(COMPONENTS + name, preceding=True), None) is not None
        return (f"the page has a second d:{name}", "keep one") if repeated else None
    if name in PARTS:
        homes = SEQUENCES if name == "item" else ("diagram",)
        hint = "put it in " + " or ".join(f"d:{home}" for home in homes)
        return None if outer in homes else (f"d:{name} cannot stand here", hint)
    if not outer:
        return None
    label = f"d:{name}" if name else f"<{local_name(element)}>"
    if outer in CONTAINERS and is_flowing(element):
        return None
    if outer in CONTAINERS and (name or is_svg(element)):
        return f"{label} has x or y, but d:{outer} places it", "drop x and y, or move it to the top level"
    hint = "write its words as Markdown, with &lt; for <"
    if outer in CONTAINERS:
        hint = f'use a d: block, wrap freehand drawing in <svg viewBox="...">, or {hint}'
    return f"d:{outer} cannot hold {label}", "use d:item" if outer in SEQUENCES else hint


def _check_attributes(document: Document, element: Element, name: str) -> None:
    own = set(BLOCKS.get(name, PARTS.get(name, "")).split())
    own |= set(_ANY_BLOCK.split()) if name in BLOCKS else {"id"}
    # An exhibit judges the values of its own attributes.
    theirs = (
        importlib.import_module(f"deckwright.page.exhibits.{name}").ATTRIBUTES if name in EXHIBITS else ()
    )
    for attribute, value in element.attrib.items():
        if attribute.startswith("{") or (attribute in theirs and attribute not in own):
            continue
        if attribute not in own:
            hint: str | None = _suggest(attribute, (*own, *theirs))
            message = f"d:{name} has no attribute {attribute}"
        else:
            hint = _tidy_value(document, element, attribute, value.strip())
            message = f"{attribute}={excerpt(value)} is not valid on d:{name}"
        if hint:
            _invalid(document, message, hint, element)
            del element.attrib[attribute]


def _check_colored_words(document: Document, element: Element, name: str) -> None:
    """Any other bare address is a link to a file, which is shown as plain words."""
    roles = document.setting.theme.colors if document.setting.theme else {}
    said = "" if name in ("code", "formula") else f"{element.get('title', '')} {body_of(element)}"
    for word in (
        word for word in dict.fromkeys(re.findall(r"\]\(([a-z]{3,12})\)", said)) if word not in roles
    ):
        from difflib import get_close_matches

        if near := get_close_matches(word, roles, 1, 0.8):
            message = f"{excerpt(word)} is no colour role, so its words are not coloured"
            document.report("component.adjusted", message, f"did you mean {near[0]}?", element)


def _tidy_value(document: Document, element: Element, attribute: str, value: str) -> str | None:
    """Leaves the value in the form that layout reads. Returns a hint if it has no such form."""
    if attribute in _CHOICES and value not in _CHOICES[attribute]:
        return _suggest(value, _CHOICES[attribute])
    if attribute in _RANGES:
        low, high = _RANGES[attribute]
        value = value.removesuffix("px")
        if not re.fullmatch(r"-?[0-9]*\.?[0-9]+", value) or not low <= float(value) <= high:
            return f"give a plain number from {low} to {high}"
    if attribute in ("color", "fill") and (attribute, value) != ("fill", "none"):
        roles = document.setting.theme.colors if document.setting.theme else {}
        if re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", value):
            value = "#" + from_hex(value[1:]).rgb
        elif value not in roles:
            return _suggest(value, tuple(roles))
    if attribute == "highlight" and not re.fullmatch(r"[0-9]{1,6}(\s*[-,\s]\s*[0-9]{1,6})*", value):
        return 'give line numbers, such as "2,4-5"'
    element.set(attribute, value)
    return None


def _suggest(word: str, choices: tuple[str, ...], prefix: str = "") -> str:
    guess = _GUESSES.get(word.lower())
    return str(
        did_you_mean(prefix + (guess if guess in choices else word), (prefix + each for each in choices))
    )


def _remove(element: Element, parent: Element) -> None:
    """lxml would drop the text after the element along with it."""
    previous = element.getprevious()
    if previous is None:
        parent.text = (parent.text or "") + (element.tail or "")
    else:
        previous.tail = (previous.tail or "") + (element.tail or "")
    parent.remove(element)


def _invalid(document: Document, message: str, hint: str, element: Element) -> None:
    document.report("component.invalid", message, hint, element)


def words_of(root: Element) -> Iterator[str]:
    """What the components say, apart from code and formulas, which run left to right in any language."""
    for element in root.iter(f"{COMPONENTS}*"):
        if component_name(element) not in ("code", "formula"):
            yield from (element.get("title", ""), body_of(element))
