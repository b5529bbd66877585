"""Keeping the plan in step with its sources: revising what they changed, and recording what it cites."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from deckwright.actions.planned_deck import PLAN, PlannedDeck
from deckwright.actions.planning import plan_material
from deckwright.evidence.dossier import Dossier
from deckwright.evidence.facts import facts_file_of
from deckwright.evidence.ledger import LEDGER_FILE, ledger_json, read_ledger, without_seen
from deckwright.findings import Failure
from deckwright.plan.names import SPEC_FILE
from deckwright.plan.revision import REVISION_FILE, parse_revision, revised
from deckwright.plan.spec import parse_spec
from deckwright.project.files import digest, json_bytes, text_of
from deckwright.rules.facts.revision import Revised
from deckwright.work.context import Context
from deckwright.work.materials import MOST_PRINTED_BYTES, Source, size_of
from deckwright.work.revision import RevisionMaterial
from deckwright.work.tasks import Authored, Derived, Task


def number_facts(context: Context) -> Iterator[Task]:
    """Orders name long sources and do not print them, so those need a copy with their ids."""
    recorded = context.project.read(LEDGER_FILE)
    # Always listed, so that the stage sweeps away the copies once the sources are short, but never the ledger.
    yield Task(key="facts", label="the sources' facts", file=LEDGER_FILE if recorded else "")
    if recorded and _is_being_planned(context) and read_ledger(recorded):
        # Nothing in the sources is new to a plan that is written from them now.
        yield _ledger_task(lambda: json_bytes(without_seen(recorded)))
    sources = [Source(*each) for each in context.view(PlannedDeck).library.sources.items()]
    for source in sources if size_of(sources) > MOST_PRINTED_BYTES else ():
        yield Derived(
            key=f"facts/{source.name}",
            label=f"the list of the facts in {source.name}",
            file=facts_file_of(source.name),
            inputs=digest(source.markdown),
            make=partial(_with_ids, source),
        )


def _is_being_planned(context: Context) -> bool:
    record = context.records.tasks.get(PLAN)
    return bool(record and (record.order or record.redo is not None))


def _ledger_task(make: Callable[[], bytes]) -> Derived:
    return Derived(key="evidence", label="the record of cited passages", file=LEDGER_FILE, make=make)


def _with_ids(source: Source) -> bytes:
    return source.with_ids().markdown.encode()


def revise_plan(context: Context) -> Iterator[Task]:
    # Always listed, so that the stage sweeps away a revision that a killed run had already applied.
    yield Task(key="citations", label="the plan's citations", subject=lambda content: None)
    deck = context.view(PlannedDeck)
    if _is_being_planned(context):
        return
    try:
        dossier = deck.dossier
    except Failure:
        return
    if dossier.spec.problems or not (dossier.changes or dossier.newcomers or dossier.due):
        return
    yield Authored(
        key="revision",
        label=f"the revision of {deck.reopened}",
        file=REVISION_FILE,
        inputs=digest(*deck.versions().values(), *(block.markdown() for block in dossier.open_blocks)),
        inputs_label="the sources or those blocks",
        material=partial(_material, context, dossier),
        subject=partial(_revised, deck, dossier),
    )


def _material(context: Context, dossier: Dossier) -> RevisionMaterial:
    afresh = plan_material(context)
    added = [source for source in afresh.sources if source.name in dossier.newcomers]
    return RevisionMaterial(dossier, afresh, replace(afresh, sources=added))


def _revised(deck: PlannedDeck, before: Dossier, content: bytes) -> Revised:
    revision = parse_revision(text_of(REVISION_FILE, content))
    text = revised(deck.project.text(SPEC_FILE) or "", revision, {block.id for block in before.open_blocks})
    return Revised(revision, before, replace(before, spec=parse_spec(text)))


def record_proposed_evidence(context: Context) -> Iterator[Derived]:
    """A source may change while the plan waits to be confirmed. A person's edit is recorded once it has been."""
    deck, ledger = context.view(PlannedDeck), read_ledger(context.project.read(LEDGER_FILE))
    if not (deck.dossier.by_hand and ledger and ledger.sources == deck.versions()):
        yield from record_evidence(context)


def record_evidence(context: Context) -> Iterator[Derived]:
    deck = context.view(PlannedDeck)
    dossier = deck.dossier

    def make() -> bytes:
        cited = [(block, dossier.grounds(block).facts) for block in deck.roster]
        unplaced = {fact for each in dossier.additions for fact in each.facts}
        seen = (fact for fact in dossier.library.passages if fact not in unplaced)
        return json_bytes(ledger_json(cited, deck.versions(), seen))

    yield _ledger_task(make)
