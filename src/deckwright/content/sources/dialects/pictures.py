"""Pictures as CommonMark writes them, without the hints that say how large they are and where they go."""

import re

from deckwright.content.sources.dialects.attributes import attributes_in
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.omissions import Omission
from deckwright.content.sources.dialects.tools import SLIDEV

_PICTURE = re.compile(
    r"""!\[(?P<alt>(?:[^\[\]]|\[[^\[\]]*\]){0,1000}+)\]
        \([ ]*(?P<target>(?:<[^<>\n]*>)?(?:[^()\n]|\([^()\n]*\))*+)\)(?P<braced>\{[^{}]*\})?
      | !\[\[(?P<embed>[^\[\]|\n]+)(?:\\?\|(?P<shown>[^\[\]\n]*))?\]\]""",
    re.VERBOSE,
)
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_TITLE_OR_SIZE = re.compile(r"""(?: +(?:"[^"]*"|'[^']*'|=\d*%?x?\d*%?))* *$""")
_SIZE = r"(?:[wh]|width|height)[:=]\S+"
_FILTERS = "blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia"
_PLACES = "bg|left|right|center|fit|fill|cover|contain|auto|vertical|inline|original|filtered"
_HINT = re.compile(rf"{_SIZE}|(?:{_PLACES}|{_FILTERS})(?::\S+)?,?|#?[\d.]+(?:%|px),?|#center")
_SURE_HINT = re.compile(rf"{_SIZE}|bg|[a-z-]+:[\d.]\S*")
_COLOUR = re.compile(r"#[0-9a-fA-F]{3,8}|rgba?\(.*\)|[a-z]+")


def with_plain_pictures(text: str, draft: Draft) -> str:
    return _PICTURE.sub(lambda found: _picture(found, draft), text) if "![" in text else text


def _picture(found: re.Match[str], draft: Draft) -> str:
    if found["embed"] and not re.search(r"\.(?!md$|pdf$)\w{3,4}$", found["embed"]):
        draft.omissions.add(Omission.INCLUDED, found[0])
        return ""
    stated = attributes_in(found["braced"] or "")
    if draft.hides(stated):
        draft.omissions.add(Omission.HIDDEN_PASSAGE, found[0])
        return ""
    target = found["embed"] or found["target"]
    typed = _TITLE_OR_SIZE.sub("", target) if " " in target else target
    link = typed.removeprefix("<").removesuffix(">")
    if draft.tool is SLIDEV and re.match(r"/(?!/)", link):
        link = f"public/{link[1:].removeprefix('public/')}"
    caption = found["alt"] or found["shown"] or ""
    alt = _without_hints(_LINK.sub(r"\1", caption), draft) or stated.get("fig-alt")
    if not link or (alt != caption and _COLOUR.fullmatch(link)):
        return ""
    is_plain = (link, alt) == (typed, caption) and " " not in link and not re.search(" =", target)
    if is_plain and not found["embed"]:
        return f"![{alt}]({draft.shelf.span(target)})"
    address = f"<{link}>" if re.search(r"[ ()]", link) else link
    return f"![{alt}]({draft.shelf.span(address)})"


def _without_hints(alt: str, draft: Draft) -> str:
    """In "left bank" the first word is no hint. It is one beside `bg` or `w:300`, or where all the words are."""
    alt = re.sub(r"(?:^|\|) *\d+(?:x\d+)?$|^:(?:scale|img) .*", "", alt)
    words = alt.split()
    others = [word for word in words if not _HINT.fullmatch(word)]
    is_hinted = any(map(_SURE_HINT.fullmatch, words)) or (not others and draft.tool.makes_slides)
    return " ".join(others) if is_hinted else alt
