"""Exports the exhibits of `examples/gallery` as one deck, to be looked at."""

import argparse
from pathlib import Path

import yaml

from deckwright.design.themes import theme_for
from deckwright.page.reading import read_page
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.scene.canvas import FORMATS
from deckwright.scene.page import PageSetting

FOLDER = Path(__file__).resolve().parents[1] / "examples/gallery"
OPENING = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="content">'


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", type=Path)
    parser.add_argument("names", nargs="*", help="exhibits, or files without .yaml; all by default")
    parser.add_argument("--design", default="meridian")
    parser.add_argument("--amounts", nargs="+", default=["usual"], choices=["least", "usual", "most"])
    parser.add_argument("--language", default="en", choices=["en", "zh"])
    parser.add_argument("--format", default="ppt169", choices=list(FORMATS))
    options = parser.parse_args()
    bodies = [
        samples[amount][options.language]
        for file in sorted(FOLDER.glob("*.yaml"))
        for name, samples in yaml.safe_load(file.read_bytes()).items()
        if not options.names or {name, file.stem} & set(options.names)
        for amount in options.amounts
    ]
    canvas = FORMATS[options.format]
    theme = theme_for(options.design, canvas, options.language)
    slides = []
    for number, body in enumerate(bodies, 1):
        setting = PageSetting(FOLDER, FOLDER, theme, canvas, number, "Gallery", options.language)
        page = read_page(f"{OPENING}{body}</svg>".encode(), setting)
        for finding in page.findings:
            print(f"slide {number}: {finding}")
        slides.append(Slide(page, ""))
    options.deck.write_bytes(write_deck(slides, theme, "Gallery", options.language))


if __name__ == "__main__":
    main()
