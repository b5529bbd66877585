"""The rule that every number on a page comes from the sources."""

from collections.abc import Iterable, Iterator, Mapping

from deckwright.content.evidence.auditing import Unsupported, says_illustrative
from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.checker import Checker
from deckwright.content.evidence.claims import Claim
from deckwright.content.evidence.facts import said
from deckwright.deck.rules.code_text import is_code, reads_as_code
from deckwright.deck.rules.drawn.backdrop import look_at
from deckwright.deck.rules.drawn.survey import survey_of
from deckwright.deck.rules.facts.furniture import arranging_numbers, without_page_number
from deckwright.deck.rules.facts.labels import beside, labelled_claims, stated_claims
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.page_text import paragraph_as_read, run_as_read
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding
from deckwright.scene.exhibits import Chart, TableExhibit
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Shape, Text, walk
from deckwright.scene.text import Paragraph
from deckwright.workflow.catalog.gates import Limits


@rule("page.reopened")
def block_still_stands(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if subject.changes:
        first, *others = subject.changes
        yield Finding.of(
            "page.reopened/several" if others else "page.reopened", change=first, more=len(others)
        )


@rule("fact.unsupported", "fact.swapped")
def numbers_come_from_the_sources(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if not subject.sources or subject.changes:
        return
    nodes = list(_claimants(subject.page.nodes))
    texts = [node for node in nodes if isinstance(node, Text)]
    headers = [f"| {cell}" for node in nodes for cell in _names(node)]
    context = "\n".join([*(node.text for node in texts), *headers])
    if says_illustrative(context, limits) and _shows_notice(subject, limits):
        return
    checker = (
        subject.block_evidence.checker(subject.sources, context, subject.by_hand, shown=True)
        if subject.block_evidence
        else Checker(subject.sources, None, False, context, limits)
    )
    arranging = arranging_numbers(texts, subject, limits)
    nodes = [node for node in nodes if node not in arranging]
    faults = [
        (node, unsupported, passage)
        for node in nodes
        for unsupported, passage in (
            _in_text(node, checker, subject, limits) if isinstance(node, Text) else _in_exhibit(node, checker)
        )
    ]
    texts = [node for node in nodes if isinstance(node, Text)]
    swaps: list[Finding] = []
    if block_evidence := subject.block_evidence:
        stated = {claim: node for node in nodes for claim in stated_claims(_data(node), node)}
        labelled = {claim: node for node in texts for claim in labelled_claims(node, texts)}
        faults += _distortions(stated | labelled, texts, subject, block_evidence, context)
        swaps += _swaps(stated, labelled, block_evidence)
    reported: set[str] = set()
    for node, unsupported, passage in faults:
        if unsupported.text not in reported:
            reported.add(unsupported.text)
            yield unsupported.finding("fact.unsupported", passage).at(node.line, area=node.bounds)
    yield from swaps


def _distortions(
    claims: Mapping[Claim, Node],
    texts: list[Text],
    subject: PageInDeck,
    block_evidence: BlockEvidence,
    context: str,
) -> Iterator[tuple[Node, Unsupported, str]]:
    icons = [node for node in walk(subject.page.nodes) if isinstance(node, Group) and node.icon]
    # Finding what stands around a figure is slow, and it can only excuse one.
    suspects = {
        beside(claim, claims[claim], texts, icons): claims[claim]
        for claim, _ in block_evidence.distortions(claims, context)
    }
    for claim, unsupported in block_evidence.distortions(suspects, context):
        yield suspects[claim], unsupported, said(claim.fact.passage)


def _swaps(
    stated: Mapping[Claim, Node], labelled: Mapping[Claim, Node], block_evidence: BlockEvidence
) -> Iterator[Finding]:
    for swap in (*block_evidence.swaps(stated), *block_evidence.swaps(labelled, one_sided=False)):
        node = stated.get(swap.stated) or labelled[swap.stated]
        yield swap.finding("fact.swapped").at(node.line, area=node.bounds)


def _claimants(nodes: Iterable[Node]) -> Iterator[Node]:
    """The texts and exhibits. An exhibit's preview is left out, since its ticks and totals are computed."""
    for node in nodes:
        if isinstance(node, Group) and node.exhibit:
            yield node
            if isinstance(node.exhibit, Chart):
                yield from filter(None, (node.exhibit.title, *node.exhibit.captions))
        elif isinstance(node, Group) and not node.icon:
            yield from _claimants(node.children)
        elif isinstance(node, Shape) and node.text:
            yield from _claimants([node.text])
        elif isinstance(node, Text) and node.placeholder != "slide-number":
            yield node


def _data(node: Node) -> tuple[tuple[str, ...], ...]:
    exhibit = node.exhibit if isinstance(node, Group) else None
    return exhibit.data if isinstance(exhibit, Chart | TableExhibit) else ()


def _names(node: Node) -> list[str]:
    """Of an exhibit's columns and rows."""
    rows, exhibit = _data(node), node.exhibit if isinstance(node, Group) else None
    tiers = exhibit.tiers if isinstance(exhibit, TableExhibit) else 1
    return [*(cell for row in rows[:tiers] for cell in row), *(row[0] for row in rows[tiers:] if row)]


def _shows_notice(subject: PageInDeck, limits: Limits) -> bool:
    """Whether a reader can see the words that call the figures illustrative."""
    survey = survey_of(subject)
    page = Box(0, 0, *subject.page.canvas)
    return any(
        page.overlap(ink.bounds)
        and ink.size >= limits["notice_size"] * survey.unit
        and look_at(survey, ink, fill, ink.point(0.5, 0.5)).ratio >= limits["notice_contrast"]
        for node, inks in survey.texts.items()
        if says_illustrative(node.text, limits)
        for ink in inks
        if (fill := ink.line.runs[0].fill)
    )


def _prose(paragraph: Paragraph) -> str:
    """The paragraph without its code and live page number."""
    code = reads_as_code(paragraph.runs)
    return "".join(
        " " if run.slide_number or (code and is_code(run)) else run_as_read(run) for run in paragraph.runs
    )


def _in_text(
    node: Text, checker: Checker, subject: PageInDeck, limits: Limits
) -> Iterator[tuple[Unsupported, str]]:
    for paragraph in node.paragraphs:
        text = without_page_number(node, _prose(paragraph).strip(), subject, limits)
        yield from ((unsupported, paragraph_as_read(paragraph)) for unsupported in checker.check_shown(text))


def _in_exhibit(node: Node, checker: Checker) -> Iterator[tuple[Unsupported, str]]:
    rows, exhibit = _data(node), node.exhibit if isinstance(node, Group) else None
    title = exhibit.title.text if isinstance(exhibit, Chart) and exhibit.title else ""
    of_values = checker.for_charts() if isinstance(exhibit, Chart) else checker
    yield from ((unsupported, "") for unsupported in of_values.check_labels(rows, title))
    numbered = all(row[:1] == (str(rank),) for rank, row in enumerate(rows[1:], start=1))
    for line, row in enumerate(rows):
        for column in range(1 if numbered else 0, len(row)):
            found = (of_values if line and column else checker).check(row[column])
            yield from ((unsupported, ", ".join(row[:12])) for unsupported in found)
