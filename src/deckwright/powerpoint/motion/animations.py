"""Carrying out `animations.json`, in PPT Master's format. What we lack or cannot find is a warning."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from deckwright.findings import Failure, Finding, did_you_mean, excerpt
from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import Element, find, kind_of
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.shapes import (
    FURNITURE,
    id_of,
    level_of,
    loosely,
    name_of,
    paragraph_words,
    paragraphs_in,
    placeholder_of,
    top_shapes,
    words_in,
)
from deckwright.powerpoint.reading.sheet import Sheet
from deckwright.powerpoint.settings_files import first_problem
from deckwright.powerpoint.writing.effects import (
    ENTRANCES,
    SIDES,
    TRANSITIONS,
    Effect,
    Entrance,
    add_entrances,
    has_animations,
    set_transition,
)
from deckwright.powerpoint.writing.shape_ids import shape_id

ANIMATIONS_FILE = "animations.json"
Settings = dict[str, Any]


def parse_animations(text: str) -> Settings:
    """Raises Failure (motion.unreadable)."""
    try:
        settings: Settings = json.loads(text, parse_constant=str)
    except (ValueError, RecursionError) as error:
        raise Failure(Finding.of("motion.unreadable", reason=str(error)).at(file=ANIMATIONS_FILE)) from error
    if problem := first_problem("animations", settings):
        raise Failure(Finding.of("motion.unreadable", reason=problem).at(file=ANIMATIONS_FILE))
    return settings


class Animator:
    """`names` are what the slides are called, by their numbers, which name them too."""

    def __init__(self, deck: OpenedDeck, settings: Settings, names: Mapping[int, str]) -> None:
        self._deck, self._defaults = deck, settings.get("defaults", {})
        self.findings: list[Finding] = []
        self._own: dict[int, Settings] = {}
        numbers = {key: number for number, name in names.items() for key in (loosely(name), str(number))}
        for name, own in settings.get("slides", {}).items():
            if number := numbers.get(loosely(name)):
                self._own[number] = own
            else:
                self._warn(Finding.of("motion.skipped/slide", slide=excerpt(name)))

    def animate(self, slide: Part, number: int, narrated: bool) -> None:
        own = self._own.get(number, {})
        transition = self._defaults.get("transition", {}) | own.get("transition", {})
        if transition:
            set_transition(slide.tree, self._effect(transition, TRANSITIONS) or Effect("none"))
        usual = {"effect": "none", "duration": 0.5, "trigger": "after-previous" if narrated else "on-click"}
        usual |= self._defaults.get("animation", {}) | own.get("animation", {})
        entrances = list(self._entrances(slide, number, usual, own.get("groups", {})))
        entrances.sort(key=lambda each: each.effect.order)
        if entrances and has_animations(slide.tree):
            self._warn(Finding.of("motion.skipped/animated", slide=number))
        elif entrances:
            add_entrances(slide.tree, entrances)

    def _warn(self, finding: Finding) -> None:
        self.findings.append(finding.at(file=ANIMATIONS_FILE))

    def _effect(self, stated: Settings, known: dict[str, Any]) -> Effect | None:
        name = stated.get("effect", "fade").removeprefix("entrance_")
        is_left_out = name.startswith(("emphasis_", "path_", "exit_"))
        if name not in (*known, "none", "auto", "mixed", "random"):
            key = "motion.skipped/effect" if is_left_out else "motion.skipped/fade"
            self._warn(Finding.of(key, effect=excerpt(name)).advising(did_you_mean(name, known)))
        if is_left_out or name == "none":
            return None
        name = name if name in known else "fade"
        side = stated.get("effect_options", {}).get("direction", "")
        side = {"up": "top", "down": "bottom"}.get(side, side)
        duration, delay = (round(1000 * stated.get(key, 0)) for key in ("duration", "delay"))
        trigger, order = stated.get("trigger", "on-click"), stated.get("order", float("inf"))
        return Effect(name, duration, delay, side if side in SIDES else "", trigger, order)

    def _entrances(self, slide: Part, number: int, usual: Settings, groups: Settings) -> Iterator[Entrance]:
        shapes, sheet = top_shapes(slide.tree), Sheet(self._deck, slide)
        named = {loosely(name): stated for name, stated in groups.items()}
        present = {loosely(name_of(shape)) for shape in shapes}
        for name in groups:
            if loosely(name) not in present:
                missing = Finding.of("motion.skipped/shape", slide=number, shape=excerpt(name))
                self._warn(missing.advising(did_you_mean(name, map(name_of, shapes))))
        for shape in shapes:
            stated, asked = named.get(loosely(name_of(shape))), []
            if stated is not None:
                asked = [usual | {"effect": "fade"} | stated | each for each in stated.get("effects", [{}])]
            elif usual["effect"] != "none" and _is_content(sheet, shape):
                asked = [usual]
            effects = [effect for each in asked if (effect := self._effect(each, ENTRANCES))]
            if effects:
                yield from _steps(shape, effects[0]._replace(duration=max(effects[0].duration, 1)))


def _is_content(sheet: Sheet, shape: Element) -> bool:
    """Headings, page furniture, plain decoration and backdrops are there from the start."""
    ours = shape_id(shape)
    is_heading = ours is not None and ours.element.startswith(("d:kicker[", "d:subtitle["))
    if is_heading or placeholder_of(shape) in ("title", "subTitle", *FURNITURE):
        return False
    if kind_of(shape) in ("sp", "cxnSp"):
        return bool(words_in(shape).strip())
    is_backdrop = sheet.share(sheet.box(shape)) > 0.9
    return not is_backdrop and find(shape, ".//a:audioFile") is None


def _steps(shape: Element, effect: Effect) -> Iterator[Entrance]:
    """A list comes in point by point, each with what is indented under it."""
    build = {"sp": "text", "graphicFrame": "graphic"}.get(kind_of(shape), "")
    points = [(at, each) for at, each in enumerate(paragraphs_in(shape)) if paragraph_words(each).strip()]
    if placeholder_of(shape) not in ("body", "obj") or len(points) < 2:
        yield Entrance(effect, id_of(shape), build=build)
        return
    for at, paragraph in points:
        follows = at != points[0][0] and level_of(paragraph) > 0
        trigger = "with-previous" if follows else effect.trigger
        yield Entrance(effect._replace(trigger=trigger), id_of(shape), at, build)
