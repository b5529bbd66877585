"""Whether a model's plan accounts for everything that the brief asks."""

import re
from collections.abc import Iterator

from deckwright.content.plan.asks import HEADER, LEFT_OUT, WHOLE_DECK, answers_in, asks_in
from deckwright.content.plan.words import share_found, words_of
from deckwright.deck.rules.plan import ProposedPlan
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.text.file_names import slug
from deckwright.workflow.catalog.gates import Limits

_WAYS = f'page ids, "{WHOLE_DECK}" for audience, tone or length, or "{LEFT_OUT}"'


@rule("spec.brief")
def brief_is_accounted_for(draft: ProposedPlan, limits: Limits) -> Iterator[Finding]:
    spec = draft.spec
    if spec.problems or spec.get("driver").lower() == "builtin":
        return  # That driver cannot read a brief, and says so.
    answers, ids = answers_in(spec), {block.id for block in spec.roster}
    for ask in asks_in(draft.settled.get("brief", "")):
        row = answers.get(frozenset(words_of(ask)))
        said = f"the brief asks {excerpt(ask, 60)}"
        if row is None:
            hint = f'in section I, under "| {" | ".join(HEADER)} |", add "| {ask} | … |" with {_WAYS}'
            yield Finding("spec.brief", f"{said}, and the plan does not say where that is met", hint)
        elif row.cells[1].lower() == LEFT_OUT:
            if not any(share_found(words_of(ask), words_of(each)) >= 0.5 for each in spec.left_out):
                hint = f'under "### Left Out", add "- {ask}: " and the reason'
                yield Finding("spec.brief", f"{said}, which is left out but not listed", hint, row.line)
        elif row.cells[1].lower() != WHOLE_DECK:
            named = (slug(name, 40, "?") for name in re.split(r"[,，、;]", row.cells[1]))
            if unknown := [name for name in named if name not in ids]:
                message = f"{said}, and there is no page with the id {excerpt(unknown[0])}"
                yield Finding("spec.brief", message, f"give it a page; write {_WAYS}", row.line)
