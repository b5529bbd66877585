"""Revising a plan by rule. A block is corrected where it stands if it can be, so a person's edits to it stay."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count

from deckwright.content.evidence.additions import Addition
from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.citing import TOLD, citations_of, stated_ids, with_citations
from deckwright.content.evidence.claims import figures_in, without_figures
from deckwright.content.evidence.facts import Fact, said
from deckwright.content.evidence.ledger import Change
from deckwright.content.plan.revision import Revision
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import MOST_PAGES, parse_spec
from deckwright.deck.drivers.builtin.extra_pages import block_before, blocks_for, reworded
from deckwright.deck.drivers.builtin.planning import plan
from deckwright.deck.orders.revision import RevisionMaterial
from deckwright.text.markdown.blocks import cells_of

#: What each block shows.
FactsById = dict[str, set[Fact]]


def revise(material: RevisionMaterial) -> str:
    cited_plan = material.cited_plan
    roster = cited_plan.spec.roster
    changed = [block for block in roster if block.id in cited_plan.changes]
    corrected = {block.id: done for block in changed if (done := _corrected(block, cited_plan))}
    lost = {block.id for block in changed if block.id not in corrected}
    needs_plan = bool(lost or cited_plan.newcomers or cited_plan.due)
    fresh = parse_spec(plan(material.afresh)).roster if needs_plan and material.afresh.sources else []
    facts = {block.id: set(citations_of(block, cited_plan.library).facts) for block in fresh}
    chosen = _successors(fresh, facts, lost, cited_plan)
    affected = {block.id for block in cited_plan.affected_blocks}
    replaced = lost | (affected & chosen).difference(corrected)
    apart = _take_in_additions(fresh, facts, chosen, replaced, cited_plan) if cited_plan.due else []
    kept = {block.id: corrected.get(block.id, block) for block in roster if block.id not in replaced}
    wanted = _in_order(fresh, chosen, kept, roster)
    _set_apart(apart, wanted, [*kept.values()], material)
    dropped = [block.id for block in roster if block.id in replaced - {each.id for each in wanted}]
    known = {block.id for block in roster}
    room = int(cited_plan.spec.get("page limit") or MOST_PAGES) - len(roster) + len(dropped)
    surplus = [block for block in wanted if block.id not in known][max(room, 0) :]
    blocks = {block.id: block for block in wanted if block not in surplus}
    blocks |= {name: block for name, block in corrected.items() if name in kept and name not in blocks}
    if cited_plan.due:
        blocks |= {block.id: block for block in _renumbered(kept.values(), wanted)}
    left_out = [f'All of "{block.title}"' for block in surplus]
    left_out += _unplaced([*(kept | blocks).values()], cited_plan)
    return Revision([*blocks.values()], dropped, left_out).markdown()


def _unplaced(roster: list[Block], cited_plan: CitedPlan) -> list[str]:
    after = replace(cited_plan, spec=cited_plan.spec._replace(roster=roster))
    texts = [f"{each.phrase} [{each.facts[0].id}]" for each in after.due]
    return [*(f"All of {name}" for name in after.newcomers), *texts]


def _successors(fresh: list[Block], facts: FactsById, lost: set[str], cited_plan: CitedPlan) -> set[str]:
    """The blocks of a new plan that stand for the lost ones or present a new source."""
    if not (lost or cited_plan.newcomers):
        return set()
    roster = cited_plan.spec.roster
    kept = {
        fact for block in roster if block.id not in lost for fact in cited_plan.block_evidence(block).facts
    }
    heirs = {fact for block in roster if block.id in lost for fact in _heirs(block, cited_plan)} - kept
    affected = {block.id for block in cited_plan.affected_blocks if block.id not in cited_plan.changes} | lost
    return {
        block.id
        for block in fresh
        if block.id in affected
        or (heirs & facts[block.id] and block.id not in cited_plan.changes)
        or (block.get("layout") != "cover" and any(f.source in cited_plan.newcomers for f in facts[block.id]))
    }


def _take_in_additions(
    fresh: list[Block], facts: FactsById, chosen: set[str], replaced: set[str], cited_plan: CitedPlan
) -> list[Addition]:
    """Adds to `chosen` and `replaced`. Gives the additions that would have cost a person their wording."""
    present = {block.id: block for block in cited_plan.spec.roster}
    # A block that a person added has no ids, and stays.
    planned = {
        name: {fact for fact in _heirs(block, cited_plan) if fact.kind != "heading"}
        for name, block in present.items()
        if stated_ids(block) or (name in facts and cited_plan.block_evidence(block).facts)
    }
    offered = {
        each.id: facts[each.id] for each in fresh if each.get("layout") != "agenda" or each.id in present
    }
    theirs = reworded(fresh, cited_plan)
    apart = []
    for addition in cited_plan.due:
        new, old = _reflowed(addition, offered, planned)
        if old & theirs:
            apart.append(addition)
        else:
            chosen |= new
            replaced |= old
    return apart


def _reflowed(addition: Addition, offered: FactsById, planned: FactsById) -> tuple[set[str], set[str]]:
    """The new blocks that show the addition or text that it has moved, and the old ones that they stand for."""
    new: set[str] = set()
    old: set[str] = set()
    wanted = set(addition.facts)
    while more := {name for name, facts in offered.items() if name not in new and facts & wanted}:
        new |= more
        shown = {fact for name in more for fact in offered[name]}
        old |= {name for name, facts in planned.items() if name in more or facts & shown}
        wanted.update(*(planned[name] for name in old))
    return new, old


def _set_apart(
    apart: list[Addition], wanted: list[Block], kept: list[Block], material: RevisionMaterial
) -> None:
    for addition in reversed(apart):
        before = block_before(addition, kept, material.cited_plan)
        if before not in wanted:
            wanted.append(before)
        for place, block in enumerate(blocks_for(addition, material), wanted.index(before) + 1):
            wanted.insert(place, _with_free_id(block, [*material.cited_plan.spec.roster, *wanted]))


def _in_order(
    fresh: list[Block], chosen: set[str], kept: dict[str, Block], roster: list[Block]
) -> list[Block]:
    """The block before each chosen one comes too, unchanged, to say where it goes."""
    ordered: list[Block] = []
    previous: list[Block] = []
    for block in fresh:
        old = kept.get(block.id)
        if block.id in chosen:
            ordered += [*previous, _with_free_id(block, roster) if old else block]
            previous = []
        elif old:
            previous = [old]
    return ordered


def _renumbered(kept: Iterable[Block], wanted: list[Block]) -> Iterator[Block]:
    """The section pages whose chapters have another number in the new agenda."""
    agenda = "\n".join(block.get("content") for block in wanted if block.get("layout") == "agenda")
    numbers = {said(title): int(number) for number, title in re.findall(r"(?m)^(\d+)\. (.+)", agenda)}
    for block in kept:
        kicker, number = block.get("kicker"), numbers.get(block.title)
        if block.get("layout") == "section" and kicker.isdecimal() and number not in (None, int(kicker)):
            yield block._replace(fields=block.fields | {"kicker": f"{number:02}"})


def _with_free_id(block: Block, others: list[Block]) -> Block:
    taken = {each.id for each in others}
    names = chain([block.id], (f"{block.id[:36]}_{number}" for number in count(2)))
    return block._replace(id=next(name for name in names if name not in taken))


def _heirs(block: Block, cited_plan: CitedPlan) -> Iterator[Fact]:
    """What is left of the block's passages, and what has replaced the others."""
    cited = cited_plan.ledger.cited_by(block) if cited_plan.ledger else []
    yield from (facts[0] for facts in map(cited_plan.library.named, cited) if len(facts) == 1)
    for change in cited_plan.changes.get(block.id, ()):
        if change.now:
            yield change.now
            if change.now.kind == "table":
                yield from cited_plan.library.rows_of(change.now)


def _corrected(block: Block, cited_plan: CitedPlan) -> Block | None:
    """None when a passage has gone, a table has grown, or the block words a change in a way of its own."""
    texts = {name: block.get(name) for name in TOLD} | {"title": block.title}
    for change in cited_plan.changes[block.id]:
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
    return with_citations([block._replace(title=texts["title"], fields=fields)], cited_plan.library)[0]


def _lines(change: Change) -> list[tuple[str, str]] | None:
    if not (change.was and change.now):
        return None
    if change.was.kind != "table":
        return [(change.was.passage, change.now.passage)]
    old, new = ([_tidy(row) for row in fact.passage.split("\n")] for fact in (change.was, change.now))
    if [cells_of(row)[0] for row in old[2:]] != [cells_of(row)[0] for row in new[2:]]:
        return None
    pairs = enumerate(zip(old, new, strict=True))
    return [(was, now) for place, (was, now) in pairs if place != 1 and was != now]


def _tidy(row: str) -> str:
    return f"| {' | '.join(cells_of(row))} |"


def _only_figures_differ(old: str, new: str) -> bool:
    return without_figures(said(old)) == without_figures(said(new))


def _retitled(text: str, old: str, new: str) -> str:
    """A heading is replaced where it stands alone, as a title or an entry, and not as a word in a sentence."""
    alone = rf"(?m)(^[\s#*-]*(?:\d+\. )?| · |、){re.escape(said(old))}(?=\**$| · |、| ?[(（])"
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
