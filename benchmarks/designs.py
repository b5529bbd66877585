"""Builds five unlike documents in every stock design, on every canvas, and lists what the gates found.

usage: designs.py [DESIGN...]

The exit code is 1 when a deck does not finish, has a warning or leaves something out.
"""

import json
import sys
import tempfile
from pathlib import Path

from themes import DOCUMENTS, REPOSITORY

from deckwright import api
from deckwright.design.themes import theme_names
from deckwright.scene.canvas import FORMATS


def faults_of(design, canvas, document):
    with tempfile.TemporaryDirectory() as folder:
        report = api.new(
            [REPOSITORY / document], folder=folder, yes=True, theme=design, format=canvas, driver="builtin"
        )
        if report.state != "finished":
            return [str(finding) for finding in report.findings] or [report.state]
        receipt = json.loads((Path(report.project) / "validation/receipt.json").read_bytes())
        return [*receipt["warnings"], *receipt["left_out"]]


def main():
    failed = 0
    for design in sys.argv[1:] or theme_names():
        decks = {
            (canvas, name): faults_of(design, canvas, document)
            for canvas in FORMATS
            for name, document in DOCUMENTS.items()
        }
        faulty = {deck: faults for deck, faults in decks.items() if faults}
        print(f"{design}: {len(decks) - len(faulty)} of {len(decks)} decks are clean", flush=True)
        for (canvas, name), faults in faulty.items():
            print(f"  {name} on {canvas}: {'; '.join(faults)}")
        failed += len(faulty)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
