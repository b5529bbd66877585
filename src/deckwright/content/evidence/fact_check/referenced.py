"""The claims of a block that takes data by reference. They stay the same claims when the data is refreshed."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from deckwright.content.evidence.fact_check.claims import WordedClaim, claims_in, claims_under_title
from deckwright.content.evidence.references.block_data import BlockData
from deckwright.content.evidence.references.syntax import (
    COMMA,
    RENAMING,
    SEMICOLON,
    declarations,
    split,
    unquoted,
)
from deckwright.content.plan.roster import Block
from deckwright.findings import BadValue
from deckwright.text.filling import Filled, Filling
from deckwright.workflow.project.files import digest

#: Stands in for a reference while the words are cut into claims.
_MARK = re.compile("R0[0-9a-f]{10}")


def claims_with_data(block: Block, data: BlockData) -> list[WordedClaim]:
    """A referenced table is copied by code, and claims nothing but the new names that it gives."""
    if not data.names:
        return claims_in(block)
    written, values = block.written, {}

    def marked(text: str) -> str:
        fillings = []
        for found in data.placeholders(text):
            mark = f"R0{digest(written.get('data'), found['reference'])[:10]}"
            with suppress(BadValue):
                values[mark] = data.figure(found["reference"])
            fillings.append(Filling(*found.span(), mark if mark in values else ""))
        return Filled(text, fillings).text

    def shown(text: str) -> str:
        return _MARK.sub(lambda found: values.get(found[0], found[0]), text)

    fields = {name: marked(text) for name, text in written.fields.items()}
    with_marks = written._replace(title=marked(written.title), fields=fields)
    renamings = claims_under_title("\n\n".join(_renamings(written, data)), with_marks)
    return [
        WordedClaim(
            claim.stated._replace(passage=shown(claim.stated.passage)),
            tuple(map(shown, claim.context)),
            block,
            block.line,
            claim.words,
        )
        for claim in (*claims_in(with_marks), *renamings)
    ]


def _renamings(block: Block, data: BlockData) -> Iterator[str]:
    references = [reference for _, reference in declarations(block.get("data"))]
    references += (found["reference"] for found in data.placeholders(block.get("content")))
    clauses = (clause for reference in references for clause in split(reference, SEMICOLON)[1:])
    for verb, _, labels in (clause.partition(" ") for clause in clauses):
        for label, *names in (split(item, RENAMING) for item in split(labels, COMMA)):
            if names and verb in ("rows", "columns"):
                yield f"“{unquoted(names[-1])}” means what a table of the sources calls “{unquoted(label)}”"


def without_values(claims: Iterable[WordedClaim], file: str, data: BlockData) -> list[WordedClaim]:
    """For claims that were read from a file with its references filled in. `file` is its text as written."""
    references, values = [found["reference"] for found in data.placeholders(file)], set()
    for reference in references:
        with suppress(BadValue):
            values.add(data.figure(reference))
    if not any(values):
        return list(claims)
    longest_first = "|".join(map(re.escape, sorted(filter(None, values), key=len, reverse=True)))
    value = re.compile(rf"(?<![\d.,])(?:{longest_first})(?![.,]?\d)")
    mark = digest(*references)[:10]
    return [claim._replace(written=tuple(value.sub(mark, each) for each in claim.words)) for claim in claims]
