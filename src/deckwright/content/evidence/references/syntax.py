"""How a reference is written: `name = table; clause; clause`. A label that holds a mark of ours is quoted."""

import re
from collections.abc import Iterator

from deckwright.content.plan.roster import DECLARATION
from deckwright.text.markdown.plain import plain

_QUOTED = r'"(?:[^"]|"")*"'
#: Commas within brackets belong to the label, as in "Revenue (net, $M)".
_BRACKETED = r"\([^()\";]*\)"
COMMA, SEMICOLON, STEP, RANGE, RENAMING, EQUALS = "[,，]", "[;；]", ">", r"\.\.", r"\sas\s", "="
_NEEDS_QUOTES = re.compile(r"""[,，;；>="]|\.\.|\sas\s|^[#.…]|\.$|^$|[{}]""")


def split(text: str, mark: str) -> list[str]:
    """At each mark that is outside quotes."""
    pieces, start = [], 0
    for found in re.finditer(f"{_QUOTED}|{_BRACKETED}|(?P<mark>{mark})", text):
        if found["mark"]:
            pieces.append(text[start : found.start()].strip())
            start = found.end()
    return [*pieces, text[start:].strip()]


def quoted(label: str) -> str:
    is_bare = not _NEEDS_QUOTES.search(re.sub(_BRACKETED, "()", label)) and label.count("(") == label.count(
        ")"
    )
    return label if is_bare else '"{}"'.format(label.replace('"', '""'))


def unquoted(label: str) -> str:
    return label[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, label) else label


def words_of(cell: str) -> str:
    """A cell as a label: without its markup, on one line."""
    return " ".join(plain(cell).split())


def key_of(label: str) -> str:
    """Labels are the same whatever their case and spacing."""
    return "".join(label.split()).casefold()


def declarations(field: str) -> Iterator[tuple[str, str]]:
    """Each line of a Data field as its name and its reference. One that has no name is given whole."""
    for line in filter(str.strip, field.split("\n")):
        found = DECLARATION.fullmatch(line)
        yield (found["name"], found["reference"].strip(" `")) if found else ("", line.strip())
