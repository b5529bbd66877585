"""The words inside an HTML element, as inline Markdown."""

import re
from collections.abc import Iterable, Iterator

from lxml.html import HtmlElement, defs

from deckwright.text.markdown.parts import (
    Prose,
    escaped,
    one_line,
    styled,
)
from deckwright.text.markdown.plain import SECTION_TAGS

BLOCK_TAGS = frozenset({*defs.block_tags, *SECTION_TAGS, "img"}) - {"del", "ins"}
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "strike": "~~"}
#: Stands for a line break until a text is put on one line. A line end in the markup is only a space.
LINE_BREAK = "\u2028"
_MATH_FORMS = {
    "mfrac": r"\frac{%s}{%s}",
    "msup": "{%s}^{%s}",
    "msub": "{%s}_{%s}",
    "msubsup": "{%s}_{%s}^{%s}",
}


def prose_of(text: str) -> Iterator[Prose]:
    if re.search(r"\w", text):
        yield Prose(one_line(text, LINE_BREAK))


def inline_of(element: HtmlElement) -> str:
    tag, address = str(element.tag), element.get("href", "")
    if tag == "math":
        latex = latex_in(element)
        return f"${latex}$" if latex else ""
    if tag == "code" and (code := " ".join(element.text_content().split())) and "`" not in code:
        return f"`{code}`"
    words = inline_within(element, element)
    if tag == "a" and words.strip() and re.fullmatch(r"https?://[^\s()]+", address) and "]" not in words:
        return f"[{words}]({address})"
    if tag in _MARKS:
        return styled(words, _MARKS[tag])
    return (
        f"{LINE_BREAK}{words}{LINE_BREAK}" if tag == "br" or (tag in BLOCK_TAGS and tag != "img") else words
    )


def inline_within(element: HtmlElement, children: Iterable[HtmlElement]) -> str:
    return escaped(element.text or "") + "".join(
        inline_of(each) + escaped(each.tail or "") for each in children
    )


def words_within(element: HtmlElement, children: Iterable[HtmlElement]) -> str:
    return one_line(inline_within(element, children), LINE_BREAK)


def latex_in(math: HtmlElement) -> str:
    stated = math.get("alttext") or math.findtext(".//annotation[@encoding='application/x-tex']")
    return " ".join((stated or _as_latex(math)).split())


def _as_latex(element: HtmlElement) -> str:
    """MathML's tokens in their order. Two numbers in a row would read as one, so a space parts them."""
    inner = [_as_latex(child) for child in element if not str(child.tag).startswith("annotation")]
    form = _MATH_FORMS.get(str(element.tag), "")
    if form and form.count("%s") == len(inner):
        return form % tuple(inner)
    row = " ".join(filter(None, [(element.text or "").strip(), *inner]))
    row = re.sub(r"(?<=\d) (?=\.?\d)", r" \\quad ", row) if inner else row
    return rf"\sqrt{{{row}}}" if element.tag == "msqrt" else row


def count_in(element: HtmlElement, name: str, most: int) -> int:
    value = element.get(name, "").strip()
    return min(max(int(value[:9]), 1), most) if value.isdecimal() else 1
