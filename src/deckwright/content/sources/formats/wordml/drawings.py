"""What is drawn in a Word document: pictures as they are shown, the data of charts, and the words of diagrams."""

from collections.abc import Iterator
from functools import cache

from deckwright.content.sources.formats.charts import chart_pieces
from deckwright.content.sources.formats.pieces import FigureStore, Piece, nested
from deckwright.content.sources.formats.wordml.flow import vml_style
from deckwright.content.sources.remarks import unread
from deckwright.findings import Phrase
from deckwright.powerpoint.package.elements import Element, attribute, find, kind_of
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.powerpoint.reading.charts import saved_chart
from deckwright.powerpoint.reading.pictures import Framing, as_shown, framing_of
from deckwright.powerpoint.reading.shapes import words_as_shown
from deckwright.text.markdown.html_css import points
from deckwright.text.markdown.parts import escaped, one_line
from deckwright.text.visibility import Unseen

DRAWN = ("blip", "imagedata", "chart", "relIds", "OLEObject", "altChunk")
#: VML may give a fraction in 65,536ths, with an "f" after it.
_FIXED_POINT = 65_536


class Drawings:
    def __init__(self, archive: Archive, figure_store: FigureStore) -> None:
        self._archive, self._figure_store = archive, figure_store
        self.links = cache(archive.links)
        self.unseen: set[Unseen] = set()

    def pieces(self, element: Element, part: str) -> Iterator[Piece]:
        """For an element of one of the kinds in DRAWN."""
        keys = (attribute(element, name) for name in ("r:embed", "r:id", "r:dm"))
        link, kind = self.links(part).get(next(filter(None, keys), "")), kind_of(element)
        target = link.target if link and link.target in self._archive else ""
        if target and kind in ("blip", "imagedata"):
            yield from self._picture(element, self._archive.read(target))
        elif target and kind == "chart":
            yield from chart_pieces(saved_chart(self._archive.tree(target)))
        elif target and kind == "relIds" and (entries := self._diagram(target)):
            yield nested([(0, None, each) for each in entries])
        elif kind != "imagedata":
            yield unread(Phrase.of("unread.word-object"))

    def _diagram(self, target: str) -> list[str]:
        texts = (one_line(words_as_shown(point)) for point in self._archive.tree(target).iter("{*}pt"))
        return [escaped(text) for text in texts if text]

    def _picture(self, element: Element, stored: bytes) -> Iterator[Piece]:
        if kind_of(element) == "blip":
            shape = next(element.iterancestors("{*}pic", "{*}wsp"), None)
            framing = framing_of(element.getparent(), find(shape, "{*}spPr"))
            frame = next(element.iterancestors("{*}inline", "{*}anchor"), None)
            alt = attribute(find(frame, "{*}docPr"), "descr")
        else:
            framing, alt = _vml_framing(element), attribute(element.getparent(), "alt")
        if framing.hides_some:
            self.unseen.add(Unseen.CROPPED)
        yield from self._figure_store.figure(as_shown(stored, framing), alt)


def _vml_framing(image: Element) -> Framing:
    def fraction(value: str) -> float:
        number = points(value.rstrip("f%") + "pt") or 0.0
        return number / {"f": _FIXED_POINT, "%": 100}.get(value[-1:], 1)

    style = vml_style(image.getparent())
    left, top, right, bottom = (
        fraction(image.get(f"crop{side}", "")) for side in ("left", "top", "right", "bottom")
    )
    flips, turn = style.get("flip", ""), fraction(style.get("rotation", "").removesuffix("d"))
    return Framing((left, top, right, bottom), "x" in flips, "y" in flips, turn)
