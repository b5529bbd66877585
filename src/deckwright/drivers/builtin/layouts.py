"""The layouts that content of each shape can take, and the components that make them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckwright.drivers.builtin.charts import chart_of
from deckwright.drivers.builtin.icons import icons_for
from deckwright.drivers.builtin.markup import (
    Markup,
    chart,
    element,
    exhibit,
    is_text,
    readable,
    stacked,
    text,
)
from deckwright.drivers.builtin.outline import weight_of
from deckwright.drivers.builtin.points import Point, Points, figure_of, is_date, points_in, text_lines
from deckwright.sources.content import (
    Code,
    Equation,
    Figure,
    Heading,
    Listing,
    Part,
    Prose,
    Quote,
    Table,
    plain,
)

#: A layout's name, and the blocks of a page's body.
Layout = tuple[str, list[Markup]]

_NAMES: dict[type, str] = {
    Table: "table",
    Code: "code",
    Figure: "picture",
    Equation: "formula",
    Quote: "quote",
}
_SOURCE_LINE = re.compile(r"(sources?|(数据|资料)?来源|المصدر)\s*[:：]", re.IGNORECASE)
_LONGEST_CALLOUT = 36
_LONGEST_STATEMENT = 32


def layouts_of(parts: Sequence[Part]) -> Iterator[Layout]:
    """Each way of showing all of the parts, the most fitting first and the plainest last."""
    credit = []
    if len(parts) > 1 and isinstance(last := parts[-1], Prose) and _SOURCE_LINE.match(plain(last.text)):
        parts, credit = parts[:-1], [element("source", last.text)]
    exhibits = [part for part in parts if not is_text(part)]
    for name, blocks in _with_exhibit(parts, exhibits) if exhibits else _of_text(parts):
        yield name, blocks + credit
    yield _NAMES[type(exhibits[0])] if exhibits else "bullets", stacked(parts) + credit


def _closing(parts: Sequence[Part]) -> list[Markup]:
    """One short paragraph after the main thing is its takeaway."""
    if len(parts) == 1 and isinstance(only := parts[0], Prose) and weight_of(only) <= _LONGEST_CALLOUT:
        return [element("callout", readable(only.text))]
    return stacked(parts)


def _with_exhibit(parts: Sequence[Part], exhibits: Sequence[Part]) -> Iterator[Layout]:
    headings = [index for index, part in enumerate(parts) if isinstance(part, Heading)]
    if 2 <= len(headings) <= 4:
        cards = [_card_of(parts[start:end]) for start, end in pairwise([*headings, len(parts)])]
        yield "cards", [*stacked(parts[: headings[0]]), _cells(cards, 3)]
    if len(exhibits) > 1 or len(headings) > 1:
        return
    main, words = exhibits[0], [part for part in parts if is_text(part)]
    place, name = parts.index(main), _NAMES[type(main)]
    before, after, amount = stacked(parts[:place]), _closing(parts[place + 1 :]), sum(map(weight_of, words))
    plan = chart_of(main) if isinstance(main, Table) else None
    if plan and plan.whole:
        several = len(words) > 1 or any(isinstance(part, Listing) for part in words)
        if words and (amount > 18 or several or plan.type == "doughnut"):
            yield "chart", [element("row", chart(plan, grow=2), _aside(words))]
        yield "chart", [*before, chart(plan), *after]
    elif plan and isinstance(main, Table) and len(main.rows[0]) <= 5:
        yield "chart", [*before, element("row", exhibit(main, grow=6), chart(plan, grow=5)), *after]
    narrow = (
        isinstance(main, Code) and main.text.count("\n") > 4 and max(map(len, main.text.split("\n"))) <= 64
    )
    if words and (
        isinstance(main, Figure) or (narrow and amount > 12) or (isinstance(main, Quote) and amount > 20)
    ):
        pair = [exhibit(main, grow=3), _aside(words, grow=2)]
        yield name, [element("row", *(pair[::-1] if place else pair))]
    if isinstance(main, Table | Quote | Equation):
        yield name, [*before, exhibit(main), *after]


def _card_of(parts: Sequence[Part]) -> Markup:
    return element("card", *stacked(parts[1:]), title=readable(text_lines(parts[:1])[2:]))


def _aside(words: Sequence[Part], grow: int = 1) -> Markup:
    """The words beside an exhibit: a card for each point where they are few and short, else one for all."""
    found = points_in(words)
    alone = found and not found.before and not found.after and found.start is None
    if found and alone and 2 <= len(found.points) <= 3 and max(point.size for point in found.points) <= 24:
        points = [Point(readable(title), readable(body)) for title, body in found.points]
        return element("column", *_cards(points, None), grow=grow)
    return element("card", readable(text_lines(words)), grow=grow)


def _of_text(parts: Sequence[Part]) -> Iterator[Layout]:
    found = points_in(parts)
    if len(parts) == 1 and isinstance(parts[0], Prose) and weight_of(parts[0]) <= _LONGEST_STATEMENT:
        role = "title" if weight_of(parts[0]) <= 16 else "subtitle"
        panel = element(
            "shape", readable(parts[0].text), type="rect", fill="primary", role=role, width=900, height=320
        )
        yield "statement", [panel]
    if found and 2 <= len(found.points) <= 8:
        for name, main in _of_points(found):
            yield name, [*stacked(found.before), main, *_closing(found.after)]
    listing = next((part for part in parts if isinstance(part, Listing)), None)
    if (
        found
        and listing
        and not found.titled
        and len(listing.items) > 6
        and listing in parts[len(found.before) :][:1]
    ):
        half = (len(listing.items) + 1) // 2
        later = None if listing.start is None else listing.start + half
        columns = (
            text([Listing(listing.items[:half], listing.start)]),
            text([Listing(listing.items[half:], later)]),
        )
        yield "bullets", [*stacked(found.before), element("row", *columns), *_closing(found.after)]


def _of_points(found: Points) -> Iterator[tuple[str, Markup]]:
    points, count = (
        [Point(readable(title), readable(body)) for title, body in found.points],
        len(found.points),
    )
    longest = max(point.size for point in points)
    figures = [figure for point in points if (figure := figure_of(point))]
    if count <= 7 and longest <= 28 and all(is_date(point.title) for point in points):
        yield (
            "timeline",
            element("timeline", *(element("item", body, label=plain(date)) for date, body in points)),
        )
    if found.start is None and len(figures) == count <= 6:
        cells = [element("figure", rest.body, value=value, title=rest.title) for value, rest in figures]
        yield "figures", _cells(cells, 4)
    if found.start == 1 and count <= 5 and longest <= 24:
        yield "steps", element("process", *_items(points, found.start))
    if count <= 6 and found.start is not None:
        yield "list", element("list", *_items(points, found.start))
    if found.titled and count == 2:
        yield "comparison", _cells(_cards(points, found.start), 2)
    elif found.titled and found.start is None:
        # Short cards with no icon need something to hold the eye.
        bare = count <= 4 and longest <= 22 and not any(icons_for([point.title for point in points]))
        yield "cards", _cells(_cards(points, 1 if bare else None), 4 if longest <= 22 else 3)
    if count <= 6 and found.start is None:
        yield "list", element("list", *_items(points, None))
    if count <= 6 and longest <= 30 and (not found.titled or found.start is not None):
        yield "cards", _cells(_cards(points, found.start or 1), 4 if longest <= 14 else 3)


def _cells(cells: Sequence[Markup], most_across: int) -> Markup:
    if len(cells) <= most_across:
        return element("row", *cells)
    return element("grid", *cells, columns={4: 2, 5: 3, 6: 3}.get(len(cells), 4))


def _marks(points: Sequence[Point], start: int | None) -> list[dict[str, str]]:
    """Numbers for a numbered list, else icons where every heading has one."""
    if start is not None:
        return [{"label": f"{start + index:02}"} for index in range(len(points))]
    return [{"icon": icon} for icon in icons_for([point.title for point in points])]


def _cards(points: Sequence[Point], start: int | None) -> list[Markup]:
    marked = zip(points, _marks(points, start), strict=True)
    return [element("card", point.body, title=point.title, **mark) for point, mark in marked]


def _items(points: Sequence[Point], start: int | None) -> list[Markup]:
    marked = zip(points, _marks(points, None if start == 1 else start), strict=True)
    return [element("item", point.body, title=point.title, **mark) for point, mark in marked]
