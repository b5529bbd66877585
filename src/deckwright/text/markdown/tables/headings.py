"""Each column's heading, from all the rows of a header."""

from collections import Counter
from collections.abc import Sequence

from deckwright.text.markdown.tables.grid import Grid, unwrapped
from deckwright.text.markdown.tables.headers import counts_columns
from deckwright.text.markdown.tables.kinds import LINE_BREAK, Kind, is_period, is_unit, kind_of, states_units
from deckwright.text.markdown.tables.reach import by_runs, onwards

#: Markdown has one row of headings, so each holds its column's tiers from the top down: "2025 · H1".
TIER_MARK = " · "
_LONGEST_UNIT = 8


def headings_of(grid: Grid, header: Sequence[int], used: Sequence[bool]) -> list[str]:
    """`used` says which columns hold more than signs below the header."""
    if len(header) > 1 and counts_columns(grid.rows[header[-1]]):
        names = headings_of(grid, header[:-1], used)
        numbered = [names[place] for place in grid.places(header[-1])]
        if len(set(numbered)) == len(numbered):
            return names
    if len(header) < 2:
        return grid.spread(header[0]) if header else [""] * grid.width
    tiers = [grid.spread(index) for index in header]
    for at in reversed(range(len(header) - 1)):
        _Tier(grid, header, tiers, at, used).extend()
    _clear_spacers(tiers, used)
    if _holds_units(tiers):
        tiers[-1] = [_bracketed(cell) for cell in tiers[-1]]
    widths = [Counter(tier) for tier in tiers]
    return [
        _joined(
            [(tier[place], width[tier[place]]) for tier, width in zip(tiers, widths, strict=True)],
            any(used[:place]),
        )
        for place in range(grid.width)
    ]


class _Tier:
    """A row of a header, over the columns that have headings lower down."""

    def __init__(
        self, grid: Grid, header: Sequence[int], tiers: list[list[str]], at: int, used: Sequence[bool]
    ) -> None:
        self._row, self._is_merged = tiers[at], bool(grid.spans(header[at]))
        self._below = list(zip(*tiers[at + 1 :], strict=True))
        written = {place for index in header[at + 1 :] for place in grid.places(index)}
        stub = used.index(True) if any(used) else 0
        # Tables that stand side by side repeat the stub, and the label of each may be written over it.
        repeats_stub = any(self._below[stub]) and self._below[stub] in self._below[stub + 2 :]
        self._places = sorted(place for place in written if place > stub or repeats_stub)
        self._labels = [self._row[place] for place in self._places]
        self._names = [next(filter(None, self._below[place])) for place in self._places]
        self._gaps, self._stops = set[int](), set[int]()
        for step, place in enumerate(self._places):
            start = self._places[step - 1] + 1 if step else stub + 1
            between = [each for each in range(start, place) if not any(self._below[each])]
            stray = [self._row[each] for each in between if self._row[each] and not used[each]]
            if stray and not self._labels[step] and not self._is_merged:
                self._labels[step] = stray[-1]
            if between:
                self._gaps.add(step)
            if any(used[each] for each in between) or any(grid.rows[index][place] for index in header[:at]):
                self._stops.add(step)

    def extend(self) -> None:
        """Writes each label over all the columns that it is meant for."""
        if not any(self._labels):
            return
        for place, label in zip(self._places, self._spread(), strict=True):
            self._row[place] = label
        for place in range(1, len(self._row)):
            if (
                not self._row[place]
                and any(self._below[place])
                and self._below[place] == self._below[place - 1]
            ):
                self._row[place] = self._row[place - 1] if place not in self._places else ""

    def _spread(self) -> list[str]:
        labels = self._labels
        if all(labels) or self._is_wrapped():
            return labels
        if runs := by_runs(labels, [self._below[place] for place in self._places], self._gaps):
            return runs
        if whole := self._over_all():
            return whole
        if self._is_merged:
            return labels
        has_spacers = len(self._gaps - {0}) == len(labels) - 1
        spread = onwards(labels, self._stops if has_spacers else self._stops | self._gaps)
        widths = Counter(
            label for label, name in zip(spread, self._names, strict=True) if label and not is_unit(name)
        )
        # A label over one column alone shows that they are all the first lines of their own headings.
        is_grouping = min(widths.values(), default=2) > 1 or len(set(self._names)) < len(self._names)
        return spread if is_grouping or any(map(is_period, [*labels, *self._names])) else labels

    def _is_wrapped(self) -> bool:
        """Whether each label is the first line of a heading whose second line is beneath it."""
        starts = [name[0].islower() for name in self._names]
        return not self._is_merged and starts == list(map(bool, self._labels))

    def _over_all(self) -> list[str] | None:
        """A lone period or unit holds for all that are not periods, and lone words for the periods around them."""
        label, *others = set(self._labels) - {""}
        periods = list(map(is_period, self._names))
        if others or self._stops - {0}:
            return None
        at = self._labels.index(label)
        if states_units(label) and not self._is_merged and at == len(periods) - 1 and len(label) > 1:
            return [label] * len(periods)
        if not any(periods):
            return [label] * len(periods) if is_period(label) and not self._is_merged else None
        if not periods[at] or len(set(self._names)) < len(self._names):
            return None
        if self._is_merged or not all(periods[:at]):
            return None
        end = periods.index(False) if False in periods else len(periods)
        # Over the last of many periods alone, it says what sets that one apart, such as a forecast.
        is_centred = at in (0, (end - 1) // 2, end // 2) and (at < end - 1 or not at)
        return [label] * end + [""] * (len(periods) - end) if is_centred else None


def _clear_spacers(tiers: list[list[str]], used: Sequence[bool]) -> None:
    """A column that only parts two others under one label has no heading."""
    paths = [tuple(filter(None, path)) for path in zip(*tiers, strict=True)]
    parents = {path[:depth] for path in paths for depth in range(1, len(path))}
    for place, path in enumerate(paths):
        if path in parents and not used[place]:
            for tier in tiers:
                tier[place] = ""


def _holds_units(tiers: list[list[str]]) -> bool:
    """Whether the last row gives the units of columns that have their names already."""
    *upper, last = tiers
    names = [name for name, unit in zip(zip(*upper, strict=True), last, strict=True) if unit]
    units = list(filter(None, last))
    return (
        all(map(any, names))
        and len(set(names)) == len(names)
        and any(map(is_unit, units))
        and all(len(unit) <= _LONGEST_UNIT and not is_period(unit) for unit in units)
    )


def _bracketed(unit: str) -> str:
    if kind_of(unit) in (Kind.EMPTY, Kind.NIL):
        return ""
    return unit if unit[0] in "(（[" else f"({unit})"


def _joined(tiers: list[tuple[str, int]], is_over_values: bool) -> str:
    """From each tier's text, and over how many columns it stands."""
    heading, last, last_width = "", "", 0
    filled = [tier for tier in tiers if tier[0]]
    # A unit that stands above the names reads better after them.
    for text, width in filled[1:] + filled[:1] if filled and is_unit(filled[0][0]) else filled:
        if text == last or (heading and kind_of(text) is Kind.NIL):
            continue
        if not heading:
            heading = text
        elif is_unit(text):
            heading += f" {_bracketed(text)}"
        elif last_width == 1 and last.endswith("-"):
            heading = (heading[:-1] if text[0].islower() else heading) + text
        elif last_width == 1 and (
            text[0].islower() or (is_over_values and width == 1 and _are_words(last, text))
        ):
            # Over one column alone, it is the first line of that column's heading.
            heading = unwrapped(heading + LINE_BREAK + text)
        else:
            heading += TIER_MARK + text
        last, last_width = text, width
    return heading


def _are_words(*texts: str) -> bool:
    return all(kind_of(text) is Kind.WORDS and not states_units(text) for text in texts)
