"""A SIMULATION of how long the 15 pages of a deck take: the real driver and SDK, and a loopback model.

The model takes 2 s to its first token and writes 60 tokens a second, at 3 bytes a token, with no thinking.
Its delays are multiplied by --scale and the measured time is divided by it, which overstates our own CPU time.
The baseline is arithmetic: serial pages of PPT Master's average size, with no overhead and no repairs.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

REPOSITORY = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(REPOSITORY / "tests"))

from deckwright import api  # noqa: E402
from messages_server import BYTES_PER_TOKEN, Answer, page_for, serving  # noqa: E402
from projects import create  # noqa: E402

PAGES, FIRST_TOKEN, TOKENS_PER_SECOND, TARGET = 15, 2.0, 60, 8


class Stopwatch(api.Listener):
    def __init__(self):
        self.times = {}

    def passed(self, stage):
        self.times[stage] = time.monotonic()


def seconds_for(scale, page_bytes, jobs, repaired=()):
    def script(request):
        if not request.page:
            return None
        svg = page_for(request.text)
        if request.page in repaired and "Findings to fix" not in request.text:
            svg = svg.replace("pilots", "77% of pilots")
        return Answer(svg.ljust(page_bytes))

    pace = {"first_token": FIRST_TOKEN * scale, "tokens_per_second": TOKENS_PER_SECOND / scale}
    with serving(pages=PAGES) as server, tempfile.TemporaryDirectory() as folder:
        project, _ = create(Path(folder), yes=True, split=True)
        vars(server).update(pace, script=script)
        watch = Stopwatch()
        report = api.resume(project, jobs=jobs, listener=watch)
        assert (report.state, len(server.requests)) == ("finished", 2 + PAGES + len(repaired)), report.message
    return (watch.times["Pages"] - watch.times["Page files"]) / scale


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=0.25)
    parser.add_argument("--page-bytes", type=int, default=1000, help="the size of one of our pages")
    parser.add_argument("--decks", type=Path, default=REPOSITORY.parent / "shared/decks")
    options = parser.parse_args()
    theirs = round(mean(path.stat().st_size for path in options.decks.glob("*/svg_output/*.svg")))
    baseline = PAGES * (FIRST_TOKEN + theirs / BYTES_PER_TOKEN / TOKENS_PER_SECOND)
    print(f"SIMULATION. Baseline: {PAGES} serial pages of {theirs} bytes, {baseline:.0f} s")
    ratios = []
    for label, page_bytes, jobs, repaired in (
        ("default jobs", options.page_bytes, None, ()),
        ("default jobs, 3 pages repaired", options.page_bytes, None, (2, 7, 15)),
        ("one job", options.page_bytes, 1, ()),
        ("default jobs, pages as large as theirs", theirs, None, ()),
    ):
        seconds = seconds_for(options.scale, page_bytes, jobs, repaired)
        ratios.append(baseline / seconds)
        print(f"{label:40} {page_bytes:6} bytes {seconds:6.0f} s {ratios[-1]:5.1f} times sooner")
    return 0 if min(ratios[:2]) >= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
