"""Where each element is in its page, said in a way that outlasts edits to words, looks and formatting."""

import functools
import re
from urllib.parse import quote

from deckwright.page.svg.parsing import COMPONENTS, Element

#: These are bounded since the address of everything inside an element repeats them.
_LONGEST_ID, _LONGEST_TAG = 200, 40
_RESERVED = re.compile(r"[\s/%]")


def addresses(root: Element) -> dict[Element, str]:
    """An address for each element but the root, such as "#costs", "#costs/text[2]" or "d:row[1]/d:card[3]".

    It leads from the nearest id. A step counts only the siblings that have the same tag and are known by no
    id, so no other new element disturbs it. Of elements that share an id, the first is known by it.
    """
    found: dict[Element, str] = {}
    ids: set[str] = set()

    def visit(parent: Element, prefix: str) -> None:
        counts: dict[str, int] = {}
        for child in parent:
            name = child.get("id")
            if name and name not in ids and len(name) <= _LONGEST_ID:
                ids.add(name)
                found[child] = "#" + _RESERVED.sub(lambda match: quote(match[0], safe=""), name)
            else:
                tag = _short_tag(str(child.tag))
                counts[tag] = counts.get(tag, 0) + 1
                found[child] = f"{prefix}{tag}[{counts[tag]}]"
            if len(child):
                visit(child, f"{found[child]}/")

    visit(root, "")
    return found


@functools.lru_cache(maxsize=256)
def _short_tag(tag: str) -> str:
    return tag.replace(COMPONENTS, "d:").rpartition("}")[2][:_LONGEST_TAG]
