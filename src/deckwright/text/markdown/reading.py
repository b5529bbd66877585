"""Reading Markdown, as GitHub and note-taking tools write it, into content parts."""

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from deckwright.text.fonts.scripts import has_cjk, is_cjk
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.markdown.front_matter import settings_in
from deckwright.text.markdown.html_blocks import html_parts, inline_element, quoted
from deckwright.text.markdown.parts import (
    Code,
    Equation,
    Figure,
    Heading,
    Item,
    Listing,
    Part,
    Prose,
    Quote,
    Table,
    escaped,
)
from deckwright.text.markdown.plain import is_html_tag

_WRAPPERS = {"strong": "**", "em": "*", "s": "~~"}
_ALERT = re.compile(r"^\[!(\w+)\][-+]?\s*")
_REMARK = re.compile(r"<!-- (.*) -->\s*")
#: Words on either side of one of these are on different lines.
_PARTING_TAG = re.compile(r"<(?:br|/?(?:p|div|li|ul|ol|dt|dd|h[1-6]))[\s/>]", re.IGNORECASE)
_LONG_TABLE = 500
_TABLE_HEAD = re.compile(r"\|.*\n\|(?: ?:?-+:? ?\|)+\n")
_CELL_MARKUP = re.compile(r"[\\*`~\[<&]|(?<![^\W_])_|_(?![^\W_])")
#: Those that may raise, lower, strike out or hide their words.
_TELLING_TAG = re.compile(r"<(/?)(sup|sub|s|del|strike|span)[\s>]", re.IGNORECASE)
_TASK = {"[ ] ": "☐ ", "[x] ": "☑ ", "[X] ": "☑ "}


class Parsed(NamedTuple):
    parts: list[Part]
    #: The plain values of the front matter.
    properties: dict[str, str]


class Passage(NamedTuple):
    #: The words of the comment above it.
    remark: str
    parts: list[Part]


def parse(markdown: str) -> Parsed:
    tree = SyntaxTreeNode(_parser().parse(markdown))
    matter = next((node.content for node in tree.children if node.type == "front_matter"), "")
    if matter and not re.match(r"\s*[\w-]+:", matter):
        # A document that only opens with a rule.
        return parse("\n" + markdown)
    return Parsed(list(_blocks(tree.children)), _properties(matter))


def passages_of(markdown: str) -> tuple[list[Passage], dict[str, str]]:
    """The parts, divided at each comment that stands alone, and the plain values of the front matter."""
    passages, properties = [Passage("", [])], {}
    for node in SyntaxTreeNode(_parser().parse(markdown)).children:
        if node.type == "front_matter":
            properties = _properties(node.content)
        elif node.type == "html_block" and (remark := _REMARK.fullmatch(node.content)):
            passages.append(Passage(remark[1], []))
        else:
            passages[-1].parts.extend(_blocks([node]))
    return passages, properties


def _properties(matter: str) -> dict[str, str]:
    return {name: value for name, value in settings_in(matter).items() if value and isinstance(value, str)}


@functools.cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": 60}).enable(["table", "strikethrough"])
    # Without digits or spaces beside them, dollar signs are not prices.
    parser.use(front_matter_plugin).use(dollarmath_plugin, allow_space=False, allow_digits=False)
    parser.block.ruler.before("table", "long_table", _long_table)
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]
    # No address is followed here, and one that was refused would be shown as it was typed.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def _long_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Takes a spreadsheet's rows as one token. With a token for each cell, they need gigabytes."""
    if state.level or end - start < _LONG_TABLE or not _TABLE_HEAD.match(state.src, state.bMarks[start]):
        return False
    stop = next(
        (line for line in range(start, end) if not state.src.startswith("|", state.bMarks[line])), end
    )
    if stop - start < _LONG_TABLE:
        return False
    state.push("long_table", "", 0).content = state.src[state.bMarks[start] : state.eMarks[stop - 1]]
    state.line = stop
    return True


def _long_rows(text: str) -> Iterator[tuple[str, ...]]:
    header, rule, *body = text.split("\n")
    width = rule.count("|") - 1
    for line in (header, *body):
        cells = cells_of(line)
        if _CELL_MARKUP.search(line):
            cells = [_cell(cell.replace("\\|", "|")) for cell in cells]
        if line is header or any(cells):
            yield (*cells, *[""] * width)[:width]


@functools.lru_cache(4096)
def _cell(text: str) -> str:
    return _inline(SyntaxTreeNode(_parser().parseInline(text))) if _CELL_MARKUP.search(text) else text


def _blocks(nodes: list[SyntaxTreeNode]) -> Iterator[Part]:
    for node in nodes:
        match node.type:
            case "heading" | "paragraph":
                if text := _inline(node):
                    yield Heading(text, int(node.tag[1])) if node.type == "heading" else Prose(text)
                yield from _figures(node)
            case "bullet_list" | "ordered_list":
                yield from _lists(node)
            case "long_table":
                yield Table(tuple(_long_rows(node.content)))
            case "table":
                rows = (row for section in node.children for row in section.children)
                cells = [tuple(_inline(cell) for cell in row.children) for row in rows]
                yield Table((cells[0], *(row for row in cells[1:] if any(row))))
                yield from _figures(node)
            case "fence" | "code_block" if node.content.strip():
                language = (re.findall(r"[\w+#-]+", node.info) or [""])[0].lower()
                text = node.content.expandtabs(4).strip("\n").rstrip()
                yield Equation(text) if language == "math" else Code(text, language)
            case "math_block" | "math_block_label" if node.content.strip():
                yield Equation(re.sub(r"\n\s*\n", "\n", node.content.strip()))
            case "blockquote":
                yield from _quoted(list(_blocks(node.children)))
            case "html_block":
                yield from html_parts(node.content)


def _quoted(parts: list[Part]) -> Iterator[Part]:
    """GitHub's alerts are written as quotations, and are not."""
    for part in quoted(parts):
        if isinstance(part, Quote | Prose) and (alert := _ALERT.match(part.text)):
            words = part.text[alert.end() :].replace("\n", " ").strip()
            yield Prose(f"**{alert[1].capitalize()}:** {words}")
        else:
            yield part


def _lists(node: SyntaxTreeNode) -> Iterator[Part]:
    """A list is cut where an item holds code, a table or a picture, and its numbers run on."""
    start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
    items: list[Item] = []
    for child in node.children:
        parts = list(_blocks(child.children))
        texts: list[str] = []
        while parts and isinstance(first := parts[0], Prose | Heading | Quote):
            texts.append(first.text.replace("\n", " "))
            del parts[0]
        nested = parts[0] if texts and parts and isinstance(parts[0], Listing) else None
        if texts:
            text = " ".join(texts)
            items.append(Item(_TASK.get(text[:4], text[:4]) + text[4:], nested))
        rest = parts[1:] if nested else parts
        if rest:
            if items:
                yield Listing(tuple(items), start)
            yield from rest
            if start is not None:
                start += len(items)
            items = []
    if items:
        yield Listing(tuple(items), start)


def _inline(node: SyntaxTreeNode) -> str:
    lines = [line.strip() for line in _spans(node).split("\n")]
    joined = lines[0]
    for line in filter(None, lines[1:]):
        # A line end between two ideographs is not a space.
        joined += line if not joined or (is_cjk(joined[-1]) and is_cjk(line[0])) else f" {line}"
    return re.sub(r"(?:<br>\s*)+", "<br>", joined).strip().removeprefix("<br>").removesuffix("<br>").strip()


def _spans(parent: SyntaxTreeNode) -> str:
    pieces: list[str] = []
    opened: list[tuple[str, str, int]] = []
    for node in parent.children:
        tag = _TELLING_TAG.match(node.content) if node.type == "html_inline" else None
        if tag and not tag[1]:
            opened.append((tag[2].lower(), node.content, len(pieces)))
        elif tag and opened and opened[-1][0] == tag[2].lower():
            _, opening, start = opened.pop()
            pieces[start:] = [inline_element(opening, "".join(pieces[start:]))]
        else:
            pieces.append(_span(node))
    return "".join(pieces)


def _span(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text" if not has_cjk(node.content):
            return escaped(node.content)
        case "text":
            # CommonMark leaves `**粗体：**文字` unparsed, though its writer meant bold.
            pieces = map(escaped, re.split(r"\*\*([^*\s](?:[^*]*[^*\s])?)\*\*", node.content))
            return "**".join(pieces)
        case "code_inline":
            return f"`` {node.content} ``" if "`" in node.content else f"`{node.content}`"
        case "math_inline":
            return f"${node.content}$"
        case "softbreak":
            return "\n"
        case "hardbreak":
            return "<br>"
        case "html_inline" if not is_html_tag(node.content):
            return escaped(node.content)
        case "html_inline":
            return "<br>" if _PARTING_TAG.match(node.content) else ""
        case "image":
            return ""
        case "link":
            words, address = _spans(node).strip(), str(node.attrs["href"])
            safe = address.translate({ord("("): "%28", ord(")"): "%29", ord(" "): "%20"})
            return f"[{words}]({safe})" if words and re.match(r"https?://|mailto:", address) else words
    words, mark = _spans(node), _WRAPPERS.get(node.type, "")
    return f"{mark}{words}{mark}" if words.strip() else words


def _figures(parent: SyntaxTreeNode) -> Iterator[Figure]:
    for node in parent.walk():
        if node.type == "image":
            yield Figure(str(node.attrs["src"]), " ".join(node.content.split()))
        elif node.type == "html_inline" and node.content.lower().startswith("<img"):
            yield from (part for part in html_parts(node.content) if isinstance(part, Figure))
