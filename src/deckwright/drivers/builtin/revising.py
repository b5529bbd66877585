"""Revising a plan by rule. A block is corrected where it stands if it can be, so a person's edits to it stay."""

import re
from collections.abc import Iterator

from deckwright.drivers.builtin.planning import plan
from deckwright.evidence.citing import TOLD, citations_of, with_citations
from deckwright.evidence.claims import figures_in, without_figures
from deckwright.evidence.dossier import Dossier
from deckwright.evidence.facts import Fact, cells_of, said
from deckwright.evidence.ledger import Change
from deckwright.plan.revision import Revision
from deckwright.plan.roster import Block, with_unique_ids
from deckwright.plan.spec import MOST_PAGES, parse_spec
from deckwright.work.revision import RevisionMaterial


def revise(material: RevisionMaterial) -> str:
    dossier = material.dossier
    roster = dossier.spec.roster
    changed = [block for block in roster if block.id in dossier.changes]
    corrected = {block.id: done for block in changed if (done := _corrected(block, dossier))}
    lost = [block for block in changed if block.id not in corrected]
    wanted = _afresh(material, lost) if lost or dossier.newcomers else []
    dropped = [block.id for block in lost if block.id not in {each.id for each in wanted}]
    known = {block.id for block in roster}
    room = int(dossier.spec.get("page limit") or MOST_PAGES) - len(roster) + len(dropped)
    surplus = [block for block in wanted if block.id not in known][max(room, 0) :]
    wanted = [block for block in wanted if block not in surplus and block.id not in corrected]
    cited = {fact.source for block in wanted for fact in _told(block, dossier)}
    left_out = [f'All of "{block.title}"' for block in surplus]
    left_out += [
        f"All of {name}" for name in dossier.newcomers if name not in cited | _sources(corrected, dossier)
    ]
    return Revision([*wanted, *corrected.values()], dropped, left_out).markdown()


def _sources(blocks: dict[str, Block], dossier: Dossier) -> set[str]:
    return {fact.source for block in blocks.values() for fact in _told(block, dossier)}


def _told(block: Block, dossier: Dossier) -> list[Fact]:
    return [fact for fact in citations_of(block, dossier.library).facts if fact.kind != "heading"]


def _afresh(material: RevisionMaterial, lost: list[Block]) -> list[Block]:
    """The blocks of a new plan that stand for the lost ones or present a new source.

    The block before each comes too, unchanged, to say where it goes.
    """
    dossier = material.dossier
    if not material.afresh.sources:
        return []
    present = {block.id: block for block in dossier.spec.roster}
    kept = {fact for block in present.values() if block not in lost for fact in dossier.grounds(block).facts}
    heirs = {fact for block in lost for fact in _heirs(block, dossier)} - kept
    replaceable = {block.id for block in dossier.open_blocks}
    chosen: list[Block] = []
    previous: list[Block] = []
    for block in parse_spec(plan(material.afresh)).roster:
        facts = citations_of(block, dossier.library).facts
        is_new = any(fact.source in dossier.newcomers for fact in facts) and block.get("layout") != "cover"
        if block.id in replaceable or is_new or heirs.intersection(facts):
            taken = block.id in present and block.id not in replaceable
            chosen += [*previous, block._replace(id=_free_id(block, present)) if taken else block]
            previous = []
        elif block.id in present and block.id not in replaceable:
            previous = [present[block.id]]
    return chosen


def _free_id(block: Block, present: dict[str, Block]) -> str:
    return with_unique_ids([*present.values(), block._replace(number=len(present) + 1, fields={})])[-1].id


def _heirs(block: Block, dossier: Dossier) -> Iterator[Fact]:
    """What is left of the block's passages, and what has replaced the others."""
    named = (dossier.library.named(name) for name in dossier.ledger.cited_by(block)) if dossier.ledger else ()
    yield from (facts[0] for facts in named if len(facts) == 1)
    for change in dossier.changes[block.id]:
        if change.now:
            yield change.now
            yield from dossier.library.rows_of(change.now) if change.now.kind == "table" else ()


def _corrected(block: Block, dossier: Dossier) -> Block | None:
    """None when a passage has gone, a table has grown, or the block words a change in a way of its own."""
    texts = {name: block.get(name) for name in TOLD} | {"title": block.title}
    for change in dossier.changes[block.id]:
        pairs = _lines(change)
        if pairs is None:
            return None
        for old, new in pairs:
            replaced = _retitled if change.was and change.was.kind == "heading" else _replaced
            after = {name: replaced(text, old, new) for name, text in texts.items()}
            if after == texts and not _only_figures_differ(old, new):
                return None
            texts = after
    fields = {name: text for name, text in (block.fields | texts).items() if text and name != "title"}
    return with_citations([block._replace(title=texts["title"], fields=fields)], dossier.library)[0]


def _lines(change: Change) -> list[tuple[str, str]] | None:
    if not (change.was and change.now):
        return None
    if change.was.kind != "table":
        return [(change.was.passage, change.now.passage)]
    old, new = ([_tidy(row) for row in fact.passage.split("\n")] for fact in (change.was, change.now))
    if [cells_of(row)[0] for row in old[2:]] != [cells_of(row)[0] for row in new[2:]]:
        return None
    return [
        pair for place, pair in enumerate(zip(old, new, strict=True)) if place != 1 and pair[0] != pair[1]
    ]


def _tidy(row: str) -> str:
    return f"| {' | '.join(cells_of(row))} |"


def _only_figures_differ(old: str, new: str) -> bool:
    return without_figures(said(old)) == without_figures(said(new))


def _retitled(text: str, old: str, new: str) -> str:
    """A heading is replaced where it stands alone, as a title or an entry, and not as a word in a sentence."""
    alone = rf"(?m)(^[\s#*-]*(?:\d+\. )?| · ){re.escape(said(old))}(?=\**$| · | ?[(（])"
    return re.sub(alone, lambda found: found[1] + said(new), text)


def _replaced(text: str, old: str, new: str) -> str:
    """The passage where it is quoted. Else, on the one line that has all of its figures, those that changed."""
    old, new = (_tidy(each) if each.startswith("|") else " ".join(each.split()) for each in (old, new))
    quoted = re.compile(rf"(?<![A-Za-z0-9]){re.escape(old)}(?![A-Za-z0-9]|[.,]\d)")
    if quoted.search(text):
        return quoted.sub(lambda _: new, text)
    if not _only_figures_differ(old, new):
        return text
    before, after = ([number.text for number in figures_in(said(each))] for each in (old, new))
    lines = text.split("\n")
    places = [at for at, line in enumerate(lines) if [each.text for each in figures_in(line)] == before]
    if len(places) == 1 and len(before) == len(after):
        line = lines[places[0]]
        for number, figure in reversed(list(zip(figures_in(line), after, strict=True))):
            line = line[: number.start] + figure + line[number.end :]
        lines[places[0]] = line
    return "\n".join(lines)
