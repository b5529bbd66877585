"""Opening and saving existing decks with python-pptx, against Deckwright's own package.

Run: python benchmarks/opening.py
"""

import io
import subprocess
import sys
import time
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from pptx import Presentation
from pptx.package import Package

from deckwright.findings import Failure
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.charts import saved_chart

SHARED = Path(__file__).resolve().parents[2] / "shared"
PATTERNS = ("corpus/decks/*.p?tx", "templates/*.pptx", "sources/test.pptx", "cases/office/*.pptx")
SLIDE, TYPES = "ppt/slides/slide1.xml", "[Content_Types].xml"
Entries = dict[str, bytes]


def entries_of(content: bytes) -> Entries:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def zipped(entries: Entries) -> bytes:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in entries.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def through_ours(content: bytes) -> bytes:
    deck = OpenedDeck(content)
    for slide in deck.slides():
        len(slide.tree)
    return deck.zipped()


def through_presentation(content: bytes) -> bytes:
    deck, saved = Presentation(io.BytesIO(content)), io.BytesIO()
    list(deck.slides)
    deck.save(saved)
    return saved.getvalue()


def through_package(content: bytes) -> bytes:
    """Its best case: only its package layer, and a save that writes every part that it loaded as it came."""
    package, stored = Package.open(io.BytesIO(content)), entries_of(content)
    main = package.main_document_part
    for entry in main._element.iterfind("{*}sldIdLst/{*}sldId"):
        main.related_part(entry.rId)
    loaded = {part.partname.membername for part in package.iter_parts()}
    return zipped({name: data for name, data in stored.items() if name in loaded or _is_index(name)})


def _is_index(name: str) -> bool:
    return name == TYPES or name.endswith(".rels")


WAYS = {"ours": through_ours, "Presentation": through_presentation, "its package": through_package}


def odd_decks(deck: Entries) -> Iterator[tuple[str, Entries]]:
    def replaced(old: str, new: str) -> Entries:
        return {name: data.replace(old.encode(), new.encode()) for name, data in deck.items()}

    yield "a template (.potx)", replaced("ml.presentation.main", "ml.template.main")
    yield "a show (.ppsx)", replaced("ml.presentation.main", "ml.slideshow.main")
    yield "a link in another case", replaced('"slides/slide1.xml"', '"slides/Slide1.xml"')
    picture = next(name for name in deck if name.startswith("ppt/media/image"))
    spaced = replaced(picture.removeprefix("ppt/"), picture.removeprefix("ppt/").replace("image", "a%20"))
    spaced[picture.replace("image", "a ")] = spaced.pop(picture)
    yield "a picture with a space in its name", spaced
    yield (
        "a picture with no content type",
        replaced(f'Extension="{picture.rpartition(".")[2]}"', 'Extension="x"'),
    )
    yield "a missing picture", {name: data for name, data in deck.items() if name != picture}
    yield "a part that nothing links to", deck | {"ppt/unlinked.xml": b"<a/>"}
    yield "1,000 slides, each linked to the next", _chained(1000)
    strict = replaced("schemas.openxmlformats.org/presentationml/2006", "purl.oclc.org/ooxml/presentationml")
    yield "strict namespaces", strict
    yield "refusable: a document type", deck | {SLIDE: deck[SLIDE].replace(b"?>", b"?><!DOCTYPE a>", 1)}
    yield "refusable: 300 MB of zeros", deck | {"ppt/zeros.xml": bytes(300 * 1024**2)}


def _chained(count: int) -> Entries:
    deck = Presentation()
    slides = [deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(count)]
    for slide, following in pairwise(slides):
        slide.shapes.title.click_action.target_slide = following
    # Its own save recurses along the links too.
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(10 * count)
    deck.save(saved := io.BytesIO())
    sys.setrecursionlimit(limit)
    return entries_of(saved.getvalue())


def outcome(way: Callable[[bytes], bytes], content: bytes) -> str:
    try:
        lost = entries_of(content).keys() - entries_of(way(content)).keys()
    except Failure:
        return "refused"
    except Exception as error:
        return type(error).__name__
    return "loses a part" if lost else "opens"


def real_decks(way: Callable[[bytes], bytes], decks: list[bytes]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for content in decks:
        try:
            after = entries_of(way(content))
        except ValueError:
            continue
        before = entries_of(content)
        counts["decks opened"] += 1
        counts["decks unchanged"] += before == after
        counts["entries"] += len(before)
        counts["entries changed"] += sum(after.get(name, data) != data for name, data in before.items())
        counts["entries lost or renamed"] += len(before.keys() - after.keys())
    return counts


def milliseconds(opener: Callable[[bytes], object], decks: list[bytes]) -> str:
    times = []
    for _ in range(5):
        started = time.process_time()
        for deck in decks:
            opener(deck)
        times.append(time.process_time() - started)
    return f"{1000 * min(times):.0f}"


def object_model(decks: list[bytes]) -> Counter[str]:
    """How much of what we need its slides, shapes and charts can tell."""
    counts: Counter[str] = Counter()
    slides = (slide for deck in decks for slide in Presentation(io.BytesIO(deck)).slides)
    for shape in (shape for slide in slides for shape in slide.shapes):
        if shape.has_text_frame and shape.is_placeholder:
            runs = [run for paragraph in shape.text_frame.paragraphs for run in paragraph.runs]
            counts["runs in placeholders"] += len(runs)
            counts["  whose size it knows"] += sum(run.font.size is not None for run in runs)
        if getattr(shape, "has_chart", False):
            counts["charts with data"] += any(each.values for each in saved_chart(shape.chart.element).series)
            with suppress(ValueError, NotImplementedError):
                counts["  whose data it reads"] += any(
                    each.values for plot in shape.chart.plots for each in plot.series
                )
    return counts


def import_milliseconds(module: str) -> str:
    script = "import time, lxml.etree, deckwright.findings; t = time.process_time()"
    script += f"; import {module}; print(time.process_time() - t)"
    times = [float(subprocess.check_output([sys.executable, "-c", script])) for _ in range(5)]
    return f"{1000 * min(times):.0f}"


def row(label: str, *cells: object) -> None:
    print(f"{label:42}" + "".join(f"{cell!s:18}" for cell in cells))


def main() -> None:
    decks = [file.read_bytes() for pattern in PATTERNS for file in sorted(SHARED.glob(pattern))]
    row(f"{len(decks)} real decks", *WAYS)
    counts = [real_decks(way, decks) for way in WAYS.values()]
    for label in counts[0]:
        row(label, *(each[label] for each in counts))
    sample = (SHARED / "sources/test.pptx").read_bytes()
    for label, entries in odd_decks(entries_of(sample)):
        content = zipped(entries)
        row(label, *(outcome(way, content) for way in WAYS.values()))
    row("import, ms", *map(import_milliseconds, (OpenedDeck.__module__, "pptx", "pptx.package")))
    openable = [deck for deck in decks if outcome(through_presentation, deck) != "ValueError"]
    openers = (
        OpenedDeck,
        lambda deck: Presentation(io.BytesIO(deck)),
        lambda deck: Package.open(io.BytesIO(deck)),
    )
    row(f"opening {len(openable)} decks, ms", *(milliseconds(each, openable) for each in openers))
    row("opening 100 copies, as fill does, ms", *(milliseconds(each, [sample] * 100) for each in openers))
    for label, count in object_model(openable).items():
        row(label, "", count)


if __name__ == "__main__":
    main()
