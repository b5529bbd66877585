"""Code, formulas and comments are set aside while the rest is rewritten, so that they are never taken for markup."""

import functools
import re
from collections.abc import Callable
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block

#: A ticket stands for what was set aside. It is made of noncharacters, which no real text has.
BLOCK = "\ufdd8\\d+\ufddb"
SPAN = "\ufdd9\\d+\ufddb"
COMMENT = "\ufdda\\d+\ufddb"
TICKET_MARKS = re.compile("[\ufdd8-\ufddb]")
_TICKET = re.compile("[\ufdd8-\ufdda](\\d+)\ufddb")

_VERBATIM = re.compile(
    r"""(?P<comment>^[ \t]*<!--.*?(?:-->|\Z) | <!--(?:(?!<!--).)*?--> | \{/\*(?:(?!\{/\*).)*?\*/\}
          | (?<!\S)%%(?![%|>])(?:(?!%%).)+%%(?!\S)
          | ^\[[^\]\n]*\]:[ ]*(?:\#|<>)[ ]+(?:\((?:[^()\n]|\n(?!\n))*\)[ ]*$|[("'][^\n]*)
          | \{\#[ ](?:(?!\{\#).)*?[ ]\#\} | \{>>(?:(?!\{>>).)*?<<\} | \{--(?:(?!\{--).)*?--\} | ^<\?\w.*?(?:\?>|\Z)
          | \{::comment\}.*?(?:\{:/\w*\}|\Z) | ^\\begin\{comment\}.*?(?:\\end\{comment\}|\Z)
          | ^\\iffalse\b.*?(?:\\fi\b|\Z)
          | \{%-?[ ]*comment[ ]*-?%\}.*?(?:endcomment[ ]*-?%\}|\Z))
      | (?P<program>^[ \t]*<(?P<tag>style|script)\b[^<>]*>.*?(?:</(?P=tag)>|\Z)
          | <(?P<inner>style|script)\b[^<>]*>[^<]*</(?P=inner)>)
      | \\\\?\((?=[^\n()]{0,80}(?:[\^=]|\\[a-zA-Z]{2}))[^\n]{1,200}?\\\) | ^\\\[\n(?:[^\n]+\n){1,30}?\\\]
      | ^\\begin\{(?P<environment>(?:equation|align|gather|multline)\*?)\}.{1,3000}?\\end\{(?P=environment)\}
      | \\[!-/:-@\[-`{-~]
      | (?<!`)(?P<ticks>`+)(?!`)(?:[^\n]|\n(?![ \t]*(?:\n|<!--|:::|---|[-*+\#][ ]))){1,2000}?(?<!`)(?P=ticks)(?!`)
      | \$\$(?:[^$\n]|\n(?!\n\n|---|:::|<!--|<aside|\?\?\?|\#+[ ]|Notes?:|\ufdd8))+\$\$
      | (?<![\w$])\$(?![\s\d])[^$\n<]{1,200}(?<!\s)\$(?!\d)
      | <pre\b(?:(?!<pre\b).)*?</pre> | <code\b[^<>]*>[^<]*</code>
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_UNPARSED_HTML = re.compile(r"<(?:!--|(?:script|style|pre)\b)")
#: What is indented under one of these belongs to it: a tag, an admonition, a footnote or a definition.
_HOLDER = re.compile(r"""\s|.*[>\[]\s*$|(?:!!!|\?\?\?\+?|===) |\[\^[^\]]+\]:|:|~ |\{\{""")
_COLUMN_RULE = re.compile(r" *-{2,}(?: +-{2,})+ *$")


class Fence(NamedTuple):
    info: str
    code: str


class _Shelved(NamedTuple):
    text: str
    #: What stood before a block's first line, which its other lines are indented to match.
    margin: str = ""


class Shelf:
    def __init__(self) -> None:
        self._things: list[_Shelved] = []
        #: The file's style sheets, which may hide some of its text.
        self.styles = ""

    def block(self, text: str, margin: str = "") -> str:
        return self._ticket("\ufdd8", _Shelved(text, margin))

    def span(self, text: str) -> str:
        return self._ticket("\ufdd9", _Shelved(text))

    def _ticket(self, mark: str, thing: _Shelved) -> str:
        self._things.append(thing)
        return f"{mark}{len(self._things) - 1}\ufddb"

    def without_blocks(self, text: str, rewritten: Callable[[Fence], list[Fence | str] | None]) -> str:
        """`rewritten` gives the code and the Markdown that take a fence's place, or None if it stays."""
        if not re.search(r"```|~~~|^(?: {4}|\t)", text, re.MULTILINE):
            return text
        lines = text.split("\n")
        kept: list[str] = []
        done = 0
        for token in _code_finder().parse(text):
            if token.type not in ("fence", "code_block") or not token.map:
                continue
            start, end = token.map
            margin = lines[start][: lines[start].find(token.markup)]
            others = rewritten(Fence(token.info.strip(), token.content)) if token.markup else None
            if others is None:
                tickets = [self.block("\n".join(lines[start:end])[len(margin) :], margin)]
            else:
                tickets = [
                    each if isinstance(each, str) else self._fenced(each, token.markup) for each in others
                ]
            kept += [*lines[done:start], margin + _indented("\n\n".join(tickets), margin)]
            done = end
        return "\n".join(kept + lines[done:])

    def _fenced(self, fence: Fence, mark: str) -> str:
        return self.block(f"{mark}{fence.info}\n{fence.code.rstrip()}\n{mark}")

    def without_spans(self, text: str) -> str:
        def ticket(found: re.Match[str]) -> str:
            if found["program"]:
                self.styles += found[0] if "style" in (found["tag"], found["inner"]) else ""
                return ""
            if not found["comment"]:
                return self.span(found[0])
            comment = found[0].lstrip()
            return found[0][: -len(comment)] + self._ticket("\ufdda", _Shelved(comment))

        return _VERBATIM.sub(ticket, text)

    def peek(self, ticket: str) -> str:
        """What one ticket stands for, with any tickets inside it left as they are."""
        return self._things[int(ticket[1:-1])].text

    def restored(self, text: str) -> str:
        def thing(ticket: re.Match[str]) -> str:
            shelved = self._things[int(ticket[1])]
            inside = self.restored(shelved.text)
            if not ticket[0].startswith("\ufdd8"):
                return inside
            margin = text[text.rfind("\n", 0, ticket.start()) + 1 : ticket.start()]
            if margin == shelved.margin:
                return inside
            return _indented(re.sub(rf"\n[ \t>]{{0,{len(shelved.margin)}}}", "\n", inside), margin)

        return _TICKET.sub(thing, text)


def _indented(text: str, margin: str) -> str:
    return text.replace("\n", "\n" + re.sub(r"[^>\t]", " ", margin))


@functools.cache
def _code_finder() -> MarkdownIt:
    """It sees a fence at any depth, and straight after a tag, where CommonMark would see more HTML."""
    parser = MarkdownIt("commonmark", {"maxNesting": 60}).disable(
        ["inline", "code", "html_block", "lheading"]
    )
    parser.block.ruler.before("fence", "indented_code", _indented_code)
    parser.block.ruler.before("fence", "unparsed_html", _unparsed_html, {"alt": ["paragraph"]})
    return parser


def _indented_code(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    def line(number: int) -> str:
        return state.src[state.bMarks[number] : state.eMarks[number]]

    if state.level or state.sCount[start] < 4 or _COLUMN_RULE.match(line(start + 1)):
        return False
    above = next((line(number) for number in range(start - 1, -1, -1) if not state.isEmpty(number)), "")
    if _HOLDER.match(above) or line(start).lstrip().startswith(("```", "~~~")):
        return False
    state.line = next((at for at in range(start, end) if state.sCount[at] < 4 and not state.isEmpty(at)), end)
    while state.isEmpty(state.line - 1):
        state.line -= 1
    state.push("code_block", "code", 0).map = [start, state.line]
    return True


def _unparsed_html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    opens = _UNPARSED_HTML.match(state.src, state.bMarks[start] + state.tShift[start])
    return bool(opens) and html_block(state, start, end, silent)
