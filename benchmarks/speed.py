"""Time whole commands against their references, as ratios from one run. Needs a POSIX system."""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from PIL import Image

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/quarterly-review.md"
DECKWRIGHT = [str(Path(sys.executable).with_name("deckwright"))]
SHAPES = (
    '<rect x="{:.1f}" y="{:.1f}" width="9" height="6" fill="#3366CC"/>',
    '<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="#CC6633"/>',
    '<path d="M{:.1f} {:.1f} q 6 -9 12 0" fill="none" stroke="#333"/>',
)
LABEL = '<text x="{:.1f}" y="{:.1f}" font-size="12">ab</text>'
#: Prepares the folder, and gives the command to time.
Trial = Callable[[], list[str | Path]]


def measured(command: list[str | Path]) -> tuple[float, float]:
    """Wall seconds and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def compare(name: str, work: Trial, reference: Trial, runs: int) -> None:
    ours, theirs = zip(*((measured(work()), measured(reference())) for _ in range(runs)), strict=True)
    seconds, base = (median(each for each, _ in samples) for samples in (ours, theirs))
    figures = {"seconds": round(seconds, 3), "reference": round(base, 3), "ratio": round(seconds / base, 1)}
    print(json.dumps({"work": name, **figures, "peak_mb": round(max(peak for _, peak in ours))}), flush=True)


def document(pages: int) -> str:
    """The example's sections over and over, under new headings, with a photograph now and then."""
    sections = [
        part.partition("\n")[2].partition("\n## ")[0]
        for part in EXAMPLE.read_text("utf-8").split("\n### ")[1:]
    ]
    sections.append("\n![A photograph](photo.jpg)\n")
    names = (
        f"{first}{second}{third}" for first in "BCDFGHKLMN" for second in "aeiou" for third in "bdglmnprstvz"
    )
    return "# Report\n" + "".join(
        f"\n## {next(names)}\n{sections[n % len(sections)]}" for n in range(pages - 1)
    )


def creating(folder: Path, pages: int) -> Trial:
    source = folder / f"pages{pages}.md"
    source.write_text(document(pages), "utf-8")

    def trial() -> list[str | Path]:
        shutil.rmtree(folder / source.stem, ignore_errors=True)
        return [*DECKWRIGHT, "new", source, "--dir", folder, "--driver=builtin", "--yes", f"--pages={pages}"]

    measured(trial())
    assert len(list((folder / source.stem).glob("svg_output/*"))) == pages
    return trial


def exporting(project: Path) -> Trial:
    def trial() -> list[str | Path]:
        for derived in ("exports", "svg_final"):
            shutil.rmtree(project / derived, ignore_errors=True)
        return [*DECKWRIGHT, "export", project]

    return trial


def crowded(folder: Path, shapes: int, kinds: tuple[str, ...]) -> Path:
    chance = random.Random(shapes)
    places = ((chance.uniform(9, 1250), chance.uniform(120, 700)) for _ in range(shapes))
    body = "\n".join(kinds[n % len(kinds)].format(*place) for n, place in enumerate(places))
    page = folder / f"shapes{shapes}-{len(kinds)}/svg_output/01.svg"
    page.parent.mkdir(parents=True)
    title = '<text x="40" y="70" font-size="36">Points</text>'
    page.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1280 720">{title}{body}</svg>', "utf-8"
    )
    return page.parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        Image.effect_noise((1600, 1000), 30).convert("RGB").save(folder / "photo.jpg")
        new = {pages: creating(folder, pages) for pages in (20, 50, 500)}
        small, medium, large = (folder / f"pages{pages}" for pages in new)
        imports: Trial = lambda: [sys.executable, "-c", "import lxml.etree, yaml"]  # noqa: E731
        for verb in ("status", "continue"):
            compare(
                f"{verb}, 20 pages, against two imports",
                lambda v=verb: [*DECKWRIGHT, v, small],
                imports,
                runs,
            )
        compare("new, 20 pages, against their export", new[20], exporting(small), runs)
        few = max(runs // 3, 1)
        compare("new, 500 pages, against 50", new[500], new[50], few)
        compare("export, 500 pages, against 50", exporting(large), exporting(medium), few)
        for name, kinds in (("shapes", SHAPES), ("shapes and labels", (*SHAPES, LABEL))):
            many, some = (exporting(crowded(folder, count, kinds)) for count in (20_000, 2_000))
            compare(f"export, 20,000 {name}, against 2,000", many, some, few)


if __name__ == "__main__":
    main()
