"""The bookkeeping in a spec that a person should not have to do after an edit."""

import re

from deckwright.content.plan.look import ORIGIN, color_table, type_tables
from deckwright.content.plan.roster import heading_of
from deckwright.content.plan.spec import Spec
from deckwright.design.themes import OWN_THEME
from deckwright.text.markdown.blocks import MarkdownLine


def is_misnumbered(spec: Spec) -> bool:
    return any(block.stated_number != block.number for block in spec.roster)


def is_miscounted(spec: Spec) -> bool:
    return "page count" in spec.entries and spec.get("page count") != str(len(spec.roster))


def renumbered(text: str, spec: Spec) -> str:
    """With the headings' numbers and the page count following the blocks."""
    lines = text.split("\n")
    for block in spec.roster:
        heading = heading_of(lines[block.line - 1], loose=True)
        assert heading
        if block.stated_number != block.number:
            lines[block.line - 1] = f"#### Slide {block.number:02} - {heading[3]}"
    if "page count" in spec.entries and (count_line := spec.entries["page count"].line):
        lines[count_line - 1] = f"| Page Count | {len(spec.roster)} |"
    return "\n".join(lines)


def with_current_tables(text: str, spec: Spec) -> str:
    """With the colours and type that the theme and the person's changes come to."""
    lines = text.split("\n")
    tables = {"III": color_table(spec.look, spec.theme), "IV": type_tables(spec.theme)}
    if spec.look.theme == OWN_THEME:
        tables = dict.fromkeys(tables, "")
    for numeral in sorted(tables, key=lambda numeral: -spec.sections[numeral][0].number):
        section = spec.sections[numeral]
        lines[section[0].number - 1 : section[-1].number] = [
            f"{_without_role_tables(section)}\n\n{tables[numeral]}".rstrip() + "\n"
        ]
    return "\n".join(lines)


def _without_role_tables(section: list[MarkdownLine]) -> str:
    text = "\n".join(line.text for line in section) + "\n"
    text = re.sub(r"(?im)^\|[ *]*role[ *]*\|.*\n(?:\n*\|(?! *item).*\n)*", "", ORIGIN.sub("", text))
    return re.sub(r"\n{3,}", "\n\n", text).strip()
