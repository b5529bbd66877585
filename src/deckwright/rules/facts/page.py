"""The rule that every number on a page comes from the sources."""

from collections.abc import Iterable, Iterator

from deckwright.catalog.gates import Limits
from deckwright.evidence.auditing import Auditor, Unsupported, says_illustrative
from deckwright.findings import Finding, excerpt
from deckwright.rules.code_text import is_code, reads_as_code
from deckwright.rules.drawn.backdrop import look_at
from deckwright.rules.drawn.survey import survey_of
from deckwright.rules.facts.furniture import arranging_numbers, without_page_number
from deckwright.rules.registry import rule
from deckwright.rules.sheet import Sheet
from deckwright.scene.exhibits import Chart, Table
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Shape, Text
from deckwright.scene.text import Paragraph


@rule("fact.unsupported")
def numbers_come_from_the_sources(sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    if not sheet.sources:
        return
    nodes = list(_claimants(sheet.page.nodes))
    texts = [node for node in nodes if isinstance(node, Text)]
    headers = [cell for node in nodes for row in _data(node)[:1] for cell in row]
    context = "\n".join([*(node.text for node in texts), *headers])
    if says_illustrative(context, limits) and _shows_notice(sheet, limits):
        return
    auditor = Auditor(sheet.sources, context, limits)
    arranging = arranging_numbers(texts, sheet, limits)
    reported: set[str] = set()
    for node in nodes:
        if isinstance(node, Text):
            faults = () if node in arranging else _in_text(node, auditor, sheet, limits)
        else:
            faults = _in_exhibit(_data(node), auditor)
        for unsupported, passage in faults:
            if unsupported.text not in reported:
                reported.add(unsupported.text)
                place = "" if passage.strip() == unsupported.text else f" in {excerpt(passage, 60)}"
                message = f"{unsupported.text}{place} is not in the sources"
                yield Finding("fact.unsupported", message, unsupported.hint, node.line, area=node.bounds)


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
    """The paragraph without its code, footnote marks and live page number."""
    code = reads_as_code(paragraph.runs)
    return "".join(
        " " if run.slide_number or run.rise or (code and is_code(run)) else run.text for run in paragraph.runs
    )


def _in_text(node: Text, auditor: Auditor, sheet: Sheet, limits: Limits) -> Iterator[tuple[Unsupported, str]]:
    for paragraph in node.paragraphs:
        text = without_page_number(node, _prose(paragraph).strip(), sheet, limits)
        yield from ((unsupported, paragraph.text) for unsupported in auditor.in_data(text))


def _in_exhibit(rows: tuple[tuple[str, ...], ...], auditor: Auditor) -> Iterator[tuple[Unsupported, str]]:
    numbered = all(row[:1] == (str(rank),) for rank, row in enumerate(rows[1:], start=1))
    for row in rows:
        for cell in row[numbered:]:
            yield from ((unsupported, ", ".join(row[:12])) for unsupported in auditor.in_data(cell))
