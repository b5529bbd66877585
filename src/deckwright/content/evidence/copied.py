"""The figures that code has copied into a block or worked out, as ones that its words and its page may restate."""

from collections.abc import Iterator

from deckwright.content.evidence.facts import facts_of
from deckwright.content.evidence.meaning.reading import held_claims
from deckwright.content.evidence.meaning.ties import Tie
from deckwright.content.evidence.references.copies import Copy
from deckwright.content.plan.outline import table
from deckwright.text.numbers.conventions import Convention


def copied_ties(copy: Copy, convention: Convention) -> Iterator[Tie]:
    header, *body = copy.rows
    is_one_figure = (len(header), len(body)) == (2, 1)
    for row, fact in enumerate(facts_of(table(header, body))[1:], 1):
        for claim in held_claims(fact, convention):
            place, claim.stands_alone = (row, claim.column), is_one_figure
            cells = tuple((each.fact, each.column) for each in copy.origins.get(place, ()))
            yield Tie(claim, "derived" if place in copy.worked_out else "copied", origins=cells)
