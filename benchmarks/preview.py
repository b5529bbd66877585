"""How soon the web page is usable with 100 pages, and how soon it shows a page that was saved.

    python benchmarks/preview.py [--pages 100] [--runs 7]

Needs Chromium on the PATH. The times are on the clock, as a person feels them, so run it on a quiet machine.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from deckwright import api
from deckwright.api import editing
from deckwright.api.viewing import View

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/quarterly-review.md"
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
TARGETS = {"usable": 1.0, "saved page shown": 0.5}
#: Every page is listed, and every picture in the window has arrived.
USABLE = """count => {
  const all = [...document.querySelectorAll(".card img")];
  const seen = all.filter(image => image.getBoundingClientRect().top < innerHeight);
  return all.length === count && seen.every(image => image.complete && image.naturalWidth) && performance.now();
}"""
#: The large picture is only swapped once it is decoded, together with its targets.
SHOWN = """words => document.querySelector(`.target[aria-label*="${words}"]`) && Date.now()"""


def long_project(folder, count):
    """The example's pages over and over. Each copy differs, and has its own number."""
    project = Path(api.new([EXAMPLE], folder=folder, driver="builtin", yes=True).project)
    originals = View(project).outline.plan.blocks[2:]
    while len((plan := View(project).outline.plan).blocks) < count:
        block = originals[len(plan.blocks) % len(originals)]
        fields = {name: value for name, value in block.fields.items() if name != "id"}
        label = "".join(chr(ord("A") + int(digit)) for digit in str(len(plan.blocks)))
        editing.add_block(project, plan.digest, None, fields | {"title": f"{block.title} ({label})"})
    report = api.resume(project, yes=True)
    assert report.state == "finished", report.message
    return project


@contextmanager
def served(project):
    command = [sys.executable, "-m", "deckwright", "preview", project, "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield json.loads("".join(server.stdout.readline() for _ in range(3)))["url"]
        finally:
            server.terminate()


def one_run(browser, project, count, number):
    """A new server and an empty browser cache."""
    with browser.new_context(viewport={"width": 1440, "height": 820}) as context:
        tab = context.new_page()
        started = time.perf_counter()
        with served(project) as url:
            times = {"address printed": time.perf_counter() - started}
            tab.goto(url, wait_until="commit")
            times["usable"] = tab.wait_for_function(USABLE, arg=count).json_value() / 1000
            tab.wait_for_selector(".pill:not(.checking)")
            times["all gates judged"] = tab.evaluate("performance.now()") / 1000
            tab.locator(".card").nth(count // 2).click()
            tab.wait_for_selector(".target")
            (file,) = project.glob(f"svg_output/{count // 2 + 1:02}_*")
            original, waits = file.read_text("utf-8"), []
            # The later saves land while the gates are still judging the one before.
            for words in (f"Saved {number} {name}" for name in ("once", "twice", "thrice")):
                saved = time.time()
                file.write_text(original.replace("</d:title>", f" {words}</d:title>"), "utf-8")
                waits.append(tab.wait_for_function(SHOWN, arg=words).json_value() / 1000 - saved)
            file.write_text(original, "utf-8")
    return times | {"saved page shown": max(waits)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=100)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        project = long_project(folder, options.pages)
        # With no stored verdict to trust, the gates run behind every opening.
        (project / ".deckwright/verdict").unlink()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        runs = [one_run(browser, project, options.pages, number) for number in range(options.runs)]
    load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"{options.pages} pages, {options.runs} runs, {os.cpu_count()} cores{load}")
    medians = {name: statistics.median(run[name] for run in runs) for name in runs[0]}
    for name, median in medians.items():
        target = f"  target {TARGETS[name]} s" if name in TARGETS else ""
        print(f"{name:18} median {median:.2f} s  worst {max(run[name] for run in runs):.2f} s{target}")
    return any(medians[name] > target for name, target in TARGETS.items())


if __name__ == "__main__":
    sys.exit(main())
