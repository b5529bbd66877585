"""How many faults the drawn gate catches when they are seeded, one at a time, into real pages.

    python benchmarks/gate_recall.py ../shared/decks

A fault is put on a text that raised nothing before; it is caught when its own code is newly raised.
"""

import argparse
import copy
import io
import random
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import yaml
from lxml import etree
from PIL import Image, ImageStat

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.page.reading import read_page
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Shape, Text
from deckwright.scene.page import Page, PageSetting
from deckwright.scene.render.raster import page_png
from deckwright.workflow.catalog.bundled import HOME
from deckwright.workflow.catalog.gates import gate_from

SVG = "{http://www.w3.org/2000/svg}"
GATE = gate_from(yaml.safe_load((HOME / "validators" / "drawn.yaml").read_bytes()))


class Target(NamedTuple):
    """A line of text on the clean page, and its element in the copy that gets the fault."""

    page: Page
    setting: PageSetting
    text: Text
    element: etree._Element

    def add(self, tag: str, **attributes: object) -> etree._Element:
        named = {name.replace("_", "-"): str(value) for name, value in attributes.items()}
        return etree.SubElement(self.element.getroottree().getroot(), SVG + tag, named)


def push_off(target: Target) -> bool:
    shift = target.page.canvas.width + 30 - target.text.bounds.right
    target.element.set("transform", f"translate({shift}) {target.element.get('transform', '')}")
    return True


def lengthen(target: Target) -> bool:
    bounds, line = target.text.bounds, target.text.lines[0]
    cards = [
        node.bounds
        for node in target.page.walk()
        if isinstance(node, Shape) and isinstance(node.geometry, Rect) and node.bounds.contains(bounds)
    ]
    card = min(cards, key=lambda box: box.area, default=None)
    if not card or card.right > target.page.canvas.width - 100 or target.text.paragraphs[0].align != "left":
        return False
    target.element.text += "更" * (int((card.right - bounds.right) / line.size) + 3)
    return True


def write_over(target: Target) -> bool:
    x, y = target.text.bounds.center
    target.add("text", x=x - 10, y=y + 8, font_size=18, fill="#808080").text = "Stray words"
    return True


def drop_icon(target: Target) -> bool:
    x, y = target.text.bounds.center
    target.add(
        "use", data_icon="tabler-outline/star", x=x - 14, y=y - 14, width=28, height=28, fill="#808080"
    )
    return True


def cover(target: Target) -> bool:
    x, y = target.text.bounds.center
    target.add("rect", x=x, y=y - 40, width=200, height=80, rx=8, fill="#808080")
    return True


def fade(target: Target) -> bool:
    """Into the colour that resvg draws behind the text, which owes nothing to the gate."""
    x, y, width, height = target.text.bounds
    target.element.set("fill", "none")
    bare = read_page(etree.tostring(target.element.getroottree()), target.setting)
    around = Image.open(io.BytesIO(page_png(bare))).convert("RGB").crop((x, y, x + width, y + height))
    ground = ImageStat.Stat(around).median
    target.element.set(
        "fill", "#" + bytes(level - 25 if level > 127 else level + 25 for level in ground).hex()
    )
    return target.text.lines[0].size < 40


def shrink(target: Target) -> bool:
    target.element.set("font-size", "6")
    return True


def leave_placeholder(target: Target) -> bool:
    target.element.text = "[Insert figure]"
    return True


SEEDS: dict[str, Callable[[Target], bool]] = {
    "text.off-canvas": push_off,
    "text.outside-shape": lengthen,
    "text.overlap": write_over,
    "text.over-icon": drop_icon,
    "text.hidden": cover,
    "text.low-contrast": fade,
    "text.tiny": shrink,
    "text.placeholder": leave_placeholder,
}


def trials(file: Path, seed: int = 1) -> Iterator[tuple[str, int, bool]]:
    """For each fault that suits the page: its code, the line of its text, and whether it was caught."""
    setting = PageSetting(file.parent, file.parents[1])
    root = etree.fromstring(file.read_bytes())
    content = etree.tostring(root)
    root, page = etree.fromstring(content), read_page(content, setting)
    before = [finding for finding in judge(GATE, PageInDeck(page)) if finding.severity == "error"]
    simple = [
        item.sourceline for item in root.iter(SVG + "text") if len(item) == 0 and len(item.text or "") > 4
    ]
    texts = [
        text
        for text in page.texts()
        if simple.count(text.line) == 1 and any(map(str.isalnum, text.text))
        if not any(finding.area and text.bounds.overlap(Box(*finding.area)) for finding in before)
    ]
    known = {(finding.code, finding.message) for finding in before}
    choose = random.Random(f"{seed} {file.name}").choice
    for code, plant in SEEDS.items() if texts else ():
        text, seeded = choose(texts), copy.deepcopy(root)
        element = next(item for item in seeded.iter(SVG + "text") if item.sourceline == text.line)
        if plant(Target(page, setting, text, element)):
            after = judge(GATE, PageInDeck(read_page(etree.tostring(seeded), setting)))
            yield code, text.line, any(new.code == code and (code, new.message) not in known for new in after)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("decks", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeded, caught = Counter(), Counter()
    for file in sorted(options.decks.glob("*/svg_output/*.svg")):
        for code, line, found in trials(file, options.seed):
            seeded[code] += 1
            caught[code] += found
            if not found:
                print(f"missed {code} at {file}:{line}")
    for code in SEEDS:
        print(f"{code:22}{caught[code]:4} of {seeded[code]}")
    print(f"{'all':22}{caught.total():4} of {seeded.total()}")


if __name__ == "__main__":
    main()
