"""What mammoth overlooks in a Word document: hidden text, tracked moves, and formatting that comes from a style."""

from lxml import etree

from deckwright.content.sources.formats.archive import Element, attribute, tag_of
from deckwright.content.sources.formats.runs import RISES, is_on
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
    for run in part.findall(f".//{{{etree.QName(part).namespace}}}r"):
        paragraph = next(run.iterancestors("{*}p"), run)
        names = (paragraph.find("{*}pPr/{*}pStyle"), run.find("{*}rPr/{*}rStyle")) if inherited else ()
        found = {
            key: each for name in names for key, each in inherited.get(attribute(name, "val"), {}).items()
        }
        found |= _own(run)
        if is_on(found.get("vanish")):
            had_hidden |= any((text.text or "").strip() for text in run.iter("{*}t"))
            run.clear()
        elif found:
            _restate(run, found)
    return had_hidden


def _own(holder: Element) -> dict[str, Element]:
    return {tag_of(each): each for each in holder.iterfind("{*}rPr/*") if tag_of(each) in _TELLING}


def _inherited(styles: Element | None) -> dict[str, dict[str, Element]]:
    by_name = {
        attribute(each, "styleId"): each for each in (() if styles is None else styles.iter("{*}style"))
    }
    found: dict[str, dict[str, Element]] = {}
    for name in by_name:
        chain = [name]
        while (
            len(chain) < 12 and (base := attribute(by_name[chain[-1]].find("{*}basedOn"), "val")) in by_name
        ):
            chain.append(base)
        found[name] = {key: each for link in reversed(chain) for key, each in _own(by_name[link]).items()}
    return {name: own for name, own in found.items() if own}


def _restate(run: Element, found: dict[str, Element]) -> None:
    position = attribute(found.get("position"), "val")
    lift = int(position) if position.removeprefix("-").isdecimal() else 0
    rise = RISES.get(attribute(found.get("vertAlign"), "val"), 0)
    for text in run.iterfind("{*}t"):
        # Whole sentences are lifted to line up with a picture; a mark is short.
        is_mark = abs(lift) >= _LEAST_RISE and len(text.text or "") <= 3
        text.text = shifted(text.text or "", rise or lift * is_mark)
    if is_on(found.get("strike")) or is_on(found.get("dstrike")):
        prefix = str(run.tag).removesuffix("r")
        properties = run.find("{*}rPr")
        if properties is None:
            properties = etree.SubElement(run, f"{prefix}rPr")
        properties.insert(0, etree.Element(f"{prefix}strike"))
