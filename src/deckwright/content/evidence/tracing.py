"""Finding what a figure on a page rests on."""

from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.claims import restates, topic_words
from deckwright.content.evidence.derived import Derivation
from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import figures_of, words_in
from deckwright.text.numbers.prose import numbers_in

_MOST_PASSAGES = 5


def behind(text: str, block_evidence: BlockEvidence) -> tuple[list[Derivation], list[Fact]]:
    """The arithmetic and the passages. A figure that no cited passage has is looked for in all the sources."""
    numbers = list(numbers_in(text))
    derivations = [
        each
        for each in block_evidence.derivations
        if each.result and any(restates(n, each.result) for n in numbers)
    ]
    numbers += [operand for each in derivations for operand in each.operands]
    cited = [
        fact
        for fact in block_evidence.passages
        for held in [(*figures_of(fact), *numbers_in(said(fact.passage)))]
        if any(restates(number, other) for number in numbers for other in held)
    ]
    facts = cited or [
        fact for number in numbers for fact in block_evidence.library.holding(number)[:_MOST_PASSAGES]
    ]
    words = topic_words(text)
    return derivations, sorted(dict.fromkeys(facts), key=lambda fact: -len(words & words_in(fact)))[
        :_MOST_PASSAGES
    ]
