"""Keeping an abridged document's pages from repeating a title."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckwright.deck.drivers.builtin.condensing import PAGE_ROOM
from deckwright.deck.drivers.builtin.paging import Sketch
from deckwright.deck.drivers.builtin.speaking import Spread
from deckwright.deck.drivers.builtin.titles import headline_of, is_short_enough
from deckwright.deck.drivers.builtin.words import weight_of
from deckwright.text.markdown.parts import Listing, Part, Prose, escaped

Fits = Callable[[Sketch], bool]

#: With no more sentences than this, a section can share a page with its list.
_FEW_SENTENCES = 2


def finished(spreads: Sequence[Spread], headings: Sequence[str], fits: Fits) -> list[Spread]:
    kept: list[Spread] = []
    for spread in spreads:
        if not (kept and _took_in(kept[-1], spread, fits)):
            kept.append(spread)
    seen: set[str] = set()
    for spread in kept:
        title = spread.sketches[0].title
        _retitle(spread, title in seen, headings.count(title) > 1, fits)
        seen.add(title)
    return kept


def _took_in(text: Spread, exhibit: Spread, fits: Fits) -> bool:
    """A few sentences and a short list under the same title make one page."""
    page, other = text.sketches[0], exhibit.sketches[0]
    if (
        not text.prose
        or text.branch is not exhibit.branch
        or page.title != other.title
        or exhibit.sketches[1:]
    ):
        return False
    if len(page.parts) > _FEW_SENTENCES or not all(isinstance(part, Prose) for part in page.parts):
        return False
    lead: list[Part] = [Prose(other.subtitle)] if other.subtitle else []
    both = replace(page, parts=[*page.parts, *lead, *other.parts], notes=page.notes + other.notes)
    if (
        all(isinstance(part, Listing) for part in other.parts)
        and weight_of(*both.parts) <= PAGE_ROOM
        and fits(both)
    ):
        text.sketches = [both]
    return text.sketches == [both]


def _retitle(spread: Spread, is_repeated: bool, is_common: bool, fits: Fits) -> None:
    """An exhibit that would repeat a title takes its lead-in, and a heading that recurs takes its parent's too."""
    first, path = spread.sketches[0], spread.branch.path
    if is_repeated and (headline := headline_of(first.subtitle)):
        new = replace(first, title=headline, kicker=escaped(first.title), subtitle="")
    elif is_common and len(path) > 1 and path[-2].casefold() not in first.title.casefold():
        joint = " " if path[-2].endswith(("?", "？", "؟", "!")) else ": "
        new = replace(first, title=path[-2] + joint + first.title, kicker=escaped("".join(path[-3:-2])))
    else:
        return
    if is_short_enough(new.title) and fits(new):
        spread.sketches = [
            replace(
                each,
                title=new.title,
                kicker=new.kicker,
                subtitle=each.subtitle.replace(first.subtitle, new.subtitle).strip(),
            )
            if each.title == first.title
            else each
            for each in spread.sketches
        ]
