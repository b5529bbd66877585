"""Which tool a file was written for. Most say so in their front matter, and the others show it in their syntax."""

import re
from statistics import median
from typing import NamedTuple

from deckwright.content.sources.dialects.head import DECKSET_COMMANDS, Head

_SPEAKER_NOTES = (
    r"(?:speaker|presenter)(?:['’]s)?[ -]notes?|(?:sprecher|redner|referenten)notiz(?:en)?|notas del (?:orador|ponente)"
    r"|notes (?:du présentateur|de l['’]orateur)"
    r"|演[讲講]者?[备備][注註]|[讲講]者[备備][注註]|スピーカーノート|発表者ノート"
)
#: An item of a list needs the colon, or it only mentions them.
_BEFORE_LABEL = r"(?: *[-(\[](?=.{,40}[:：]))?[>#*_ ]*(?:\[!\w+\] *)?"
SPEAKER_LABEL = rf"(?i:{_BEFORE_LABEL}(?:{_SPEAKER_NOTES})[*_]*(?:[ ]?[:：][*_]*|[ \t]*$))"
_NOTES_MARK = rf"\?\?\?[ \t]*$|{SPEAKER_LABEL}"
_NOTES_LABEL = rf"{_NOTES_MARK}|(?i:notes?)[:：]"


class Tool(NamedTuple):
    name: str
    makes_slides: bool = True
    comments_are_notes: bool = False
    #: The line from which the rest of a slide is spoken.
    notes_opening: str = _NOTES_MARK
    #: `---` parts slides even straight under a line of text, which would else be a heading.
    always_breaks: bool = False


DOCUMENT = Tool("document", makes_slides=False)
MARP = Tool("marp", comments_are_notes=True)
SLIDEV = Tool("slidev", comments_are_notes=True, always_breaks=True)
PANDOC = Tool("pandoc", notes_opening=_NOTES_LABEL)
QUARTO = Tool("quarto")
REMARK = Tool("remark", always_breaks=True)
DECKSET = Tool("deckset")
#: Also any file that is plainly slides between rules, and names no tool.
REVEAL = Tool("reveal", notes_opening=_NOTES_LABEL)

RULE = r" {0,3}(?:(?:-[ \t]*){3,}|(?:\*[ \t]*){3,}|(?:_[ \t]*){3,})"
_SLIDE_FORMAT = re.compile(r"reveal|beamer|pptx|powerpoint|slid[ye]|presentation|xaringan|^s5$|binb::")
_SETTINGS = (
    (MARP, {"paginate", "headingdivider", "_class", "_paginate"}),
    (SLIDEV, {"drawings", "colorschema", "canvaswidth", "routermode", "mdc", "themeconfig", "monaco"}),
    (REVEAL, {"revealoptions", "slideoptions", "verticalseparator", "separator", "highlighttheme"}),
    (DECKSET, DECKSET_COMMANDS - {"footer"}),
    (PANDOC, {"slide-level", "aspectratio", "colortheme", "fonttheme", "innertheme", "revealjs-url"}),
)
_BEAMER_SETTINGS = {"header-includes", "institute", "titlegraphic", "classoption", "navigation"}
_SYNTAX = (
    (
        SLIDEV,
        r"^---\n(?:[\w-]+:.*\n){0,9}(?:layout|transition|class|hide|disabled|src): .*\n(?:.+\n){0,20}?---$",
    ),
    (SLIDEV, r"^::(?:right|left)::|<v-clicks?\b|<\w+ [^<>\n]*\bv-click\b"),
    (MARP, r"!\[bg\b[^\]\n]*\]\(|<!--\s*(?:_class|_?paginate|_backgroundColor|headingDivider|marp):"),
    (
        REMARK,
        r"^(?:\?\?\?|layout: true)[ \t]*$|(?:\A\s*|^---\n)(?:class|name|layout): [\w, -]+\n\n"
        r"|^\.(?:pull-)?left(?:-column)?\[",
    ),
    (
        PANDOC,
        r"^:{3,} *(?:notes\b|\{[^{}\n]*\.notes\b|\{?\.?incremental\b)|^\. \. \.[ \t]*$|^\\(?:note\{|pause\b)",
    ),
    (
        PANDOC,
        r"^#.*\{[^{}\n]*(?:\.(?:fragile|allowframebreaks|standout)\b|data-background)|^:{3,} *\{?\.?columns\b",
    ),
    (DECKSET, r"^#+ ?\[fit\]|^\[\.(?:column\]|[a-z-]+: )|^\^ ?\w.*\n+---$"),
    (REVEAL, r"<!-- *(?:\.slide:|\.element:|end_slide)|<aside class=.notes|\{\{[%<] */note "),
)
_UNSHOWN = re.compile(rf"<[^<>]*>|\]\([^()]*\)|[ |-]{{3,}}|^(?:{_NOTES_LABEL})(?s:.*)", re.MULTILINE)
#: What slides between rules hold, as a rule and at most. Bytes of UTF-8 measure meaning about alike in any script.
_USUAL_SLIDE, _FULLEST_SLIDE = 320, 1000


def names_slides(head: Head) -> bool:
    return any(_SLIDE_FORMAT.search(name) for name in head.formats())


def tool_of(head: Head, text: str, comments: str) -> Tool:
    """The text is without its code and its comments."""
    if head.text("marp").lower() == "true":
        return MARP
    if names_slides(head):
        return REMARK if any("xaringan" in name for name in head.formats()) else QUARTO
    if head.formats():
        return DOCUMENT
    if "theme" in head.settings and _BEAMER_SETTINGS & head.settings.keys():
        return PANDOC
    text = "\n".join(map(str.rstrip, text.split("\n")))
    has_rules = re.search(rf"^{RULE}$", text, re.MULTILINE)
    for tool, names in _SETTINGS:
        if names & head.settings.keys() and (
            has_rules or tool is PANDOC or "headingdivider" in head.settings
        ):
            return tool
    for tool, syntax in _SYNTAX:
        if (has_rules or tool in (PANDOC, MARP, REVEAL)) and re.search(
            syntax, f"{text}\n{comments}", re.MULTILINE
        ):
            return tool
    return _by_shape(head, text) if has_rules else DOCUMENT


def _by_shape(head: Head, text: str) -> Tool:
    """A report may have rules too, but more stands between them, and in paragraphs."""
    pieces = [piece for piece in re.split(rf"\n\n(?:{RULE}|--)\n", text) if piece.strip()]
    is_themed, is_signed = "theme" in head.settings, {"title", "author"} <= head.settings.keys()
    if len(pieces) < (2 if is_themed or is_signed else 3) or len(text) > 3000 * len(pieces):
        return DOCUMENT
    sizes = [len(_UNSHOWN.sub("", piece).encode()) for piece in pieces]
    if is_themed and median(sizes) <= _FULLEST_SLIDE:
        is_slidev = {"layout", "background", "info", "highlighter"} & head.settings.keys()
        return SLIDEV if is_slidev else REVEAL._replace(comments_are_notes=True)
    if head.has_title_block:
        return PANDOC if median(sizes) <= _FULLEST_SLIDE else DOCUMENT
    if is_signed and median(sizes) <= _USUAL_SLIDE and max(sizes) <= _FULLEST_SLIDE:
        return PANDOC
    titles = [len(re.findall(r"^## |^# (?!.*\n+## )", piece, re.MULTILINE)) for piece in pieces]
    are_single = 5 * sum(count > 1 for count in titles) <= len(pieces)
    if not are_single or median(sizes) > _USUAL_SLIDE or max(sizes) > _FULLEST_SLIDE:
        return DOCUMENT
    # Rules that set off a notice or a footer do not make slides.
    headed = sum(bool(re.search(r"^(?:#|!\[|Notes?:|[-*] |1\. )", piece, re.MULTILINE)) for piece in pieces)
    return REVEAL if 3 * headed > 2 * len(pieces) or 2 * headed >= len(pieces) > 4 else DOCUMENT
