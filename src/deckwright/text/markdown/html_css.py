"""What a page's style sheets and attributes declare for each element, on a desktop's screen."""

import functools
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lxml.html import HtmlElement

from deckwright.text.visibility import Ink

Style = dict[str, str]
#: A property, its value, and whether that is !important.
_Declaration = tuple[str, str, bool]
_SCREEN_WIDTH = 1280
_POINTS = {"": 0.75, "px": 0.75, "pt": 1, "pc": 12, "in": 72, "cm": 28.35, "mm": 2.835, "vw": 9.6, "vh": 6}
_LENGTH = re.compile(r"([-+]?(?:\d{1,12}\.?\d*|\.\d+))([a-z%]*)")
_TELLING = re.compile(
    r"--|display|(content-)?visibility|opacity|color|background|font|text-|-webkit-text|vertical-align|position|left|top|right"
    r"|margin|padding|(max-)?(width|height)|overflow|clip|transform|animation|transition|(page-)?break|mso-(hide|list|el)"
)
_NESTING = re.compile(r"""[{\\!@]|/\*|[("'][^)"']*;""")
_FONT_SIZE = re.compile(r"(?:^|\s)([\d.]+(?:[a-z]+|%)|0)(?=[\s/])")
#: A selector of several steps is tried against every choice of that many ancestors.
_MOST_TRIES = 10**7


def declared_styles(root: HtmlElement) -> dict[HtmlElement, Style]:
    matched = _matched(root)
    styles = {}
    for element in root.iter():
        declared = [*matched.get(element, ()), *_declarations(element.get("style", ""))]
        if declared:
            styles[element] = {name: value for name, value, _ in sorted(declared, key=lambda each: each[2])}
    return styles


@functools.lru_cache(4096)
def points(length: str, em: float = 12.0) -> float | None:
    """A percentage is of `em`."""
    found = _LENGTH.fullmatch(length)
    unit = {**_POINTS, "em": em, "%": em / 100, "rem": 12, "ex": em / 2}.get(found[2]) if found else None
    return float(found[1]) * unit if found and unit is not None else None


@functools.lru_cache(1024)
def ink_in(value: str) -> Ink | None:
    """The colour that a value names, alone or as part of a shorthand. Attributes may leave out the "#"."""
    from tinycss2 import parse_component_value_list
    from tinycss2.color4 import parse_color

    with suppress(ArithmeticError, ValueError, NotImplementedError, RecursionError):
        for token in parse_component_value_list(re.sub(r"^(?=[0-9a-f]{6}$)", "#", value)):
            if (color := parse_color(token)) and not isinstance(color, str):
                levels = (min(max(each or 0, 0), 1) for each in color.to("srgb").coordinates)
                return Ink(tuple(round(level * 255) for level in levels), color.alpha)
    return None


@functools.lru_cache(4096)
def _declarations(block: str) -> tuple[_Declaration, ...]:
    return tuple(
        (name, value, is_important)
        for stated, written, is_important in _parsed(block)
        if _TELLING.match(stated)
        for name, value in _longhands(stated, written.strip())
    )


def _parsed(block: str) -> Iterator[_Declaration]:
    """In lower case. A block with nothing to hide a semicolon in needs no parser, which is slow."""
    if not _NESTING.search(block):
        pairs = (each.partition(":") for each in block.lower().split(";"))
        yield from ((name.strip(), value, False) for name, colon, value in pairs if colon)
        return
    import tinycss2

    with suppress(RecursionError):
        for each in tinycss2.parse_blocks_contents(block, skip_comments=True, skip_whitespace=True):
            if each.type == "declaration":
                yield each.lower_name, tinycss2.serialize(each.value).lower(), each.important


def _longhands(name: str, value: str) -> Iterator[tuple[str, str]]:
    if name == "background":
        yield from (("background-color", value), ("background-image", value))
    elif name == "font":
        yield "font-weight", "bold" if re.search(r"\b(bold|[6-9]00)\s", value) else "normal"
        if size := _FONT_SIZE.search(value):
            yield "font-size", size[1]
    else:
        yield name.removeprefix("page-").removesuffix("-line"), value


def _matched(root: HtmlElement) -> dict[HtmlElement, list[_Declaration]]:
    sheets = [each.text for each in root.iter("style") if each.text and _suits_screen(each.get("media", ""))]
    if not sheets:
        return {}
    import cssselect2

    names = {name for value in root.xpath("//@class|//@id", smart_strings=False) for name in value.split()}
    wrappers = list(cssselect2.ElementWrapper.from_html_root(root).iter_subtree())
    depth = max(len(each.ancestors) for each in wrappers)
    matcher = cssselect2.Matcher()
    for selector, block in (rule for sheet in sheets for rule in _rules(sheet)):
        # Most of a site's rules are for other pages, and compiling them is slow.
        needed = re.findall(r"[.#]([\w-]+)(?![\w\\-])", re.sub(r"[(\[].*[)\]]", "", selector))
        steps = min(len(selector.split()) - 1, depth // 2)
        if names.issuperset(needed) and math.comb(depth, steps) < _MOST_TRIES and _declarations(block):
            with suppress(cssselect2.SelectorError, RecursionError, SyntaxError, MemoryError):
                for compiled in cssselect2.compile_selector_list(selector):
                    matcher.add_selector(compiled, _declarations(block))
    return {
        each.etree_element: [one for *_, pseudo, block in matcher.match(each) if not pseudo for one in block]
        for each in wrappers
    }


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Each selector with its block."""
    import tinycss2

    waiting: list[Any] = tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True)[::-1]
    while waiting:
        rule = waiting.pop()
        if rule.type == "error" or not rule.content:
            continue
        with suppress(RecursionError):
            head = tinycss2.serialize(rule.prelude).strip()
            if rule.type == "qualified-rule":
                block = tinycss2.serialize(rule.content)
                selectors = [head] if re.search(r"[(\[][^)\]]*,", head) else head.split(",")
                yield from ((each.strip(), block) for each in selectors if each.strip())
            elif rule.lower_at_keyword == "layer" or (
                rule.lower_at_keyword == "media" and _suits_screen(head)
            ):
                waiting += tinycss2.parse_rule_list(rule.content, True, True)[::-1]


def _suits_screen(media: str) -> bool:
    def holds(term: str) -> bool:
        bound = re.fullmatch(r"\(\s*(min|max)-(?:device-)?width\s*:\s*(\S+?)\s*\)", term)
        if not bound:
            return term.removeprefix("only ") in ("", "all", "screen", "not print")
        return ((points(bound[2]) or 0) <= _SCREEN_WIDTH * _POINTS["px"]) == (bound[1] == "min")

    queries = media.lower().split(",")
    return any(all(holds(term.strip()) for term in re.split(r"\band\b", query)) for query in queries)
