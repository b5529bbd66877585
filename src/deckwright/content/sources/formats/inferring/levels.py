"""The levels of a document's headings, whether they are marked as such or only look it."""

from collections import defaultdict

from deckwright.content.sources.formats.inferring.headings import heading_words
from deckwright.content.sources.formats.inferring.lines import (
    LONGEST_HEADING,
    is_body,
    is_capitals,
    is_too_long,
    label_shape,
    length_of,
    letters_of,
)
from deckwright.text.markdown.looks import Look, Seam, SetHeading, SetProse
from deckwright.text.markdown.parts import Heading, Part, Prose, escaped
from deckwright.text.markdown.plain import plain

#: With this many marked headings, the author uses them, and the others are of the lowest level.
_LEAST_MARKED = 2
#: The lower, the higher the heading. A marked one's is its level alone.
_Rank = tuple[float, ...]
_UNMARKED = 7
_LONGEST_LEAD = 25


def with_headings(parts: list[Part], body: Look, title: str, top: int) -> list[Part]:
    """The highest are of level `top`. One that repeats the title goes, and those under it move up."""
    parts = _without_false_headings(parts)
    found = {index: escaped(words) for index, words in heading_words(parts, body).items()}
    marked = {index: part for index, part in enumerate(parts) if isinstance(part, Heading)}
    if found and len(marked) < _LEAST_MARKED:
        found |= {index: part.text for index, part in marked.items()}
    looks = {at: each.look for at in sorted(found) if isinstance(each := parts[at], SetProse | SetHeading)}
    ranks: dict[int, _Rank] = {index: (part.level,) for index, part in marked.items()}
    ranks |= _ranks(found, looks)
    open_ranks: list[_Rank] = []
    leveled: list[Part] = []
    for index, part in enumerate(parts):
        if index not in ranks:
            leveled.append(part)
            continue
        text = found.get(index) or marked[index].text
        open_ranks = [each for each in open_ranks if each < ranks[index]]
        if open_ranks or letters_of(text) != letters_of(title):
            leveled.append(Heading(text, min(top + len(open_ranks), 6)))
            open_ranks.append(ranks[index])
    return leveled


def _without_false_headings(parts: list[Part]) -> list[Part]:
    """Pages mark as headings the sentence under their headline, and whatever else they want large."""
    start = next((index for index, part in enumerate(parts) if is_body(part)), 0)
    later = {part.level for part in parts[start:] if isinstance(part, Heading)}

    def is_false(index: int, heading: Heading) -> bool:
        is_lead = index < start and heading.level not in later and not label_shape(heading.text)
        return is_too_long(heading.text) or (is_lead and length_of(heading.text) > LONGEST_HEADING * 0.4)

    return [
        Prose(part.text) if isinstance(part, Heading) and is_false(at, part) else part
        for at, part in enumerate(parts)
    ]


def _ranks(words: dict[int, str], looks: dict[int, Look]) -> dict[int, _Rank]:
    """By size, then by label, then by the rest of the look. All the headings of a labelled series rank alike."""
    series: dict[str, list[int]] = defaultdict(list)
    for index in looks:
        series[label_shape(words[index])].append(index)
    unlabelled = series.pop("", [])
    emphasis = {index: _emphasis(look, words[index]) for index, look in looks.items()}
    ranks: dict[int, _Rank] = {}
    for order, (shape, places) in enumerate(series.items()):
        # Labels nest in the order in which they first appear, and 1.1 is under 1 wherever it appears.
        size, *rest = min(emphasis[index] for index in places)
        ranks |= dict.fromkeys(places, (_UNMARKED, size, 0, shape.count(".1"), order, *rest))
    for index in unlabelled:
        own = emphasis[index]
        alike = [each for each in series.values() if emphasis[each[0]] == own]
        if alike and not alike[0][0] < index < alike[0][-1]:
            # "Summary" before the numbered chapters, and set as they are, is one of them.
            ranks[index] = ranks[alike[0][0]]
        else:
            is_above = all(_outranks(own, emphasis[each[0]], shape) for shape, each in series.items())
            ranks[index] = (_UNMARKED, own[0], -1 if is_above else 1, *own[1:])
    return ranks


def _outranks(own: _Rank, labelled: _Rank, shape: str) -> bool:
    """A label with a name, such as "Item 1", counts for more than capitals or bold do."""
    return own[:2] < labelled[:2] if " " in shape else own < labelled


def _emphasis(look: Look, words: str) -> _Rank:
    has_capitals = look.capitals or is_capitals(words)
    return (
        -round(look.size),
        not look.centered,
        not has_capitals,
        not look.bold,
        not look.underlined,
        look.italic,
    )


def without_emptied(parts: list[Part]) -> list[Part]:
    """A heading goes when all that stood under it was left out, and so does a few words' lead to a list."""
    kept: list[Part] = []
    #: The level of the heading that comes next with nothing before it, and whether something was left out there.
    following: int | None = 0
    has_gap = False
    after: Part | None = None
    for part in reversed(parts):
        is_left_empty = has_gap and following is not None
        is_gone = False
        if isinstance(part, Seam):
            has_gap |= part.kind in ("gap", "contents")
        elif isinstance(part, Heading):
            is_gone = is_left_empty and (following or 0) <= part.level
            following, has_gap = (following, True) if is_gone else (part.level, False)
        else:
            is_gone = has_gap and isinstance(after, Seam) and _is_lead(part, is_left_empty)
            following, has_gap = (following, True) if is_gone else (None, False)
        kept += [] if is_gone else [part]
        after = part
    return kept[::-1]


def _is_lead(part: Part, is_last: bool) -> bool:
    """To what was left out. At a section's end it needs no colon."""
    if not isinstance(part, SetProse) or part.is_note or part.depth is not None:
        return False
    words = plain(part.text)
    is_label = is_last and words.replace(" ", "").isalpha()
    return length_of(words) < _LONGEST_LEAD and (words.endswith((":", "：")) or is_label)
