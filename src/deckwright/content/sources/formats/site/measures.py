"""How much each element of a page says, and how much of that is links."""

from collections import defaultdict
from itertools import takewhile

from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.lines import length_of
from deckwright.text.markdown.html_inline import BLOCK_TAGS
from deckwright.text.markdown.looks import SEAM

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
#: Of a paragraph's own words. Buttons, labels and bylines are shorter.
LEAST_PROSE = 70


class Measures:
    """Taken once, in letters. They do not follow later changes to the page."""

    def __init__(self, body: HtmlElement) -> None:
        self.words: dict[HtmlElement, int] = defaultdict(int)
        self.linked: dict[HtmlElement, int] = defaultdict(int)
        #: Running text, code, and the cells of tables.
        self.prose: dict[HtmlElement, int] = defaultdict(int)
        #: What is not within a block of its own.
        self.running: dict[HtmlElement, int] = defaultdict(int)
        running_links: dict[HtmlElement, int] = defaultdict(int)
        for element in reversed(list(body.iter())):
            text = "".join([element.text or "", *[child.tail or "" for child in element]])
            own = length_of(" ".join(text.split())) if text else 0
            if not own and element not in self.words:
                continue
            self.words[element] += own
            self.running[element] += own
            if element.tag == "a" and element.get("href") is not None:
                self.linked[element], running_links[element] = self.words[element], self.running[element]
                self.prose[element] = 0
            parent = next(element.iterancestors(), element)
            if element.tag in BLOCK_TAGS or element is body:
                unlinked = self.running[element] - running_links[element]
                is_prose = (
                    unlinked >= max(LEAST_PROSE, running_links[element] / 2) and element.tag not in HEADINGS
                )
                self.prose[element] += unlinked if is_prose or element.tag in ("pre", "td", "th") else 0
            else:
                self.running[parent] += self.running[element]
                running_links[parent] += running_links[element]
            for totals in (self.words, self.linked, self.prose):
                totals[parent] += totals[element]

    def link_share(self, element: HtmlElement) -> float:
        return self.linked[element] / (self.words[element] or 1)


def preceding(element: HtmlElement, top: HtmlElement) -> list[HtmlElement]:
    """The elements within `top` that end before this one starts."""
    path = takewhile(lambda each: each is not top, [element, *element.iterancestors()])
    return [earlier for each in path for earlier in each.itersiblings(preceding=True)]


def leave_out(element: HtmlElement, seam: str = "gap") -> None:
    """A block leaves a seam, by which a heading is known to have lost its section. A cell keeps its place."""
    parent = element.getparent()
    if parent is None:
        return
    is_cell = element.tag in ("td", "th")
    is_block = any(each.tag in BLOCK_TAGS and each.tag != "img" for each in element.iter())
    if is_cell or (is_block and parent.tag not in (*HEADINGS, "tr", "tbody", "table")):
        element.clear(keep_tail=True)
        if not is_cell:
            element.tag = "div"
            element.set(SEAM, seam)
    else:
        element.drop_tree()
