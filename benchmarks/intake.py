"""Time and memory to take in a 300-page PDF and a 100,000-row sheet, and to refuse a zip bomb. POSIX only."""

import multiprocessing
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from deckwright.content.sources.gathering import gather
from deckwright.findings import UsageError

MOST_SECONDS, MOST_MEGABYTES = 10, 500
WORDS = [
    "harbour",
    "traffic",
    "rose",
    "as",
    "the",
    "new",
    "berths",
    "opened",
    "and",
    "timber",
    "grain",
    "ferry",
    "crossings",
    "kept",
    "up",
    "12%",
    "in",
    "2024",
]
ROWS = 100_000
HEADER = ["Order", "Day", "Region", "Customer", "Units", "Price", "Margin", "Total"]


def long_pdf(chance):
    from source_samples import cells, lines, pdf, words

    def page(number):
        prose = [" ".join(chance.choices(WORDS, k=17)) for _ in range(42)]
        table = [["Quay", "Calls", "Tonnes", "Share"]]
        table += [[f"Q{row}", *(str(chance.randrange(9999)) for _ in range(3))] for row in range(6)]
        head = words(72, 40, "Harbour Review") + words(300, 770, str(number))
        return (
            head
            + words(72, 80, f"Chapter {number}", 16, True)
            + lines(72, 104, prose)
            + cells(630, table, 16)
        )

    return pdf(*map(page, range(1, 301)))


def records(chance):
    for number in range(ROWS):
        units, price = chance.randrange(500), chance.random() * 900
        names = chance.choice(WORDS), f"Customer {chance.randrange(ROWS)}"
        yield [number, 45000 + number % 700, *names, units, price, chance.random(), units * price]


def long_sheet(chance):
    from source_samples import xlsx

    def fill(book, sheet):
        for column, code in ((1, "yyyy-mm-dd"), (5, "$#,##0.00"), (6, "0.0%"), (7, "#,##0")):
            sheet.set_column(column, column, 12, book.add_format({"num_format": code}))
        for index, row in enumerate([HEADER, *records(chance)]):
            sheet.write_row(index, 0, row)

    return xlsx(fill)


def long_csv(chance):
    return "".join(",".join(map(str, row)) + "\n" for row in [HEADER, *records(chance)]).encode()


def bomb(chance):
    from source_samples import zipped

    return zipped({f"word/{number}.xml": bytes(10_000_000) for number in range(60)})


def write(path):
    path.write_bytes(SAMPLES[path.name](random.Random(1)))


def measure(path):
    start = time.perf_counter()
    try:
        lines = gather([str(path)]).files[f"sources/text/{path.name}.md"].count(b"\n")
        outcome = f"{lines:,} lines"
    except UsageError as refusal:
        outcome = str(refusal).removeprefix(f"{path} ")
    wall = time.perf_counter() - start
    both = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    seconds = sum(each.ru_utime + each.ru_stime for each in both)
    megabytes = sum(each.ru_maxrss for each in both) / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{path.name:<10} {seconds:5.1f} s CPU {wall:5.1f} s wall {megabytes:4.0f} MB  {outcome}")
    refused = not outcome.endswith("lines")
    sys.exit(seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES or refused != (path.stem == "bomb"))


def in_own_process(function, path):
    """So that each peak of memory is that of one file."""
    process = multiprocessing.get_context("spawn").Process(target=function, args=(path,))
    process.start()
    process.join()
    return process.exitcode


SAMPLES = {"long.pdf": long_pdf, "long.xlsx": long_sheet, "long.csv": long_csv, "bomb.docx": bomb}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(sys.argv[1] if sys.argv[1:] else scratch, name) for name in SAMPLES]
        sys.exit(sum(in_own_process(write, path) or in_own_process(measure, path) for path in paths))
