"""The places where the sources repeat one passage."""

from collections.abc import Iterable, Sequence

from deckwright.content.evidence.claims import topic_words
from deckwright.content.evidence.facts import Fact

#: A word in more headings than this says little about which is meant.
_MOST_HEADINGS = 8


def heading_words(fact: Fact) -> frozenset[str]:
    return topic_words("".join(fact.headings[-1:]))


class Copies:
    """Indexed, since a line that ends every section would otherwise be searched in full for every page."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._facts = facts
        #: The first places with each source, section, heading and word of a heading.
        self._places: dict[object, list[int]] = {}
        for place, fact in enumerate(facts):
            words = heading_words(fact)
            for key in ((fact.source,), (fact.source, fact.headings), words, (fact.source, words)):
                self._places.setdefault(key, [place])
            for word in words:
                places = self._places.setdefault(word, [])
                if len(places) < _MOST_HEADINGS:
                    places.append(place)

    def near(self, sections: Iterable[tuple[str, tuple[str, ...]]], title: frozenset[str]) -> list[Fact]:
        """The first copy, and those in these sections, in their sources or under such a title, in order."""
        keys: list[object] = [title, *title]
        for source, headings in sections:
            keys += [(source,), (source, headings), (source, title)]
        places = {0}.union(*(self._places.get(key, ()) for key in keys))
        return [self._facts[place] for place in sorted(places)]
