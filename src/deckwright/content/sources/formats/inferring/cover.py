"""A document's title: the largest type of its cover, or of the lines above its text."""

from itertools import groupby, takewhile

from deckwright.content.sources.formats.inferring.lines import (
    LARGER,
    LONGEST_HEADING,
    ends_sentence,
    is_body,
    label_shape,
    length_of,
)
from deckwright.text.markdown.looks import Look, Seam, SetHeading, SetProse
from deckwright.text.markdown.parts import Figure, Heading, Listing, Part, Prose, escaped
from deckwright.text.markdown.plain import plain

_MOST_COVER_PARTS = 40
#: Anything shorter is a logo in letters.
_LEAST_TITLE = 5
_Line = SetProse | SetHeading


def split_cover(parts: list[Part], body: Look, marked: str = "") -> tuple[str, list[Part], list[Part]]:
    """The title, what else a cover says, and the rest. `marked` is the line that a style calls the title."""
    front = list(takewhile(lambda part: not _ends_cover(part), parts[:_MOST_COVER_PARTS]))
    runs = _runs(front)
    if runs and len(runs[-1]) > 1 and runs[-1][-1] is front[-1] and _has_peers(runs[-1], parts):
        runs[-1:] = [runs[-1][:-1]]
    title = _title(runs, parts, body, marked)
    if not title:
        return "", [], parts
    rest = [part for part in parts if not any(part is line for line in title)]
    text = " ".join(escaped(plain(line.text)) for line in title)
    start = next(index for index, part in enumerate(parts) if part is title[0])
    end = _cover_end(rest, start)
    cover = [_as_prose(part) for part in rest[:end] if not isinstance(part, Seam)]
    # A deck's cover shows the first line under the title, and that should be the next in size.
    others = [
        run for run in runs if run is not title and _is_wording(run) and run[0].look.size > body.size * LARGER
    ]
    second = max(others, key=lambda run: run[0].look.size, default=[])
    if second and all(any(line is part for part in rest[:end]) for line in second):
        lines = [_as_prose(line) for line in second]
        subtitle = " ".join(escaped(plain(line.text)) for line in second)
        cover = [Prose(subtitle), *(part for part in cover if part not in lines)]
    return text, cover, rest[end:]


def _ends_cover(part: Part) -> bool:
    return is_body(part) or isinstance(part, Listing)


def _runs(front: list[Part]) -> list[list[_Line]]:
    """Lines that follow one another and are set alike are one line that was broken by hand."""

    def setting(part: Part) -> object:
        return (
            part.look if isinstance(part, SetProse) and part.depth is None and not part.is_note else id(part)
        )

    runs: list[list[_Line]] = []
    for _, group in groupby(front, setting):
        lines = [each for each in group if isinstance(each, _Line) and getattr(each, "depth", None) is None]
        runs += [lines] if _is_wording(lines) else [[line] for line in lines]
    return runs


def _is_wording(run: list[_Line]) -> bool:
    words = " ".join(plain(line.text) for line in run)
    has_letters = any(map(str.isalpha, words))
    return has_letters and _LEAST_TITLE <= length_of(words) <= LONGEST_HEADING * 1.5 and len(run) <= 3


def _title(runs: list[list[_Line]], parts: list[Part], body: Look, marked: str) -> list[_Line]:
    headings = [part for part in parts if isinstance(part, Heading)]
    candidates = [run for run in runs if _is_wording(run) and not _is_section(run[0], headings)]
    best = max(candidates, key=lambda run: (run[0].look.size, isinstance(run[0], Heading)), default=[])
    named = [part for part in parts if marked and isinstance(part, _Line) and plain(part.text) == marked]
    if named:
        line = next((each for each in named if isinstance(each, Heading)), named[0])
        # The title's style gets used for "Contents" too.
        if isinstance(line, Heading) or not best or best[0].look.size <= line.look.size:
            return next((run for run in runs if any(each is line for each in run)), [line])
    if not best or isinstance(best[0], Heading) or best[0].look.size > body.size * LARGER:
        return best
    phrases = [run for run in candidates if _is_phrase(plain(run[-1].text), plain(run[0].text))]
    if centered := [run for run in phrases if run[0].look.bold > body.bold and run[0].look.centered]:
        return centered[0]
    first = next(part for part in parts if not isinstance(part, Figure | Seam))
    if phrases and phrases[0][0] is first:
        look = phrases[0][0].look
        if (look.bold > body.bold and not _has_peers(phrases[0], parts)) or look.centered > body.centered:
            return phrases[0]
        if headings:
            return phrases[0][:1]
    return next((run for run in candidates if isinstance(run[0], Heading)), [])


def _is_phrase(last: str, first: str) -> bool:
    return (
        not (ends_sentence(last) and not last.isupper())
        and last[-1:] not in ":：,"
        and not label_shape(first)
    )


def _has_peers(run: list[_Line], parts: list[Part]) -> bool:
    """Whether text follows it directly, as it does the first of several headings."""
    alike = [
        index for index, part in enumerate(parts) if isinstance(part, SetProse) and part.look == run[0].look
    ]
    return len(alike) > len(run) and is_body(parts[alike[len(run) - 1] + 1])


def _is_section(line: _Line, headings: list[Heading]) -> bool:
    """A heading that no other equals heads the whole."""
    if not isinstance(line, Heading):
        return line.is_note
    return any(other is not line and other.level <= line.level for other in headings)


def _cover_end(rest: list[Part], start: int) -> int:
    """A cover is a page of its own with no heading. Without one, only what stood above the title is set apart."""
    for index, part in enumerate(rest[start:_MOST_COVER_PARTS], start):
        if isinstance(part, Seam) and part.kind == "page":
            return index
        if isinstance(part, Heading) or _ends_cover(part):
            break
    # What is centred under a title belongs to it.
    under = takewhile(lambda part: isinstance(part, SetProse) and part.look.centered, rest[start:])
    count = len(list(under))
    is_last_a_heading = count and any(is_body(part) for part in rest[start + count : start + count + 1])
    return start + count - bool(is_last_a_heading and count > 1)


def _as_prose(part: Part) -> Part:
    return Prose(part.text) if isinstance(part, SetProse) else part
