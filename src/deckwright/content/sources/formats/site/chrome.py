"""The site around a page, where its markup says so: by tag, by role, and by the names that sites have in common."""

import re
from collections import Counter

from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.lines import ends_sentence
from deckwright.content.sources.formats.site.measures import HEADINGS, LEAST_PROSE, Measures, leave_out
from deckwright.text.markdown.html_hiding import hide, is_unseen
from deckwright.text.markdown.html_inline import BLOCK_TAGS

_TAGS = {"nav", "footer", "button", "select", "textarea", "label", "noscript", "dialog", "form", "aside"}
_ROLES = {"navigation", "banner", "contentinfo", "search", "complementary", "dialog", "alertdialog", "menu"}
_ROLES |= {"menubar", "toolbar", "tooltip", "button", "tablist", "doc-toc", "doc-pagelist", "doc-index"}
_ROLES |= {"doc-pagebreak", "doc-pageheader", "doc-pagefooter"}
_COMMENTS = re.compile(r"\b(comments?|commentlist|disqus|respond)\b")
_NAMES = re.compile(
    r"""(?x)\b( nav|navbar|navbox|navigation|navheader|navfooter|subnav|topnav|menus?|breadcrumbs?|pagination|pager
    | toolbar|sidebar|footer|printfooter|masthead|dropdown|popup|modal|toc\d?|skip|jump
    | cookies?|consent|gdpr|newsletters?|subscribe|subscription|signup|login
    | share|shares|sharing|sharedaddy|social|related|relatedposts|recommended|recommendations?|trending|popular|recirc
    | ads?|advert|advertisement|advertising|sponsored|promo|promos|outbrain|taboola
    | disclaimer|byline|author\ (bio|box|info)|avatar|(post|entry|article)\ (meta|tags)|tags|catlinks|feedback
    | hatnote|dablink|rellink|editsection|edit\ (link|page)|headerlink|noprint|no\ print|ambox|sistersitebox|metadata
    | (site|content)\ sub )\b"""
)
_SPOKEN_ONLY = re.compile(r"\b(sr only|visually ?hidden|screen reader|offscreen)\b")
#: Such a class says what a thing has or is about, and not what it is.
_DESCRIBING = re.compile(r"(has|with|without|is|tag|category|show|enable|language)[-_]|.*[:\[]")
_HIDING = {"hidden", "hide", "d-none", "is-hidden"}
_OWN_CONTENT = "self::main or @role='main' or @itemprop='articleBody'"
#: An element with more of the page's running text than this is its article, whatever it is called.
_MOST_SHARE = 0.4
_MANY_LINKS = 0.25


def drop_chrome(body: HtmlElement) -> None:
    named = body.xpath(".//*[@class or @id][not(ancestor::pre or ancestor::code)]")
    names = {element: _names(element) for element in named}
    marked = body.xpath(f".//*[{_OWN_CONTENT}]")
    holders = {each for element in marked for each in (element, *element.iterancestors())}
    _drop_comments(body, [each for each in named if _COMMENTS.search(names[each]) and each not in holders])
    measures = Measures(body)
    suspects = [each for each in named if _NAMES.search(names[each]) and each not in holders]
    # A site may give such a name to each of the article's paragraphs.
    weights: Counter[str] = Counter()
    for element in suspects:
        weights[names[element]] += measures.prose[element] if element.tag == "p" else 0
    guilty = {each for each in suspects if weights[names[each]] <= measures.prose[body] * _MOST_SHARE}
    for element in list(body.iterdescendants()):
        if element in holders or element.getparent() is None or _is_article(element, body, measures):
            continue
        is_decoration = element.get("aria-hidden") == "true" and not is_unseen(element)
        if element.get("role") in _ROLES or is_decoration or _is_site_s(element, measures):
            if not _is_wording(element):
                leave_out(element)
        elif element in guilty:
            _leave_out_block(element, measures)
        elif _is_hidden_by_name(element):
            hide(element)
        elif _SPOKEN_ONLY.search(names.get(element, "")) and not is_unseen(element):
            leave_out(element)


def _drop_comments(body: HtmlElement, named: list[HtmlElement]) -> None:
    """They may outweigh the article, so they go before anything else is weighed. A thread is nothing but comments."""
    if not named:
        return
    measures = Measures(body)
    comments = {each for each in named if each.find(".//h1") is None}
    outermost = [each for each in comments if comments.isdisjoint(each.iterancestors())]
    weight = sum(measures.prose[each] for each in outermost)
    if not measures.prose[body] - weight < LEAST_PROSE * 3 < weight:
        for element in outermost:
            _leave_out_block(element, measures)


def _is_article(element: HtmlElement, body: HtmlElement, measures: Measures) -> bool:
    """A column of teasers may say more than a short article does, but it has many links."""
    own, whole = measures.prose[element], measures.prose[body]
    has_rival = measures.link_share(element) > _MANY_LINKS and whole - own > LEAST_PROSE * 7
    return own > whole * _MOST_SHARE and not (has_rival and element.find(".//h1") is None)


def _names(element: HtmlElement) -> str:
    """Its classes and its id, as words. An id that repeats a heading says what a section is about."""
    names = [name for name in element.get("class", "").split() if not _DESCRIBING.match(name)]
    if (name := element.get("id", "")) and element.tag not in (*HEADINGS, "span", "a", "dt", "section"):
        is_topic = "section" in names or element.tag in ("p", "table", "figure")
        names += [] if is_topic else [name]
    worded = (re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).lower() for name in names)
    return " ".join(re.sub(r" (with|without|has|no) (?!print).*", "", name) for name in worded)


def _is_hidden_by_name(element: HtmlElement) -> bool:
    """By a sheet that we do not have, unless another class shows it on a wide screen."""
    classes = element.get("class", "")
    return not _HIDING.isdisjoint(classes.split()) and not re.search(r"\b(sm|md|lg|xl)[:-]", classes)


def _is_site_s(element: HtmlElement, measures: Measures) -> bool:
    """Within an article, an aside with running text and no links is its own note or box."""
    if element.tag == "header":
        is_article_s = bool(element.xpath("ancestor::article|ancestor::main|ancestor::section|.//h1"))
        return not is_article_s and bool(measures.linked[element]) and not measures.prose[element]
    if element.tag == "aside" and element.xpath("ancestor::article|ancestor::main|ancestor::section"):
        return (
            measures.link_share(element) > _MANY_LINKS
            or not measures.prose[element]
            or "quote" in element.get("class", "")
        )
    if element.tag == "footer":
        return not element.xpath("ancestor::blockquote|ancestor::figure")
    return element.tag in _TAGS


def _is_wording(element: HtmlElement) -> bool:
    """The button that is a heading's whole text opens its section."""
    heading = next(element.iterancestors(*HEADINGS), None)
    is_button = element.tag == "button" or element.get("role") == "button"
    return (
        is_button and heading is not None and heading.text_content().strip() == element.text_content().strip()
    )


def _leave_out_block(element: HtmlElement, measures: Measures) -> None:
    """A name does not take a word out of a sentence, a cell out of a table, or a heading from its text."""
    if element.tag in ("td", "th", "tr") and not measures.linked[element]:
        return
    parent = element.getparent()
    if parent is None or (element.tag in HEADINGS and not _heads_links(element, measures)):
        return
    around = measures.running[parent] - measures.words[element] if element.tag not in BLOCK_TAGS else 0
    is_in_sentence = around >= LEAST_PROSE or (around > 0 and ends_sentence((element.tail or "").strip()))
    if element.tag == "sup" or "noprint" in element.classes or not is_in_sentence:
        leave_out(element)


def _heads_links(heading: HtmlElement, measures: Measures) -> bool:
    following = heading.getnext()
    return heading.tag != "h1" and following is not None and not measures.prose[following]
