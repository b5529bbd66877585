"""The small marks that tools add to Markdown: attributes, shortcodes, pauses, wiki links and the like."""

import re
from collections.abc import Callable

from deckwright.content.sources.dialects.attributes import BRACED, attributes_in
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.omissions import Omission
from deckwright.content.sources.dialects.shelf import SPAN
from deckwright.content.sources.dialects.tools import DECKSET, MARP, PANDOC, QUARTO, REMARK, SLIDEV
from deckwright.text.superscripts import raised, shifted

_Rewrites = list[tuple[str, str | Callable[[re.Match[str]], str]]]

_SHORTCODE = re.compile(r"\{\{[<%]-? *(?P<name>/?[\w-]+)(?P<rest>(?:(?!\{\{).)*?)[>%]\}\}")
_SPAN = re.compile(rf"\[((?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*+\])*+\])*+)\]({BRACED})")
_ROLE = re.compile(rf"\{{([a-z][\w:-]*)\}}({SPAN})")
_DEEPEST_SPAN = 4
_INCLUSION = re.compile(r"^[ \t]*(?:<<< +\S|--8<-- |\{%-? *include|!include |\\input\{).*", re.MULTILINE)
_EMOJI = re.compile(
    r"(?<![A-Za-z0-9:/]):([a-z][\w+-]*|[+-]1|100):(?![A-Za-z0-9])|(?<=:):([a-z][\w+-]*):(?!:\w+::)"
)
_DEFINITIONS = re.compile(
    r"^(?![#|>:~\ufdd8]|[-*+] )(\S.{0,200})\n"
    r"((?:\n? {0,2}[:~][ \t]+\S.*(?:\n+(?: {2}|\t).*|\n[^\s:~#].*(?!.*\n\n?[:~] ))*(?:\n|\Z))+)",
    re.MULTILINE,
)
_LAYOUT_COMMANDS = (
    "pause|newpage|clearpage|pagebreak|framebreak|centering|vfill|hfill|noindent|tableofcontents|maketitle|titlepage"
    "|tiny|scriptsize|footnotesize|small|normalsize|[lL]arge|LARGE|[hH]uge|(?:big|med|small)skip"
)
_EVERYWHERE: _Rewrites = [
    (
        rf"(?<=[)\]*\ufddb]){BRACED}|(?<![^ \n]){BRACED}(?=[ #]*$)(?<!\{{-\}}.)",
        lambda found: _unless_words(found),
    ),
    (r"^(?: {0,3}#{1,6}|\([\w:.-]+\)=)[ \t]*$", ""),
    (r"^(?:\. \. \.|\[\[?_?(?:TOC|toc)_?\]\]?|\{:toc\}|\{%.*%\})[ \t]*$", ""),
    (r"""^import (?:.* from )?["'][^"'\n]+["'];?$""", ""),
    (
        r"(?<![\w\]\[])\[\[(?![\d\s])([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]+))?\]\](?!\()",
        lambda link: _wiki_words(link),
    ),
    (r"(?<=\S) \^(?=[a-z-]*\d)[a-z0-9-]{6}$", ""),
    (r"(?<![=\w])==(?=[^\s=])([^=\n]+)(?<=\S)==(?![=\w])", r"**\1**"),
    (r"(?<=[\w)])\^([-+−]?\d+|st|nd|rd|th|[a-z]|[^\w\s^])\^", lambda found: raised(found[1])),
    (r"\^([\[\ufdd9][^\n^]{1,80}[\])\ufddb])\^", r"\1"),
    (r"\$([_^])\{?(\w{1,3})\}?\$", lambda found: shifted(found[2], 1 if found[1] == "^" else -1)),
    (r"(?<=[A-Za-z)])~(\d+)~(?!~)", lambda found: shifted(found[1], -1)),
    (r"^\*\[[^\[\]\n]+\]: .*", ""),
    (r"(?<![\w+])\+\+([a-z]\w*(?:\+\w+)*)\+\+(?![\w+])", r"`\1`"),
    (r"^(> *\[!\w+\][-+]? +\S.*\S)\n(?=> *\w)", "\\1  \n"),
    (r"^( *)(?:#\.|\(@[\w-]*\)) ", r"\g<1>1. "),
    (rf"^[ \t]*(?:\\(?:{_LAYOUT_COMMANDS})\b[ \t]*|\\[vh]space\*?\{{[^{{}}]*\}}[ \t]*)+", ""),
]
_IN_TALKS: _Rewrites = [
    (r"^[ \t]*+(?:--|\\|(?:&nbsp;|<br>|[ \t])*+)$", ""),
    (r"\A\s*(?:<br>)+|(?<!<br>)(?:<br>)++(?=\n\n|\s*\Z)", ""),
    (r"\[click(?::\d+)?\] ?", ""),
]
_LATEX: _Rewrites = [
    (r"\\(?:textbf|alert)(?:<[^<>]*>)?\{([^{}]*)\}", r"**\1**"),
    (r"\\(?:emph|textit)\{([^{}]*)\}", r"*\1*"),
    (r"\\(?:texttt|textsc|underline|url|textcolor\{\w+\})\{([^{}]*)\}", r"\1"),
    (r"\\includegraphics(?:\[[^\[\]]*\])?\{([^{}]*)\}", r"![](<\1>)"),
    (
        r"^[ \t]*\\(?:begin|end)\{(?:center|columns?|frame|block|figure|flush\w+|minipage|itemize|enumerate)\}.*",
        "",
    ),
    (r"^[ \t]*\\item\b", "-"),
    (r"(?<!\S)\\(?:pause|newline)\b", ""),
    (r"(?<=[^\s\\])\\(?=\n\n|\s*\Z)", ""),
    (r"\\((?:La)?TeX)\b(?:\{\})?", r"\1"),
]
_DASHES: _Rewrites = [
    (
        r"(?<=[\w,.\ufddb] )---?(?= \w)|(?<=[^\W\d])---(?=[^\W\d])",
        lambda dash: "–" if dash[0] == "--" else "—",
    ),
    (r"(?<=\d)--(?=\d)", "–"),
]
#: Where a line's end inside a paragraph is shown as one.
_LINE_BREAK = (r"^( ?(?:[^\W_]|\*\*).*[^\s>|\\]) ?\n(?= ?(?!\d+[.)] )(?:[^\W_]|\*\*)[^|\n]*$)", "\\1  \n")
_BY_TOOL: dict[str, _Rewrites] = {
    PANDOC.name: _DASHES,
    QUARTO.name: _DASHES,
    MARP.name: [_LINE_BREAK],
    DECKSET.name: [_LINE_BREAK, (r"^(#+) ?\[fit\] *", r"\1 "), (r"^\[\.[a-z-]+(?::.*)?\][ \t]*$", "")],
    REMARK.name: [(r"^(#+)(?=[^\s#])", r"\1 ")],
    SLIDEV.name: [(r"\{\{[^{}]*\}\}", ""), (r"(?<!\S):[a-z][\w-]*\[([^\[\]]*)\]", r"\1")],
}


def without_marks(text: str, draft: Draft) -> str:
    text = _SHORTCODE.sub(lambda found: _shortcode(found, draft), text)
    text = _INCLUSION.sub(lambda found: _omitted(Omission.INCLUDED, found[0], draft), text)
    text = _ROLE.sub(lambda found: _role(found[1], draft.shelf.peek(found[2])) or found[2], text)
    text = re.sub(SPAN, lambda ticket: _unless_run(ticket[0], draft), text)
    for _ in range(_DEEPEST_SPAN if "]{" in text else 0):
        text = _SPAN.sub(lambda found: _span(found, draft), text)
    latex = _LATEX if "\\" in text else []
    in_talks = _IN_TALKS if draft.tool.makes_slides else []
    for pattern, replacement in (*_BY_TOOL.get(draft.tool.name, []), *latex, *_EVERYWHERE, *in_talks):
        text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
    if re.search(r"^ {0,2}[:~][ \t]", text, re.MULTILINE):
        text = _DEFINITIONS.sub(_definition, text)
    return _EMOJI.sub(_emoji, text)


def _omitted(kind: Omission, passage: str, draft: Draft) -> str:
    draft.omissions.add(kind, passage)
    return ""


def _role(name: str, typed: str) -> str:
    """The words of a MyST role. Nothing for one that names code, which stays code."""
    words = re.sub(r"\s*<[^<>]*>$", "", typed.strip("`")) or typed.strip("`<>")
    if name == "math":
        return f"${words}$"
    if name in ("sub", "sup"):
        return shifted(words, 1 if name == "sup" else -1)
    return (
        words
        if name in ("ref", "doc", "term", "abbr", "numref", "guilabel", "menuselection", "download")
        else ""
    )


def _unless_words(braced: re.Match[str]) -> str:
    """A sentence may end in {x=1}. A heading does not, nor does it follow a link with no space."""
    start = braced.string.rfind("\n", 0, braced.start()) + 1
    before = braced.string[start : braced.start()]
    is_placed = before.lstrip().startswith("#") or not before.endswith(" ")
    return "" if is_placed or re.match(r"\{ ?[.#:]|\{(?:tbl|fig)-", braced[0]) else braced[0]


def _wiki_words(link: re.Match[str]) -> str:
    if not link[2] and re.search(r"""["'=:]|,\S""", link[1]):
        return link[0]
    return link[2] or re.sub(r"#\^.*", "", link[1]).strip("#").replace("#", " › ")


def _span(found: re.Match[str], draft: Draft) -> str:
    attributes = attributes_in(found[2])
    if draft.hides(attributes) or "notes" in attributes.classes:
        return _omitted(Omission.HIDDEN_PASSAGE, found[0], draft)
    return f" ({found[1]})" if "aside" in attributes.classes else found[1]


def _shortcode(found: re.Match[str], draft: Draft) -> str:
    name, rest = found["name"], found["rest"].strip()
    attributes = attributes_in(rest)
    match name:
        case "meta" | "param":
            return draft.head.text(rest.strip('"'))
        case "kbd":
            return next(iter(attributes.values.values()), rest)
        case "figure" if attributes.get("src"):
            return f"![{attributes.get('caption') or attributes.get('alt')}](<{attributes.get('src')}>)"
        case "include" | "embed" | "var":
            return _omitted(Omission.INCLUDED, found[0], draft)
        case "video" | "youtube" | "vimeo" | "tweet" | "gist":
            return _omitted(Omission.EMBEDDED, found[0], draft)
    return ""


def _unless_run(ticket: str, draft: Draft) -> str:
    """Inline code that would be run has no value here."""
    typed = draft.shelf.peek(ticket)
    is_knitted = bool(draft.head.formats()) or "title" in draft.head.settings
    if re.match(r"`\{(?:r|python|julia)\} ", typed) or (is_knitted and typed.startswith("`r ")):
        draft.omissions.add(Omission.OUTPUT, typed)
        return "[…]"
    return ticket


def _definition(found: re.Match[str]) -> str:
    term = found[1].strip().replace("**", "")
    meanings = [" ".join(each.split()) for each in re.split(r"(?m)^ {0,2}[:~][ \t]", found[2])[1:]]
    if len(meanings) == 1:
        return f"- **{term}**: {meanings[0]}\n"
    return f"- **{term}**\n" + "".join(f"  - {meaning}\n" for meaning in meanings)


def _emoji(found: re.Match[str]) -> str:
    if re.match(r":(?:material|fontawesome|octicons|simple)-", found[0]):
        return ""
    from emoji import emojize

    return emojize(found[0], language="alias")
