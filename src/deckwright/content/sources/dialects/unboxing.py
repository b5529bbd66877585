"""A tree of boxes as plain Markdown: notes come out, hidden boxes go, and the others leave their words."""

import re
from collections.abc import Callable
from html import escape, unescape
from textwrap import dedent

from deckwright.content.sources.dialects.attributes import BRACED, Attributes
from deckwright.content.sources.dialects.boxes import Box, tree_of
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.omissions import Omission
from deckwright.content.sources.dialects.tools import SPEAKER_LABEL
from deckwright.text.markdown.html_blocks import EMBEDDED_TAGS
from deckwright.text.markdown.parts import COLUMN, COLUMNS_END, UNDRAWN, styled

_NOTES = {"notes", "speaker-notes", "speakernotes", "presenter-notes"}
_CONTAINERS = {
    "div",
    "section",
    "center",
    "aside",
    "template",
    "main",
    "article",
    "header",
    "footer",
    "figure",
}
#: In a talk, these have Markdown inside them.
_PARAGRAPHS = {"p", "figcaption", "details", "summary"}
_EMBEDDED = {*EMBEDDED_TAGS, "embed"}
_ONLY_STYLE = {"span", "font", "small", "big", "u", "button", "label", "mark", "picture"}
_EMPHASIS = {"b": "**", "strong": "**"}
#: What is inside these is read as HTML, and cannot be parted by a blank line.
_STRUCTURES = {"table", "ul", "ol", "dl"}
_KEPT_ATTRIBUTES = ("href", "colspan", "rowspan", "start", "src", "alt")
_ADMONITIONS = {
    "note",
    "tip",
    "info",
    "warning",
    "danger",
    "caution",
    "important",
    "hint",
    "success",
    "details",
}
_COLUMN = re.compile(r"column|col|(?:pull-)?(?:left|right)(?:-column|-wide|-narrow)?")
_ROW = re.compile(
    r"\bcolumns|\bcols-[2-4]|\bcols-\[|\btwo-?col|\bflex\b(?!-col|.*column)|layout-ncol|template-columns"
)
_OPENING_HEADING = re.compile(r"\A#{1,6} +(.*)\n*")


class Unboxing:
    def __init__(self, draft: Draft, speak: Callable[[str], str]) -> None:
        """`speak` takes a note, and gives what is to stand in its place."""
        self._draft = draft
        self._speak = speak

    def text(self, markdown: str) -> str:
        return self._inside(tree_of(markdown, self._draft), in_html=False)

    def _inside(self, box: Box, in_html: bool) -> str:
        """What a box holds is often indented, which would make it code."""
        pieces: list[str] = []
        running = ""
        for child in box.children:
            if isinstance(child, str):
                running += child
            elif not in_html and self._is_block(child):
                pieces += [running, self._block(child)]
                running = ""
            else:
                running += self._inline(child, in_html)
        if not pieces and not self._is_block(box):
            return running
        kept = (_flush(piece) for piece in (*pieces, running))
        return "\n\n".join(filter(None, kept)) + ("" if box.name else "\n")

    def _is_block(self, box: Box) -> bool:
        name = box.name.lower()
        if name == ":::" or (name == "[" and box.stated and _spans_lines(box)):
            return True
        is_loose = self._draft.tool.makes_slides and (name in _PARAGRAPHS or re.fullmatch("h[1-6]", name))
        wraps = box.is_component and _spans_lines(box)
        return box.starts_line and bool(name in _CONTAINERS or is_loose or wraps)

    def _stand_in(self, box: Box) -> str | None:
        """For a box whose words are not shown."""
        attributes, name = box.attributes, box.name.lower()
        # A slide's footer credits a source, and is not one of its points.
        is_footer = self._draft.tool.makes_slides and "footer" in (name, *attributes.classes)
        if attributes.classes & _NOTES or name in _NOTES or is_footer:
            return self._speak(_flush(self._inside(box, in_html=False)))
        if name == "details" and (labels := [each for each in box.children if _names_notes(each)]):
            box.children.remove(labels[0])
            return self._speak(_flush(self._inside(box, in_html=False)))
        if self._draft.hides(attributes, box.tag, box.within) and not _is_repainted(box):
            self._draft.omissions.add(Omission.HIDDEN_PASSAGE, box.opening)
        elif name in _EMBEDDED or (box.is_component and _stands_for_something(box)):
            self._draft.omissions.add(Omission.EMBEDDED, box.opening)
            if self._draft.tool.makes_slides and box.starts_line and "<table" not in box.within:
                return f"\n\n{self._mark(UNDRAWN)}\n\n"
        elif name not in ("svg", "input"):
            return None
        return f"<{name}></{name}>" if name in ("td", "th") else ""

    def _block(self, box: Box, in_row: bool = False) -> str:
        if (stand_in := self._stand_in(box)) is not None:
            return stand_in
        attributes = box.attributes
        if _ROW.search(box.stated) and (columns := self._columns(box)):
            return columns
        inside = _flush(self._inside(box, in_html=False))
        if re.fullmatch("[hH][1-6]", box.name):
            return f"{'#' * int(box.name[1])} {' '.join(inside.split())}"
        if not in_row and any(map(_COLUMN.fullmatch, attributes.classes)) and self._draft.tool.makes_slides:
            return f"{self._mark(COLUMN)}\n\n{inside}\n\n{self._mark(COLUMNS_END)}"
        label = _label_of(box, attributes)
        return inside if label is None else _labelled(label, inside, is_stated=not label.islower())

    def _columns(self, row: Box) -> str:
        """Each box in a row is a column, though it need not say so. So is each of just two blocks of any kind."""
        cells = _cells_of(row)
        are_boxes = all(isinstance(cell, Box) and self._is_block(cell) for cell in cells)
        if not self._draft.tool.makes_slides or len(cells) < 2 or (len(cells) > 2 and not are_boxes):
            return ""
        if any(isinstance(cell, Box) and not self._is_block(cell) for cell in cells):
            return ""
        texts = (_flush(cell) if isinstance(cell, str) else self._block(cell, in_row=True) for cell in cells)
        return "".join(f"{self._mark(COLUMN)}\n\n{text}\n\n" for text in texts) + self._mark(COLUMNS_END)

    def _mark(self, remark: str) -> str:
        return self._draft.shelf.block(f"<!-- {remark} -->")

    def _inline(self, box: Box, in_html: bool) -> str:
        if (stand_in := self._stand_in(box)) is not None:
            return stand_in
        name, attributes = box.name.lower(), box.attributes
        inside = self._inside(box, in_html or name in _STRUCTURES)
        if box.is_component or (name == "[" and box.stated):
            return inside
        if name == "[" or not self._draft.tool.makes_slides:
            return f"{box.opening}{inside}{box.closing}"
        if name == "img" and not in_html:
            link = attributes.get("src") or attributes.get(":src").strip("'`")
            alt = re.sub(r"[\[\]\s]+", " ", unescape(attributes.get("alt")))
            return f"![{alt}](<{unescape(link)}>)" if link else ""
        if name == "sup" and re.fullmatch(r"[A-Za-z]{3,}", inside):
            return f" {inside}"
        if name == "hr" or (name == "br" and box.starts_line and not in_html):
            return "\n"
        # A tag on a line of its own would make HTML of the Markdown under it.
        inside = inside.strip() if inside.startswith("\n") else inside
        if name == "a" and not in_html and attributes.get("href") and "\n\n" not in inside:
            return f"[{inside}](<{attributes.get('href')}>)" if inside.strip() else ""
        if name in _ONLY_STYLE:
            return f"<s>{inside}</s>" if "line-through" in box.stated else inside
        if name in _EMPHASIS and not in_html and "\n" not in inside and "*" not in inside:
            return styled(inside, _EMPHASIS[name])
        kept = "".join(
            f' {key}="{escape(value)}"' for key in _KEPT_ATTRIBUTES if (value := attributes.get(key))
        )
        return f"<{name}{kept}>{inside}{box.closing}"


def _cells_of(row: Box) -> list[Box | str]:
    cells: list[Box | str] = []
    for child in row.children:
        if isinstance(child, str):
            cells += [block for block in re.split(r"\n\s*\n", child) if block.strip()]
        else:
            # Slidev's marks of animation draw no box of their own.
            cells += _cells_of(child) if child.name == "v-clicks" else [child]
    return cells


def _flush(text: str) -> str:
    first, _, rest = text.partition("\n")
    if first.strip() and not rest.startswith((" ", "\t")):
        return dedent(text).strip()
    # Words on the line of a tag say nothing about how the next lines are indented, unless they open a list.
    is_item = re.match(r"\s*(?:[-*+]|\d+[.)]) ", first)
    return dedent(text).strip() if is_item else f"{first.strip()}\n{dedent(rest)}".strip()


def _is_repainted(box: Box) -> bool:
    """It only sets a colour for the boxes inside it, such as a table's cells, and those are judged on their own."""
    sets_only_color = re.fullmatch(r"""\s*style=["']\s*color:[^;"']*;?\s*["']\s*""", box.stated)
    return bool(sets_only_color) and not any(isinstance(each, str) and each.strip() for each in box.children)


def _names_notes(child: Box | str) -> bool:
    if isinstance(child, str):
        return bool(re.fullmatch(SPEAKER_LABEL, child.strip()))
    return len(child.children) <= 3 and any(map(_names_notes, child.children)) and child.name != "details"


def _spans_lines(box: Box) -> bool:
    return any(isinstance(child, str) and "\n" in child for child in box.children)


def _stands_for_something(component: Box) -> bool:
    """It draws a thing of its own on a line of its own. Icons are named in lower case."""
    is_empty = not any(isinstance(child, Box) or child.strip() for child in component.children)
    return is_empty and component.starts_line and component.name[0].isupper()


def _label_of(box: Box, attributes: Attributes) -> str | None:
    """The title of a callout or a tab, else its kind in lower case. None for any other box."""
    if box.is_component:
        return attributes.get("title") or attributes.get("label") or None
    named = re.match(r"[\w-]*", box.stated)
    kinds = [name.removeprefix("callout-") for name in attributes.classes if name.startswith("callout-")]
    kinds += [named[0]] if named and named[0] in _ADMONITIONS else []
    if box.name != ":::" or not kinds:
        return None
    typed = re.sub(rf"^[\w-]+|{BRACED}", "", box.stated).strip(" []")
    return attributes.get("title") or typed or min(kinds)


def _labelled(label: str, inside: str, is_stated: bool) -> str:
    """As GitHub's alerts are read: the label in bold, before the first paragraph."""
    if not is_stated and (heading := _OPENING_HEADING.match(inside)):
        label, inside = heading[1], inside[heading.end() :]
    label = " ".join((label[:1].upper() + label[1:]).replace("**", "").split()).rstrip(":：")
    if re.match(r"(?!\d+[.)] )(?:[\w\[\"“\ufdd9]|\*+\w)", inside):
        return f"**{label}{'' if label.endswith(('?', '!', '.')) else ':'}** {inside}"
    return f"**{label}**\n\n{inside}"
