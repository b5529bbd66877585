"""A document's paragraphs: made whole across columns and pages, and told apart as headings, lists and prose."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby, pairwise, takewhile

from deckwright.content.sources.formats.pdf.contents import without_contents
from deckwright.content.sources.formats.pdf.headings import CAPTION, is_more_of, levels_of
from deckwright.content.sources.formats.pdf.key_figures import with_key_figures
from deckwright.content.sources.formats.pdf.paragraphs import PdfParagraph as PdfParagraph
from deckwright.content.sources.formats.pdf.paragraphs import opens_page
from deckwright.content.sources.formats.pdf.paragraphs import paragraphs_of as paragraphs_of
from deckwright.content.sources.formats.pdf.spans import BREAK, run_on, unbroken
from deckwright.content.sources.formats.pieces import Piece, nested
from deckwright.content.sources.remarks import PICTURE_NEEDED, unread
from deckwright.findings import Phrase
from deckwright.text.markdown.parts import Code, Heading, Listing, Prose, Table, escaped, styled

#: How many footnotes, captions, tables and figures may stand in the middle of a sentence.
_MOST_ASIDES = 30
#: A document of fewer characters may be all headings.
_LEAST_RUNNING = 400
_CODE_SIGN = re.compile(r"[{}\[\]=<>_\\|]|\w\(")
_Entry = tuple[float, int | None, str]


def rejoined(pieces: Iterable[PdfParagraph | Piece]) -> list[PdfParagraph | Piece]:
    """A sentence that runs on into the next column or page goes with its start."""
    kept: list[PdfParagraph | Piece] = []
    #: What has come since each piece was last added to, so a long paragraph is still at hand.
    recent: list[PdfParagraph | Piece] = []
    is_by_picture = False
    for piece in pieces:
        # A model's reading replaces such a page's text, so no sentence may run into it or out of it.
        if piece == PICTURE_NEEDED or (is_by_picture and opens_page(piece)):
            recent, is_by_picture = [], piece == PICTURE_NEEDED
        start = _start_of(piece, recent[-_MOST_ASIDES:]) if isinstance(piece, PdfParagraph) else None
        if isinstance(piece, PdfParagraph) and start:
            start.extend(piece)
            recent = [start]
            continue
        kept.append(piece)
        recent.append(piece)
    return kept


def _start_of(rest: PdfParagraph, earlier: list[PdfParagraph | Piece]) -> PdfParagraph | None:
    """The paragraph that this is more of, looking back past whatever is no part of the running text."""
    if rest.mark or rest.is_bold or rest.fixed or CAPTION.match(rest.text):
        return None
    is_mid_sentence = rest.opens_small and not rest.text.startswith(("http", "www."))
    is_cut, has_passed_text, top = False, False, rest.top
    for place, piece in reversed(list(enumerate(earlier))):
        if not isinstance(piece, PdfParagraph):
            is_cut = True
            continue
        is_cut, top = is_cut or top < piece.baseline, piece.top
        if piece.size > 1.1 * rest.size and not is_mid_sentence:
            return None
        if not piece.has_size_of(rest) or CAPTION.match(piece.text):
            is_cut = is_cut or is_mid_sentence
        elif (is_cut or not has_passed_text) and _runs_on(piece, rest, is_cut):
            return piece
        elif is_mid_sentence and _may_be_aside(piece, earlier[max(place - 1, 0) : place + 2]):
            has_passed_text = True
        else:
            return None
    return None


def _may_be_aside(paragraph: PdfParagraph, neighbours: list[PdfParagraph | Piece]) -> bool:
    is_by_exhibit = any(isinstance(each, Table | str) for each in neighbours)
    return paragraph.is_note or paragraph.lines == 1 or is_by_exhibit


def _runs_on(last: PdfParagraph, rest: PdfParagraph, is_cut: bool) -> bool:
    if last.is_bold or last.fixed or " … " in last.text[-12:] or rest.is_note:
        return False
    is_full = not last.ends_short(rest)
    is_wide = last.right - last.last_left > 10 * last.size
    if rest.opens_small:
        if not is_cut and rest.top - last.baseline > 1.6 * rest.size:
            return False
        return (is_full and is_wide) if last.is_ended or last.lines == 1 else is_full or is_wide
    if last.text.endswith(BREAK) and rest.text[0].isupper():
        return False
    is_indented = rest.lines > 1 and rest.left - rest.last_left > 0.8 * rest.size
    is_running = last.lines > 1 or last.right - last.left > 18 * last.size
    goes_on = rest.is_ended or rest.lines > 1 or rest.right - rest.left > 18 * rest.size
    return is_cut and is_full and is_running and goes_on and not (last.is_ended or is_indented or rest.bold)


def structured(pieces: list[PdfParagraph | Piece], body: float, stated_title: str) -> Iterator[Piece]:
    written, pieces = pieces, without_contents(pieces)
    beside = _beside_contents(written, pieces)
    pieces = with_key_figures(pieces, body)
    legible = [each for each in pieces if not _is_illegible(each)]
    _mend([each for each in legible if isinstance(each, PdfParagraph)])
    levels = levels_of(legible, body, stated_title)
    _lift(beside, levels)
    whole = _with_headings_whole(legible, levels)
    keys = {id(piece) for above, piece in pairwise(whole) if isinstance(above, Table) and _is_key(piece)}

    def is_item(piece: PdfParagraph | Piece) -> bool:
        if not isinstance(piece, PdfParagraph) or not piece.mark or id(piece) in levels:
            return False
        return not (piece.is_note and piece.size < 0.95 * body) and not (piece.fixed and piece.lines > 1)

    for listed, run in groupby(whole, is_item):
        members = list(run)
        items = [each for each in members if listed and isinstance(each, PdfParagraph)]
        # One paragraph with a label is no list, nor is the note that says what a table's dash means.
        if len(items) > 1 or (items and items[0].marked != items[0].text and id(items[0]) not in keys):
            yield from _lists(items)
            continue
        for piece in members:
            if not isinstance(piece, PdfParagraph):
                yield piece
            elif id(piece) in levels:
                yield Heading(escaped(piece.marked), levels[id(piece)])
            elif piece.fixed and piece.lines > 1:
                yield Code(piece.marked)
            else:
                yield Prose(escaped(piece.marked) if piece.marked != piece.text else _inline(piece))
    if len(legible) < len(pieces):
        yield unread(Phrase.of("unread.pdf-nameless"))


def _beside_contents(written: list[PdfParagraph | Piece], kept: list[PdfParagraph | Piece]) -> set[int]:
    """The ids of what shared a page with a table of contents."""
    left = set(map(id, kept))
    pages = ({*map(id, page)} for _, page in groupby(written, opens_page))
    return {each for page in pages if page - left for each in page & left}


def _lift(beside: set[int], levels: dict[int, int]) -> None:
    """Headings beside the contents are no part of the section before those, however small their type."""
    own = beside & levels.keys()
    before = [levels[each] for each in takewhile(lambda each: each not in own, levels)]
    if own and before:
        rise = max(min(levels[each] for each in own) - min(before[1:] or [before[0] + 1]), 0)
        levels.update({each: levels[each] - rise for each in own})


def _is_key(piece: PdfParagraph | Piece) -> bool:
    return isinstance(piece, PdfParagraph) and piece.marked[0] in "-–—*"


def _mend(paragraphs: list[PdfParagraph]) -> None:
    """Only the whole document shows which hyphens stay, and whether bold or fixed width means anything."""
    words = re.findall(rf"[\w{BREAK}-]+", " ".join(each.text for each in paragraphs).lower())
    vocabulary = {part for word in set(words) if BREAK not in word for part in (word, *word.split("-"))}
    vocabulary |= {"-" + word.rpartition("-")[2] for word in vocabulary if "-" in word}
    length = sum(len(each.text) for each in paragraphs)
    is_all_bold = sum(each.bold for each in paragraphs) > max(0.7 * length, _LEAST_RUNNING)
    typed = "".join(each.text for each in paragraphs if each.fixed)
    is_typewritten = len(typed) > 0.8 * length and len(_CODE_SIGN.findall(typed)) < len(typed) / 100
    for each in paragraphs:
        if is_typewritten:
            each.fixed, each.text = False, reduce(run_on, map(str.strip, each.text.split("\n")))
        each.bold = 0 if is_all_bold else len(unbroken(each.text[: each.bold], vocabulary))
        each.text = unbroken(each.text, vocabulary)


def _is_illegible(piece: PdfParagraph | Piece) -> bool:
    return isinstance(piece, PdfParagraph) and piece.text.count("\ufffd") > max(0.3 * len(piece.text), 2)


def _with_headings_whole(
    pieces: list[PdfParagraph | Piece], levels: dict[int, int]
) -> list[PdfParagraph | Piece]:
    kept: list[PdfParagraph | Piece] = []
    for piece in pieces:
        last = kept[-1] if kept and id(kept[-1]) in levels and id(piece) in levels else None
        if isinstance(last, PdfParagraph) and isinstance(piece, PdfParagraph) and is_more_of(last, piece):
            last.extend(piece)
            levels[id(last)] = min(levels[id(last)], levels.pop(id(piece)))
        else:
            kept.append(piece)
    used = sorted(set(levels.values()))
    levels.update({heading: min(used.index(level) + 1, 6) for heading, level in levels.items()})
    return kept


def _lists(items: list[PdfParagraph]) -> Iterator[Listing]:
    """Markdown counts a list's items itself, so one whose number does not follow starts a new list or keeps it."""
    entries: list[_Entry] = []
    for depth, number, text in (entry for each in _with_depths(items) for entry in _entries(*each)):
        sibling = next((each for each in reversed(entries) if each[0] <= depth), None)
        if sibling and sibling[0] == depth and number != (None if sibling[1] is None else sibling[1] + 1):
            if depth <= entries[0][0]:
                yield nested(entries)
                entries = []
            elif number is not None and sibling[1] is None:
                number, text = None, f"{number}. {text}"
        entries.append((depth, number, text))
    yield nested(entries)


def _with_depths(items: list[PdfParagraph]) -> Iterator[tuple[PdfParagraph, float]]:
    """Marks that nearly line up, as 9 and 10 do, are at one depth. A new column starts where the last one ended."""
    depths: list[float] = []
    shift = 0.0
    for before, item in zip([None, *items], items, strict=False):
        if before and item.top < before.top and abs(item.left - before.left) > 8 * item.size:
            shift += before.left - item.left
        left = item.left + shift
        depths.append(next((each for each in depths[-50:] if abs(each - left) < 0.8 * item.size), left))
        yield item, depths[-1]


def _entries(item: PdfParagraph, depth: float) -> Iterator[_Entry]:
    """Items that were typed on in one paragraph come apart."""
    number, text = int(item.mark["number"]) if item.mark and item.mark["number"] else None, _inline(item)
    while number and f". {number + 1}. " in text:
        first, _, text = text.partition(f". {number + 1}. ")
        yield depth, number, f"{first}."
        number += 1
    yield depth, number, text


def _inline(paragraph: PdfParagraph) -> str:
    text, end = paragraph.text, paragraph.bold
    return styled(escaped(text[:end]), "**") + escaped(text[end:])
