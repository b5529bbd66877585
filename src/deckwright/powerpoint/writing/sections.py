"""The sections of PowerPoint's list of slides ([MS-PPTX] sectionLst)."""

from collections.abc import Sequence
from itertools import pairwise

from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import drop, find, find_all, made
from deckwright.powerpoint.package.markup import POWERPOINT_2010, escape

_EXTENSION = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"


def set_sections(presentation: Part, openings: Sequence[str], title: str) -> None:
    """`openings` has, for each slide, the name of the section that it opens, if any.

    Every slide must be in a section, so those before the first are in one that has the deck's title.
    """
    if not any(openings):
        return
    root = presentation.tree
    ids = [f'<p14:sldId id="{entry.get("id")}"/>' for entry in find_all(root, "p:sldIdLst/p:sldId")]
    starts = [index for index, name in enumerate(openings) if name or not index]
    sections = "".join(
        f'<p14:section name="{escape(openings[start] or title)}" id="{{D3C4B5A6-0000-4000-8000-{start:012X}}}">'
        f"<p14:sldIdLst>{''.join(ids[start:end])}</p14:sldIdLst></p14:section>"
        for start, end in pairwise([*starts, len(ids)])
    )
    drop(find(root, "p:extLst/p:ext/{*}sectionLst/.."))
    if find(root, "p:extLst") is None:
        root.append(made("<p:extLst/>"))
    listing = f'<p14:sectionLst xmlns:p14="{POWERPOINT_2010}">{sections}</p14:sectionLst>'
    find_all(root, "p:extLst")[0].insert(0, made(f'<p:ext uri="{_EXTENSION}">{listing}</p:ext>'))
