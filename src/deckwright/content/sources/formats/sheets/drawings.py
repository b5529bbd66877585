"""The pictures and text boxes that lie on a sheet."""

from deckwright.content.sources.formats.grid import cell_text
from deckwright.content.sources.formats.sheets.sheet import Place, Sheet
from deckwright.powerpoint.package.elements import Element, attribute, is_on
from deckwright.powerpoint.package.unpacking import Archive
from deckwright.powerpoint.reading.pictures import as_shown, framing_of


def add_drawing(sheet: Sheet, archive: Archive, part: str) -> None:
    links = archive.links(part)
    anchors = [each for each in archive.tree(part) if str(each.tag).endswith("Anchor")]
    for anchor in sorted(anchors, key=lambda each: _corner(each, "from")):
        for shape in anchor.iter("{*}pic", "{*}sp"):
            link = links.get(attribute(shape.find(".//{*}blip"), "r:embed"))
            paragraphs = list(filter(None, map(_words, shape.iterfind("{*}txBody/{*}p"))))
            if _is_hidden(shape, anchor, sheet):
                sheet.has_hidden_drawing |= bool(link or paragraphs)
                continue
            # A shape that runs a macro or follows a link is a button.
            if not shape.get("macro") and shape.find("*/*/{*}hlinkClick") is None:
                sheet.boxed += paragraphs
            if link and not link.outside and link.target in archive:
                framing = framing_of(shape.find(".//{*}blipFill"), shape.find("{*}spPr"))
                sheet.has_hidden_drawing |= framing.hides_some
                sheet.pictures.append(as_shown(archive.read(link.target), framing))


def _corner(anchor: Element, end: str) -> Place:
    row, column = (int(anchor.findtext(f"{{*}}{end}/{{*}}{axis}") or 0) for axis in ("row", "col"))
    return row, column


def _is_hidden(shape: Element, anchor: Element, sheet: Sheet) -> bool:
    """By its own setting or its group's, or along with all the rows or columns that it lies on."""
    if any(is_on(attribute(each.find("*/{*}cNvPr"), "hidden")) for each in (shape, *shape.iterancestors())):
        return True
    start, end = _corner(anchor, "from"), _corner(anchor, "to")
    return anchor.find("{*}to") is not None and any(
        hidden.issuperset(range(start[axis], max(end[axis], start[axis] + 1)))
        for axis, hidden in enumerate((sheet.hidden_rows, sheet.hidden_columns))
    )


def _words(paragraph: Element) -> str:
    texts = ((each.text or " ") for each in paragraph.iter("{*}t", "{*}br"))
    return cell_text(" ".join("".join(texts).split()))
