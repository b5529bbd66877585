"""Deciding which of a topic's words are shown. The rest are spoken: they go to the notes."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeVar

from deckwright.content.evidence.claims import figures_in
from deckwright.deck.drivers.builtin.words import is_text, joined, size_of, spoken_words, weight_of
from deckwright.text.markdown.parts import Heading, Listing, Part, Prose, Table, markdown_of
from deckwright.text.markdown.plain import plain
from deckwright.text.numbers.marks import stated_scales
from deckwright.text.sentences import sentences_of

Thing = TypeVar("Thing")

#: In English words.
PAGE_ROOM = 110
ROOM_BESIDE_AN_EXHIBIT = 70
_LONGEST_ITEM = 34
_LEAST_FOR_A_PARAGRAPH = 26
_OPENS = re.compile(r"^#|[:：]$|^[(（]?(in |单位)", re.IGNORECASE)


class Unit(NamedTuple):
    shown: Part
    #: The full text, where `shown` is only its key sentences, and any paragraphs after it that are not shown.
    notes: tuple[str, ...] = ()
    #: For a table, the words above it that give its figures their scale, such as "In $ thousands".
    scale: str = ""

    @property
    def spoken(self) -> tuple[str, ...]:
        """Its notes, or else its own prose."""
        return (self.shown.text,) if isinstance(self.shown, Prose) and not self.notes else self.notes


def condensed(parts: Sequence[Part], most_paragraphs: int | None) -> tuple[list[Unit], list[str]]:
    """The units, and what is said before them. About `most_paragraphs` are shown; with None, every word is."""
    if most_paragraphs is None:
        return [Unit(part, scale=_scale_above(parts, index)) for index, part in enumerate(parts)], []
    paragraphs = {
        index: part for index, part in enumerate(parts) if isinstance(part, Prose) and not spoken_words(part)
    }
    shown = _most_telling(paragraphs, max(most_paragraphs, round(math.sqrt(len(paragraphs)))))
    page_room = 0.8 * (PAGE_ROOM if all(map(is_text, parts)) else ROOM_BESIDE_AN_EXHIBIT)
    room = max(page_room / max(len(shown), 1), _LEAST_FOR_A_PARAGRAPH)
    units: list[Unit] = []
    opening: list[str] = []
    for index, part in enumerate(parts):
        if not isinstance(part, Prose) or index in shown:
            units.append(_shortened(part, room)._replace(scale=_scale_above(parts, index)))
        elif units:
            last = units[-1]
            said = last.spoken if index in paragraphs else last.notes
            units[-1] = last._replace(notes=(*said, spoken_words(part) or part.text))
        else:
            opening.append(spoken_words(part) or part.text)
    return units, opening


def _scale_above(parts: Sequence[Part], index: int) -> str:
    if not isinstance(parts[index], Table):
        return ""
    nearby = parts[max(index - 4, 0) : index][::-1]
    lead = list(takewhile(is_text, nearby))
    if len(lead) < len(nearby) and lead and not _OPENS.search(markdown_of(lead[-1:])):
        # What follows another exhibit is its footnote, unless it plainly opens something.
        lead.pop()
    sentences = (
        each for part in lead if isinstance(part, Prose | Heading) for each in sentences_of(part.text)
    )
    return next((each for each in sentences if stated_scales(each) and not figures_in(plain(each))), "")


def stretches(things: list[Thing], count: int) -> list[list[Thing]]:
    """So many runs of about the same length."""
    return [things[len(things) * n // count : len(things) * (n + 1) // count] for n in range(count)]


def _most_telling(paragraphs: dict[int, Prose], count: int) -> set[int]:
    """One from each stretch of the text, so that all of it is represented. Lines that introduce something stay."""
    places = list(paragraphs)
    if len(places) <= count:
        return set(places)
    telling = {place for place in places if re.search(r"\d|\*\*", paragraphs[place].text)}
    chosen = {max(each, key=lambda place: place in telling) for each in stretches(places, count)}
    return chosen | {place for place in places if paragraphs[place].text.endswith((":", "："))}


def _shortened(part: Part, room: float) -> Unit:
    if isinstance(part, Prose) and weight_of(part) > room * 1.2:
        shown = _key_sentences(part.text, room)
        return Unit(part) if shown == part.text else Unit(Prose(shown), (part.text,))
    if isinstance(part, Listing):
        items = tuple(
            replace(item, text=_key_sentences(item.text, _LONGEST_ITEM))
            if size_of(item.text) > _LONGEST_ITEM
            else item
            for item in part.items
        )
        notes = tuple(old.text for old, new in zip(part.items, items, strict=True) if old != new)
        return Unit(replace(part, items=items), notes)
    return Unit(part)


def _key_sentences(text: str, room: float) -> str:
    """The opening sentence, then as many of the most telling others as there is room for, in their order."""
    sentences = sentences_of(text)
    chosen, used = {0}, size_of(sentences[0]) if sentences else 0
    for index in sorted(range(1, len(sentences)), key=lambda index: -_interest(sentences[index])):
        size = size_of(sentences[index])
        # A sentence with nothing of its own to say usually leans on the one before.
        if used + size <= room and (index - 1 in chosen or _interest(sentences[index])):
            chosen.add(index)
            used += size
    return joined([sentence for index, sentence in enumerate(sentences) if index in chosen])


def _interest(sentence: str) -> int:
    figures = min(len(re.findall(r"\d+(?:[.,]\d+)*", plain(sentence))), 2)
    emphasis = 2 if "**" in sentence else 0
    lead_in = 3 if sentence.endswith((":", "：")) else 0
    return figures + emphasis + lead_in
