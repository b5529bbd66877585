"""Declarations, from a `style` attribute or a stylesheet."""

import functools
import math
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from deckwright.findings import Failure, Finding, excerpt
from deckwright.page.svg import limits
from deckwright.page.svg.parsing import SVG, Element

_DECLARATION = re.compile(r"""(?:[^;"'(]++|"[^"]*+"?|'[^']*+'?|\([^)]*+\)?)++""")
_FONT = (
    r"(?i)((?:(?:normal|italic|oblique|small-caps|bold|bolder|lighter|[a-z-]*condensed|[a-z-]*expanded|\d+)"
    r"\s++){0,4})([\d.]++[a-z%]*+|[a-z-]++)(?:\s*+/\s*+\S++)?\s++(.+)"
)
_VARIABLE = r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]++|(?<!var)\([^()]*+\))*+))?\)"
LONGEST_VALUE = 2_000
_MOST_TRIES = 50_000


class Declarations(NamedTuple):
    normal: dict[str, str]
    important: dict[str, str]


@functools.lru_cache(maxsize=1024)
def declarations(text: str) -> Declarations:
    found = Declarations({}, {})
    if "/*" in text:
        text = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", text)
    for declaration in _DECLARATION.findall(text):
        name, _, value = declaration.partition(":")
        value, important, _ = value.partition("!important")
        name, value = name.strip(), value.strip()
        if value:
            longhands = _longhands(name if name.startswith("--") else name.lower(), value)
            (found.important if important else found.normal).update(longhands)
    return found


def _longhands(name: str, value: str) -> dict[str, str]:
    if name == "marker":
        return {"marker-start": value, "marker-mid": value, "marker-end": value}
    if name == "font" and (font := re.fullmatch(_FONT, value)):
        words = font[1].lower().split()
        weights = [word for word in words if word.isdigit() or word.startswith(("bold", "light"))]
        return {
            "font-style": "italic" if {"italic", "oblique"} & set(words) else "normal",
            "font-weight": weights[0] if weights else "normal",
            "font-size": font[2],
            "font-family": font[3],
        }
    return {"text-decoration" if name == "text-decoration-line" else name: value}


def substituted(value: str, variables: Mapping[str, str]) -> str:
    """The value with each var() replaced. One that is undefined or never ends is left, and so is invalid."""

    def replacement(match: re.Match[str]) -> str:
        return variables.get(match[1], match[2] or match[0]).strip()[:LONGEST_VALUE]

    for _ in range(8):
        if "var(" in value and len(value) < LONGEST_VALUE:
            value = re.sub(_VARIABLE, replacement, value)
    return value if len(value) < LONGEST_VALUE else "var()"


def stylesheet_matches(
    root: Element, levels: int, report: Callable[[Finding, Element], None]
) -> dict[Element, Declarations]:
    """What the document's stylesheets declare for each element that they select."""
    sheets = [sheet for sheet in root.iter(SVG + "style") if (sheet.text or "").strip()]
    if not sheets:
        return {}
    import cssselect2

    matcher, count = cssselect2.Matcher(), 0
    for sheet in sheets:
        for selectors, declared in _rules(sheet, levels, report):
            for selector in selectors:
                matcher.add_selector(selector, declared)
            count += len(selectors)
            if count > limits.SELECTORS:
                raise Failure(Finding.of("svg.limit/selectors", most=limits.SELECTORS).at(sheet.sourceline))
    matches: dict[Element, Declarations] = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        for _, _, pseudo_element, declared in matcher.match(wrapper):
            if not pseudo_element:
                merged = matches.setdefault(wrapper.etree_element, Declarations({}, {}))
                merged.normal.update(declared.normal)
                merged.important.update(declared.important)
    return matches


def _rules(
    sheet: Element, levels: int, report: Callable[[Finding, Element], None]
) -> Iterator[tuple[Any, Declarations]]:
    import cssselect2
    import tinycss2

    waiting = tinycss2.parse_stylesheet(sheet.text, skip_comments=True, skip_whitespace=True)[::-1]
    while waiting:
        rule = waiting.pop()
        if rule.type == "error":
            report(Finding.of("svg.ignored/rule", reason=rule.message), sheet)
            continue
        try:
            head = tinycss2.serialize(rule.prelude).strip()
            if rule.type == "qualified-rule":
                # A selector of several steps is tried against every choice of that many ancestors.
                steps = max(len(selector.split()) for selector in head.split(",")) - 1
                if math.comb(levels, max(0, min(steps, levels // 2))) > _MOST_TRIES:
                    raise _too_intricate(sheet)
                yield cssselect2.compile_selector_list(head), declarations(tinycss2.serialize(rule.content))
            elif rule.lower_at_keyword == "media" and head in ("screen", "all") and rule.content:
                waiting += tinycss2.parse_rule_list(rule.content, True, True)[::-1]
            elif rule.lower_at_keyword in ("import", "font-face"):
                report(Finding.of("svg.ignored/at-rule", keyword=rule.lower_at_keyword), sheet)
        except cssselect2.SelectorError:
            report(Finding.of("svg.ignored/selector", selector=excerpt(head)), sheet)
        except (RecursionError, SyntaxError, MemoryError):
            # The libraries recurse over a rule's brackets, and compile its selectors as Python.
            raise _too_intricate(sheet) from None


def _too_intricate(sheet: Element) -> Failure:
    return Failure(Finding.of("svg.limit/intricate-rule").at(sheet.sourceline))
