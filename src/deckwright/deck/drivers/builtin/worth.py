"""Which of a long document's tables, figures and lists most deserve a page."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from deckwright.deck.drivers.builtin.branches import Branch
from deckwright.deck.drivers.builtin.captions import Exhibit
from deckwright.deck.drivers.builtin.condensing import PAGE_ROOM, with_short_items
from deckwright.deck.drivers.builtin.diagrams import drawn_as
from deckwright.deck.drivers.builtin.words import size_of, weight_of
from deckwright.text.markdown.parts import Code, Equation, Figure, Listing, Quote, Table, texts_in

_AMOUNT = re.compile(r"\d[\d.,]{3,}\d")
_FIGURE = re.compile(r"\D{0,5}\d[\d., ]*\D{0,6}(?:[(（–-][^a-z]+)?")
_ROWS_READ, _ROWS_OF_WORDS = 80, 16
#: Each exhibit that a section or a chapter already has leaves this much of the next one's worth.
_IN_ITS_SECTION, _IN_ITS_CHAPTER = 0.7, 0.94
#: And each figure of the next figure's, so that they do not crowd out every table.
_OF_FIGURES = 0.9
_THE_ONLY_TABLE = 2
_LONGEST_NAME, _MOST_NAMES = 10, 8
_LEAST_WORTH, _WITH_PAGES_TO_SPARE, _UNEXPLAINED = 0.45, 0.3, 0.5
#: A subsection with no more words than this is there for its exhibit.
_LITTLE_PROSE = 60


class Offer(NamedTuple):
    branch: Branch
    exhibit: Exhibit


def by_worth(root: Branch, is_choosy: bool) -> Iterator[Offer]:
    """The best first, with others' turn before a section has a second."""
    offers = [Offer(branch, exhibit) for branch in root.walk() for exhibit in branch.exhibits]
    text = " ".join(each.text for branch in root.walk() for each in branch.paragraphs).casefold()
    amounts = Counter(set(_AMOUNT.findall(text)))
    amounts.update(amount for offer in offers for amount in _amounts_in(offer.exhibit))
    worths = {place: _worth(offer, text, amounts) for place, offer in enumerate(offers)}
    tables = [place for place, offer in enumerate(offers) if isinstance(offer.exhibit.part, Table)]
    if len(tables) == 1:
        worths[tables[0]] *= _THE_ONLY_TABLE
    for place, (branch, exhibit) in enumerate(offers):
        # Nothing says what it is, and its section is about more than it.
        alike = sum(type(each.part) is type(exhibit.part) for each in branch.exhibits)
        if not (exhibit.label or exhibit.lead) and branch.own_words > _LITTLE_PROSE and alike > 2:
            worths[place] *= _UNEXPLAINED
    enough = _LEAST_WORTH if is_choosy else _WITH_PAGES_TO_SPARE
    while worths and worths[best := max(worths, key=worths.__getitem__)] >= enough:
        del worths[best]
        yield offers[best]
        path = offers[best].branch.path
        for place, worth in worths.items():
            other = offers[place].branch.path
            share = _IN_ITS_SECTION if other == path else _IN_ITS_CHAPTER if other[:1] == path[:1] else 1
            if all(isinstance(offers[each].exhibit.part, Figure) for each in (place, best)):
                share *= _OF_FIGURES
            # What its author numbered is never too slight to show.
            least = _LEAST_WORTH if offers[place].exhibit.label and worth >= _LEAST_WORTH else 0
            worths[place] = max(worth * share, least)


def _amounts_in(exhibit: Exhibit) -> set[str]:
    rows = exhibit.part.rows[1:_ROWS_READ] if isinstance(exhibit.part, Table) else ()
    return {amount for row in rows for cell in row for amount in _AMOUNT.findall(cell)}


def _worth(offer: Offer, text: str, amounts: Counter[str]) -> float:
    branch, exhibit = offer
    mentions = (
        len(re.findall(rf"{re.escape(exhibit.label.casefold())}(?![.-]?\d)", text)) if exhibit.label else 0
    )
    standing = 0.8 * bool(exhibit.label) + 0.15 * min(mentions, 4)
    standing += 0.7 * (branch.own_words <= _LITTLE_PROSE and len(branch.exhibits) <= 2)
    match exhibit.part:
        case Table(rows):
            # A table whose figures are quoted elsewhere is what the rest is about.
            echoed = sum(amounts[amount] > 1 for amount in _amounts_in(exhibit))
            worth = (0.7 + standing + 0.35 * math.log1p(echoed)) * _soundness(rows[:_ROWS_READ])
        case Figure():
            worth = 1.1 + standing if exhibit.label else 0.4 + standing / 2 + 0.2 * bool(exhibit.caption)
        case Listing(items) if len(items) > 1:
            share = weight_of(exhibit.part) / (weight_of(exhibit.part) + branch.own_words + 1)
            # A row of names is what a slide shows best, and what prose about them takes as known.
            names = sum(size_of(item.text) <= _LONGEST_NAME for item in items)
            worth = (
                0.5 + 0.3 * bool(exhibit.lead) + share + 0.1 * min(names, _MOST_NAMES)
            ) * _list_soundness(exhibit.part)
        case Code() if drawn_as(exhibit.part):
            worth = 1.1 + standing
        case Code() | Equation() | Quote():
            worth = 0.2 + standing / 2 + 0.2 * bool(exhibit.lead)
        case _:
            worth = 0
    return worth * (0.3 if branch.is_appendix else 1)


def _soundness(rows: tuple[tuple[str, ...], ...]) -> float:
    """From 0 to 1. A grid that only arranges text is mostly blank or wordy, or has a row or two."""
    cells = [cell for row in rows[1:] for cell in row]
    filled = [cell for cell in cells if cell]
    if len(rows[0]) < 2 or not filled:
        return 0.0
    numeric = sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) / len(filled)
    wordy = sum(len(cell) > 160 for cell in filled) / len(filled)
    size = min(len(filled) / 12, (len(rows) - 1) / 3, 1) ** 0.5
    # Rows of words that run over several pages are there to be looked up.
    size *= 0.4 if len(rows) > _ROWS_OF_WORDS and numeric < 0.3 else 1
    return float(
        min(len(filled) / len(cells) / 0.6, 1) * (0.65 + 0.35 * min(2 * numeric, 1)) * (1 - wordy) * size
    )


def _list_soundness(listing: Listing) -> float:
    sizes = [size_of(text) for text in texts_in(listing)]
    links = sum(item.text.startswith("[") and item.text.endswith(")") for item in listing.items)
    length = 0.6 if len(sizes) < 3 else 1 if len(sizes) <= 14 else 14 / len(sizes)
    length *= min(1, PAGE_ROOM / max(weight_of(with_short_items(listing).shown), 1))
    return length * (1 - links / len(listing.items)) * (0.6 if sum(sizes) / len(sizes) > 50 else 1)
