"""Carrying out `animations.json`, in PPT Master's format. What we lack or cannot find is a warning."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from deckwright.findings import Failure, Finding, did_you_mean, excerpt
from deckwright.powerpoint.motion.effects import (
    ENTRANCES,
    SIDES,
    TRANSITIONS,
    Effect,
    Entrance,
    add_entrances,
    has_animations,
    set_transition,
)
from deckwright.powerpoint.package.elements import Element, attribute, find, find_all, kind_of
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import (
    FURNITURE,
    id_of,
    loosely,
    name_of,
    paragraph_words,
    placeholder_of,
    top_shapes,
    words_in,
)
from deckwright.workflow.catalog.loading import schema_problems

ANIMATIONS_FILE = "animations.json"
Settings = dict[str, Any]


def parse_animations(text: str) -> Settings:
    """Raises Failure (motion.unreadable)."""
    try:
        settings: Settings = json.loads(text, parse_constant=str)
        for place, message in schema_problems("animations", settings):
            raise ValueError(f"{'/'.join(place) or 'top level'}: {message[:200]}")
    except (ValueError, RecursionError) as error:
        message = f"{ANIMATIONS_FILE} cannot be read: {error}"
        raise Failure(Finding("motion.unreadable", message, "correct it", file=ANIMATIONS_FILE)) from error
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
                self._warn(f"there is no slide {excerpt(name)}", "name a slide by its number")

    def animate(self, slide: OpenPart, number: int, narrated: bool) -> None:
        own = self._own.get(number, {})
        transition, usual = (
            self._defaults.get(key, {}) | own.get(key, {}) for key in ("transition", "animation")
        )
        if transition:
            set_transition(slide.tree, self._effect(transition, TRANSITIONS) or Effect("none"))
        usual = {
            "effect": "none",
            "duration": 0.5,
            "trigger": "after-previous" if narrated else "on-click",
        } | usual
        entrances = sorted(
            self._entrances(slide, number, usual, own.get("groups", {})), key=lambda each: each.effect.order
        )
        if entrances and has_animations(slide.tree):
            self._warn(
                f"slide {number} has animations already, and keeps them", "remove them in PowerPoint first"
            )
        elif entrances:
            add_entrances(slide.tree, entrances)

    def _warn(self, message: str, hint: str) -> None:
        self.findings.append(Finding("motion.skipped", message, hint, file=ANIMATIONS_FILE))

    def _effect(self, stated: Settings, known: dict[str, Any]) -> Effect | None:
        name = stated.get("effect", "fade").removeprefix("entrance_")
        if name == "none":
            return None
        if name not in known:
            is_entrance = not name.startswith(("emphasis_", "path_", "exit_"))
            if name not in ("auto", "mixed", "random"):
                outcome = "a fade stands in" if is_entrance else "it is left out"
                self._warn(
                    f"Deckwright lacks the effect {excerpt(name)}; {outcome}", str(did_you_mean(name, known))
                )
            return self._effect(stated | {"effect": "fade"}, known) if is_entrance else None
        side = stated.get("effect_options", {}).get("direction", "")
        side = {"up": "top", "down": "bottom"}.get(side, side)
        duration, delay = (round(1000 * stated.get(key, 0)) for key in ("duration", "delay"))
        trigger, order = stated.get("trigger", "on-click"), stated.get("order", float("inf"))
        return Effect(name, duration, delay, side * (side in SIDES), trigger, order)

    def _entrances(
        self, slide: OpenPart, number: int, usual: Settings, groups: Settings
    ) -> Iterator[Entrance]:
        shapes, reader = top_shapes(slide.tree), Reader(self._deck, slide)
        named = {loosely(name): stated for name, stated in groups.items()}
        present = {loosely(name_of(shape)) for shape in shapes}
        for name in (name for name in groups if loosely(name) not in present):
            self._warn(
                f"slide {number} has no shape or group {excerpt(name)}",
                str(did_you_mean(name, map(name_of, shapes))),
            )
        for shape in shapes:
            stated = named.get(loosely(name_of(shape)))
            if stated is not None:
                asked = [usual | {"effect": "fade"} | stated | each for each in stated.get("effects", [{}])]
            else:
                asked = [usual] * (usual["effect"] != "none" and _is_content(reader, shape))
            for effect in [effect for each in asked if (effect := self._effect(each, ENTRANCES))][:1]:
                yield from _steps(shape, effect._replace(duration=max(effect.duration, 1)))


def _is_content(reader: Reader, shape: Element) -> bool:
    """Headings, page furniture, plain decoration and backdrops are there from the start."""
    if placeholder_of(shape) in ("title", "subTitle", *FURNITURE) or name_of(shape).startswith(
        ("Kicker", "Subtitle")
    ):
        return False
    if kind_of(shape) in ("sp", "cxnSp"):
        return bool(words_in(shape).strip())
    is_backdrop = reader.box(shape).area > 0.9 * reader.canvas.width * reader.canvas.height
    return not is_backdrop and find(shape, ".//a:audioFile") is None


def _steps(shape: Element, effect: Effect) -> Iterator[Entrance]:
    """A list comes in point by point, each with what is indented under it."""
    build = {"sp": "text", "graphicFrame": "graphic"}.get(kind_of(shape), "")
    points = [
        (at, each) for at, each in enumerate(find_all(shape, "p:txBody/a:p")) if paragraph_words(each).strip()
    ]
    if placeholder_of(shape) not in ("body", "obj") or len(points) < 2:
        yield Entrance(effect, id_of(shape), build=build)
        return
    for at, paragraph in points:
        follows = at != points[0][0] and attribute(find(paragraph, "a:pPr"), "lvl", "0") != "0"
        yield Entrance(
            effect._replace(trigger="with-previous") if follows else effect, id_of(shape), at, build
        )
