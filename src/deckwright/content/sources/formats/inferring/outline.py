"""A whole page's parts, as a document with one title, headings under it, and lists."""

import re
from collections import Counter
from dataclasses import replace

from lxml.html import HtmlElement

from deckwright.content.sources.formats.inferring.contents import without_contents
from deckwright.content.sources.formats.inferring.cover import split_cover
from deckwright.content.sources.formats.inferring.furniture import without_furniture
from deckwright.content.sources.formats.inferring.levels import with_headings, without_emptied
from deckwright.content.sources.formats.inferring.lines import is_body, letters_of
from deckwright.content.sources.formats.inferring.lists import unlay_lists, with_lists, with_typed_items
from deckwright.text.markdown.html_blocks import parts_of
from deckwright.text.markdown.looks import Look, SetProse
from deckwright.text.markdown.parts import Heading, Part, Prose, escaped
from deckwright.text.markdown.plain import plain

_LEAST_PARAGRAPHS = 4
#: The group is what only looks like it: an escaped star, code or a formula.
_STRESS = re.compile(r"(\\.|`[^`]*`|\$[^$]*\$)|\*")


def outlined(
    root: HtmlElement, title: str = "", fallback: str = "", has_furniture: bool = True
) -> list[Part]:
    """`title` is known to be the title, and its line may be among the parts. `fallback` does where none is found.

    A Word file keeps its running heads apart from its text, so none of its lines is furniture.
    """
    parts = _parts(root, title, has_furniture)
    body = _body_look(parts)
    is_absent = title and not any(
        isinstance(part, Prose | Heading) and plain(part.text) == title for part in parts
    )
    found, cover, rest = (escaped(title), [], parts) if is_absent else split_cover(parts, body, title)
    found = found or escaped(fallback)
    rest = without_emptied(with_headings(rest, body, found, top=2 if found else 1))
    content = list(with_lists([*cover, *_without_usual_stress(rest, body)]))
    if content and isinstance(content[0], Prose) and letters_of(content[0].text) == letters_of(found):
        del content[0]
    return [Heading(found, 1), *content] if found and (content or not is_absent) else content


def sectioned(root: HtmlElement, title: str, top: int) -> list[Part]:
    """One chapter of a book that has this title."""
    parts = _parts(root, title, has_furniture=True)
    return list(with_lists(without_emptied(with_headings(parts, _body_look(parts), title, top))))


def _parts(root: HtmlElement, title: str, has_furniture: bool) -> list[Part]:
    unlay_lists(root)
    parts = without_contents(list(parts_of(root)), title)
    return with_typed_items(without_furniture(parts) if has_furniture else parts)


def _without_usual_stress(parts: list[Part], body: Look) -> list[Part]:
    """Where all the text is bold or italic, that stresses nothing."""
    if not (body.bold or body.italic) or sum(map(is_body, parts)) < _LEAST_PARAGRAPHS:
        return parts
    return [
        replace(part, text=_STRESS.sub(lambda found: found[1] or "", part.text))
        if isinstance(part, SetProse) and part.look == body
        else part
        for part in parts
    ]


def _body_look(parts: list[Part]) -> Look:
    paragraphs = [part for part in parts if isinstance(part, SetProse) and not part.is_note]
    letters: Counter[Look] = Counter()
    for paragraph in [each for each in paragraphs if is_body(each)] or paragraphs:
        letters[paragraph.look] += len(paragraph.text)
    if not any(map(is_body, paragraphs)) and letters:
        return Look(min(look.size for look in letters))
    return letters.most_common(1)[0][0] if letters else Look()
