"""The spots of a diagram's body, among the arrows and keywords that `text.diagrams` reads."""

import re
from collections.abc import Iterator

from deckwright.page.translating.cutting import Stretch
from deckwright.page.translating.spots import Spot
from deckwright.text.diagrams.flows import is_mermaid, read_flow
from deckwright.text.diagrams.mermaid import body_of

_HEAD, _TAIL = "(?:>|&gt;)", "(?:<|&lt;)"
_ARROW = re.compile(rf"{_TAIL}*(?:-\.+-|-+|\.\.+){_HEAD}+[+-]?|\s--+\s|→")
_SENDING = re.compile(rf"{_ARROW.pattern}|--?\)[+-]?|--?x(?![^:：]*(?:>|&gt;))[+-]?")
_LABEL, _COLON = re.compile(r":\s|："), re.compile("[:：]")
_PARTICIPANT = re.compile(r"(?i)\s*(?:create\s+)?(?:participant|actor)\s+")
_ALIAS = re.compile(r"(?i)\s+as\s+")
_NOTE = re.compile(r"(?i)\s*note\s+(?:over|(?:left|right) of)\s+")
_FRAME = re.compile(r"(?i)\s*(?:loop|alt|opt|par|critical|break|group|else|and|option)(?:[\s:：]+|$)")
_UNSHOWN = re.compile(
    r"\s*(?:%%|(?:classDef|class|style|linkStyle|click|direction|flowchart|graph|acc[TD]\w+)\b)"
)
_INSIDE = r'"[^"]*"|[^\])}|]+'
_MERMAID = re.compile(
    rf"^\s*subgraph\s+(?P<title>[^\[\]]+)$|(?<=[\w-])\s?(?:\(\(\(?|\(\[|\[\(|\[\[|\{{\{{|\[[/\\]?|\(|\{{)(?P<box>{_INSIDE})"
    rf"|\|(?P<after>{_INSIDE})\||(?<![-=.])(?:--|==|-\.)(?![-=.>]|&gt;|[ox]\s)(?P<inside>[^|]+?)(?=--|==|\.-)"
    r"|:::[\w-]+|&#?\w+;|(?P<id>\w+(?:[-.]\w+)*)"
)


def in_flow(body: Stretch) -> Iterator[Spot]:
    if is_mermaid(body.text):
        yield from _in_mermaid(body)
        return
    for line in body.lines():
        *steps, last = line.split(_ARROW)
        last, *label = last.split(_LABEL, 1) if steps else [last]
        yield from (spot for step in (*steps, last) for spot in step.cells("name"))
        yield from (spot for words in label for spot in words.whole())


def _in_mermaid(body: Stretch) -> Iterator[Spot]:
    """A box that shows its id gets a label where it is first named, since an id has no room for spaces."""
    bare = {name for name, title in read_flow(body.text).titles.items() if name == title}
    for line in body.lines():
        text = line.source[line.start : line.end]
        for found in () if _UNSHOWN.match(text) else _MERMAID.finditer(text):
            if not found.lastgroup:
                continue
            start, end = found.span(found.lastgroup)
            words = line.between(line.start + start, line.start + end)
            if found.lastgroup != "id":
                yield from words.whole("quoted")
            elif found["id"] in bare and text[end : end + 1] not in tuple("[({"):
                bare.remove(found["id"])
                yield words.whole("box")[0]._replace(before=f'{found["id"]}["', after='"]')


def in_sequence(body: Stretch) -> Iterator[Spot]:
    statements = set(body_of(body.text))
    return (spot for line in body.lines() if line.text.strip() in statements for spot in _in_step(line))


def _in_step(line: Stretch) -> Iterator[Spot]:
    who, *label = line.split(_COLON, 1)
    if (named := line.after(_PARTICIPANT)) != line:
        who, *label = named.split(_ALIAS, 1)
        names = [who]
    elif (over := who.after(_NOTE)) != who:
        names = [over]
    elif len(ends := who.split(_SENDING, 1)) > 1 and (label or line.after(_FRAME) == line):
        names = ends
    else:
        names, label = [], [rest] if (rest := line.after(_FRAME)) != line else []
    yield from (spot for each in names for spot in each.cells("name"))
    yield from (spot for each in label for spot in each.whole())
