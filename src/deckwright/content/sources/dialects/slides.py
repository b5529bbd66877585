"""Dividing a talk into its slides."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from deckwright.content.sources.dialects.attributes import BRACED, attributes_in
from deckwright.content.sources.dialects.comments import words_of
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.head import Head, is_yaml
from deckwright.content.sources.dialects.omissions import Omission
from deckwright.content.sources.dialects.shelf import BLOCK, COMMENT
from deckwright.content.sources.dialects.tools import PANDOC, QUARTO, REMARK, REVEAL, RULE, SLIDEV
from deckwright.text.markdown.front_matter import Settings, settings_in

HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]+|$)")
_UNDERLINED = re.compile(
    r"(?:\A\n?|(?<=[\n\ufddb]\n))((?!\d+[.)] |Notes?:)[\w\"“].*)\n(?:(=)={2,}|-{3,})[ \t]*$", re.MULTILINE
)
_DIV_EDGE = re.compile(r"^\s*:{3,}\s*(?P<named>[^\s:])?|<(?P<closing>/)?(?:div|aside)\b[^<>]*(?<!/)>")
_REMARK_PROPERTY = re.compile(r"[a-z][\w-]*:(?!//).*")
_HIDING_COMMENT = re.compile(
    r"\.slide:.*visibility=.hidden|_?(?:hide|hidden|skip): *true|skip_slide$|_class:.*\bhidden\b"
)
_LONGEST_SETTINGS = 80


@dataclass
class Slide:
    lines: list[str] = field(default_factory=list)
    settings: Settings = field(default_factory=dict)
    #: What finds it in the file, if it has settings.
    opening: str = ""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def get(self, name: str) -> str:
        return Head(self.settings).text(name)


def slides_of(text: str, draft: Draft) -> Iterator[Slide]:
    """Those that the audience sees."""
    if not draft.tool.always_breaks:
        text = _UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    template: list[str] = []
    inherited: Settings = {}
    for slide in _divided(text.split("\n"), draft):
        if draft.tool is REMARK:
            _take_properties(slide)
            if slide.get("layout") in ("true", "false"):
                inherited = slide.settings
                template = list(filter(HEADING.match, slide.lines)) if slide.get("layout") == "true" else []
            if slide.get("layout") == "true":
                continue
            slide.lines = [_filled_in(line, inherited | slide.settings) for line in (*template, *slide.lines)]
        if _is_hidden(slide, draft):
            draft.omissions.add(Omission.HIDDEN_SLIDE, slide.opening or slide.text)
        elif slide.get("src"):
            draft.omissions.add(Omission.INCLUDED, slide.get("src"))
        else:
            yield slide


def _divided(lines: list[str], draft: Draft) -> Iterator[Slide]:
    in_fence, in_tag = _enclosed(lines)
    outer = ["" if at in in_fence or at in in_tag else line for at, line in enumerate(lines)]
    level, separator = _slide_level(outer, draft), _separator(draft)
    slide = Slide(settings=_first_settings(draft))
    at = 0
    while at < len(lines):
        line, heading = lines[at], HEADING.match(outer[at])
        at += 1
        if at - 1 not in in_fence and (separator.fullmatch(line) or _ends_slide(line, draft)):
            yield slide
            slide = Slide()
            if draft.tool is not REMARK and (matter := _matter_at(lines, at)):
                slide.settings = settings_in(draft.shelf.restored("\n".join(matter)))
                slide.opening = matter[0]
                at += len(matter) + 1
            continue
        if heading and len(heading[1]) <= level and not re.fullmatch(rf"(?:\s|{COMMENT})*", slide.text):
            yield slide
            slide = Slide()
        slide.lines.append(line)
    yield slide


def _first_settings(draft: Draft) -> Settings:
    """Slidev's front matter is also that of its first slide."""
    names = ("hide", "disabled", "src", "layout", "image") if draft.tool is SLIDEV else ()
    return {name: draft.head.text(name) for name in names}


def _separator(draft: Draft) -> re.Pattern[str]:
    if draft.tool.always_breaks:
        return re.compile(r"-{3,}[ \t]*")
    stated = (
        draft.head.text(name).replace("\\n", "").strip("^$ ") for name in ("separator", "verticalseparator")
    )
    vertical = ["--"] if draft.tool.name == REVEAL.name else []
    return re.compile("|".join([RULE, *vertical, *(re.escape(each) for each in stated if each)]))


def _ends_slide(line: str, draft: Draft) -> bool:
    if not re.fullmatch(COMMENT, line.strip()):
        return False
    comment = draft.shelf.peek(line.strip())
    stated = (draft.head.text("separator"), draft.head.text("verticalseparator"))
    return words_of(comment) == "end_slide" or comment in stated


def _matter_at(lines: list[str], start: int) -> list[str]:
    """A slide's own front matter follows its rule with no blank line."""
    following = [line.rstrip() for line in lines[start : start + _LONGEST_SETTINGS]]
    matter = following[: following.index("---")] if "---" in following else []
    is_plain = all(re.match(r"[a-z_][\w.-]* ?:|\s|#|- |$", line) for line in matter)
    return matter if matter and matter[0] and is_plain and is_yaml("\n".join(matter)) else []


def _enclosed(lines: list[str]) -> tuple[set[int], set[int]]:
    """The lines inside fenced divs, and those inside tags. One that is never closed encloses nothing."""
    opened: tuple[list[int], list[int]] = [], []
    spans: tuple[list[range], list[range]] = [], []
    for at, line in enumerate(lines):
        for edge in _DIV_EDGE.finditer(line):
            is_tag = edge[0].startswith("<")
            if edge["named"] or (is_tag and not edge["closing"]):
                opened[is_tag].append(at)
            elif opened[is_tag]:
                start, closed = opened[is_tag].pop(), spans[is_tag]
                while closed and closed[-1].start >= start:
                    closed.pop()
                closed.append(range(start, at))
    return {at for span in spans[0] for at in span}, {at for span in spans[1] for at in span}


def _slide_level(lines: list[str], draft: Draft) -> int:
    """The deepest heading that starts a slide; 0 where only rules do."""
    head = draft.head
    divider = re.search(r"headingDivider: *(.*)", draft.shelf.restored("\n".join(lines)))
    stated = head.option("slide-level") or head.option("slide_level") or head.text("headingdivider")
    if levels := re.findall(r"\d", stated or (divider[1] if divider else "")):
        return int(max(levels))
    if hashes := re.findall("#+", head.text("slide-dividers")):
        return len(max(hashes))
    has_breaks = any(re.fullmatch(RULE, line) or _ends_slide(line, draft) for line in lines)
    if draft.tool not in (PANDOC, QUARTO) and (has_breaks or draft.tool.name != REVEAL.name):
        return 0
    if draft.tool is QUARTO and not any("beamer_" in name or "slidy" in name for name in head.formats()):
        return 2
    # Pandoc's rule: the highest level that has text straight under it. A lone first heading is the talk's title.
    filled = [line for line in lines if line.strip() and not re.fullmatch(COMMENT, line)]
    depths = [len(found[1]) if (found := HEADING.match(line)) else 0 for line in filled]
    with_text = [depth for depth, below in zip(depths, [*depths[1:], 1], strict=False) if depth and not below]
    return min(with_text[1:] if depths.count(1) == 1 and with_text[:1] == [1] else with_text, default=2)


def _take_properties(slide: Slide) -> None:
    """They stand at the top, and the text may quote them."""
    while slide.lines and (not slide.lines[0].strip() or _REMARK_PROPERTY.fullmatch(slide.lines[0])):
        name, _, value = slide.lines.pop(0).partition(":")
        slide.settings[name] = value.strip()


def _filled_in(line: str, properties: Settings) -> str:
    return re.sub(r"\{\{(\w+)\}\}", lambda name: properties.get(name[1], ""), line)


def _is_hidden(slide: Slide, draft: Draft) -> bool:
    if any(slide.get(name).lower() == "true" for name in ("hide", "disabled", "exclude", "hidden")):
        return True
    comments = (words_of(draft.shelf.peek(ticket)) for ticket in re.findall(COMMENT, slide.text))
    if any(map(_HIDING_COMMENT.match, comments)) or re.search(r"^\[\.hidden\b", slide.text, re.MULTILINE):
        return True
    return _is_hidden_heading(next(filter(HEADING.match, slide.lines), ""), draft)


def _is_hidden_heading(line: str, draft: Draft) -> bool:
    braced = re.search(rf"{BRACED}(?=[\s#]*$)", line)
    return bool(braced and draft.hides(attributes_in(braced[0])))


def without_hidden_sections(text: str, draft: Draft) -> str:
    """A hidden heading takes all that is under it. In a talk, only the highest can have slides under it."""
    kept: list[str] = []
    hidden_level = 0
    for line in text.split("\n"):
        level = len(heading[1]) if (heading := HEADING.match(line)) else 0
        if level and (not hidden_level or level <= hidden_level):
            is_section = level == 1 or not draft.tool.makes_slides
            hidden_level = level if is_section and _is_hidden_heading(line, draft) else 0
            if hidden_level:
                draft.omissions.add(Omission.HIDDEN_PASSAGE, line)
        if not hidden_level:
            kept.append(line)
    return "\n".join(kept)


def picture_of(slide: Slide) -> str:
    """The one that its settings show: beside the words, or behind a slide that has none."""
    if slide.get("image"):
        return slide.get("image")
    body = re.sub(rf"{COMMENT}|(?s:^(?::{{3,}}.*notes|\?\?\?).*)|^#.*", "", slide.text, flags=re.MULTILINE)
    if re.search(rf"\w|{BLOCK}", body):
        return ""
    stated = re.search(r"""background-image=["']?([^"'}]+)""", slide.text)
    address = stated[1] if stated else slide.get("background-image")
    return re.sub(r"""^url\(["']?|["']?\)$""", "", address)
