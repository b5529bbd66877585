"""Carrying out a fill plan on one copy of a deck."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from deckwright.findings import BadValue, Failure, Finding, Phrase, did_you_mean, excerpt
from deckwright.page.svg.pictures import bitmap_from
from deckwright.powerpoint.editing.exhibits import (
    MOST_ROWS,
    chart_of,
    header_of,
    set_chart,
    set_picture,
    set_table,
    total_label,
    twin_of,
)
from deckwright.powerpoint.editing.retyping import FIELD, fields_in, replace_fields, set_text
from deckwright.powerpoint.editing.slide_list import duplicate, set_slides
from deckwright.powerpoint.fill.data import (
    Scope,
    Value,
    as_text,
    for_item,
    has,
    list_behind,
    lookup,
    rows_for,
)
from deckwright.powerpoint.fill.plan import (
    FillPlan,
    PlannedSlide,
    kind_for_filling,
    named_shapes,
    picture_field,
)
from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import Element, drop, find, find_all, insert_before, kind_of, made
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.package.unpacking import MOST_BYTES
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import id_of, paragraphs_in, placeholder_of, words_in
from deckwright.powerpoint.reading.typesetting import Typesetter
from deckwright.powerpoint.writing.effects import keep_builds_in_range
from deckwright.powerpoint.writing.placement import EMU_PER_PIXEL
from deckwright.scene.flow import flowed_height
from deckwright.text.file_names import slug

MOST_SLIDES, MOST_DECKS = 2000, 1000
#: The shares of its size that text may shrink to, in a shape that is set to shrink it.
_SCALES = (1.0, 0.925, 0.85, 0.775, 0.7)


class FilledSlide(NamedTuple):
    part: Part
    #: Its number in the original deck.
    origin: int
    #: The names of the shapes whose text has changed, by id.
    reworded: dict[int, str]


def picture_name(given: str) -> str:
    """What a picture that the data names is called in the project's `data/`."""
    return re.sub(r'[<>:"/\\|?*]+', "_", given)


def items_of(scope: Scope, name: str, most: int) -> list[Scope]:
    """A scope for each item of the list; with no name, the scope itself. Raises Failure (fill.plan)."""
    if not name:
        return [scope]
    items = lookup(scope, name) if has(scope, name) else None
    if not isinstance(items, list) or len(items) > most:
        finding = Finding.of("fill.plan/list", name=excerpt(name), most=most)
        raise Failure(finding.advising(did_you_mean(name, scope)))
    return [for_item(scope, name, item) for item in items]


def decks_of(plan: FillPlan, data: Scope, stem: str, size: int) -> dict[str, Scope]:
    """Each deck's file name, without its suffix, and its data. The decks, of about `size` bytes, are held at once."""
    scopes = items_of(data, plan.decks, min(MOST_DECKS, MOST_BYTES // size))
    if len(scopes) == 1:
        return {stem: scopes[0]}

    def name(scope: Scope) -> str:
        return FIELD.sub(
            lambda field: str(lookup(scope, field[1])) if has(scope, field[1]) else "", plan.name
        )

    return {f"{number:02}_{slug(name(scope), 40, stem)}": scope for number, scope in enumerate(scopes, 1)}


class Filling:
    """`picture` gives the content of a picture file that the data names."""

    def __init__(
        self, original: bytes, plan: FillPlan, data: Scope, picture: Callable[[str], bytes | None]
    ) -> None:
        self.deck = OpenedDeck(original)
        self.findings: list[Finding] = []
        self._picture = picture
        chosen = list(self._chosen(plan, data))
        self.slides = [self._fill(part, entry, scope) for part, entry, scope in chosen]
        set_slides(self.deck, [slide.part for slide in self.slides])
        for part in (*self.deck.layouts(), *self.deck.related(self.deck.presentation, "slideMaster")):
            replace_fields(part.tree, partial(self._text, data, Phrase.of("filled.layout")))
        if not self.slides:
            self.findings.append(Finding.of("fill.plan/no-slides"))

    def _chosen(self, plan: FillPlan, data: Scope) -> Iterator[tuple[Part, PlannedSlide, Scope]]:
        slides, used, room = self.deck.slides(), set(), MOST_SLIDES
        for entry in plan.entries:
            if not 1 <= entry.slide <= len(slides):
                self.findings.append(Finding.of("fill.plan/slide", slide=entry.slide, count=len(slides)))
                continue
            for scope in items_of(data, entry.repeat, room):
                part = slides[entry.slide - 1]
                yield duplicate(self.deck, part) if entry.slide in used else part, entry, scope
                used.add(entry.slide)
                room -= 1

    def _text(self, scope: Scope, place: Phrase, field: str) -> str:
        try:
            return as_text(lookup(scope, field))
        except KeyError:
            missing = Finding.of("fill.plan/field", place=place, field=field)
            self.findings.append(missing.advising(did_you_mean(field, scope)) if scope else missing)
        except BadValue as error:
            self.findings.append(Finding.of("fill.plan/value", place=place, field=field, reason=error.reason))
        return ""

    def _fill(self, part: Part, entry: PlannedSlide, scope: Scope) -> FilledSlide:
        reader, shapes = Reader(self.deck, part), named_shapes(part)
        place = Phrase.of("filled.slide", slide=entry.slide)
        before = {name: words_in(shape) for name, shape in shapes.items()}
        values = {shape: f"{{{{{field}}}}}" for shape in shapes.values() if (field := picture_field(shape))}
        names = {placeholder_of(shape): shape for shape in reversed(shapes.values()) if placeholder_of(shape)}
        names |= shapes
        for name, value in entry.values.items():
            if has(names, name):
                values[lookup(names, name)] = value
            else:
                missing = Finding.of("fill.plan/shape", place=place, shape=excerpt(name))
                self.findings.append(missing.advising(did_you_mean(name, shapes)))
        for name, shape in shapes.items():
            about: dict[str, str | Phrase] = {"shape": excerpt(name), "place": place}
            try:
                if shape in values:
                    doubts = self._set(reader, shape, self._resolved(values[shape], scope, place))
                else:
                    doubts = self._replace(part, shape, scope, place)
                self.findings += [Finding.of("fill.doubt", doubt=each, **about) for each in doubts]
            except BadValue as error:
                self.findings.append(Finding.of("fill.plan/unfit", reason=error.reason, **about))
            except Failure as error:
                self.findings.append(Finding.of("fill.plan/unshowable", reason=error.finding.what, **about))
        in_notes = Phrase.of("filled.notes", slide=entry.slide)
        for notes in self.deck.related(part, "notesSlide"):
            replace_fields(notes.tree, partial(self._text, scope, in_notes))
        reworded = {name: shape for name, shape in shapes.items() if words_in(shape) != before[name]}
        for shape in reworded.values():
            _refit(reader, shape)
            keep_builds_in_range(part.tree, id_of(shape), len(paragraphs_in(shape)))
        return FilledSlide(part, entry.slide, {id_of(shape): name for name, shape in reworded.items()})

    def _resolved(self, value: Value, scope: Scope, place: Phrase) -> Value:
        if isinstance(value, list):
            return [self._resolved(item, scope, place) for item in value]
        if isinstance(value, dict):
            return {name: self._resolved(item, scope, place) for name, item in value.items()}
        if (alone := FIELD.fullmatch(value)) and has(scope, alone[1]):
            return lookup(scope, alone[1])
        return FIELD.sub(lambda field: self._text(scope, place, field[1]), value)

    def _set(self, reader: Reader, shape: Element, value: Value) -> list[Phrase]:
        kind, slide = kind_for_filling(shape), reader.part
        if kind == "text":
            set_text(shape, as_text(value))
        elif kind == "table":
            return set_table(shape, rows_for(value, header_of(self.deck, slide, shape)))
        elif chart := chart_of(self.deck, slide, shape):
            return set_chart(self.deck, chart, rows_for(value, header_of(self.deck, slide, shape)))
        elif kind == "picture" and (content := self._picture(as_text(value))):
            set_picture(reader, shape, bitmap_from(content))
        else:
            raise BadValue(Phrase.of("filled.no-file", file=excerpt(as_text(value))))
        return []

    def _replace(self, part: Part, shape: Element, scope: Scope, place: Phrase) -> list[Phrase]:
        rows = find_all(shape, ".//a:tr")
        label = total_label(shape)
        is_stale = label is not None and fields_in(shape) and not fields_in(rows[-1])
        for row in rows:
            name = next((name for field in fields_in(row) if (name := list_behind(scope, field))), "")
            if not name:
                replace_fields(row, partial(self._text, scope, place))
                continue
            for item in items_of(scope, name, MOST_ROWS):
                twin = twin_of(row)
                row.addprevious(twin)
                replace_fields(twin, partial(self._text, item, place))
            drop(row)
        if not rows:
            chart = chart_of(self.deck, part, shape)
            replace_fields(chart.tree if chart else shape, partial(self._text, scope, place))
        return [Phrase.of("filled.stale-total", label=excerpt(label or ""))] if is_stale else []


def _refit(reader: Reader, shape: Element) -> None:
    """Does what PowerPoint would do on the next keystroke, and does not do on opening a file."""
    box, extent = reader.box(shape), find(shape, ".//{*}xfrm/a:ext")
    if (table := find(shape, ".//a:tbl")) is not None and extent is not None:
        extent.set("cy", str(round(sum(reader.row_heights(table)) * EMU_PER_PIXEL)))
        return
    typesetter, body = Typesetter(reader, shape), find(shape, "p:txBody/a:bodyPr")

    def excess(scale: float) -> float:
        typesetter.scale = scale
        text = typesetter.text(box)
        frame = text.frame or box
        return flowed_height(text.paragraphs, frame.width) - frame.height

    if kind_of(typesetter.autofit) == "normAutofit" and body is not None and typesetter.is_upright:
        stated = typesetter.scale
        scales = (*_SCALES, min(stated, _SCALES[-1]))
        scale = next((scale for scale in scales if excess(scale) <= 0), scales[-1])
        if scale != stated:
            if find(body, "a:normAutofit") is None:
                insert_before(body, made("<a:normAutofit/>"), "scene3d", "sp3d", "flatTx", "extLst")
            find_all(body, "a:normAutofit")[0].set("fontScale", str(round(scale * 100_000)))
    elif kind_of(typesetter.autofit) == "spAutoFit" and extent is not None:
        extent.set("cy", str(round((box.height + max(excess(1.0), 0)) * EMU_PER_PIXEL)))
