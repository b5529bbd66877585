"""Finding what a figure on a page rests on."""

from deckwright.evidence.claims import restates, topic_words
from deckwright.evidence.derived import Derivation
from deckwright.evidence.facts import Fact, said
from deckwright.evidence.grounds import Grounds
from deckwright.evidence.library import figures_of, words_in
from deckwright.evidence.numbers import numbers_in

_MOST_PASSAGES = 5


def behind(text: str, grounds: Grounds) -> tuple[list[Derivation], list[Fact]]:
    """The arithmetic and the passages. A figure that no cited passage has is looked for in all the sources."""
    numbers = list(numbers_in(text))
    derivations = [
        each for each in grounds.derivations if each.result and any(restates(n, each.result) for n in numbers)
    ]
    numbers += [operand for each in derivations for operand in each.operands]
    cited = [
        fact
        for fact in grounds.passages
        for held in [(*figures_of(fact), *numbers_in(said(fact.passage)))]
        if any(restates(number, other) for number in numbers for other in held)
    ]
    facts = cited or [fact for number in numbers for fact in grounds.library.holding(number)[:_MOST_PASSAGES]]
    words = topic_words(text)
    return derivations, sorted(dict.fromkeys(facts), key=lambda fact: -len(words & words_in(fact)))[
        :_MOST_PASSAGES
    ]
