"""Kill runs at random moments, resume them, and compare every byte with an unbroken run.

Half of the runs are a `new`. The others are a `continue` after the plan was edited, so that pages are being
renamed, dropped and redrawn. Each kill falls after the run's first write, and a run that finishes before
its kill does not count. With `--office`, the runs are `fill`, `enhance` and `template` on the example's deck.
"""

import argparse
import json
import random
import re
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SOURCE = Path(__file__).resolve().parents[1] / "examples/quarterly-review.md"
COMMAND = [sys.executable, "-m", "deckwright"]
PROJECT = Path("projects", SOURCE.stem)
#: The log has times in it, and the lock file is empty.
NOT_COMPARED = ("workflow.log", "lock")
NEW = ["new", str(SOURCE), "--driver=builtin", "--yes"]
#: Stands in for a speech program: a moment of silence for each character.
SPEAKER = """\
import sys, wave
with wave.open(sys.argv[1], "wb") as audio:
    audio.setparams((1, 1, 8000, 0, "NONE", ""))
    audio.writeframes(bytes(10 * len(sys.stdin.buffer.read())))
"""


class Scenario(NamedTuple):
    before: Path
    #: The command for a folder that has no project yet.
    opening: list[str]
    after: Path
    seconds: float


def started(folder: Path, opening: list[str]) -> subprocess.Popen[bytes]:
    """The command, once it has begun to write."""
    exists = (folder / PROJECT).exists()
    sign = folder / PROJECT / ".deckwright/drafts" if exists else folder / "projects"
    arguments = ["continue", str(PROJECT), "--yes"] if exists else opening
    process = subprocess.Popen(
        COMMAND + arguments, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while not sign.exists() and process.poll() is None:
        time.sleep(0.0005)
    return process


def finish(folder: Path, opening: list[str]) -> float:
    process, start = started(folder, opening), time.perf_counter()
    if process.wait():
        raise SystemExit(f"{process.args!r} exited with {process.returncode} in {folder}")
    return time.perf_counter() - start


def unbroken(before: Path, opening: list[str], after: Path) -> Scenario:
    return Scenario(before, opening, after, finish(shutil.copytree(before, after), opening))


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


def office_commands(deck: Path, scratch: Path) -> list[list[str]]:
    data, plan, speaker = (scratch / name for name in ("clients.csv", "plan.yaml", "speaker.py"))
    data.write_text("client\nAcme\nBolt\nCove\n", "utf-8")
    plan.write_text('decks: rows\nslides: [{slide: 1, set: {title: "{{client}}"}}, {slide: 3}]', "utf-8")
    speaker.write_text(SPEAKER, "utf-8")
    speak = shlex.join([sys.executable, "-S", str(speaker), "{out}"])
    routes = {
        "fill": ["--data", str(data), "--plan", str(plan)],
        "enhance": ["--transition", "fade", "--animate", "fly", "--speak", speak],
        "template": [],
    }
    return [[route, str(deck), "--name", PROJECT.name, *options] for route, options in routes.items()]


def scenarios_in(scratch: Path, office: bool) -> list[Scenario]:
    (empty := scratch / "empty").mkdir()
    new = unbroken(empty, NEW, scratch / "new")
    if office:
        commands = office_commands(new.after / PROJECT / f"exports/{PROJECT.name}.pptx", scratch)
        return [unbroken(empty, opening, scratch / opening[0]) for opening in commands]
    edit_plan(edited := shutil.copytree(new.after, scratch / "edited"))
    return [new, unbroken(edited, NEW, scratch / "revised")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--office", action="store_true")
    options = parser.parse_args()
    chance, identical, runs = random.Random(options.seed), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        scenarios, trial = scenarios_in(Path(scratch), options.office), Path(scratch, "trial")
        while runs < options.runs:
            before, opening, after, seconds = scenarios[runs % len(scenarios)]
            shutil.rmtree(trial, ignore_errors=True)
            process = started(shutil.copytree(before, trial), opening)
            time.sleep(chance.uniform(0, seconds))
            process.kill()
            if process.wait() != -signal.SIGKILL:
                continue
            finish(trial, opening)
            found, expected = contents(trial), contents(after)
            different = sorted(
                name for name in found | expected if found.get(name, 0) != expected.get(name, 0)
            )
            runs, identical = runs + 1, identical + (not different)
            if different:
                print(f"run {runs} ({after.name}) differs in {different}", file=sys.stderr)
    print(json.dumps({"killed": runs, "identical": identical}))
    sys.exit(identical != runs)


if __name__ == "__main__":
    main()
