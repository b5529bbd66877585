"""Pictures that are out of shape or enlarged past their pixels."""

import math
from collections.abc import Iterator

from deckwright.deck.rules.drawn.survey import survey_of
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import rule
from deckwright.findings import Finding, Phrase
from deckwright.scene.nodes import Picture
from deckwright.workflow.catalog.gates import Limits

#: Shares of the page: the area of a full-page picture, and the width that a `half` layout may give one.
_NEARLY_ALL, _WIDEST_HALF = 0.9, 0.62


@rule("picture.stretched")
def pictures_keep_their_shape(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    for picture, width, height in _pictures(subject, limits):
        bitmap = picture.bitmap
        stretch = width / bitmap.width / (height / bitmap.height)
        excess = max(stretch, 1 / stretch) - 1
        if excess > limits["distortion"]:
            finding = Finding.of(
                "picture.stretched/wide" if stretch > 1 else "picture.stretched/tall",
                picture=_name(picture),
                percent=round(excess * 100),
                pixels=(bitmap.width, bitmap.height),
                drawn=(round(width), round(height)),
                better=(round(picture.box.width), round(picture.box.height * stretch)),
            )
            yield _placed(finding, picture)


@rule("picture.blurry")
def pictures_have_enough_pixels(subject: PageInDeck, limits: Limits) -> Iterator[Finding]:
    most = limits["enlargement"] * survey_of(subject).unit
    for picture, width, height in _pictures(subject, limits):
        bitmap = picture.bitmap
        enlargement = min(width / bitmap.width, height / bitmap.height)
        if enlargement > most and picture.opacity > limits["wash_opacity"]:
            seen = {
                "picture": _name(picture),
                "pixels": (bitmap.width, bitmap.height),
                "times": round(enlargement, 1),
            }
            box, page = picture.bounds, subject.page.canvas
            if picture.is_laid_out:
                is_full = picture.is_placeholder and box.area >= page.width * page.height * _NEARLY_ALL
                half = max(page.width * _WIDEST_HALF / bitmap.width, page.height / bitmap.height)
                key = "picture.blurry/full" if is_full and half <= most else "picture.blurry/placed"
                finding = Finding.of(
                    key, **seen, needed=(math.ceil(box.width / most), math.ceil(box.height / most))
                )
            else:
                widest = math.floor(box.width * most / enlargement)
                finding = Finding.of("picture.blurry", **seen, widest=widest, needed=math.ceil(width / most))
            yield _placed(finding, picture)


def _pictures(subject: PageInDeck, limits: Limits) -> Iterator[tuple[Picture, float, float]]:
    """Each picture, with the canvas size of its whole bitmap. A strip of colour is made to be stretched."""
    for layer in survey_of(subject).layers:
        node = layer.node
        if isinstance(node, Picture) and min(node.bitmap.width, node.bitmap.height) > limits["strip_pixels"]:
            a, b, c, d, _, _ = node.transform
            width, height = node.extent.width * math.hypot(a, b), node.extent.height * math.hypot(c, d)
            if width and height:
                yield node, width, height


def _placed(finding: Finding, picture: Picture) -> Finding:
    """It is about the picture's size too, so that another file under the same name is judged afresh."""
    about = f"{picture.source} {picture.bitmap.width}x{picture.bitmap.height}"
    return finding.at(picture.line, area=picture.bounds)._replace(about=about)


def _name(picture: Picture) -> str | Phrase:
    return picture.source or Phrase.of("drawn.the-picture")
