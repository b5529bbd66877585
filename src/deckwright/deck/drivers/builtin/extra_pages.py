"""New text on pages of its own, for when the page that it belongs on is in a person's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from deckwright.content.evidence.additions import Addition
from deckwright.content.evidence.cited_plan import CitedPlan
from deckwright.content.evidence.citing import statements_of, with_citations
from deckwright.content.evidence.library import Library, gist
from deckwright.content.evidence.references.filling import References
from deckwright.content.evidence.references.memory import Memory
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import parse_spec
from deckwright.deck.drivers.builtin.planning import plan
from deckwright.deck.drivers.builtin.table_references import with_references
from deckwright.deck.drivers.builtin.words import as_spoken, spoken_words
from deckwright.deck.orders.materials import Source
from deckwright.deck.orders.revision import RevisionMaterial
from deckwright.text.markdown.blocks import cells_of
from deckwright.text.markdown.parts import Prose, escaped


def reworded(fresh: Sequence[Block], cited_plan: CitedPlan) -> set[str]:
    """The blocks that say something which neither the sources nor a new plan would."""
    planned = {gist(stated) for block in fresh for stated in statements_of(block)}
    return {
        block.id
        for block in cited_plan.spec.roster
        if cited_plan.by_hand and block.id not in cited_plan.changes and block.get("layout") != "agenda"
        for stated in statements_of(block)
        if stated.kind != "table" and gist(stated) not in planned and not cited_plan.library.same_as(stated)
    }


def blocks_for(addition: Addition, material: RevisionMaterial) -> list[Block]:
    title = escaped("".join(addition.facts[0].headings[-1:]) or addition.source)
    text = material.cited_plan.library.sources[addition.source]
    markdown = "\n".join([f"# {title}\n\n## {title}\n", *_lines(addition, text)]) + "\n"
    alone = replace(material.afresh, sources=[Source(addition.source, markdown)])
    # Their tables are first typed, since a reference would be to this excerpt.
    excerpt, library = References(Library({addition.source: markdown}), Memory()), material.cited_plan.library
    _, *blocks = (excerpt.filled(block) for block in parse_spec(plan(alone)).roster)
    typed = [each._replace(fields=each.fields | {"data": ""}, unfilled=None) for each in blocks]
    return with_references(with_citations(typed, library), library)


def block_before(addition: Addition, roster: Sequence[Block], cited_plan: CitedPlan) -> Block:
    """The one that shows the nearest passage above it."""
    first = addition.facts[0]

    def nearness(block: Block) -> tuple[int, int]:
        facts = cited_plan.block_evidence(block).facts if block.get("layout") != "agenda" else []
        starts = (fact.start for fact in facts if fact.source == first.source and fact.start < first.start)
        # A block that a person added may cite the same passage later on.
        return max(starts, default=-1), -block.number

    return max(roster, key=nearness)


def _lines(addition: Addition, source: str) -> Iterator[str]:
    header = ""
    for fact in addition.facts:
        if fact.kind == "row" and fact.header != header:
            yield f"\n{fact.header}\n|{'---|' * len(cells_of(fact.header))}"
        header = fact.header
        paragraph = source[source.rfind("\n\n", 0, fact.start) + 1 : fact.start + len(fact.passage)].strip()
        if spoken_words(Prose(paragraph)):
            yield f"\n{as_spoken(spoken_words(Prose(fact.passage)) or fact.passage).text}\n"
        elif fact.kind == "sentence":
            yield f"\n- {' '.join(fact.passage.split())}"
        elif fact.kind == "code":
            yield f"\n`````\n{fact.passage}\n`````"
        elif fact.kind != "heading":
            yield f"\n{fact.passage}" if fact.kind == "table" else fact.passage
