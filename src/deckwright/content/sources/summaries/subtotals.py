"""The rows of a sheet that add up others, and must not be counted again."""

from collections import defaultdict
from collections.abc import Sequence

from deckwright.content.sources.summaries.roles import Records, Rows, sample_of
from deckwright.text.language import main_language
from deckwright.text.tabular.totals import says_total

_MOST_GROUPS, _MANY_COUNTRIES = 400, 10
#: A longer sheet is a program's export, which names its totals if it has any.
_LONGEST_MADE_BY_HAND = 20_000
#: How far a total may be from the sum of its parts, as a share of it.
_ROUNDING = 1e-4


def without_totals(rows: Rows) -> Rows:
    """A row that adds up others says so, or leaves out the labels that the records have."""
    sample = sample_of(rows)
    worded = [
        place
        for place in range(len(rows[0]))
        if sum(bool(row[place]) and (any(map(str.isalpha, row[place])) or not place) for row in sample) * 2
        > len(sample)
    ]
    kept = list(rows)
    for place in worded[:4]:
        labels = [row[place] for row in kept]
        distinct = set(labels)
        # In a column of names, only a row that lacks something can be a total.
        suspects = distinct if len(distinct) <= _MOST_GROUPS else {row[place] for row in kept if "" in row}
        if totals := set(filter(says_total, suspects | {labels[0], labels[-1]})):
            kept = [row for row in kept if row[place] not in totals] or kept
    return [row for row in kept if "" not in row or _is_a_record(row, worded)]


def without_regions(rows: Rows) -> Rows:
    """Among countries, "World" and "Europe" are totals too."""
    sample = sample_of(rows)
    for place in range(min(len(rows[0]), 3)):
        names = {row[place].casefold() for row in sample}
        if len(names) >= _MANY_COUNTRIES and not any(map(str.isdigit, "".join(names))):
            countries, regions = _places(main_language(" ".join(sorted(names))))
            if 2 * len(names & countries) > len(names):
                return [row for row in rows if row[place].casefold() not in regions]
    return rows


def _places(language: str) -> tuple[set[str], set[str]]:
    """The names of countries, and of groups of them, in English and in that language."""
    from babel import Locale, localedata

    tags = filter(localedata.exists, ("en", language.partition("-")[0]))
    names = [(code, name.casefold()) for tag in tags for code, name in Locale(tag).territories.items()]
    regions = {name for code, name in names if code.isdigit() or code in ("EU", "EZ")}
    return {name for _, name in names} - regions, regions


def _is_a_record(row: Sequence[str], worded: list[int]) -> bool:
    filled = len(row) - row.count("")
    is_labelled = not worded or any(row[place] for place in worded)
    return filled > 1 and is_labelled and (2 * filled > len(row) or not any(map(says_total, row)))


def unnamed_totals(records: Records) -> set[int]:
    """The places of a row, or of a group such as a country among its regions, that equals all the others."""
    if not records.measures or not records.measures[0].adds_up:
        return set()
    values = [value or 0.0 for value in records.measures[0].values]
    whole = sum(values)
    suspects = [[0], [len(values) - 1]]
    for category in records.categories if records.size <= _LONGEST_MADE_BY_HAND else ():
        groups = defaultdict(list)
        for place, label in enumerate(category.labels):
            groups[label].append(place)
        # A total has no more rows than each of its parts.
        fair = 1.1 * records.size / len(groups)
        suspects += [places for places in groups.values() if len(groups) > 2 and len(places) <= fair]
    halves = (
        each for each in suspects if abs(2 * sum(values[at] for at in each) - whole) < _ROUNDING * whole
    )
    return set(next(halves, ()))
