"""What each slide of a deck says, as roster blocks for a redesign that keeps its wording."""

import math
from collections.abc import Iterable
from contextlib import suppress
from textwrap import shorten
from typing import NamedTuple

from deckwright.content.plan.roster import Block
from deckwright.content.sources.formats.charts import chart_table
from deckwright.content.sources.formats.slides import text_parts
from deckwright.findings import Failure
from deckwright.page.svg.pictures import bitmap_from
from deckwright.powerpoint.reading.charts import SavedChart
from deckwright.powerpoint.reading.content import SlideContent, SlidePicture
from deckwright.powerpoint.reading.titles import LONGEST_TITLE
from deckwright.text.file_names import slug
from deckwright.text.markdown.parts import Figure, Part, Prose, Table, escaped, markdown_of
from deckwright.text.markdown.plain import plain

#: A smaller picture is an icon or a logo, and a larger one a backdrop: both belong to the old design.
_LEAST_SHARE, _MOST_SHARE = 0.03, 0.9
#: The kinds of plot that `d:chart` knows by the same name. Any other is shown as columns.
_CHART_KINDS = ("bar", "line", "area", "pie", "doughnut", "radar")


class Transcript(NamedTuple):
    block: Block
    #: All that the slide says, as lines of inline Markdown.
    said: list[str]
    #: By their names in the project.
    pictures: dict[str, bytes]


def transcripts(slides: Iterable[SlideContent]) -> list[Transcript]:
    return [_transcript(slide, number) for number, slide in enumerate(slides, 1)]


def _transcript(slide: SlideContent, number: int) -> Transcript:
    title = plain(slide.title, with_struck=True)
    parts: list[Part] = []
    said, exhibits, pictures = [slide.title], list[str](), dict[str, bytes]()
    if len(title) > LONGEST_TITLE:
        title, parts = "", [Prose(slide.title)]
    # A picture that is all that the slide shows is no backdrop.
    most_share = _MOST_SHARE if title or len(slide.shapes) > 1 else math.inf
    for _, content in slide.shapes:
        match content:
            case list():
                parts += text_parts(content)
                said += [each.text for each in content if not each.is_formula]
            case Table():
                parts.append(content)
                exhibits.append("table")
            case SavedChart():
                typed = [escaped(" ".join(line.split())) for line in content.typed]
                parts += map(Prose, typed)
                said += typed
                if table := chart_table(content):
                    # The categories have no heading in a chart.
                    parts.append(Table((("", *table.rows[0][1:]), *table.rows[1:])))
                    exhibits.append(f"{content.kind if content.kind in _CHART_KINDS else 'column'} chart")
            case SlidePicture() if _LEAST_SHARE < content.share < most_share:
                # A Windows metafile, for one, is no bitmap.
                with suppress(Failure):
                    bitmap = bitmap_from(content.data)
                    suffix = bitmap.media_type.removeprefix("image/")
                    file = f"images/slide{number}_{len(pictures) + 1}.{suffix}"
                    pictures[file] = bitmap.data
                    parts.append(Figure(file))
    said += [cell for part in parts if isinstance(part, Table) for row in part.rows for cell in row]
    words = "\n".join(map(plain, said))
    fields = {}
    if any(each != "table" for each in exhibits):
        fields = {"layout": "chart", "visual": ", ".join(exhibits)}
    elif exhibits:
        fields = {"layout": "table"}
    elif number == 1 and len(words) < 400 and not pictures:
        fields = {"layout": "cover"}
    fields |= {"content": markdown_of(parts), "notes": slide.notes}
    # A block needs a title. The slide's opening words, or its number, add no word to it.
    title = title or shorten(words, 50, placeholder="…").strip("…") or str(number)
    stated = {name: text for name, text in fields.items() if text}
    return Transcript(Block(slug(title, 32, "slide"), number, title, stated), said, pictures)
