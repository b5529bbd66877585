"""How many of the drawn gate's errors are real, on a folder of projects.

    python benchmarks/gate_precision.py ../shared/decks                      counts, time and precision
    python benchmarks/gate_precision.py ../shared/decks --seed 7 --crops out  a new sample to look at

The second form writes a picture of each sampled error and a labels file whose `real` column is to be filled.
"""

import argparse
import csv
import io
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from PIL import Image, ImageDraw

from deckwright.content.plan.lock import theme_of_lock
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.findings import Finding
from deckwright.page.reading import read_page
from deckwright.scene.page import Page, PageSetting
from deckwright.scene.render.raster import page_png
from deckwright.workflow.catalog.bundled import HOME
from deckwright.workflow.catalog.gates import gate_from

LABELS = Path(__file__).with_name("gate_precision_labels.csv")
COLUMNS = ("deck", "page", "code", "line", "real")
SAMPLE = 50
MARGIN = 70


class Case(NamedTuple):
    deck: str
    number: int
    page: Page
    finding: Finding

    @property
    def key(self) -> tuple[str, ...]:
        return self.deck, str(self.number), self.finding.code, str(self.finding.line or "")


def sheets(decks: Path) -> Iterator[tuple[str, PageInDeck]]:
    for deck in sorted(folder.parent for folder in decks.glob("*/svg_output")):
        lock = deck / "spec_lock.md"
        theme = theme_of_lock(lock.read_text("utf-8")) if lock.exists() else None
        for number, file in enumerate(sorted(deck.glob("svg_output/*.svg")), start=1):
            page = read_page(file.read_bytes(), PageSetting(file.parent, deck, theme, number=number))
            yield deck.name, PageInDeck(page, theme, number=number)


def crop(case: Case) -> Image.Image:
    """The finding's surroundings, with its area outlined."""
    image = Image.open(io.BytesIO(page_png(case.page))).convert("RGB")
    x, y, width, height = case.finding.area or (0, 0, *image.size)
    ImageDraw.Draw(image).rectangle((x - 6, y - 6, x + width + 6, y + height + 6), outline="magenta")
    return image.crop(
        (round(x - MARGIN), round(y - MARGIN), round(x + width + MARGIN), round(y + height + MARGIN))
    )


def write_sample(errors: list[Case], seed: int, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sample = sorted(random.Random(seed).sample(errors, min(SAMPLE, len(errors))), key=lambda case: case.key)
    for index, case in enumerate(sample, start=1):
        crop(case).save(folder / f"{index:02}.png")
        print(f"{index:02}", *case.key, case.finding.message)
    with (folder / LABELS.name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *((*case.key, "") for case in sample)])


def report_precision(errors: list[Case]) -> None:
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = list(csv.reader(file))[1:]
    raised = {case.key for case in errors}
    current = [row for row in labels if tuple(row[:4]) in raised]
    sampled = Counter(row[2] for row in current)
    real = Counter(row[2] for row in current if row[4] == "yes")
    print(f"\nModel-labelled sample: {real.total()} of {sampled.total()} errors are real")
    for code in sorted(sampled):
        print(f"  {code:26}{real[code]:3} of {sampled[code]}")
    if len(current) < len(labels):
        print(f"{len(labels) - len(current)} labelled errors are no longer raised: draw a new sample")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--crops", type=Path)
    options = parser.parse_args()
    gate = gate_from(yaml.safe_load((HOME / "validators" / "drawn.yaml").read_bytes()))
    cases, seconds = [], []
    for deck, sheet in sheets(options.decks):
        started = time.process_time()
        findings = judge(gate, sheet)
        seconds.append(time.process_time() - started)
        cases += [Case(deck, sheet.number, sheet.page, finding) for finding in findings]
    median, most = statistics.median(seconds) * 1000, max(seconds) * 1000
    print(f"{len(seconds)} pages: median {median:.1f} ms, most {most:.0f} ms")
    for (severity, code), count in sorted(
        Counter((case.finding.severity, case.finding.code) for case in cases).items()
    ):
        print(f"  {severity:9}{code:26}{count:4}")
    errors = [case for case in cases if case.finding.severity == "error"]
    if options.crops:
        write_sample(errors, options.seed, options.crops)
    else:
        report_precision(errors)


if __name__ == "__main__":
    main()
