"""Kill runs at random moments, resume them, and compare every byte with an unbroken run.

Half of the runs are a `new`. The others are a `continue` after the plan was edited, so that pages are being
renamed, dropped and redrawn. Each kill falls after the run's first write, and a run that finishes before
its kill does not count.
"""

import argparse
import json
import random
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1] / "examples/quarterly-review.md"
COMMAND = [sys.executable, "-m", "deckwright"]
PROJECT = Path("projects", SOURCE.stem)
#: The log has times in it, and the lock file is empty.
NOT_COMPARED = ("workflow.log", "lock")


def arguments(folder: Path) -> list[str]:
    return (
        ["continue", str(PROJECT), "--yes"]
        if (folder / PROJECT).exists()
        else ["new", str(SOURCE), "--driver=builtin", "--yes"]
    )


def started(folder: Path) -> subprocess.Popen[bytes]:
    """The command, once it has begun to write."""
    sign = folder / PROJECT / ".deckwright/drafts" if (folder / PROJECT).exists() else folder / "projects"
    process = subprocess.Popen(
        COMMAND + arguments(folder), cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while not sign.exists() and process.poll() is None:
        time.sleep(0.0005)
    return process


def finish(folder: Path) -> float:
    process, start = started(folder), time.perf_counter()
    if process.wait():
        raise SystemExit(f"{arguments(folder)} exited with {process.returncode} in {folder}")
    return time.perf_counter() - start


def contents(folder: Path) -> dict[str, bytes | None]:
    paths = (path for path in folder.rglob("*") if path.name not in NOT_COMPARED)
    return {str(path.relative_to(folder)): path.read_bytes() if path.is_file() else None for path in paths}


def edit_plan(folder: Path) -> None:
    spec = folder / PROJECT / "design_spec.md"
    head, *blocks = re.split(r"(?=#### Slide)", spec.read_text("utf-8"))
    blocks[2:5] = [
        "#### Slide 0 - Inserted\n\n- **Content**: One more page\n\n",
        blocks[4],
        blocks[2].replace("Growth", "Success"),
    ]
    spec.write_text(head + "".join(blocks), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, identical, runs = random.Random(options.seed), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        empty, new, edited, revised, trial = (Path(scratch, name) for name in "abcde")
        empty.mkdir()
        new_seconds = finish(shutil.copytree(empty, new))
        edit_plan(shutil.copytree(new, edited))
        revised_seconds = finish(shutil.copytree(edited, revised))
        scenarios = [(empty, new_seconds, contents(new)), (edited, revised_seconds, contents(revised))]
        while runs < options.runs:
            start, seconds, expected = scenarios[runs % 2]
            shutil.rmtree(trial, ignore_errors=True)
            process = started(shutil.copytree(start, trial))
            time.sleep(chance.uniform(0, seconds))
            process.kill()
            if process.wait() != -signal.SIGKILL:
                continue
            finish(trial)
            found = contents(trial)
            different = sorted(
                name for name in found | expected if found.get(name, 0) != expected.get(name, 0)
            )
            runs, identical = runs + 1, identical + (not different)
            if different:
                print(f"run {runs} differs in {different}", file=sys.stderr)
    print(json.dumps({"killed": runs, "identical": identical}))
    sys.exit(identical != runs)


if __name__ == "__main__":
    main()
