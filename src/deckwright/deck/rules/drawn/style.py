"""Colours and fonts that the lock does not name, and fonts that viewers lack."""

import functools
import math
from collections.abc import Iterator

from deckwright.deck.rules.code_text import is_code
from deckwright.deck.rules.drawn.faults import Fault, one_per_cause
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.survey import Survey, survey_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, excerpt
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Shape
from deckwright.scene.paint import BLACK, WHITE, Color, Paint, colors_of
from deckwright.scene.text import Run
from deckwright.scene.theme import Theme
from deckwright.text.fonts.families import is_widely_installed, typefaces
from deckwright.text.fonts.scripts import has_cjk
from deckwright.workflow.catalog.gates import Limits


@rule("style.off-palette")
def colors_come_from_the_lock(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if subject.theme and subject.theme.colors:
        yield from one_per_cause(_strange_colors(survey_of(subject), subject.theme, limits))


@rule("style.off-font")
def fonts_come_from_the_lock(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    if subject.theme and subject.theme.fonts:
        yield from one_per_cause(_strange_fonts(survey_of(subject), subject.theme))


@rule("style.rare-font")
def viewers_have_the_fonts(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    return one_per_cause(_rare_fonts(survey_of(subject), limits))


def _paints(survey: Survey) -> Iterator[tuple[Paint | None, int | None, Box]]:
    yield survey.page.background, None, Box(0, 0, *survey.page.canvas)
    for item in survey.items[survey.first_own :]:
        if isinstance(item, Ink):
            for run in item.line.runs:
                yield run.fill, item.node.line, item.bounds
        elif isinstance(shape := item.node, Shape):
            line = (item.icon or shape).line
            yield shape.fill, line, item.bounds
            if shape.stroke:
                yield shape.stroke.paint, line, item.bounds


def _strange_colors(survey: Survey, theme: Theme, limits: Limits) -> Iterator[Fault]:
    palette = tuple(theme.colors.values())
    paper = theme.colors.get("background", WHITE.rgb)
    allowed = {*palette, WHITE.rgb, BLACK.rgb}
    findings: dict[str, Finding] = {}
    for paint, line, area in _paints(survey):
        for color in colors_of(paint):
            if color.role or color.rgb in allowed or not color.alpha:
                continue
            if color.rgb not in findings:
                if _is_tint(color.rgb, palette, paper, limits["tint_tolerance"], limits["least_tint"]):
                    allowed.add(color.rgb)
                    continue
                role = min(theme.colors, key=lambda role: _distance(color, Color(theme.colors[role])))
                findings[color.rgb] = Finding(
                    "style.off-palette",
                    f"#{color.rgb} is not in the locked palette",
                    f"use {role} (#{theme.colors[role]}), or add the colour to the plan",
                )
            yield Fault(color.rgb, findings[color.rgb]._replace(line=line, area=area))


def _distance(first: Color, second: Color) -> float:
    return math.dist(first.channels, second.channels)


@functools.lru_cache(maxsize=1024)
def _is_tint(rgb: str, palette: tuple[str, ...], paper: str, tolerance: float, least: float) -> bool:
    """Whether it is a palette colour mixed with white, black or the background, and no mere typo of one."""
    wanted = Color(rgb).channels
    for base in palette:
        start = Color(base).channels
        for other in {WHITE.rgb, BLACK.rgb, paper} - {base}:
            way = [to - origin for origin, to in zip(start, Color(other).channels, strict=True)]
            gone = sum((at - origin) * step for at, origin, step in zip(wanted, start, way, strict=True))
            share = gone / sum(step * step for step in way)
            mixed = [origin + share * step for origin, step in zip(start, way, strict=True)]
            if least <= share <= 1 and math.dist(mixed, wanted) <= tolerance:
                return True
    return False


def _faces(survey: Survey) -> Iterator[tuple[str, Run, Ink]]:
    """The typeface that the deck will name for each run."""
    for ink in survey.inks:
        if ink.z < survey.first_own or ink.in_formula:
            continue
        for run in ink.line.runs:
            faces = typefaces(run.font.families)
            # The default companion of the Latin face is no choice of the page's.
            if has_cjk(run.text) and faces.east_asian != typefaces((faces.latin,)).east_asian:
                yield faces.east_asian, run, ink
            else:
                yield faces.latin, run, ink


def _strange_fonts(survey: Survey, theme: Theme) -> Iterator[Fault]:
    allowed = {name.casefold() for stack in theme.fonts.values() for name in (*stack, *typefaces(stack)[:2])}
    for face, run, ink in _faces(survey):
        code = is_code(run)
        if face.casefold() in allowed or (code and "code" not in theme.fonts):
            continue
        roles = ("code",) if code else ("heading", "body") if run.font.bold else ("body",)
        role = next((role for role in roles if role in theme.fonts), next(iter(theme.fonts)))
        message = f"{excerpt(run.text)} is set in {face}, which is not a locked font"
        hint = f"use the {role} font ({', '.join(theme.fonts[role])}), or add {face} to the plan"
        yield Fault(face, Finding("style.off-font", message, hint, ink.node.line, area=ink.bounds))


def _rare_fonts(survey: Survey, limits: Limits) -> Iterator[Fault]:
    installed = {name.casefold() for name in limits["installed"]}
    reported: set[str] = set()
    for face, run, ink in _faces(survey):
        if face and face not in reported:
            reported.add(face)
            if not is_widely_installed(face) and face.casefold() not in installed:
                usual = "Consolas" if is_code(run) else "Microsoft YaHei" if has_cjk(run.text) else "Arial"
                message = f"{face} does not come with Windows or Office; without it, lines will change width"
                hint = f"use a font that viewers have, such as {usual}, or have them install {face}"
                yield Fault(face, Finding("style.rare-font", message, hint, ink.node.line, area=ink.bounds))
