"""Which paragraphs are headings, where only their look and their labels tell."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from deckwright.content.sources.formats.inferring.lines import (
    LARGER,
    LONGEST_HEADING,
    ends_sentence,
    is_body,
    is_capitals,
    label_shape,
    length_of,
)
from deckwright.text.markdown.looks import Look, Seam, SetProse
from deckwright.text.markdown.parts import Figure, Heading, Part, Prose, Table
from deckwright.text.markdown.plain import plain

#: Of the body's size. Bold type that is smaller still is a table's or a note's.
_LEAST_BOLD = 0.85
#: More lines than this in a row, all set alike, are an address, a signature or a list.
_LONGEST_RUN = 2
#: Italics mark many things, so they mark headings only by habit.
_LEAST_HABIT = 3
_CAPTION = re.compile(r"[^\W\d]{1,12}\.? ?[A-Z]?[.-]?\d")
_COLONS = (":", "：")


class _Line(NamedTuple):
    paragraph: SetProse
    words: str
    shape: str
    after: Part
    is_by_exhibit: bool


def heading_words(parts: list[Part], body: Look) -> dict[int, str]:
    """By their places."""
    lines = dict(_short_lines(parts))
    habits = Counter(line.paragraph.look for line in lines.values() if is_body(line.after))
    labels = Counter(line.shape for line in lines.values() if _opens_text(line))
    # "Note", over and over, labels a box.
    repeats = Counter(line.words for line in lines.values())
    found = {
        index: line
        for index, line in lines.items()
        if repeats[line.words] < _LEAST_HABIT
        and not (line.is_by_exhibit and _CAPTION.match(line.words))
        and _stands_out(line, body, habits[line.paragraph.look], labels[line.shape])
    }
    # A line that is labelled and set like these is one of their series, whatever follows it.
    series = {(line.shape, line.paragraph.look) for line in found.values() if line.paragraph.look != body}
    found |= {
        at: line for at, line in lines.items() if line.shape and (line.shape, line.paragraph.look) in series
    }
    places = _outside_runs(len(parts), found)
    return {
        at: found[at].words for at in places if not (at and _is_under_picture(found[at], parts[at - 1], body))
    }


def _short_lines(parts: list[Part]) -> Iterator[tuple[int, _Line]]:
    places = [
        index for index, part in enumerate(parts) if not (isinstance(part, Seam) and part.kind != "gap")
    ]
    for before, index, after in zip([*places[:1], *places], places, places[1:], strict=False):
        if isinstance(part := parts[index], SetProse) and (words := _short_line(part)):
            is_by_exhibit = any(isinstance(parts[at], Table | Figure) for at in (before, after))
            yield index, _Line(part, words, label_shape(words), parts[after], is_by_exhibit)


def _short_line(line: SetProse) -> str:
    words = plain(line.text) if len(line.text) < LONGEST_HEADING * 4 and not line.is_note else ""
    is_link = re.fullmatch(r"\**\[[^\]]*\]\(\S*\)\**", line.text)
    is_aside = words[:1] in '(（“"' and words[-1:] in ')）”"'
    is_field = re.search(r"[:：]\s*\S*\d|\$\S+\$", words) and not label_shape(words)
    is_unfinished = words.endswith((",", ";", "，", "；", "—"))
    if is_link or is_aside or is_field or is_unfinished or length_of(words) > LONGEST_HEADING:
        return ""
    return words if sum(map(str.isalpha, words)) > 1 else ""


def _is_under_picture(line: _Line, above: Part, body: Look) -> bool:
    """Centred there, in type no larger than the text's, it is the picture's caption."""
    look = line.paragraph.look
    return isinstance(above, Figure) and look.centered and look.size <= body.size * LARGER and not line.shape


def _stands_out(line: _Line, body: Look, alike: int, labelled_alike: int) -> bool:
    look, words = line.paragraph.look, line.words
    is_strong = look.size > body.size * LARGER or (
        look.bold > body.bold and look.size >= body.size * _LEAST_BOLD
    )
    is_closed = ends_sentence(words) or words.endswith(_COLONS)
    if line.paragraph.depth is not None:
        is_alone = is_body(line.after) and getattr(line.after, "depth", None) is None
        return is_strong and (bool(line.shape) or is_alone) and not is_closed and not _is_next_alike(line)
    if is_closed:
        return (
            is_strong
            and (bool(line.shape) or is_capitals(words) or words[-1] in "?？")
            and is_body(line.after)
        )
    is_set_off = look.underlined > body.underlined or look.capitals or is_capitals(words)
    is_habit = (look.italic > body.italic or look.centered > body.centered) and alike >= _LEAST_HABIT
    is_labelled = bool(line.shape) and labelled_alike > 1
    return is_strong or ((is_set_off or is_habit or is_labelled) and _opens_text(line))


def _is_next_alike(line: _Line) -> bool:
    return (
        isinstance(line.after, Prose)
        and bool(line.shape)
        and line.shape == label_shape(plain(line.after.text))
    )


def _opens_text(line: _Line) -> bool:
    """Whether running text follows, or a label of another level, and not the next item of the same list."""
    after = line.after
    if not isinstance(after, Prose):
        return not isinstance(after, Heading)
    is_text = is_body(after) or ends_sentence(after.text) or after.text.endswith(_COLONS)
    return not _is_next_alike(line) and (is_text or bool(line.shape and label_shape(plain(after.text))))


def _outside_runs(count: int, found: dict[int, _Line]) -> Iterator[int]:
    """Of two lines in a row with no label, the second only qualifies the first."""

    def setting(index: int) -> tuple[Look, str] | None:
        return (found[index].paragraph.look, found[index].shape) if index in found else None

    for key, group in groupby(range(count), setting):
        run = list(group)
        if key and len(run) <= _LONGEST_RUN:
            yield from run if key[1] else run[:1]
