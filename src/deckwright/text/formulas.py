"""Finding the formulas in a sentence, where a dollar sign is as often money."""

import re
from collections.abc import Callable

#: As in pandoc, the signs hug a formula, and no digit follows the second. So "$5 and $6" is none.
_CANDIDATE = re.compile(
    r"""(?<!`)(?P<ticks>`++).+?(?P=ticks) | \]\([^()\s]*\) | https?://[^\s$]*\$\S*
      | \\\([ ]*+(?P<bracketed>[^\n]{1,400}?)[ ]*\\\) | \\.
      | (?<!\$)\$\$[ ]*(?P<display>[^\s$][^$\n]{0,400}?)[ ]*\$\$(?!\$)
      | (?<![A-Za-z0-9$])\$(?P<inline>(?![\s$)）,.;:/])(?:[^$\\\n`]|\\.){1,400}(?<![\s(（]))
        \$(?![0-9$]|(?!th\b)[A-Za-z])
    """,
    re.VERBOSE,
)
_NOTATION = re.compile(r"\\[A-Za-z{|]|[\^_=]")
#: What lies between two prices: a word, two things side by side, a cell's edge, a loose end, or another script.
_PROSE = re.compile(
    r"[A-Za-z]{4}|[A-Za-z]{3}(?!\()|\w +\w|^[^|]*\|[^|]*$|[-–/,:;+~]$|\*\*|[\u0590-\u1fff\u2e80-\uffff]"
)


def with_formulas(markdown: str, shown: Callable[[str], str]) -> str:
    """Each formula, with its delimiters, gives way to what `shown` makes of its LaTeX."""
    if "$" not in markdown and "\\(" not in markdown:
        return markdown
    parts, done, position = [], 0, 0
    while found := _CANDIDATE.search(markdown, position):
        latex, position = found["inline"] or found["display"] or found["bracketed"], found.end()
        if latex and (_NOTATION.search(latex) or not _PROSE.search(latex)):
            parts += [markdown[done : found.start()], shown(latex)]
            done = position
        elif found["inline"]:
            # The sign that did not close a formula may open one.
            position -= 1
    return "".join([*parts, markdown[done:]])


def formulas_in(markdown: str) -> list[str]:
    found: list[str] = []

    def noted(latex: str) -> str:
        found.append(latex)
        return ""

    with_formulas(markdown, noted)
    return found
