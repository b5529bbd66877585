"""Short maths for running text."""

import re

from deckwright.findings import BadValue
from deckwright.page.exhibits.maths.inline import linear
from deckwright.page.exhibits.maths.latex import parse_latex


def inline_text(latex: str) -> str:
    """Readable Unicode, such as "E = mc²". Bad LaTeX keeps its words and loses its markup."""
    try:
        text = linear(parse_latex(latex))
    except BadValue:
        text = re.sub(r"[\\{}$]", " ", latex)
    return " ".join(text.split())
