"""Text that is too faint or too small to read, or that a viewer cannot draw."""

import functools
import math
import re
from collections.abc import Iterator

from deckwright.deck.rules.drawn.backdrop import Contrast, is_decoration, is_echo, look_at, surely_legible
from deckwright.deck.rules.drawn.faults import Fault, about, drawn_rule
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.deck.rules.drawn.veiling import picture_under, veil_advice
from deckwright.findings import Finding, Phrase, excerpt
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import BLACK, WHITE, Color, Paint, contrast
from deckwright.text.fonts.measure import missing_glyphs
from deckwright.workflow.catalog.gates import Limits

#: Separators, arrows and emoji are not read as words are.
_WORDS = re.compile(r"[^\W_]")
_MOST_SAMPLES = 9


@drawn_rule("text.low-contrast", "text.weak-contrast")
def text_stands_out(survey: Survey, limits: Limits) -> Iterator[Fault]:
    enough = max(limits["ratio"], limits["grey_ratio"], limits.get("weak_ratio", 0))
    palette = tuple(survey.theme.colors.items()) if survey.theme else ()
    veil = functools.cache(functools.partial(veil_advice, survey))
    echoes = {other for ink in survey.inks for other in ink.crossing if is_echo(ink, other, limits)}
    for ink in survey.inks:
        for run, start, end in ink.spans():
            paints = [paint for paint in (run.fill, run.stroke and run.stroke.paint) if paint]
            if not paints or ink in echoes or not _WORDS.search(run.text):
                continue
            looks = [_worst_look(survey, ink, paint, start, end, enough, limits) for paint in paints]
            if not all(looks) or is_decoration(survey, ink, limits) or _is_blotted(ink, limits):
                continue
            look = max(filter(None, looks))
            size = run.font.size * ink.node.transform.scale / survey.unit
            if code := _verdict(look, run.font.bold or size >= limits["large_size"], limits):
                seen = Phrase.of(
                    "drawn.contrast",
                    text=excerpt(run.text),
                    letters=look.letters.rgb,
                    ground=look.ground.rgb,
                    ratio=math.floor(look.ratio * 10) / 10,
                )
                picture = picture_under(survey, ink)
                advice = veil(picture) if picture else _better_color(look.ground, palette)
                finding = Finding(code, seen, advice, ink.node.line, area=ink.bounds)
                yield Fault(
                    (picture or paints[0], look.is_light_on_dark), finding, about(ink.node), -look.ratio
                )


def _verdict(look: Contrast, heavy: bool, limits: Limits) -> str | None:
    """WCAG's ratio ignores hue and weight, and both help a reader."""
    gaps = [ours - theirs for ours, theirs in zip(look.letters.channels, look.ground.channels, strict=True)]
    least = limits["heavy_ratio" if heavy else "ratio"]
    if max(gaps) - min(gaps) < limits["hue_difference"]:
        least = max(least, limits["ratio" if heavy else "grey_ratio"])
    if look.ratio < least:
        return "text.low-contrast"
    weak = look.ratio < limits.get("weak_heavy_ratio" if heavy else "weak_ratio", 0)
    return "text.weak-contrast" if weak else None


def _is_blotted(ink: Ink, limits: Limits) -> bool:
    """Under a nearly opaque veil, which is reported as hiding it."""
    return any(limits["veil_opacity"] <= layer.opacity < 1 and not layer.icon for layer in ink.over)


def _worst_look(
    survey: Survey, ink: Ink, paint: Paint, start: float, end: float, enough: float, limits: Limits
) -> Contrast | None:
    """The look of the faintest stretch of a run, if that is too faint. One stray sample does not count."""
    count = _samples_needed(survey, ink, paint, end - start)
    points = [
        ink.point(start + (end - start) * (step + 0.5) / count, (0.5, 0.3, 0.7)[step % 3])
        for step in range(count)
    ]
    if any(not isinstance(layer.node, Shape) for layer in ink.under) and all(
        surely_legible(survey, ink, paint, point, enough) for point in points
    ):
        return None
    looks = sorted((look_at(survey, ink, paint, point) for point in points), key=lambda look: look.ratio)
    look = looks[min(int(count * limits["faint_share"]), count - 1)]
    return look if look.ratio < enough else None


def _samples_needed(survey: Survey, ink: Ink, paint: Paint, share: float) -> int:
    """One on an even ground, three on a gradient, and more where edges or a picture lie behind."""
    even = isinstance(paint, Color)
    smooth = not ink.over
    for layer in ink.under:
        if layer.opacity:
            smooth = smooth and isinstance(layer.node, Shape) and not layer.reach and ink.lies_in(layer)
            even = even and layer.flat is not None
            if layer.flat and layer.opacity == 1:
                break
    else:
        even = even and isinstance(survey.page.background, Color | None)
    if smooth:
        return 1 if even else 3
    return min(int(share * ink.box.width / ink.line.size) + 3, _MOST_SAMPLES, survey.patience // 4)


@functools.lru_cache(maxsize=256)
def _better_color(ground: Color, palette: tuple[tuple[str, str], ...]) -> Phrase:
    choices = {f"{role} (#{rgb})": Color(rgb) for role, rgb in palette}
    choices = choices or {f"#{color.rgb}": color for color in (WHITE, BLACK)}
    name = max(choices, key=lambda name: contrast(choices[name], ground))
    return Phrase.of("drawn.recolour", color=name, ratio=round(contrast(choices[name], ground), 1))


@drawn_rule("text.tiny", "text.small")
def text_is_large_enough(survey: Survey, limits: Limits) -> Iterator[Fault]:
    floor = limits["size"] * survey.unit
    comfortable = max(limits.get("small_size", 0) * survey.unit, floor)
    for ink in survey.inks:
        scale = ink.node.transform.scale
        for run in ink.line.runs:
            size = round(run.font.size * scale, 1)
            is_raised = run.rise and ink.size >= floor
            if size >= round(comfortable, 1) or is_raised or ink.in_formula or not _WORDS.search(run.text):
                continue
            code, least = ("text.tiny", floor) if size < round(floor, 1) else ("text.small", comfortable)
            seen = Phrase.of("drawn.height", text=excerpt(run.text), size=size, least=least)
            advice = Phrase.of("drawn.enlarge", size=math.ceil(comfortable / scale))
            yield Fault(
                None, Finding(code, seen, advice, ink.node.line, area=ink.bounds), about(ink.node), -size
            )


@drawn_rule("text.missing-glyph")
def every_character_can_be_drawn(survey: Survey, limits: Limits) -> Iterator[Fault]:
    for ink in survey.inks:
        missing = dict.fromkeys(each for run in ink.line.runs for each in missing_glyphs(run.text, run.font))
        if missing:
            codes = tuple(f"U+{ord(character):04X}" for character in missing)
            finding = Finding.of("text.missing-glyph", text=excerpt(ink.text), characters=codes[:5])
            yield Fault(codes, finding.at(ink.node.line, area=ink.bounds), about(ink.node))
