"""What the ledger keeps of a plan's references, by which they are followed when a source changes."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from deckwright.content.evidence.references.addresses import KnownTables, Likeness
from deckwright.content.evidence.references.pictures import Placed


class Bearing(NamedTuple):
    """Something about the data that a block's words, or its share of a table, rest on."""

    kind: str
    #: The words.
    statement: str
    #: The row, column or cell.
    subject: str
    value: str


class Memory(NamedTuple):
    tables: KnownTables = KnownTables()
    #: By block, the ids in its Evidence that lie in a table which it references.
    copied: Mapping[str, Sequence[str]] = {}
    bearings: Mapping[str, Sequence[Bearing]] = {}
    #: Those that the sources had. None where the ledger was written without them.
    pictures: Sequence[Placed] | None = None
    #: The name that each former picture had last.
    replaced: Mapping[str, str] = {}

    def as_json(self) -> dict[str, Any]:
        return {**self._asdict(), **self.tables._asdict()}


def memory_from(stored: Mapping[str, Any]) -> Memory:
    """Raises what a damaged ledger does."""
    tables = [
        Likeness(str(name), str(source), *(tuple(map(str, each)) for each in lists))
        for name, source, *lists in stored["tables"]
    ]
    found = {address: range(len(tables))[place] for address, place in stored["found"].items()}
    return Memory(
        KnownTables(tables, found),
        {block: [*map(str, ids)] for block, ids in stored["copied"].items()},
        {block: [Bearing(*map(str, each)) for each in its] for block, its in stored["bearings"].items()},
        [
            Placed(str(name), str(source), tuple(map(str, above)))
            for name, source, above in stored["pictures"]
        ],
        {name: str(then) for name, then in stored["replaced"].items()},
    )
