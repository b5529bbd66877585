"""Keeping the page and notes files in step with a roster that has changed."""

from collections.abc import Iterator
from functools import partial

from deckwright.actions.deck import PAGES_FOLDER, deck_of
from deckwright.actions.planned_deck import PlannedDeck
from deckwright.rules.roster import Folder
from deckwright.work.context import Context
from deckwright.work.tasks import Fix, Task

_KINDS = {"page": (PAGES_FOLDER, ".svg"), "notes": ("notes", ".md")}


def arrange_files(context: Context) -> Iterator[Task]:
    deck = context.view(PlannedDeck)
    roster = deck.roster

    def folder(content: bytes) -> Folder:
        # Notes count too, so that a run that was killed between two renames is finished by the next.
        placed = deck.located(PAGES_FOLDER, ".svg") | {
            key.partition("/")[2]: old for key, old, _ in _moves(deck)[::-1]
        }
        return Folder(roster, {}, placed, list(_dropped(deck).values()))

    yield Task(
        key="arrangement", label="the page files", subject=folder, fix=lambda edited: _rearranging(deck)
    )


def check_roster(context: Context) -> Iterator[Task]:
    deck, project = deck_of(context), context.project
    files = {file: project.digest(file) or "" for file in project.files(PAGES_FOLDER, ".svg")}
    folder = Folder(deck.roster, files)
    if isinstance(deck, PlannedDeck):
        folder = folder._replace(
            placed=deck.located(PAGES_FOLDER, ".svg"), dropped=list(_dropped(deck).values())
        )
    yield Task(key="roster", label="the roster", subject=lambda content: folder)


def _moves(deck: PlannedDeck) -> list[tuple[str, str, str]]:
    """Each task's key, with the name that its file has and the one that it should have."""
    return [
        (f"{kind}/{block.id}", found[block.id], wanted)
        for kind, (folder, suffix) in _KINDS.items()
        for found in [deck.located(folder, suffix)]
        for block in deck.roster
        if found.get(block.id, wanted := f"{folder}/{block.stem}{suffix}") != wanted
    ]


def _dropped(deck: PlannedDeck) -> dict[str, str]:
    """The files, by task, that were written for blocks that the roster no longer has."""
    ids = {block.id for block in deck.roster}
    return {
        key: record.file
        for key, record in deck.context.records.tasks.items()
        for kind, _, name in [key.partition("/")]
        if kind in _KINDS and name not in ids and deck.project.holds(record.file)
    }


def _rearranging(deck: PlannedDeck) -> Fix | None:
    moves, dropped = _moves(deck), _dropped(deck)
    renamed = sum(key.startswith("page/") for key, _, _ in moves)
    done = [f"renamed {renamed} pages to follow the roster"] * bool(moves)
    done += [f"moved {file} to the history, as its block is gone" for file in dropped.values()]
    return Fix("; ".join(done), partial(_rearrange, deck.context, moves, dropped)) if done else None


def _rearrange(context: Context, moves: list[tuple[str, str, str]], dropped: dict[str, str]) -> None:
    tasks = context.records.tasks
    for key, file in dropped.items():
        context.keep_current(key, file)
        context.project.remove(file)
        del tasks[key]
    for key, old, new in moves:
        context.project.move(old, new)
        if key in tasks:
            tasks[key] = tasks[key]._replace(file=new)
    context.records.save()
