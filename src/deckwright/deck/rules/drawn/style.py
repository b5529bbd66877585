"""Colours and fonts that the lock does not name, and fonts that viewers lack."""

import functools
import math
from collections.abc import Iterator

from deckwright.deck.rules.code_text import is_code
from deckwright.deck.rules.drawn.faults import Fault, drawn_rule
from deckwright.deck.rules.drawn.ink import Ink
from deckwright.deck.rules.drawn.survey import Survey
from deckwright.findings import Finding, excerpt
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Picture, Shape
from deckwright.scene.paint import BLACK, WHITE, Color, Paint, colors_of
from deckwright.scene.subject import figure_in
from deckwright.scene.text import Run
from deckwright.text.fonts.families import is_widely_installed, typefaces
from deckwright.text.fonts.scripts import has_cjk
from deckwright.workflow.catalog.gates import Limits


def _paints(survey: Survey) -> Iterator[tuple[Paint | None, int | None, Box, bool]]:
    """Each with whether a shape has it."""
    yield survey.page.background, None, Box(0, 0, *survey.page.canvas), False
    for item in survey.items[survey.first_own :]:
        if isinstance(item, Ink):
            for run in item.line.runs:
                yield run.fill, item.node.line, item.bounds, False
        elif isinstance(shape := item.node, Shape) and not shape.is_sample:
            line = (item.icon or shape).line
            yield shape.fill, line, item.bounds, True
            if shape.stroke:
                yield shape.stroke.paint, line, item.bounds, True


@drawn_rule("style.off-palette")
def colors_come_from_the_lock(survey: Survey, limits: Limits) -> Iterator[Fault]:
    theme = survey.theme
    if not (theme and theme.colors):
        return
    palette = tuple(theme.colors.values())
    paper = theme.colors.get("background", WHITE.rgb)
    allowed = {*palette, WHITE.rgb, BLACK.rgb}
    nearest: dict[str, tuple[str, str]] = {}
    for paint, line, area, is_a_shape in _paints(survey):
        for color in colors_of(paint):
            if color.role or color.rgb in allowed or not color.alpha:
                continue
            if color.rgb not in nearest:
                is_tint = _is_tint(color.rgb, palette, paper, limits["tint_tolerance"], limits["least_tint"])
                if is_tint or _is_a_figures_ground(survey, color):
                    allowed.add(color.rgb)
                    continue
                distance = functools.partial(math.dist, color.channels)
                nearest[color.rgb] = min(
                    theme.colors.items(), key=lambda pair: distance(Color(pair[1]).channels)
                )
            role, rgb = nearest[color.rgb]
            key = "style.off-palette/shape" if is_a_shape else "style.off-palette"
            finding = Finding.of(key, rgb=color.rgb, role=role, nearest=rgb).at(line, area=area)
            # Words in a swatch's colour would outlast the swatch's hint, so theirs speaks for both.
            yield Fault(color.rgb, finding, color.rgb, not is_a_shape)


def _is_a_figures_ground(survey: Survey, color: Color) -> bool:
    """A mat must be of exactly that colour."""
    figures = (figure_in(layer.node.bitmap) for layer in survey.layers if isinstance(layer.node, Picture))
    return any(figure and figure.ground.rgb == color.rgb for figure in figures)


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
        for run in (run for run in ink.line.runs if not run.latex):
            faces = typefaces(run.font.families)
            # The default companion of the Latin face is no choice of the page's.
            if has_cjk(run.text) and faces.east_asian != typefaces((faces.latin,)).east_asian:
                yield faces.east_asian, run, ink
            else:
                yield faces.latin, run, ink


@drawn_rule("style.off-font")
def fonts_come_from_the_lock(survey: Survey, limits: Limits) -> Iterator[Fault]:
    theme = survey.theme
    if not (theme and theme.fonts):
        return
    allowed = {name.casefold() for stack in theme.fonts.values() for name in (*stack, *typefaces(stack)[:2])}
    for face, run, ink in _faces(survey):
        code = is_code(run)
        if face.casefold() in allowed or (code and "code" not in theme.fonts):
            continue
        if code:
            role = "code"
        elif run.font.bold and "heading" in theme.fonts:
            role = "heading"
        else:
            role = "body" if "body" in theme.fonts else next(iter(theme.fonts))
        stack = tuple(theme.fonts[role])
        finding = Finding.of("style.off-font", text=excerpt(run.text), face=face, role=role, stack=stack)
        yield Fault(face, finding.at(ink.node.line, area=ink.bounds), face)


@drawn_rule("style.rare-font")
def viewers_have_the_fonts(survey: Survey, limits: Limits) -> Iterator[Fault]:
    installed = {name.casefold() for name in limits["installed"]}
    reported: set[str] = set()
    for face, run, ink in _faces(survey):
        if face and face not in reported:
            reported.add(face)
            if not is_widely_installed(face) and face.casefold() not in installed:
                finding = Finding.of("style.rare-font", face=face, usual=_usual_face(run))
                yield Fault(face, finding.at(ink.node.line, area=ink.bounds), face)


def _usual_face(run: Run) -> str:
    if is_code(run):
        return "Consolas"
    return "Microsoft YaHei" if has_cjk(run.text) else "Arial"
