"""What mammoth overlooks in a Word document: hidden text, tracked moves, and formatting that comes from a style."""

from lxml import etree

from deckwright.powerpoint.package.elements import (
    Element,
    attribute,
    find,
    find_all,
    integer,
    kind_of,
    qualified,
)
from deckwright.powerpoint.reading.runs import RISES, is_set
from deckwright.text.superscripts import shifted

_TELLING = ("vanish", "strike", "dstrike", "vertAlign", "position")
#: In half points. Less than this only evens out a line.
_LEAST_RISE = 6


def settle_runs(part: Element, styles: Element | None) -> bool:
    """Leaves the part as it reads with its changes accepted. Says whether there was hidden text."""
    inherited = _inherited(styles)
    for row in part.findall(".//{*}tr/{*}trPr/{*}del/../.."):
        row.tag = "gone"
    etree.strip_elements(part, "gone", "{*}moveFrom")
    etree.strip_tags(part, "{*}moveTo", "{*}fldSimple")
    had_hidden = False
    for run in find_all(part, ".//w:r"):
        found: dict[str, Element] = {}
        if inherited:
            paragraph = next(run.iterancestors("{*}p"), None)
            for style in (find(paragraph, "w:pPr/w:pStyle"), find(run, "w:rPr/w:rStyle")):
                found |= inherited.get(attribute(style, "w:val"), {})
        found |= _own(run)
        if is_set(found.get("vanish"), "w:val"):
            had_hidden |= any((text.text or "").strip() for text in run.iter("{*}t"))
            run.clear()
        elif found:
            _restate(run, found)
    return had_hidden


def _own(holder: Element) -> dict[str, Element]:
    return {kind_of(each): each for each in holder.iterfind("{*}rPr/*") if kind_of(each) in _TELLING}


def _inherited(styles: Element | None) -> dict[str, dict[str, Element]]:
    by_name = {attribute(each, "w:styleId"): each for each in find_all(styles, "w:style")}
    bases = {name: attribute(find(style, "w:basedOn"), "w:val") for name, style in by_name.items()}
    found: dict[str, dict[str, Element]] = {}
    for name in by_name:
        chain = [name]
        while len(chain) < 12 and bases[chain[-1]] in by_name:
            chain.append(bases[chain[-1]])
        found[name] = {key: each for link in reversed(chain) for key, each in _own(by_name[link]).items()}
    return {name: own for name, own in found.items() if own}


def _restate(run: Element, found: dict[str, Element]) -> None:
    lift = integer(attribute(found.get("position"), "w:val"))
    rise = RISES.get(attribute(found.get("vertAlign"), "w:val"), 0)
    for text in run.iterfind("{*}t"):
        # Whole sentences are lifted to line up with a picture; a mark is short.
        is_mark = abs(lift) >= _LEAST_RISE and len(text.text or "") <= 3
        text.text = shifted(text.text or "", lift if is_mark and not rise else rise)
    if any(is_set(found.get(name), "w:val") for name in ("strike", "dstrike")):
        properties = find(run, "w:rPr")
        if properties is None:
            properties = etree.SubElement(run, qualified("w:rPr"))
        properties.insert(0, etree.Element(qualified("w:strike")))
