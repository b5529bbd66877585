"""What the readers give, and the store that holds a source's figures."""

import base64
import io
import re
from collections.abc import Iterator, Sequence

from deckwright.content.sources import limits
from deckwright.content.sources.intake import PICTURES_LINK, figure_name
from deckwright.content.sources.remarks import Remark, unread
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Figure, Item, Listing, Part

#: A string is Markdown already.
Piece = Part | Remark | str
_SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp", "BMP": ".bmp", "TIFF": ".tif"}
#: Anything smaller is a bullet, a rule or a tracking dot.
_LEAST_PIXELS = 24
#: Office writes a file's name, or a machine's guess, where nobody has described the picture.
_NO_DESCRIPTION = re.compile(
    r"(?i)automatically generated|AI-generated content|自动生成|AI 生成|\.(png|jpe?g|gif)$"
)


class FigureStore:
    def __init__(self, source: str) -> None:
        self.source = source
        self.files: dict[str, bytes] = {}
        self._unusable = 0
        self._beyond_limit = 0

    def has_room(self) -> bool:
        """Asked once for each figure; one that finds none is counted as lost."""
        if len(self.files) < limits.FIGURES:
            return True
        self._beyond_limit += 1
        return False

    def figure(self, content: bytes, alt: str = "") -> list[Figure]:
        """The figure, when it can be kept."""
        suffix = self._suffix(content)
        if not suffix or not self.has_room():
            return []
        name = figure_name(self.source, content, suffix)
        self.files[name] = content
        words = "" if _NO_DESCRIPTION.search(alt) else alt
        return [Figure(f"{PICTURES_LINK}{name}", re.sub(r"[\[\]]", "", " ".join(words.split())))]

    def embedded(self, part: Part) -> Sequence[Part]:
        """The part, with a picture that is written into its link moved to a file."""
        if not (isinstance(part, Figure) and part.link.startswith("data:")):
            return [part]
        encoded = part.link.partition(";base64,")[2]
        return self.figure(base64.b64decode(encoded + "=="), part.alt) if encoded else []

    def losses(self) -> Iterator[Remark]:
        if self._unusable:
            yield unread(Phrase.of("unread.unusable-pictures", count=self._unusable))
        if self._beyond_limit:
            yield unread(Phrase.of("unread.many-pictures", count=self._beyond_limit, most=limits.FIGURES))

    def _suffix(self, content: bytes) -> str:
        from PIL import Image

        if re.match(rb"[^<]{0,8}(<[?!][^>]*>\s*)*<svg[\s>]", content):
            return ".svg"
        try:
            with Image.open(io.BytesIO(content), formats=list(_SUFFIXES)) as image:
                image.verify()
                # The JPEG reader also gives a camera's MPO.
                return _SUFFIXES.get(str(image.format), ".jpg") if min(image.size) >= _LEAST_PIXELS else ""
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
            self._unusable += 1
            return ""


def nested(entries: Sequence[tuple[float, int | None, str]]) -> Listing:
    """Entries of depth, number and text as one list."""
    starts = [0]
    for index, (depth, _, _) in enumerate(entries):
        if index and depth <= entries[starts[-1]][0]:
            starts.append(index)
    items = (
        Item(entries[start][2], nested(entries[start + 1 : end]) if end > start + 1 else None)
        for start, end in zip(starts, [*starts[1:], len(entries)], strict=True)
    )
    return Listing(tuple(items), entries[0][1])
