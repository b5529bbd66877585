"""Counts the lines that were drawn as one, and that break in LibreOffice when its fonts are a quarter wider.

usage: wider_fonts.py [NAME_PART...] [--list]

It exports the plain SVG decks in ../shared/decks, and builds the example documents with components.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
KINDS = ("other", "placeholder", "beside a passage", "cell")


def exported(source, folder):
    command = [sys.executable, "-m", "deckwright"]
    if source.is_dir():
        command += ["convert", source / "svg_output", "-o", folder / "deck.pptx"]
    else:
        command += ["new", source, "--driver", "builtin", "--yes", "--dir", folder]
    subprocess.run(command, check=True, capture_output=True)
    return next(folder.rglob("*.pptx"))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="only the decks whose names contain one of these")
    parser.add_argument("--list", action="store_true", help="print each line that broke")
    options = parser.parse_args()
    sys.path.insert(0, str(REPOSITORY / "tests"))
    from other_viewer import WIDER, font_setting, one_liners

    sources = {
        "plain SVG": sorted(pages.parent for pages in REPOSITORY.parent.glob("shared/decks/*/svg_output")),
        "components": [
            *(path for path in sorted(REPOSITORY.glob("examples/*.md")) if path.stem != "README"),
            *(REPOSITORY / "tests/documents" / name for name in ("paper.md", "how-to.md")),
        ],
    }
    print("| Pages |", " | ".join(KINDS), "| all |\n" + "|---" * (len(KINDS) + 2) + "|")
    with tempfile.TemporaryDirectory() as scratch:
        settings = [font_setting(Path(scratch, str(each)), each) for each in (1, WIDER)]
        for label, paths in sources.items():
            lines = []
            for path in paths:
                if any(part in path.name for part in options.names or [""]):
                    lines += one_liners(exported(path, Path(tempfile.mkdtemp(dir=scratch))), *settings)
            broken = [line for line in lines if line.broke]
            drawn, broke = (Counter(line.kind for line in each) for each in (lines, broken))
            cells = [f"{broke[kind]} of {drawn[kind]}" for kind in KINDS]
            print(f"| {label} |", " | ".join(cells), f"| {len(broken)} of {len(lines)} |", flush=True)
            if options.list:
                print(*broken, sep="\n")


if __name__ == "__main__":
    main()
