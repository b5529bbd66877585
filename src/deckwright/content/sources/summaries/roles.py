"""What each column of a sheet of records is: a name, a time, a category, or a measure to add or to average."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, permutations
from statistics import median
from typing import NamedTuple

from deckwright.content.sources.summaries.timing import Timing, is_timed, timing_of
from deckwright.text.numbers.conventions import Convention
from deckwright.text.numbers.grammar import Number
from deckwright.text.tabular import headers
from deckwright.text.tabular.columns import Figures, figures_of, is_a_label, is_blank, unit_of
from deckwright.text.tabular.periods import Period, dated_name
from deckwright.text.tabular.totals import is_sum

Rows = Sequence[tuple[str, ...]]

#: Roles are told from about so many rows.
_SAMPLE = 400
_MOST_MEASURES, _MOST_UNITS, _MOST_FACTORS = 12, 3, 10
#: Of a long sheet, no more figures than this are read in all.
_MOST_FIGURES = 200_000
_LONGEST_CATEGORY, _SERIAL_LENGTH = 48, 6
#: Groups whose usual values differ by more than this are measures of different things.
_WIDEST_RATIO = 100
#: As a share of a column of figures.
_MOST_STRAY_WORDS = 0.05


class Measure(NamedTuple):
    name: str
    values: list[float | None]
    #: One of its cells, for the unit.
    sample: Number
    decimals: int
    convention: Convention
    adds_up: bool
    #: The header that it stands under, which it may share with the same measure in other units.
    column: str


class Category(NamedTuple):
    name: str
    labels: Sequence[str]
    #: How many different labels it has.
    size: int


class Records(NamedTuple):
    size: int
    #: Each list has the most telling first.
    measures: list[Measure]
    categories: list[Category]
    #: Columns of words that name one row each.
    names: list[Category]
    time: tuple[str, Timing] | None
    #: Each row is one time, and has nothing but its measures.
    is_series: bool
    #: Its column of times, as it is written.
    times: Sequence[str]


def sample_of(rows: Rows) -> Rows:
    """From end to end. An odd step does not fall in with rows that take turns."""
    return rows[:: len(rows) // _SAMPLE | 1]


def records_of(header: Sequence[str], rows: Rows, usual: Convention | None, totals: Rows = ()) -> Records:
    """`totals` are the sheet's own, and show which columns add up."""
    sample = sample_of(rows)
    numeric: dict[int, Figures] = {}
    worded, timed = [], []
    for place, name in enumerate(header):
        cells = [row[place] for row in sample]
        figures = _figures(cells, usual)
        if figures and name and not is_a_label(name, figures):
            numeric[place] = figures
        elif is_timed(cells):
            timed.append(place)
        elif (name or (not place and not figures)) and _are_names(cells):
            worded.append(Category(name, labels := [row[place] for row in rows], len(set(labels))))
    worded = [each for each in worded if not (timed and headers.names_a_time(each.name))]
    numeric = {at: each for at, each in numeric.items() if not (worded and _are_serials(header[at], each))}
    timings = ((header[place], timing_of([row[place] for row in rows])) for place in timed)
    time = next(((name, timing) for name, timing in timings if timing), None)
    times = [row[header.index(time[0])] for row in rows] if time else []
    categories = sorted((each for each in worded if 1 < each.size <= len(rows) / 2), key=_dullness)
    measures = _measures(header, rows, numeric, categories, usual, totals)
    names = [each for each in worded if each.size > 0.6 * len(rows) and not headers.names_things(each.name)]
    is_series = bool(measures and not worded) and any(
        len({row[at] for row in rows}) == len(rows) for at in timed
    )
    return Records(len(rows), measures, _distinct(categories), names, time, is_series, times)


def _figures(cells: list[str], usual: Convention | None) -> Figures | None:
    """A rare "pending" or "#REF!" counts as a blank. A cell with digits in it may be an amount, so it cannot."""
    if figures := figures_of(cells, usual):
        return figures
    words = {cell for cell in set(cells) if not is_blank(cell) and not any(map(str.isdigit, cell))}
    if not 0 < sum(cell in words for cell in cells) <= _MOST_STRAY_WORDS * len(cells):
        return None
    return figures_of(["" if cell in words else cell for cell in cells], usual)


def _are_serials(header: str, figures: Figures) -> bool:
    """Long whole numbers, nearly all of one length and all different, under a name that is no known measure's."""
    values = figures.known
    lengths = Counter(len(f"{value:.0f}") for value in values)
    length, count = lengths.most_common(1)[0]
    is_known = headers.is_money(header) or headers.is_counted(header) or headers.is_a_level(header)
    is_bare = figures.units == {("", "")} and not figures.decimals and not dated_name(header)[1]
    return (
        is_bare
        and not is_known
        and any(value % 100 for value in values)
        and length >= _SERIAL_LENGTH
        and min(count, len(set(values))) > 0.8 * len(values)
    )


def _are_names(cells: Sequence[str]) -> bool:
    """Short words, or a few codes such as a status."""
    filled = [cell for cell in cells if not is_blank(cell)]
    if 2 * len(filled) < len(cells) or median(map(len, filled)) > _LONGEST_CATEGORY:
        return False
    worded = sum(any(map(str.isalpha, cell)) and "@" not in cell for cell in filled)
    is_coded = all(map(str.isdigit, filled)) and len(set(filled)) <= 24
    return 2 * worded > len(filled) or is_coded


def _dullness(category: Category) -> int:
    """A handful of groups tell the most. Among equals, the sheet's own order stands."""
    rank = 0 if 3 <= category.size <= 15 else 1 if category.size <= 60 else 2
    is_coded = headers.names_things(category.name) and any(map(str.isdigit, category.labels[0]))
    return rank + 2 * (is_coded or headers.names_units(category.name))


def _distinct(categories: list[Category]) -> list[Category]:
    """Without those that only restate another, as a code does a name."""
    kept: list[Category] = []
    for each in categories:
        alike = (other for other in kept if other.size == each.size)
        if not any(len(set(zip(other.labels, each.labels, strict=True))) == each.size for other in alike):
            kept.append(each)
    return kept


def _measures(
    header: Sequence[str],
    rows: Rows,
    numeric: dict[int, Figures],
    categories: list[Category],
    usual: Convention | None,
    totals: Rows,
) -> list[Measure]:
    products = _products(numeric)
    ranks = {place: _rank(header[place], figures, place in products) for place, figures in numeric.items()}
    varied = [place for place in ranks if len(set(numeric[place].known)) > 1]
    varied.sort(key=lambda place: dated_name(header[place])[1] or Period(0), reverse=True)
    varied.sort(key=lambda place: not _sums_others(place, numeric))
    measures: list[Measure] = []
    for place in sorted(varied, key=ranks.__getitem__)[
        : min(_MOST_MEASURES, max(1, _MOST_FIGURES // len(rows)))
    ]:
        if figures := _figures([row[place] for row in rows], usual):
            stated = _figures([row[place] for row in totals], figures.convention) if totals else None
            is_totalled = bool(stated and math.isclose(stated.known[-1], sum(figures.known), rel_tol=1e-4))
            measures += _by_unit(header[place], figures, ranks[place] < 3 or is_totalled, categories)
    return measures


def _rank(name: str, figures: Figures, is_product: bool) -> int:
    """Below 3 it adds up. That takes evidence, since an average is never false and a sum may be nonsense."""
    if headers.is_a_level(name) or any(number.unit == "%" for number in figures.samples.values()):
        return 3
    if headers.is_money(name) or is_product:
        return 0 if is_product else 1
    return 2 if headers.is_counted(name) else 3


def _sums_others(place: int, numeric: dict[int, Figures]) -> bool:
    """As a total mark does the marks just before it."""
    whole, *before = (
        [value or 0 for value in numeric[each].values[:20]]
        for each in sorted(numeric, reverse=True)
        if each <= place
    )
    return any(is_sum(whole, before[:count]) for count in range(2, min(len(before), _MOST_FACTORS) + 1))


def _products(numeric: dict[int, Figures]) -> set[int]:
    """The columns that are a whole quantity times a price."""
    found = set()
    for places in permutations(list(numeric)[:_MOST_FACTORS], 3):
        if numeric[places[0]].decimals:
            continue
        rows = zip(*(numeric[place].values for place in places), strict=True)
        checks = (
            math.isclose(a * b, c, rel_tol=0.005) for a, b, c in rows if a and b and c and 1 not in (a, b)
        )
        if sum(islice(checks, 10)) >= 9:
            found.add(places[2])
    return found


def _by_unit(name: str, figures: Figures, adds_up: bool, categories: list[Category]) -> Iterator[Measure]:
    """A column of several currencies or units is so many measures."""
    samples, units = figures.samples, figures.units
    whole = Measure(
        name,
        figures.values,
        next(iter(samples.values())),
        figures.decimals,
        figures.convention,
        adds_up,
        name,
    )
    if len(units) > 1:
        if any(number.scale != 1 for number in samples.values()) or ("", "") in units:
            return
        marks = {shape: "".join(unit_of(number)) for shape, number in samples.items()}
        for mark, part in _parts(whole, [marks.get(shape, "") for shape in figures.shapes]):
            yield part._replace(sample=next(samples[shape] for shape in samples if marks[shape] == mark))
    elif kinds := _kinds(whole, categories):
        yield from (part for _, part in _parts(whole, kinds))
    else:
        yield whole


def _kinds(measure: Measure, categories: list[Category]) -> list[str]:
    """For each row, what it measures and in which unit, where that differs from row to row."""
    stated = [
        each for each in categories if headers.names_measures(each.name) or headers.names_units(each.name)
    ]
    if not stated and not measure.adds_up:
        named = (each for each in categories if each.size <= 12 and not each.labels[0].isdigit())
        stated = [each for each in named if _parts_magnitudes(each, measure)][:1]
    return [", ".join(labels) for labels in zip(*(each.labels for each in stated), strict=True)]


def _parts_magnitudes(category: Category, measure: Measure) -> bool:
    groups = defaultdict(list)
    for label, value in islice(zip(category.labels, measure.values, strict=True), 20 * _SAMPLE):
        if value:
            groups[label].append(abs(value))
    usual = [median(values) for values in groups.values()]
    return bool(usual) and max(usual) > _WIDEST_RATIO * min(usual)


def _parts(whole: Measure, kinds: list[str]) -> Iterator[tuple[str, Measure]]:
    for kind, _ in Counter(filter(None, kinds)).most_common(_MOST_UNITS):
        values = [value if own == kind else None for value, own in zip(whole.values, kinds, strict=True)]
        if any(values):
            yield kind, whole._replace(name=f"{whole.name} ({kind})", values=values)
