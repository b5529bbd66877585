"""Runs of Office text, with the formatting that changes what they say."""

from collections.abc import Iterable

from deckwright.powerpoint.package.elements import Element, attribute, find, kind_of
from deckwright.text.markdown.parts import escaped, styled
from deckwright.text.superscripts import shifted

RISES = {"superscript": 1, "subscript": -1}


def is_set(switch: Element | None, value_name: str) -> bool:
    """Word and Excel turn a format on with an element, unless its value says otherwise."""
    return switch is not None and attribute(switch, value_name) not in ("0", "false", "off")


def typed_in(run: Element) -> str:
    """Of a slide or a chart: a run, a field or a line break."""
    return "\n" if kind_of(run) == "br" else run.findtext("{*}t") or ""


def run_words(run: Element) -> str:
    """A raised or lowered character stays so."""
    words, baseline = typed_in(run), attribute(find(run, "a:rPr"), "baseline")
    if not baseline.strip("-0.%"):
        return words
    return shifted(words, -1 if baseline.startswith("-") else 1)


def run_markdown(text: str, struck: bool) -> str:
    return styled(escaped(text), "~~") if struck else escaped(text)


def joined(runs: Iterable[str]) -> str:
    """Runs of Markdown as one. Neighbours that are struck out share their marks."""
    return "".join(runs).replace("~~~~", "")
