"""Whether a page says what its roster block says."""

import functools
import re
from collections.abc import Iterator

from deckwright.content.plan.roster import Block
from deckwright.content.plan.words import share_found, words_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.page_text import text_as_read
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.scene.nodes import Group, Text, walk
from deckwright.scene.page import Page
from deckwright.workflow.catalog.gates import Limits

#: Parts of a block that are not shown as words: pictures, link targets, formulas, a fence's language.
_UNSHOWN = re.compile(
    r"!\[.*?\]\(.*?\)|\]\([^)]*\)|\$\$.*?\$\$|\$[^$\s][^$\n]*\$|```\w*|<br>|(?<![^\n])\s*\d+\. ", re.DOTALL
)


@rule("page.swapped", "page.title", "page.reworded", "page.content")
def page_carries_its_block(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    block = subject.block
    if block is None:
        return
    shown = shown_words(subject.page)
    title, content = _title_share(block, shown), share_found(_content_words(block.get("content")), shown)
    if not shown:
        # A page of pure drawing cannot be told from the wrong one, and a blank one has its own rule.
        yield Finding("page.title", f"the page has no title; its block's is {excerpt(block.title)}", "add it")
        return
    if _fit(block, shown) <= 1 - limits["lead"]:
        other = max(
            (each for each in subject.roster if each.id != block.id),
            key=lambda each: _fit(each, shown),
            default=None,
        )
        if other and _fit(other, shown) >= max(limits["least_fit"], _fit(block, shown) + limits["lead"]):
            message = (
                f"this is slide {other.number}, {excerpt(other.title)}, where {excerpt(block.title)} belongs"
            )
            yield Finding("page.swapped", message, "put each page in its own file, or reorder section IX")
            return
    if title < 1 and (block.get("title") or limits["headings_are_titles"]):
        yield Finding(
            "page.title" if title < limits["least_title"] else "page.reworded",
            f"the page has {title:.0%} of the words of its block's title, {excerpt(block.title, 60)}",
            "use that title, or change it in design_spec.md",
        )
    if content < limits["least_content"]:
        absent = sorted(_content_words(block.get("content")) - shown, key=lambda word: (-len(word), word))
        yield Finding(
            "page.content",
            f"the page has {content:.0%} of the words of its block's content",
            f"show the block's points; missing words include: {', '.join(absent[:6])}",
        )


def shown_words(page: Page) -> set[str]:
    texts = []
    for node in walk(page.nodes):
        if isinstance(node, Text) and node.placeholder not in ("footer", "slide-number"):
            texts.append(text_as_read(node))
        elif isinstance(node, Group) and node.exhibit:
            texts += [cell for row in getattr(node.exhibit, "data", ()) for cell in map(str, row)]
    return words_of("\n".join(texts))


@functools.lru_cache(maxsize=8192)
def _content_words(content: str) -> frozenset[str]:
    """Numbers are left to the facts gate: a chart shows them as lengths."""
    return frozenset(word for word in words_of(_UNSHOWN.sub(" ", content)) if not word.isdigit())


def _title_share(block: Block, shown: set[str]) -> float:
    """An imported block may name its page in its heading and give the real title in a field."""
    titles = filter(None, (block.title, block.get("heading")))
    return max((share_found(words_of(title), shown) for title in titles), default=1.0)


def _fit(block: Block, shown: set[str]) -> float:
    content = _content_words(block.get("content"))
    title = _title_share(block, shown)
    return (title + (share_found(content, shown) if content else title)) / 2
