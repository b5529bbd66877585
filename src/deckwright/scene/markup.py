"""Inline Markdown as runs: bold, italic, strike, code, colour, links, formulas and forced breaks."""

from __future__ import annotations

import functools
import re
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from deckwright.scene.paint import Color
from deckwright.scene.text import Run, append_run
from deckwright.scene.theme import Theme
from deckwright.text.fonts.families import stack_style
from deckwright.text.fonts.scripts import has_cjk, is_cjk
from deckwright.text.formulas import formulas_in, with_formulas

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_MARKUP = re.compile(r"[*`$\\\n]|(?<![^\W_])_|~~|\]\(|<[A-Za-z]|&#?\w+;")
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_SAFE_LINK = re.compile(r"https?://\S|mailto:\S|#slide-[1-9]\d*$", re.IGNORECASE)
_DELIMITERS = re.compile(r"\*+|~~")
#: A noncharacter, so that no real text has it. To the parser it is a letter.
_PADDING = "\ufdd0"
#: Another, which stands for a formula, so that its stars and underscores are not read as emphasis.
_FORMULA = "\ufdd1"
_CODE_FONT = ("Consolas", "monospace")


class _Span(NamedTuple):
    text: str
    bold: bool
    italic: bool
    strike: bool
    code: bool
    address: str
    is_latex: bool = False


def inline_runs(markdown: str, base: Run, theme: Theme | None) -> tuple[Run, ...]:
    """The text in the style of `base`. A link leads to the web, mail or a slide, or names a colour role."""
    if not _MARKUP.search(markdown):
        return (Run(markdown, *base[1:]),)
    runs: list[Run] = []
    for span in _spans(markdown):
        style = _styled(span, base, theme)
        if span.is_latex:
            from deckwright.scene.maths.runs import formula_runs

            runs += formula_runs(span.text, style)
        else:
            append_run(runs, style._replace(text=span.text))
    return tuple(runs) or (base._replace(text=""),)


def in_ink(run: Run, ink: Color, base: Run) -> Run:
    """A coloured run in an ink that can be read. Where that is its sentence's own, its type sets it apart."""
    if ink != base.fill:
        return run._replace(fill=ink)
    return run._replace(fill=ink, font=run.font._replace(bold=True))


def _styled(span: _Span, base: Run, theme: Theme | None) -> Run:
    colors = theme.colors if theme else {}
    role, font = span.address, base.font
    if span.code:
        font = font._replace(families=(theme.fonts if theme else {}).get("code", _CODE_FONT))
        # In a sentence that is monospaced itself, only colour can mark it.
        role = "accent" if stack_style(base.font.families) == "mono" and role not in colors else role
    style = base._replace(
        font=font._replace(bold=font.bold or span.bold, italic=font.italic or span.italic),
        fill=theme.color(role) if theme and role in colors else base.fill,
        strike=base.strike or span.strike,
        code=span.code,
    )
    return style._replace(link=span.address, underline=True) if _SAFE_LINK.match(span.address) else style


@functools.lru_cache(maxsize=1024)
def _spans(markdown: str) -> list[_Span]:
    """Parsed once, since layout tries the same text at many sizes."""
    depth: Counter[str] = Counter()
    address, spans = "", []
    markdown = markdown.replace(_FORMULA, "")
    formulas = iter(formulas_in(markdown))
    for token in (
        _parser().parseInline(_padded(with_formulas(markdown, lambda _: _FORMULA)))[0].children or ()
    ):
        depth[token.tag] += token.nesting
        if token.tag == "a":
            address = str(token.attrs.get("href", "")).replace("%EF%B7%90", "")
        text, code = token.content.replace(_PADDING, ""), token.type == "code_inline"
        if not code:
            text = "\n" if token.tag == "br" else _BREAK.sub("\n", text)
        look = _Span("", depth["strong"] > 0, depth["em"] > 0, depth["s"] > 0, code, address)
        for index, words in enumerate(text.split(_FORMULA)):
            if index:
                spans.append(look._replace(text=next(formulas), is_latex=True))
            if words:
                spans.append(look._replace(text=words))
    return spans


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
