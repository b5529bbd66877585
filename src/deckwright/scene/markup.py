"""Inline Markdown as runs: bold, italic, strike, code, colour, links and forced breaks."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from deckwright.fonts.scripts import has_cjk, is_cjk
from deckwright.scene.text import Run
from deckwright.scene.theme import Theme

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[*`\\\n]|(?<![^\W_])_|~~|\]\(|<[A-Za-z]|&#?\w+;")
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_SAFE_LINK = re.compile(r"https?://\S|mailto:\S|#slide-[1-9]\d*$", re.IGNORECASE)
_DELIMITERS = re.compile(r"\*+|~~")
#: A noncharacter, so that no real text has it. To the parser it is a letter.
_PADDING = "\ufdd0"


def inline_runs(markdown: str, base: Run, theme: Theme | None) -> tuple[Run, ...]:
    """The text in the style of `base`. A link leads to the web, mail or a slide, or names a colour role."""
    if not _MARKUP.search(markdown):
        return (base._replace(text=markdown),)
    styles = groupby(_styled(markdown, base, theme), lambda part: part[1])
    runs = (style._replace(text="".join(text for text, _ in parts)) for style, parts in styles)
    return tuple(run for run in runs if run.text) or (base._replace(text=""),)


def _styled(markdown: str, base: Run, theme: Theme | None) -> Iterator[tuple[str, Run]]:
    depth: Counter[str] = Counter()
    address = ""
    colors = theme.colors if theme else {}
    for token in _parser().parseInline(_padded(markdown))[0].children or ():
        depth[token.tag] += token.nesting
        if token.tag == "a":
            address = str(token.attrs.get("href", "")).replace("%EF%B7%90", "")
        text = token.content.replace(_PADDING, "")
        code = token.type == "code_inline"
        if not code:
            text = "\n" if token.tag == "br" else _BREAK.sub("\n", text)
        font = base.font._replace(
            bold=base.font.bold or depth["strong"] > 0, italic=base.font.italic or depth["em"] > 0
        )
        # Code in a sentence is marked by colour, since a third font would not follow a change of theme.
        role = "accent" if code and address not in colors else address
        fill = theme.color(role) if theme and role in colors else base.fill
        style = base._replace(font=font, fill=fill, strike=base.strike or depth["s"] > 0, code=code)
        if text:
            yield text, style._replace(link=address, underline=True) if _SAFE_LINK.match(address) else style


def _padded(markdown: str) -> str:
    """CommonMark refuses `**粗体：**文字`, where a delimiter has punctuation on one side and no space."""

    def pad(match: re.Match[str]) -> str:
        before, after = markdown[match.start() - 1 : match.start()], markdown[match.end() : match.end() + 1]
        if before.strip() and after.strip() and before != "\\" and (is_cjk(before) or is_cjk(after)):
            return f"{_PADDING}{match[0]}{_PADDING}"
        return match[0]

    return _DELIMITERS.sub(pad, markdown) if has_cjk(markdown) else markdown


@functools.cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False}).enable("strikethrough")
    # Every link is parsed, so that a refused one does not show as source.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser
