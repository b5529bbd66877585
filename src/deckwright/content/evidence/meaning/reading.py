"""The figures of a passage, be it a sentence, a heading, a row or code."""

import re
from collections.abc import Sequence

from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.meaning.cells import row_claims
from deckwright.content.evidence.meaning.claim import Claim
from deckwright.content.evidence.meaning.sentences import claims_in
from deckwright.content.evidence.meaning.spotting import prepared
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.numbers.conventions import Convention
from deckwright.text.superscripts import with_raised_digits

NOWHERE = Fact("", "sentence", "", "", 0, 0, "", ())
#: In a deck, inline code and formulas claim nothing.
_NOT_PROSE = re.compile(r"`[^`]+`|(?<!\d)\$[^$\s\d](?:[^$\n]*[^$\s])?\$(?!\d)")


def stated_claims(stated: Fact, convention: Convention) -> list[Claim]:
    """Of a passage of the deck's."""
    if stated.kind == "code":
        return []
    if stated.kind == "row":
        claims = row_claims(stated._replace(passage=_NOT_PROSE.sub(" ", stated.passage)), convention)
        # A first column may only number the rows.
        return [each for each in claims if each.column or not (each.text.isdecimal() and len(each.text) < 3)]
    texts = cells_of(stated.header) if stated.kind == "table" else [stated.passage]
    return [
        each for text in texts for each in claims_in(words(_NOT_PROSE.sub(" ", text)), stated, convention)
    ]


def loose_claims(text: str, convention: Convention) -> list[Claim]:
    """Of words that are no passage of the deck's or of a source's, such as the brief."""
    return claims_in(words(text), NOWHERE, convention, is_source=True)


def held_claims(fact: Fact, convention: Convention, captions: Sequence[str] = ()) -> list[Claim]:
    """Of a passage of a source's."""
    if fact.kind == "row":
        return list(row_claims(fact, convention, captions, is_source=True))
    return [each for text in texts_of(fact) for each in claims_in(text, fact, convention, is_source=True)]


def texts_of(fact: Fact) -> list[str]:
    """The pieces of a source's passage in which figures are read."""
    if fact.kind == "code":
        # Its commas may part cells.
        return [
            prepared(each) for line in fact.passage.split("\n") for each in {line, line.replace(",", " ; ")}
        ]
    cells = cells_of(fact.header if fact.kind == "table" else fact.passage) if fact.header else [fact.passage]
    return list(map(words, cells))


def words(markdown: str) -> str:
    return prepared(said(with_raised_digits(markdown)))
