"""A Markdown file as the plain Markdown that a source's text is."""

import re

from deckwright.content.sources.dialects.cells import Cells
from deckwright.content.sources.dialects.comments import without_comments
from deckwright.content.sources.dialects.draft import Draft
from deckwright.content.sources.dialects.footnotes import Footnotes
from deckwright.content.sources.dialects.formulas import with_plain_formulas
from deckwright.content.sources.dialects.head import front_matter_of, split_head
from deckwright.content.sources.dialects.marks import without_marks
from deckwright.content.sources.dialects.notes import split_notes, spoken_paragraphs, with_notes_fenced
from deckwright.content.sources.dialects.omissions import Omissions
from deckwright.content.sources.dialects.pictures import with_plain_pictures
from deckwright.content.sources.dialects.references import References
from deckwright.content.sources.dialects.shelf import COMMENT, TICKET_MARKS, Shelf
from deckwright.content.sources.dialects.slides import Slide, picture_of, slides_of, without_hidden_sections
from deckwright.content.sources.dialects.tables import with_captions_above, with_pipe_tables
from deckwright.content.sources.dialects.tools import DOCUMENT, MARP, REMARK, SLIDEV, Tool, tool_of
from deckwright.content.sources.dialects.unboxing import Unboxing
from deckwright.content.sources.remarks import Remark
from deckwright.text.markdown.parts import COLUMN, COLUMNS_END
from deckwright.text.markdown.plain import plain
from deckwright.text.visibility import Unseen

_ODD_SPACE = re.compile(r"^( *(?:#{1,6}|[-*+]|\d+\.))[\xa0\u2002-\u200a\u202f\u3000]+", re.MULTILINE)
_SLOT = re.compile(r"^(?::: ?([\w-]+) ?::|\[\.(column)\])[ \t]*$", re.MULTILINE)
_COLUMN_SLOTS = ("left", "right", "middle", "column")
_HEADING = re.compile(r"^ {0,3}#{1,6} +\S", re.MULTILINE)


def as_plain_markdown(text: str) -> str:
    markdown, omissions = _rewritten(text)
    remarks = omissions.remarks()
    return "\n\n".join([markdown.rstrip(), *map(str, remarks)]) + "\n" if remarks else markdown


def as_plain_passage(text: str) -> tuple[str, set[Unseen]]:
    """For Markdown within another kind of file, with why any of it is left out."""
    markdown, omissions = _rewritten(text, DOCUMENT)
    return markdown, omissions.unseen()


def _rewritten(text: str, tool: Tool | None = None) -> tuple[str, Omissions]:
    original = TICKET_MARKS.sub("", re.sub(r"\r\n?", "\n", text))
    head, body = split_head(original)
    shelf, omissions = Shelf(), Omissions(original)
    body = shelf.without_blocks(body, Cells(head, omissions).rewritten)
    body = shelf.without_spans(with_pipe_tables(_ODD_SPACE.sub(r"\1 ", body)))
    comments = "\n".join(map(shelf.peek, re.findall(COMMENT, body)))
    draft = Draft(head, tool or tool_of(head, body, comments), shelf, omissions, original)
    return _Rewriting(draft, References(head, original)).file(body), omissions


class _Rewriting:
    def __init__(self, draft: Draft, references: References) -> None:
        self._draft = draft
        self._references = references
        self._footnotes = Footnotes()

    def file(self, body: str) -> str:
        draft = self._draft
        properties = {name: self._property(value) for name, value in draft.head.properties().items()}
        # A note may be defined under a later slide, or a hidden one.
        self._footnotes.taken_from(body)
        body = without_hidden_sections(body, draft)
        if draft.tool.makes_slides:
            slides = list(filter(None, map(self._slide, slides_of(body, draft))))
            if draft.tool in (MARP, SLIDEV) and slides and _HEADING.search(slides[0]):
                # These show only the first slide. The front matter names the browser's tab.
                properties = {"lang": properties.get("lang", "")}
            elif draft.tool is REMARK and draft.head.option("seal") == "false":
                properties.pop("title", None)
            text = "".join(
                f"\n{Remark(f'slide {number}')}\n\n{each}\n" for number, each in enumerate(slides, 1)
            )
        else:
            text = self._document(body)
        self._footnotes.report_unused(draft.omissions)
        return front_matter_of(properties) + text

    def _property(self, value: str) -> str:
        text, _ = self._passage(self._draft.shelf.without_spans(re.sub(r"\^\[.*\]", "", value)), [])
        return " ".join(plain(self._draft.shelf.restored(text)).split())

    def _document(self, body: str) -> str:
        if abstract := self._draft.head.text("abstract"):
            body = f"\n{self._draft.shelf.without_spans(abstract)}\n\n{body}"
        text, _ = self._passage(with_notes_fenced(body), [])
        sections = re.split(r"(?m)^(?=#{1,6} )", self._footnotes.taken_from(text))
        return self._draft.shelf.restored("".join(map(self._with_footnotes, sections)))

    def _slide(self, slide: Slide) -> str:
        text, notes = split_notes(self._footnotes.taken_from(slide.text), self._draft.tool)
        if picture := picture_of(slide):
            text = (
                f"![](<{picture}>)\n\n{text}"
                if "left" in slide.get("layout")
                else f"{text}\n\n![](<{picture}>)"
            )
        text, notes = self._passage(text, notes)
        title = slide.get("title") or (slide.get("name") if self._draft.tool is SLIDEV else "")
        if title and not _HEADING.search(text):
            text = f"## {title}\n\n{text}"
        text = re.sub(r"\n\s*\n", "\n\n", self._with_footnotes(self._with_slots(text))).strip("\n").rstrip()
        return "\n\n".join(filter(None, [self._draft.shelf.restored(text), *self._spoken(notes)]))

    def _passage(self, text: str, notes: list[str]) -> tuple[str, list[str]]:
        """What is shown, and all that is spoken."""
        draft, boxed = self._draft, []

        def speak(note: str) -> str:
            if not draft.tool.makes_slides:
                return "\n\n" + draft.shelf.block("\n\n".join(self._spoken([note]))) + "\n\n"
            boxed.append(note)
            return ""

        text, commented = without_comments(text, draft)
        text = with_captions_above(Unboxing(draft, speak).text(with_plain_pictures(text, draft)))
        text = with_plain_pictures(self._references.in_words(without_marks(text, draft)), draft)
        return with_plain_formulas(text, draft.shelf), [*boxed, *commented, *notes]

    def _spoken(self, notes: list[str]) -> list[str]:
        paragraphs = []
        for note in notes:
            text, inner = self._passage(note, [])
            paragraphs += spoken_paragraphs(self._draft.shelf.restored(self._with_footnotes(text)))
            paragraphs += self._spoken(inner)
        return paragraphs

    def _with_footnotes(self, text: str) -> str:
        text, notes = self._footnotes.marked(text)
        return f"{text.rstrip()}\n\n{self._passage('<br>'.join(notes), [])[0]}\n\n" if notes else text

    def _with_slots(self, text: str) -> str:
        """Where only the right column is named, the left is what stands between the title and it."""
        start, end = (f"\n<!-- {remark} -->\n" for remark in (COLUMN, COLUMNS_END))
        names = [slot[1] for slot in _SLOT.finditer(text)]
        if "right" in names and "left" not in names:
            left, _, right = text.partition("::right::")
            title = re.match(r"\s*(#+) .*\n", left)
            is_shared = title and not re.match(rf"\s*{title[1]} ", right)
            cut = title.end() if title and is_shared else 0
            text = f"{text[:cut]}{start}\n{text[cut:]}"
        return _SLOT.sub(lambda slot: start if (slot[1] or slot[2]) in _COLUMN_SLOTS else end, text)
