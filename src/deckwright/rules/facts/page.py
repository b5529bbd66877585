"""The rule that every number on a page comes from the sources."""

from collections.abc import Iterable, Iterator, Mapping

from deckwright.catalog.gates import Limits
from deckwright.evidence.auditing import Unsupported, says_illustrative
from deckwright.evidence.claims import Claim
from deckwright.evidence.facts import said
from deckwright.evidence.grounds import Checker, Grounds
from deckwright.findings import Finding
from deckwright.rules.code_text import is_code, reads_as_code
from deckwright.rules.drawn.backdrop import look_at
from deckwright.rules.drawn.survey import survey_of
from deckwright.rules.facts.furniture import arranging_numbers, without_page_number
from deckwright.rules.facts.labels import beside, labelled_claims, stated_claims
from deckwright.rules.raised import paragraph_as_read, run_as_read
from deckwright.rules.registry import rule
from deckwright.rules.sheet import Sheet
from deckwright.scene.exhibits import Chart, Table
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Shape, Text, walk
from deckwright.scene.text import Paragraph


@rule("page.reopened")
def block_still_stands(sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    if sheet.changes:
        more = f" (and {len(sheet.changes) - 1} more)" * (len(sheet.changes) > 1)
        yield Finding("page.reopened", sheet.changes[0] + more, "the next run revises its block")


@rule("fact.unsupported", "fact.swapped")
def numbers_come_from_the_sources(sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    if not sheet.sources or sheet.changes:
        return
    nodes = list(_claimants(sheet.page.nodes))
    texts = [node for node in nodes if isinstance(node, Text)]
    headers = [f"| {cell}" for node in nodes for cell in _names(node)]
    context = "\n".join([*(node.text for node in texts), *headers])
    if says_illustrative(context, limits) and _shows_notice(sheet, limits):
        return
    checker = (
        sheet.grounds.checker(sheet.sources, context, sheet.by_hand, shown=True)
        if sheet.grounds
        else Checker(sheet.sources, None, False, context, limits)
    )
    arranging = arranging_numbers(texts, sheet, limits)
    nodes = [node for node in nodes if node not in arranging]
    faults = [
        (node, unsupported, passage)
        for node in nodes
        for unsupported, passage in (
            _in_text(node, checker, sheet, limits) if isinstance(node, Text) else _in_exhibit(node, checker)
        )
    ]
    texts = [node for node in nodes if isinstance(node, Text)]
    swaps: list[Finding] = []
    if grounds := sheet.grounds:
        stated = {claim: node for node in nodes for claim in stated_claims(_data(node), node)}
        labelled = {claim: node for node in texts for claim in labelled_claims(node, texts)}
        faults += _distortions(stated | labelled, texts, sheet, grounds, context)
        swaps += _swaps(stated, labelled, grounds)
    reported: set[str] = set()
    for node, unsupported, passage in faults:
        if unsupported.text not in reported:
            reported.add(unsupported.text)
            message = unsupported.message(passage)
            yield Finding("fact.unsupported", message, unsupported.hint, node.line, area=node.bounds)
    yield from swaps


def _distortions(
    claims: Mapping[Claim, Node], texts: list[Text], sheet: Sheet, grounds: Grounds, context: str
) -> Iterator[tuple[Node, Unsupported, str]]:
    icons = [node for node in walk(sheet.page.nodes) if isinstance(node, Group) and node.icon]
    # Finding what stands around a figure is slow, and it can only excuse one.
    suspects = {
        beside(claim, claims[claim], texts, icons): claims[claim]
        for claim, _ in grounds.distortions(claims, context)
    }
    for claim, unsupported in grounds.distortions(suspects, context):
        yield suspects[claim], unsupported, said(claim.fact.passage)


def _swaps(
    stated: Mapping[Claim, Node], labelled: Mapping[Claim, Node], grounds: Grounds
) -> Iterator[Finding]:
    for swap in (*grounds.swaps(stated), *grounds.swaps(labelled, one_sided=False)):
        node = stated.get(swap.stated) or labelled[swap.stated]
        yield Finding("fact.swapped", swap.message, swap.hint, node.line, area=node.bounds)


def _claimants(nodes: Iterable[Node]) -> Iterator[Node]:
    """The texts and exhibits. An exhibit's preview is left out, since its ticks and totals are computed."""
    for node in nodes:
        if isinstance(node, Group) and node.exhibit:
            yield node
            if isinstance(chart := node.exhibit, Chart):
                yield from filter(None, (chart.title, *chart.captions))
        elif isinstance(node, Group):
            yield from _claimants(() if node.icon else node.children)
        elif isinstance(node, Shape):
            yield from _claimants((node.text,) if node.text else ())
        elif isinstance(node, Text) and node.placeholder != "slide-number":
            yield node


def _data(node: Node) -> tuple[tuple[str, ...], ...]:
    exhibit = node.exhibit if isinstance(node, Group) else None
    return exhibit.data if isinstance(exhibit, Chart | Table) else ()


def _names(node: Node) -> list[str]:
    """Of an exhibit's columns and rows."""
    rows = _data(node)
    return [*rows[0], *(cell for row in rows[1:] for cell in row[:1])] if rows else []


def _shows_notice(sheet: Sheet, limits: Limits) -> bool:
    """Whether a reader can see the words that call the figures illustrative."""
    survey = survey_of(sheet)
    page = Box(0, 0, *sheet.page.canvas)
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


def _in_text(node: Text, checker: Checker, sheet: Sheet, limits: Limits) -> Iterator[tuple[Unsupported, str]]:
    for paragraph in node.paragraphs:
        text = without_page_number(node, _prose(paragraph).strip(), sheet, limits)
        yield from ((unsupported, paragraph_as_read(paragraph)) for unsupported in checker.check_shown(text))


def _in_exhibit(node: Node, checker: Checker) -> Iterator[tuple[Unsupported, str]]:
    rows, exhibit = _data(node), node.exhibit if isinstance(node, Group) else None
    title = exhibit.title.text if isinstance(exhibit, Chart) and exhibit.title else ""
    yield from ((unsupported, unsupported.text) for unsupported in checker.check_labels(rows, title))
    numbered = all(row[:1] == (str(rank),) for rank, row in enumerate(rows[1:], start=1))
    for row in rows:
        for cell in row[numbered:]:
            yield from ((unsupported, ", ".join(row[:12])) for unsupported in checker.check(cell))
