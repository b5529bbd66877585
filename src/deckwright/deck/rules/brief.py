"""Whether a model's plan accounts for everything that the brief asks."""

import re
from collections.abc import Iterator

from deckwright.content.plan.asks import HEADER, LEFT_OUT, WHOLE_DECK, answers_in, asks_in
from deckwright.content.plan.words import share_found, words_of
from deckwright.deck.rules.plan import ProposedPlan
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.text.file_names import slug
from deckwright.workflow.catalog.gates import Limits

_WAYS = Phrase.of("brief.ways", whole_deck=WHOLE_DECK, left_out=LEFT_OUT)


@rule("spec.brief")
def brief_is_accounted_for(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec = draft.spec
    if spec.problems or spec.get("driver").lower() == "builtin":
        return  # That driver cannot read a brief, and says so.
    answers, ids = answers_in(spec), {block.id for block in spec.roster}
    for ask in asks_in(draft.settled.get("brief", "")):
        row = answers.get(frozenset(words_of(ask)))
        quoted = excerpt(ask, 60)
        if row is None:
            yield Finding.of(
                "spec.brief/unanswered", quoted=quoted, ask=ask, header=" | ".join(HEADER), ways=_WAYS
            )
        elif row.cells[1].lower() == LEFT_OUT:
            if not any(share_found(words_of(ask), words_of(each)) >= 0.5 for each in spec.left_out):
                yield Finding.of("spec.brief/unlisted", quoted=quoted, ask=ask).at(row.line)
        elif row.cells[1].lower() != WHOLE_DECK:
            named = (slug(name, 40, "?") for name in re.split(r"[,，、;]", row.cells[1]))
            if unknown := [excerpt(name) for name in named if name not in ids]:
                yield Finding.of("spec.brief/no-page", quoted=quoted, id=unknown[0], ways=_WAYS).at(row.line)
