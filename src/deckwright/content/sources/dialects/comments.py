"""A comment is a direction to the tool, a speaker's note, or something that its writer kept from the readers."""

import re
from textwrap import dedent

from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.omissions import Omission
from deckwright.content.sources.dialects.shelf import COMMENT
from deckwright.content.sources.dialects.tools import SLIDEV
from deckwright.content.sources.remarks import gaps_in

_ALONE_OR_INLINE = re.compile(rf"^[ \t]*({COMMENT})[ \t]*(?:\n|\Z)|({COMMENT})", re.MULTILINE)
_MARP_DIRECTIVES = (
    "theme|style|headingDivider|lang|size|math|title|author|description|image|keywords|url|marp|paginate|header"
    "|footer|class|color|background[A-Z][a-z]+|transition"
)
_DIRECTION = re.compile(
    rf"[_$]?(?:{_MARP_DIRECTIVES}|column_layout|column|incremental_lists|font_size|alignment|new_?lines) *:"
    r"|_\w+:|\.(?:slide|element)\b|(?:markdownlint|prettier|lint|vale|cspell)\b"
    r"|(?:fit|pause|more|truncate|/?toc|tocstop|reset_layout|jump_to_middle|new_?line)?$"
)
_LABELLED_NOTE = re.compile(r"(?:speaker[ _-]?)?notes?\s*[:：]\s*\|?", re.IGNORECASE)
#: A source's text may itself be given as a source.
_OWN_REMARK = re.compile(
    r'<!-- (?:(?:page|slide) \d+|sheet ".*"|numbers: [\d., ]+|column|end of columns|not drawn) -->'
)


def words_of(comment: str) -> str:
    first, _, rest = comment.removeprefix("<!--").removesuffix("-->").strip("-").partition("\n")
    return f"{first.strip()}\n{dedent(rest)}".strip()


def without_comments(text: str, draft: Draft) -> tuple[str, list[str]]:
    """The text of a slide or a document, and the notes that its comments held."""
    notes = []

    def replaced(found: re.Match[str]) -> str:
        comment = draft.shelf.peek(found[1] or found[2])
        words = words_of(comment)
        if _OWN_REMARK.fullmatch(comment) or any(gaps_in(comment)):
            return found[0].replace(found[1] or found[2], draft.shelf.span(comment))
        label = _LABELLED_NOTE.match(words) if draft.tool.makes_slides else None
        # Slidev speaks only the comment that ends a slide.
        is_placed = draft.tool is not SLIDEV or not text[found.end() :].strip()
        if _DIRECTION.match(words):
            return ""
        if label or (draft.tool.comments_are_notes and is_placed and comment.startswith("<!--")):
            notes.append(draft.shelf.without_spans(words[label.end() if label else 0 :]))
        else:
            draft.omissions.add(Omission.COMMENT, comment)
        return ""

    return _ALONE_OR_INLINE.sub(replaced, text), notes
