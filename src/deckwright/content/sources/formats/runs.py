"""Runs of Office text, with the formatting that changes what they say."""

from deckwright.content.sources.formats.archive import Element, attribute
from deckwright.text.markdown.parts import escaped, styled
from deckwright.text.superscripts import shifted

RISES = {"superscript": 1, "subscript": -1}


def is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")


def run_words(run: Element) -> str:
    """Of a slide or a chart, as plain text."""
    baseline = attribute(run.find("{*}rPr"), "baseline").rstrip("%")
    rise = 0 if not baseline.strip("-0.") else -1 if baseline.startswith("-") else 1
    return shifted(run.findtext("{*}t") or "", rise)


def run_markdown(text: str, struck: bool) -> str:
    return styled(escaped(text), "~~") if struck else escaped(text)
