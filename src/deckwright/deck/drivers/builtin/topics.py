"""What the builtin driver makes of a document before it has pages."""

from dataclasses import dataclass, field

from deckwright.text.markdown.parts import Part


@dataclass
class Topic:
    title: str
    #: The top-level section that it is in, and the heading directly above it.
    chapter: str
    parent: str
    parts: list[Part]
    #: Its author made it one slide, so it keeps all its words and shares a page with nothing.
    is_slide: bool = False
    #: The headings from its chapter's down to its own.
    path: tuple[str, ...] = ()
    is_appendix: bool = False
    #: Those of its parts that its author set side by side.
    columns: list[list[Part]] = field(default_factory=list)
    #: Some of its words are already in its notes.
    is_partial: bool = False


@dataclass
class DocumentOutline:
    title: str = ""
    subtitle: str = ""
    #: Who and when, and perhaps a logo.
    byline: list[Part] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    topics: list[Topic] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
