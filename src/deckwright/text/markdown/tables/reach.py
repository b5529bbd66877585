"""How far a label reaches that is written once, with nothing merged, over several columns or beside several rows."""

from collections.abc import Collection, Hashable, Sequence
from itertools import pairwise


def by_runs(labels: Sequence[str], under: Sequence[Hashable], gaps: Collection[int] = ()) -> list[str] | None:
    """Where what is under the labels falls into runs, and each run has one label, wherever in it that stands.

    A run ends where its names start over, as in Q1 Q2 Q1 Q2, or else at a gap.
    """
    between_gaps = [range(*ends) for ends in pairwise(sorted({0, *gaps, len(labels)}))]
    for runs in (_repeats(under), between_gaps):
        owners = [{labels[place] for place in run} - {""} for run in runs]
        if len(runs) > 1 and all(len(owner) == 1 for owner in owners):
            start, stop = runs[0].start, runs[-1].stop
            spread = [*onwards(labels[:start]), *labels[start:stop], *onwards(labels[stop:])]
            for run, (owner,) in zip(runs, owners, strict=True):
                spread[run.start : run.stop] = [owner] * len(run)
            return spread
    return None


def onwards(labels: Sequence[str], stops: Collection[int] = ()) -> list[str]:
    """Each label as far as the next one, or a stop."""
    spread = list(labels)
    for place in range(1, len(spread)):
        if not spread[place] and place not in stops:
            spread[place] = spread[place - 1]
    return spread


def _repeats(names: Sequence[Hashable]) -> list[range]:
    starts, seen = [0], set[Hashable]()
    for place, name in enumerate(names):
        if name in seen:
            starts.append(place)
            seen.clear()
        seen.add(name)
    runs = [range(*ends) for ends in pairwise([*starts, len(names)])]
    if len(runs) > 1:
        # What comes before the first run or after the last, such as a total, belongs to neither.
        for end, other in (-1, -2), (0, 1):
            core = runs[end][: len(runs[other])] if end else runs[end][-len(runs[other]) :]
            if [names[place] for place in core] == [names[place] for place in runs[other]]:
                runs[end] = core
    return runs
