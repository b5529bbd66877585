"""Where an <a> may lead."""

import re

from deckwright.findings import Finding, excerpt
from deckwright.page.svg.parsing import href_of
from deckwright.page.svg.scope import Scope


def follow_link(scope: Scope) -> None:
    """Makes an <a>'s address the link of all that it holds."""
    href = href_of(scope.element) if scope.name == "a" else ""
    if re.fullmatch(r"(?i:https?://|mailto:)[^\t\r\n]+|#slide-[1-9][0-9]{0,3}", href):
        scope.link = href
    elif href:
        scope.report(Finding.of("svg.ignored/link", href=excerpt(href)))
