"""A page's article, where no markup says what is the site's: by where the running text is, and where the links are."""

import re
from itertools import takewhile

from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.lines import length_of, letters_of
from deckwright.content.sources.formats.site.measures import (
    HEADINGS,
    LEAST_PROSE,
    Measures,
    leave_out,
    preceding,
)
from deckwright.text.markdown.looks import SEAM

_MARKED = ".//main|.//article|.//*[@role='main' or @itemprop='articleBody']"
_SHOWN = "descendant-or-self::*[self::img or self::h1 or self::h2 or self::h3]"
_CONTENT = "descendant-or-self::*[self::p or self::table or self::li or self::figure]"
_LISTS = ("ul", "ol", "dl")
_BOXES = (*_LISTS, "div", "section", "table", "p", "center")
#: Of the running text of the element around it.
_MARKED_SHARE, _MOST_SHARE = 0.5, 0.8
#: Of an element's words. More is a menu.
_MOSTLY_LINKS = 0.7
_FEW_LINKS = 0.3
#: Of the words outside the article. With fewer links than this they are no site's, but the document's own.
_LEAST_SITE_LINKS = 0.15
_LARGEST_CARD = 400
_BARS = ("|", "｜", "·", ">", ">>", "›", "»")
_TITLE_PARTS = re.compile(r" [-|–—·»:]{1,2} |[|_｜]|(?<=[^\x00-\x7f])-{1,2}(?=[^\W\d])")


def _marked_part(body: HtmlElement, measures: Measures) -> HtmlElement:
    """The innermost marked part that still holds most of the page's running text."""
    least = measures.prose[body] * _MARKED_SHARE
    return [body, *(each for each in body.xpath(_MARKED) if measures.prose[each] > least)][-1]


def stated_title(root: HtmlElement) -> str:
    """What the page's head calls it, without the site's name. A file's name is no title."""
    shared = root.xpath("string(//meta[@property='og:title']/@content)")
    title = " ".join((shared or root.findtext("head/title") or "").split())
    site = root.xpath("string(//meta[@property='og:site_name']/@content)").strip()
    if re.search(r"\.(x?html?|docx?|txt|pdf)$", title, re.IGNORECASE):
        return ""
    first = _TITLE_PARTS.split(title)[0]
    is_rest_a_name = (site and title.endswith(site) and title != site) or (
        not shared and len(first) > len(title) / 2
    )
    return first.strip() if is_rest_a_name else title


def headline(root: HtmlElement, body: HtmlElement) -> HtmlElement | None:
    """The heading that says what the page's head does."""
    stated = [
        letters_of(each) for each in root.xpath("head/title/text()|//meta[@property='og:title']/@content")
    ]
    site = letters_of(root.xpath("string(//meta[@property='og:site_name']/@content)"))
    first = letters_of(_TITLE_PARTS.split(root.findtext("head/title") or "")[0])
    found = []
    for heading in body.iter("h1", "h2", "h3"):
        words = letters_of(heading.text_content())
        opens = any(
            each.startswith(words) or (words in each and len(words) > len(each) / 2) for each in stated
        )
        opens = opens or (heading.tag == "h1" and any(each and words.startswith(each) for each in stated))
        is_named = opens and (heading.tag == "h1" or len(words) > len(stated[0]) / 3)
        if words and words != site and (is_named or words == first):
            found.append((len(words), heading.tag == "h1", heading))
    return max(found, key=lambda each: each[:2])[2] if found else _title_line(body, stated)


def _title_line(body: HtmlElement, stated: list[str]) -> HtmlElement | None:
    """Many sites set their headline as any other line, and add their own name to it in the head."""
    headings = [letters_of(each.text_content()) for each in body.iter("h1", "h2", "h3")]
    for line in body.iter("h4", "p", "div"):
        words = "" if len(line) else letters_of((line.text or "")[:_LARGEST_CARD])
        opens = any(each.startswith(words) and len(each) > len(words) > len(each) / 2 for each in stated)
        if opens and not any(words in each for each in headings):
            line.tag = "h1"
            return line
    return None


def keep_article(body: HtmlElement, title: HtmlElement | None) -> bool:
    """Says whether there was a site around it."""
    measures = Measures(body)
    if measures.prose[body] < LEAST_PROSE * 3:
        return False
    marked = _marked_part(body, measures)
    core = _core(marked, measures)
    outside = measures.words[body] - measures.words[core]
    is_site = (
        marked is not body or measures.linked[body] - measures.linked[core] > outside * _LEAST_SITE_LINKS
    )
    if is_site:
        _keep_through(core, marked, title, measures)
        _drop_cards(body, title, measures)
    elif title is not None:
        _drop_banner(preceding(title, body), measures)
    _drop_links(body, title, Measures(body))
    if is_site:
        _drop_emptied_boxes(body, title)
        _drop_copyright(body)
    return is_site


def _drop_banner(above: list[HtmlElement], measures: Measures) -> None:
    """Where a menu stood above the headline, the logo and the motto beside it are the site's too."""
    had_menu = any(inner.get(SEAM) == "gap" for each in above for inner in each.iter())
    if had_menu and not any(measures.prose[each] for each in above):
        for each in above:
            leave_out(each)


def _core(element: HtmlElement, measures: Measures) -> HtmlElement:
    """Goes inward while one child has nearly all the running text, and is not one of a series."""
    while True:
        child = max(element, key=measures.prose.__getitem__, default=None)
        if child is None or measures.prose[child] < measures.prose[element] * _MOST_SHARE:
            return element
        is_data = child.tag == "table" and child.find(".//th") is not None and child.find(".//table") is None
        if is_data or child.tag in ("p", "pre", "blockquote", *_LISTS):
            return element
        for other in element:
            is_alike = (other.tag, other.get("class")) == (child.tag, child.get("class"))
            is_content = is_alike or other.tag in ("p", "table", "section", "blockquote", *_LISTS)
            if (
                other is not child
                and is_content
                and measures.prose[other]
                and measures.link_share(other) < _FEW_LINKS
            ):
                return element
        element = child


def _keep_through(
    core: HtmlElement, marked: HtmlElement, title: HtmlElement | None, measures: Measures
) -> None:
    """From the headline to the core's end. Within the marked part, whatever is content stays too."""
    above_title = _above(title)
    is_past_title = title is None or core in above_title
    for element in takewhile(lambda each: each.tag != "body", [core, *core.iterancestors()]):
        is_inside = marked.tag != "body" and marked in element.iterancestors()
        for later in list(element.itersiblings()):
            is_content = is_inside and measures.link_share(later) < _FEW_LINKS and later.xpath(_CONTENT)
            if not (is_content or later in above_title):
                leave_out(later)
        for earlier in list(element.itersiblings(preceding=True)):
            is_outside = is_past_title and not (is_inside or earlier.tag in HEADINGS)
            is_links = measures.linked[earlier] and not (measures.prose[earlier] or earlier.xpath(_SHOWN))
            if title is not None and earlier in above_title:
                is_past_title = True
                for before in preceding(title, earlier):
                    leave_out(before)
            elif is_outside or is_links:
                leave_out(earlier)


def _above(title: HtmlElement | None) -> set[HtmlElement]:
    return set() if title is None else {title, *title.iterancestors()}


def _drop_links(body: HtmlElement, title: HtmlElement | None, measures: Measures) -> None:
    """Contents, and links that stand before or after the text. Within it, a list of links may be what it is about."""
    elements = list(body.iterdescendants())
    texts = [index for index, each in enumerate(elements) if _is_text(each, measures)]
    above_title = _above(title)
    for index, element in enumerate(elements):
        is_minor = measures.words[element] < measures.words[body] / 2 and element not in above_title
        if element.tag not in _BOXES or not measures.linked[element] or not is_minor:
            continue
        if _is_contents(element, measures):
            leave_out(element)
        elif element.xpath(
            "ancestor-or-self::table[.//th]|ancestor::li|ancestor::figure|.//th|.//figure|.//figcaption"
        ):
            continue
        elif texts and texts[0] <= index <= texts[-1]:
            if _is_teaser(element, measures):
                leave_out(element)
        elif (
            measures.link_share(element) > _MOSTLY_LINKS
            or _lists_links(element, measures)
            or _is_bar(element, measures)
        ):
            leave_out(element)


def _drop_cards(body: HtmlElement, title: HtmlElement | None, measures: Measures) -> None:
    """Small boxes whose heading is a link to another page, unless they are what the page is for."""
    cards, above_title = set(), _above(title)
    for heading in body.iter(*HEADINGS):
        link = heading.xpath("(.//a|ancestor::a)[@href][not(contains(@href, '#'))]")
        if heading is not title and link and measures.words[link[0]] >= measures.words[heading] > 0:
            boxes = (each for each in heading.iterancestors() if each not in above_title)
            cards.update([each for each in boxes if measures.words[each] < _LARGEST_CARD][-1:])
    if sum(measures.prose[each] for each in cards) < measures.prose[body] / 2:
        for card in cards:
            if measures.words[card] > max(measures.words[each] for each in card.iter(*HEADINGS)):
                leave_out(card)


def _drop_emptied_boxes(body: HtmlElement, title: HtmlElement | None) -> None:
    """All that is left of a share bar or a list of related pages is the line that headed it."""
    above_title = _above(title)
    for box in body.xpath(f".//*[self::div or self::section][*[last()][@{SEAM}='gap']]"):
        is_bare = (
            length_of(" ".join(box.text_content().split())) < LEAST_PROSE / 2 and box.find(".//img") is None
        )
        if (
            is_bare
            and box not in above_title
            and not box.xpath(".//table|.//pre|.//math|.//h1|ancestor::table")
        ):
            leave_out(box)


def _drop_copyright(body: HtmlElement) -> None:
    for text in body.xpath("(.//text()[normalize-space()])[position() > last() - 6][contains(., '©')]"):
        holder = text.getparent().getparent() if text.is_tail else text.getparent()
        if len(holder.text_content()) < LEAST_PROSE * 4 and holder is not body:
            leave_out(holder)


def _is_text(element: HtmlElement, measures: Measures) -> bool:
    is_running = measures.running[element] >= LEAST_PROSE and measures.prose[element]
    return element.tag == "pre" or bool(is_running and element.tag not in ("li", "dd"))


def _is_contents(element: HtmlElement, measures: Measures) -> bool:
    """Nearly all its entries lead to places on the page itself."""
    entries = [each for each in element.iter("tr", "li", "dt") if measures.words[each]]
    if element.tag not in (*_LISTS, "table"):
        links = element.findall(".//a[@href]") if measures.link_share(element) > 0.9 else []
        is_titled = any(each.tag in HEADINGS for each in element.iter())
        return bool(links) and not is_titled and all(each.get("href", "").startswith("#") for each in links)
    leading = [each for each in entries if each.xpath(".//a[starts-with(@href, '#')]")]
    return len(leading) > max(len(entries) * 0.6, 2) and measures.link_share(element) > 0.4


def _is_teaser(element: HtmlElement, measures: Measures) -> bool:
    """A link to another article, as long as a headline, or a row of links that are no list."""
    if measures.link_share(element) < _MOSTLY_LINKS or measures.prose[element]:
        return False
    links = [each for each in element.iter("a") if measures.words[each]]
    is_address = any("/" in each.text_content() for each in links)
    are_headlines = measures.linked[element] > len(links) * LEAST_PROSE / 2
    is_introduced = any(
        (each.text_content().strip()[-1:] in ":：")
        for each in element.xpath("preceding-sibling::*[1][self::p]")
    )
    return are_headlines and not (is_address or is_introduced)


def _is_bar(element: HtmlElement, measures: Measures) -> bool:
    """Links in a row with bars or arrows between them, as languages and breadcrumbs are, whatever labels them."""
    parted = sum((each.tail or "").strip() in _BARS for each in element.iterchildren("a"))
    return parted > 1 and not measures.prose[element]


def _lists_links(element: HtmlElement, measures: Measures) -> bool:
    items = [each for each in element.iterchildren("li") if measures.words[each]]
    opening = [
        each for each in items if not (each.text or "").strip() and len(each) and measures.linked[each[0]]
    ]
    return len(opening) > len(items) * 0.6 and measures.link_share(element) > _FEW_LINKS
