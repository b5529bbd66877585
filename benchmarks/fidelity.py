"""Exports every deck in ../shared/decks with `deckwright export`, and scores it against its pages.

usage: fidelity.py [NAME_PART...] [--scorer-python PYTHON] [--pictures DIR] [--no-look]

The scorer, ../shared/tools/score_deck.py, lists the programs and libraries that it needs. The exit
code is 1 when a target is missed.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import mean

SHARED = Path(__file__).resolve().parents[2] / "shared"
COLUMNS = (
    "look_error",
    "titled",
    "text_frames",
    "in_shape",
    "theme_colors",
    "theme_fonts",
    "live_text",
    "schema_errors",
    "extra_pictures",
)


def scored(deck, options):
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(shutil.copytree(deck, Path(scratch) / deck.name, copy_function=shutil.copyfile))
        for folder in (project, *filter(Path.is_dir, project.rglob("*"))):
            folder.chmod(0o755)
        export = [sys.executable, "-m", "deckwright", "export", project]
        done = subprocess.run(export, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
        if done.returncode:
            sys.exit(f"{deck.name} did not export:\n{done.stdout}")
        (exported,) = (project / "exports").glob("*.pptx")
        command = [options.scorer_python, SHARED / "tools/score_deck.py", project / "svg_output", exported]
        command += ["--no-look"] if options.no_look else []
        command += ["--pictures", options.pictures / deck.name] if options.pictures else []
        return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def targets(scores, peer):
    """Each target's name, the measured figure, and whether it is met."""
    compared = {name: score for name, score in scores.items() if name in peer}
    for column, least in (("titled", 95), ("theme_colors", 70), ("theme_fonts", 90), ("live_text", 100)):
        figure = mean(score[column] for score in scores.values())
        yield f"mean {column}, {least} or more", figure, figure >= least
    for column, most in (("schema_errors", 0), ("extra_pictures", 5)):
        figure = sum(score[column] for score in scores.values())
        yield f"total {column}, {most} or fewer", figure, figure <= most
    if not compared:
        return
    frames = mean(score["text_frames"] for score in compared.values())
    most = 0.75 * mean(peer[name]["text_frames"] for name in compared)
    yield f"mean text_frames on the peer's decks, {most:.1f} or fewer", frames, frames <= most
    if all("look_error" in score for score in compared.values()):
        error = mean(score["look_error"] for score in compared.values())
        yield "mean look_error on the peer's decks, 3.0 or less", error, error <= 3
        worse = sum(score["look_error"] > peer[name]["look_error"] for name, score in compared.items())
        yield "decks that look worse than the peer's, none", worse, not worse


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", help="only the decks whose names contain one of these")
    parser.add_argument("--scorer-python", default=sys.executable)
    parser.add_argument("--pictures", type=Path, help="keep each page's comparison here")
    parser.add_argument("--no-look", action="store_true", help="skip the slow picture comparison")
    options = parser.parse_args()
    decks = sorted(pages.parent for pages in SHARED.glob("decks/*/svg_output"))
    decks = [deck for deck in decks if any(part in deck.name for part in options.names or [""])]
    if not decks:
        parser.error(f"no such deck in {SHARED / 'decks'}")
    print("| deck |", " | ".join(COLUMNS), "| worst page |\n" + "|---" * (len(COLUMNS) + 2) + "|")
    scores = {}
    for deck in decks:
        score = scores[deck.name] = scored(deck, options)
        cells = [
            deck.name,
            *(score.get(column, "") for column in COLUMNS),
            score.get("worst_page", ["", ""])[1],
        ]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    verdicts = list(targets(scores, json.loads((SHARED / "decks/peer_scores.json").read_bytes())))
    for name, figure, met in verdicts:
        print(f"{'met' if met else 'MISSED'}: {name}: {figure:.2f}")
    return 0 if all(met for _, _, met in verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
