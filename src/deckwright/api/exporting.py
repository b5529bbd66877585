"""Gating and exporting projects, with no driver."""

import os
from pathlib import Path

from deckwright.api.running import Listener, Location, hooks_for
from deckwright.engine import session
from deckwright.engine.report import Report
from deckwright.engine.runner import Hooks
from deckwright.project.delivery import deliver
from deckwright.work.context import Context


def export(
    project: Location,
    *,
    output: Location | None = None,
    pdf: bool = False,
    png: bool = False,
    partial: bool = False,
    listener: Listener | None = None,
) -> Report:
    """Exports into the project's `exports/`. `output`, a .pptx file or a folder, gets a copy of the deck."""
    extras = frozenset(name for name, wanted in (("pdf", pdf), ("png", png), ("partial", partial)) if wanted)

    def prepare(context: Context) -> Hooks:
        # Exporting is not the place to ask for a confirmation.
        return hooks_for(context, listener)._replace(
            driver=None, approve=lambda approval: None, unattended=True
        )

    report = session.run(os.fspath(project), prepare, skip_if_finished=True, extras=extras)
    return delivered(report, Path(output)) if output and report.results else report


def delivered(report: Report, output: Path, origin: Path | None = None) -> Report:
    """Copies the decks among the results. Several cannot share one name, so each adds its own to it."""
    decks = [Path(report.project, file) for file in report.results if file.endswith(".pptx")]
    for deck in decks:
        several = len(decks) > 1 and names_a_deck(output)
        named = output.with_stem(f"{output.stem}-{deck.stem}") if several else output
        report = _copied(report, deck, named, origin or Path(report.project))
    return report


def _copied(report: Report, deck: Path, output: Path, origin: Path) -> Report:
    target = output if names_a_deck(output) else output / deck.name
    if report.state == "partial" and ".partial" not in target.suffixes:
        target = target.with_suffix(".partial.pptx")
    kept = deliver(deck.read_bytes(), target, origin)
    notices = [kept.notice] if kept else []
    return report._replace(
        results=(*report.results, str(target.absolute())), notices=(*report.notices, *notices)
    )


def names_a_deck(output: Path) -> bool:
    return output.suffix.lower() == ".pptx" and not output.is_dir()
