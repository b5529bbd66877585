"""Whether a deck's own design can be read, and pages can be drawn in it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from deckwright.deck.own_design import stand_in_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge, rule
from deckwright.design.brand import readable
from deckwright.findings import Finding, Phrase
from deckwright.scene.paint import BLACK, WHITE, contrast
from deckwright.workflow.catalog.gates import Gate, Limits

if TYPE_CHECKING:
    from deckwright.deck.design_specimen import Specimen

_CURES = {
    "component.overflow": "design.cure/room",
    "text.low-contrast": "design.cure/ground",
    "text.tiny": "design.cure/size",
}


class ProposedDesign(NamedTuple):
    specimen: "Specimen"
    #: What its sample pages have to pass. None do once the deck's own pages have taken their place.
    gates: Sequence[Gate]


@rule("design.invalid")
def design_reads_cleanly(design: ProposedDesign, limits: Limits) -> Iterator[Finding]:
    return map(as_invalid, dict.fromkeys(design.specimen.frames.findings))


def as_invalid(fault: Finding) -> Finding:
    return fault.within("design.invalid")._replace(code="design.invalid")


@rule("design.faint")
def inks_can_be_read(design: ProposedDesign, limits: Limits) -> Iterator[Finding]:
    theme, least = design.specimen.theme, limits["least_contrast"]
    for ink in map(theme.color, limits["inks"]):
        ground = min(map(theme.color, limits["grounds"]), key=lambda each: contrast(ink, each))
        if (ratio := contrast(ink, ground)) < least:
            lighten = contrast(ground, WHITE) > contrast(ground, BLACK)
            way = Phrase.of("design.lighter" if lighten else "design.darker")
            better = readable(ink.hls, ground, least, lighten=lighten).rgb
            values = {"ink": ink.role or "", "ground": ground.role or "", "rgb": ink.rgb, "better": better}
            finding = Finding.of("design.faint", ratio=int(ratio * 10) / 10, least=least, way=way, **values)
            yield finding.at(_line_of(b"<d:colors", theme.design))


@rule("design.specimen")
def sample_pages_pass(design: ProposedDesign, limits: Limits) -> Iterator[Finding]:
    specimen, seen = design.specimen, set()
    if not design.gates or specimen.frames.findings or stand_in_of(specimen.theme.design):
        return
    # The file's own layouts come first: one that is drawn on another repeats that one's faults.
    for layout, line, page in sorted(specimen.samples, key=lambda sample: sample.line is None):
        subject = PageInDeck(page, specimen.theme, canvas=specimen.setting.canvas)
        for fault in (each for gate in design.gates for each in judge(gate, subject)):
            if fault.code not in limits["codes"] or not fault.blocks or (fault.code, line) in seen:
                continue
            seen.add((fault.code, line))
            # The other lines that it may name are the sample's, which nobody sees.
            what = dict(fault.what.values)["what"] if fault.what.key.startswith("drawn.also") else fault.what
            key = "design.specimen" if line else "design.specimen/inherited"
            finding = (
                Finding.of(key, layout=layout, what=what).at(line)._replace(about=f"{layout} {fault.code}")
            )
            cure = Phrase.of(_CURES.get(fault.code, "design.cure/place"))
            yield finding.advising(
                cure if line else Phrase.of("design.cure/inherited", layout=layout, cure=cure)
            )


@rule("design.stand-in")
def design_is_the_decks_own(design: ProposedDesign, limits: Limits) -> Iterator[Finding]:
    if stand_in := stand_in_of(design.specimen.theme.design):
        yield Finding.of("design.stand-in", stock=stand_in[0], why=stand_in[1])


def _line_of(opening: bytes, content: bytes) -> int | None:
    return content.count(b"\n", 0, content.index(opening)) + 1 if opening in content else None
