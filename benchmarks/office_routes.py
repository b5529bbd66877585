"""CPU time of the routes that start from a PowerPoint file. Run: python benchmarks/office_routes.py"""

import json
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from deckwright import api

REPOSITORY = Path(__file__).resolve().parents[1]
SHARED = REPOSITORY.parent / "shared"
DECK = SHARED / "sources/test.pptx"


def timed(label: str, route: Callable[[], api.Report]) -> None:
    started = time.process_time()
    report = route()
    assert report.state == "finished", report.message
    print(f"{time.process_time() - started:6.2f} s  {label}")


def filling(folder: Path, plan: str, count: int) -> api.Report:
    (folder / "data.json").write_text(json.dumps([{"name": f"Client {number}"} for number in range(count)]))
    (folder / "plan.yaml").write_text(plan)
    return api.fill(DECK, folder / "data.json", plan=folder / "plan.yaml", folder=folder)


def main(folder: Path) -> None:
    titled = 'slide: 4, set: {title: "{{name}}"}'
    decks, slides = f"decks: rows\nslides: [{{{titled}}}]", f"slides: [{{{titled}, repeat: rows}}]"
    filling(folder, decks, 1)
    for count in (10, 100):
        timed(f"fill, {count} decks", partial(filling, folder, decks, count))
    for count in (100, 1000):
        timed(f"fill, {count} slides with a chart", partial(filling, folder, slides, count))
    timed("enhance, 6 slides", partial(api.enhance, DECK, transition="fade", animate="fly", folder=folder))
    for file in sorted(SHARED.glob("templates/*.pptx")):
        timed(f"template {file.name}", partial(api.template, file, folder=folder))
        example = [REPOSITORY / "examples/quarterly-review.md"]
        options = {"template": file, "name": file.stem, "driver": "builtin", "yes": True}
        timed(f"new --template {file.name}", partial(api.new, example, folder=folder, **options))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
