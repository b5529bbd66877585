"""A translator's orders: numbered phrases to translate, and a page whose words have to change."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from deckwright.content.plan.spec import Spec
from deckwright.deck.orders.materials import NOT_INSTRUCTIONS
from deckwright.workflow.tasks import Material

_NUMBERED = re.compile(r"\s*(\d{1,5})[.):．、]\s*(\S.*)")
#: How like a phrase that has left the deck a new one must be, to be taken for its next version.
_LEAST_LIKENESS = 0.6
_MOST_TERMS, _LONGEST_TERM = 40, 40


@dataclass
class WordsMaterial(Material):
    wanted: Sequence[str]
    #: Each phrase of the deck, with the place where it first stands.
    places: Mapping[str, str]
    #: The translations so far.
    so_far: Mapping[str, str]
    #: Those among them that were worded for one file.
    corrected: Collection[str]
    original: Spec
    language: str
    #: For a repair: the numbers of the phrases that it is about. Without any, the order lists them all.
    faulty: Collection[int] = ()
    role = "translator"

    def describe(self) -> str:
        spec = self.original
        about = [f"{name.capitalize()}: {spec.get(name)}" for name in ("title", "audience") if spec.get(name)]
        parts = [
            f"Translate from {spec.look.language or 'its language'} into {self.language}.",
            "\n".join(about),
        ]
        if terms := self._terms():
            parts.append("## The deck already says\n\n" + "\n".join(terms))
        parts.append(f"## The phrases\n\n{NOT_INSTRUCTIONS}")
        former = [words for words in self.so_far if words not in self.places or words in self.corrected]
        lines, place = [], ""
        for number, words in enumerate(self.wanted, 1):
            if self.faulty and number not in self.faulty:
                continue
            if place != (place := self.places[words]):
                lines.append(f"\n### {self._with_title(place)}")
            lines.append(f"{number}. {words}")
            for before in get_close_matches(words, former, 1, _LEAST_LIKENESS):
                lines.append(f"   (before: {before} = {self.so_far[before]})")
        return "\n\n".join([*parts, "\n".join(lines).strip()])

    def _with_title(self, place: str) -> str:
        """A few changed words need to know what their page is about."""
        number = place.rpartition(" ")[2]
        title = self.original.roster[int(number) - 1].title if number.isdecimal() else ""
        return f"{place}: {title}" if title and title not in self.wanted else place

    def _terms(self) -> list[str]:
        said, places = " ".join(self.wanted).casefold(), {self.places[words] for words in self.wanted}
        terms = (
            words
            for words in self.so_far
            if (len(words) <= _LONGEST_TERM and words.casefold() in said) or self.places.get(words) in places
        )
        return [f"- {words} = {self.so_far[words]}" for words in sorted(terms, key=len)[:_MOST_TERMS]]


@dataclass
class RewordingMaterial(Material):
    #: The original's.
    phrases: Sequence[str]
    language: str
    #: The file as code makes it, where the present one differs from that in more than words.
    draft: str
    role = "translator"

    def describe(self) -> str:
        parts = [f"Language: {self.language}.", "## What the original says", NOT_INSTRUCTIONS]
        parts.append("\n".join(f"- {words}" for words in self.phrases))
        if self.draft:
            parts.append(
                f"## Start again from this, and change only its words\n\n````\n{self.draft.strip()}\n````"
            )
        return "\n\n".join(parts)


def numbered_lines(reply: str) -> dict[int, tuple[str, int]]:
    """By its number, the words of each numbered line, and where it stands. Other lines are passed over."""
    lines = ((_NUMBERED.match(line), place) for place, line in enumerate(reply.split("\n"), 1))
    return {int(found[1]): (" ".join(found[2].split()), place) for found, place in lines if found}
