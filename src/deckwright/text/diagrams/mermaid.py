"""What all of Mermaid's diagrams share: a first line that names the kind, comments, and quoted words."""

import re
from html import unescape

_SETTINGS = re.compile(r"\A\s*---\n.*?\n\s*---\n|%%\{.{0,2000}?\}%%", re.DOTALL)
_UNSHOWN = re.compile(r"%%|acc(?:Title|Descr)\b")
_HEADER = re.compile(
    r"(?P<flowchart>(?:flowchart|graph)(?:\s+(?:T[BD]|BT|LR|RL))?\s*(?:;|$))|(?P<sequence>sequenceDiagram\b)"
    r"|(?P<pie>pie\b(?:\s+showData)?)|(?P<gantt>gantt$)"
)
#: A semicolon ends a statement, unless it is in a label or part of an entity.
_STATEMENT = re.compile(r'(?:"[^"]*"|\[[^\[\]]*\]|\|[^|]*\||[#&]\w+;|[^;])+')


def lines_of(text: str) -> list[str]:
    """Without settings, comments and blank lines."""
    lines = map(str.strip, _SETTINGS.sub("", text).split("\n"))
    return [line for line in lines if line and not _UNSHOWN.match(line)]


def kind_of(text: str) -> str:
    """One of flowchart, sequence, pie and gantt; empty for anything else."""
    header = _HEADER.match("".join(lines_of(text)[:1]))
    return (header and header.lastgroup) or ""


def body_of(text: str) -> list[str]:
    """The lines after the words that name the kind."""
    first, *others = lines_of(text) or [""]
    header = _HEADER.match(first)
    return [line for line in (first[header.end() if header else 0 :].strip(), *others) if line]


def statements(text: str) -> list[str]:
    return [part.strip() for line in body_of(text) for part in _STATEMENT.findall(line) if part.strip()]


def words(written: str) -> str:
    """A label without its quotation marks, line breaks and icons."""
    bare = re.sub(r"<br ?/?>|\\n|\bfa[bsr]?:fa-[\w-]+", " ", written.strip().strip('"').strip("`"))
    bare = re.sub(r"(?<!&)#(\w+);", lambda code: f"&{'#' * code[1].isdigit()}{code[1]};", bare)
    return " ".join(unescape(re.sub(r"</?(?:[biu]|em|strong|small|code)>", "", bare)).split())
