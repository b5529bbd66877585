"""Reading a reviewer's verdict. It names each page with the version that was seen, and holds for no other."""

import json
from collections.abc import Sequence
from typing import NamedTuple

REVIEW_FILE = "validation/review.json"
#: The spec's Review row: when the pages are first all drawn, or after every change too. Without it, never.
ONCE, ALWAYS = "once", "enabled"


class Review(NamedTuple):
    #: What has to change on each page, by "id@version". A page that passes has nothing.
    pages: dict[str, list[str]]
    #: Why the pages were not looked at, when they were not.
    unavailable: str = ""
    #: What the deck lacks that only its plan can give.
    gaps: Sequence[str] = ()

    @property
    def objected(self) -> set[str]:
        """The ids of the pages that have to change."""
        return {page_id(name) for name, faults in self.pages.items() if faults}


def parse_review(content: bytes) -> Review | None:
    try:
        stated = json.loads(content)
        pages, gaps = stated["pages"], stated.get("gaps", [])
        sound = all(
            isinstance(faults, list) and all(isinstance(fault, str) and fault.strip() for fault in faults)
            for faults in (*pages.values(), gaps)
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
    return Review(pages, str(stated.get("unavailable") or ""), gaps) if sound else None


def page_id(name: str) -> str:
    return name.partition("@")[0]
