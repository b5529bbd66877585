"""Having claims checked by a model that did not write them: the plan's, and later the pages' own."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deckwright.content.evidence.fact_check.claims import WordedClaim
from deckwright.content.evidence.fact_check.replies import UNAVAILABLE, CheckersReply, read_reply
from deckwright.content.evidence.fact_check.verdicts import NOT_CHECKED, Verdict, Verdicts, bound
from deckwright.deck.actions.planning import settled_choices
from deckwright.deck.orders.fact_check import ClaimsMaterial
from deckwright.deck.rules.fact_check_subjects import ReplyFaults
from deckwright.deck.views.checked_deck import CheckedDeck
from deckwright.deck.views.fact_checked import FACT_CHECK, PAGE_CHECK, VERDICTS_FILE
from deckwright.deck.views.planned_deck import PlannedDeck
from deckwright.findings import Phrase
from deckwright.text.decoding import unicode_text
from deckwright.workflow.context import BY_HAND, Context
from deckwright.workflow.project.files import digest, json_bytes
from deckwright.workflow.tasks import Authored

#: As many as one reply has room for. The rest of a longer deck's follow in another order.
_MOST_CLAIMS = 400


def order_for_plan(context: Context) -> Iterator[Authored]:
    return _order(context, FACT_CHECK, context.view(CheckedDeck).plan.claims)


def order_for_pages(context: Context) -> Iterator[Authored]:
    pages = context.view(CheckedDeck).pages
    return _order(context, PAGE_CHECK, [claim for page in pages for claim in page.claims])


def _order(context: Context, key: str, claims: Sequence[WordedClaim]) -> Iterator[Authored]:
    """For those that have no verdict. If their check has failed already, a person has to ask for it."""
    deck, checked = context.view(PlannedDeck), context.view(CheckedDeck)
    new, failed = checked.unchecked(claims)
    ordered = (new or failed)[:_MOST_CLAIMS]
    if not ordered or settled_choices(context).get("driver", "").lower() == "builtin":
        return
    # A reply knows the claims by their numbers, so its name binds it to just these claims and sources.
    subject = digest(*(claim.key for claim in ordered), *deck.library.sources.values())
    file = f"validation/{key}_{subject[:6]}.md"

    def reply(content: bytes) -> CheckersReply:
        return read_reply(unicode_text(content), len(ordered), deck.library)

    def verdicts() -> Verdicts:
        return _with_reply(context, key, ordered, reply(context.project.read(file) or b""))

    if context.project.holds(file):
        checked.replies[key] = verdicts
    yield Authored(
        key=key,
        label=Phrase.of("label.fact-check", count=len(ordered)),
        file=file,
        material=lambda: ClaimsMaterial(ordered, deck.cited_plan),
        subject=lambda content: ReplyFaults(reply(content).faults),
        fallback=lambda failure: f"{UNAVAILABLE}: {' '.join(failure.message.split())}\n",
        take_in=partial(_keep, context, key, verdicts),
        dispensable=True,
        on_request=not new,
    )


def _with_reply(context: Context, key: str, ordered: Sequence[WordedClaim], reply: CheckersReply) -> Verdicts:
    """Of a reply that stayed faulty, the sound lines count and the other claims are not checked."""
    deck, before = context.view(PlannedDeck), context.view(CheckedDeck).verdicts
    record = context.records.tasks.get(key)
    made_with = record.made_with if record else {}
    why = reply.unavailable or next((fault.message for fault in reply.faults), "")
    given = dict(before.given)
    for number, claim in enumerate(ordered, 1):
        verdict = reply.verdicts.get(number, Verdict(NOT_CHECKED, reason=why))
        signed = verdict._replace(driver=made_with.get("driver", BY_HAND), model=made_with.get("model", ""))
        given[claim.key] = bound(signed, claim, deck.library, deck.references.data_of(claim.block).tables)
    disagreements = {frozenset(each.passages): each for each in (*before.disagreements, *reply.disagreements)}
    return Verdicts(given, list(disagreements.values()))


def _keep(context: Context, key: str, verdicts: Callable[[], Verdicts]) -> None:
    context.project.write(VERDICTS_FILE, json_bytes(verdicts().as_json()))
    # With any reply that came for claims which had changed meanwhile.
    for file in context.project.matching(f"validation/{key}_*.md"):
        context.project.remove(file)
