"""CPU time and memory of cutting large sources into facts, and of checking a plan against them."""

import random
import resource
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from deckwright.content.evidence.facts import with_ids
from sourced import plan_codes


def sheet(rows: int) -> tuple[str, str]:
    lines = [f"| shop{n} | {('North', 'South')[n % 2]} | {1000 + 7 * n} | {n % 97}.5% |" for n in range(rows)]
    head = "| Shop | Region | Sales | Share |\n|---|---|---|---|\n"
    return head + "\n".join(lines), head + "\n".join(lines[-8:]) + f"\n\nshop9 sold {1063}"


def report(pages: int) -> tuple[str, str]:
    chance = random.Random(1)
    words = ["".join(chance.choices("aeioubcdlmnrst", k=6)) for _ in range(5000)]
    sentences = [
        f"The {' '.join(chance.choices(words, k=14))}" + f" rose {chance.randrange(99)}%" * (n % 3 == 0) + "."
        for n in range(pages * 35)
    ]
    text = "".join(
        f"<!-- page {page + 1} -->\n\n{' '.join(sentences[page * 35 : page * 35 + 35])}\n\n"
        for page in range(pages)
    )
    return text, "\n".join(f"- {each[4:]}" for each in sentences[:12])


def main() -> None:
    print("| Source | Cut and show | Cut and check a block | Peak memory so far |\n|---|---|---|---|")
    for make, size, unit in (
        (report, 30, "pages"),
        (report, 300, "pages"),
        (sheet, 10_000, "rows"),
        (sheet, 100_000, "rows"),
    ):
        source, block = make(size)
        start = time.process_time()
        with_ids(source)
        shown = time.process_time()
        assert plan_codes(block, sources={"large": source, "small": "Sales were 12%."}) == []
        checked, peak = time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"| {size:,} {unit} | {shown - start:.2f} s | {checked - shown:.2f} s | {peak:.0f} MB |")


if __name__ == "__main__":
    main()
