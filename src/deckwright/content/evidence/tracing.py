"""Finding what a figure on a page rests on."""

from collections.abc import Iterable

from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.claims import restates, topic_words
from deckwright.content.evidence.derived import Derivation
from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.library import figures_of, words_in
from deckwright.text.numbers.grammar import Number
from deckwright.text.numbers.prose import numbers_in

_MOST_PASSAGES = 5


def behind(text: str, block_evidence: BlockEvidence) -> tuple[list[Derivation], list[Fact]]:
    """The arithmetic and the passages. A figure that no cited passage has is looked for in all the sources."""
    library, numbers = block_evidence.library, list(numbers_in(text))

    def is_shown(held: Iterable[Number]) -> bool:
        return any(restates(number, other) for other in held for number in numbers)

    derivations = [each for each in block_evidence.derivations if each.result and is_shown([each.result])]
    numbers += [operand for each in derivations for operand in each.operands]
    passages = block_evidence.passages
    cited = [fact for fact in passages if is_shown([*figures_of(fact), *numbers_in(said(fact.passage))])]
    facts = cited or [fact for number in numbers for fact in library.holding(number)[:_MOST_PASSAGES]]
    words = topic_words(text)
    ranked = sorted(dict.fromkeys(facts), key=lambda fact: -len(words & words_in(fact)))
    return derivations, ranked[:_MOST_PASSAGES]
