"""Markdown as the words that a reader sees."""

import html
import re
from itertools import groupby

from deckwright.text.markdown.blocks import lines_of

SECTION_TAGS = (
    "details",
    "summary",
    "section",
    "figure",
    "figcaption",
    "article",
    "main",
    "header",
    "footer",
)
MAYBE_MARKUP = re.compile(r"[\\*`_~\]<&]")
#: The group that matches says what becomes of the markup. With none, it is dropped.
_INLINE = re.compile(
    r"""\\(?P<literal>[!-/:-@\[-`{-~])
      | (?P<ticks>`+)[ ]?(?P<code>.+?)[ ]?(?P=ticks)(?!`)
      | <(?P<address>https?://[^\s<>]+)>
      | (?P<unseen>!\[[^\[\]]*(?<!\\)\]\([^()]*\)|<!--[^<>]*-->)
      | (?P<tag></?[A-Za-z][^<>]*>)
      | (?P<entity>&\#?\w+;)
      | \[(?=[^\[]*?(?<!\\)\]\() | \]\((?:[^()\s]|\([^()\s]*\))*(?:[ ]"[^"]*")?\)  # around a link's words
      | ~~(?P<struck>(?:\\.|[^~\\]|~(?!~))+~~[ ]?) | ~~
      | (?<=\d)(?P<times>\*\*?)(?=\d)
      | \*(?=\S)(?P<italic>(?:\\.|[^*\\\n]|\n(?!\n)|\*\*[^*]+\*\*)+)(?<=\S)\*
      | \*\*(?=\S)(?P<bold>(?:[ ]\*\*\w[^*]*(?<=\S)\*\*(?!\*)|\\.|[^\\\n]|\n(?!\n)){1,2000}?)  # it may hold more bold
        (?<=\S)\*\*(?!\*(?!\*?\w))  # of three closing stars, the last two
      | (?<!\w)(?P<bars>__?)(?=\S)(?P<underscored>[^_\n]+)(?<=\S)(?P=bars)(?!\w)
    """,
    re.VERBOSE,
)


def plain(markdown: str, with_struck: bool = False) -> str:
    """Inline Markdown without its styling, pictures and addresses."""
    return _words(markdown, with_struck).strip()


def spoken(markdown: str) -> str:
    """Speaker notes as plain text, which keeps their paragraphs and their lists' marks."""
    passages = []
    for is_verbatim, lines in groupby(lines_of(markdown), lambda line: line.fenced or line.kind == "rule"):
        texts = [
            line.words if line.kind == "heading" else line.text for line in lines if line.kind != "fence"
        ]
        passages += texts if is_verbatim else [_words("\n".join(texts), with_struck=False)]
    return "\n".join(passages).strip()


def _words(markdown: str, with_struck: bool) -> str:
    def seen(markup: re.Match[str]) -> str:
        match markup.lastgroup:
            case "literal" | "code" | "address" | "times" as name:
                return markup[name]
            case "italic" | "bold" | "underscored" as name:
                return _words(markup[name], with_struck)
            case "struck" if with_struck:
                return _words(markup["struck"], with_struck)
            case "entity":
                return html.unescape(markup[0])
            case "tag" if not is_html_tag(markup[0]):
                return markup[0]
            case "tag" | "unseen":
                # With nothing between them, 10<sup>2</sup> would read as 102.
                return " "
        return ""

    return _INLINE.sub(seen, markdown) if MAYBE_MARKUP.search(markdown) else markdown


def is_html_tag(markup: str) -> bool:
    """`<name>` in "run <name>" is a placeholder that its writer meant to be read."""
    from lxml.html import defs

    name = re.match(r"</?([A-Za-z][\w-]*)", markup)
    return name is None or name[1].lower() in {
        *defs.tags,
        *SECTION_TAGS,
        "picture",
        "source",
        "mark",
        "video",
    }
