"""A slide's clicks as entrance effects."""

from collections.abc import Iterator, Sequence

from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.elements import attribute, find, integer, kind_of, made
from deckwright.powerpoint.structure.builds import Arrival
from deckwright.powerpoint.writing.effects import Effect, Entrance, add_entrances

_FADE = Effect("fade", duration=300, trigger="with-previous")


def add_builds(slide: Part, arrivals: Sequence[Arrival], written: Sequence[str]) -> None:
    """`written` has the XML of each arrival's node, which may be several shapes."""
    entrances = [
        each for arrival, xml in zip(arrivals, written, strict=True) for each in _entrances(arrival, xml)
    ]
    entrances.sort(key=lambda each: each.effect.order)
    opening = {each.effect.order: index for index, each in reversed(list(enumerate(entrances)))}
    for index in opening.values():
        entrances[index] = entrances[index]._replace(
            effect=entrances[index].effect._replace(trigger="on-click")
        )
    if entrances:
        add_entrances(slide.tree, entrances)


def _entrances(arrival: Arrival, xml: str) -> Iterator[Entrance]:
    for top in made(f"<p:spTree>{xml}</p:spTree>") if arrival.click else ():
        shape = top[0][0] if kind_of(top) == "AlternateContent" else top
        number = integer(attribute(find(shape, "*/p:cNvPr"), "id"))
        build = "graphic" if kind_of(shape) == "graphicFrame" else ""
        build = build if find(shape, "p:txBody") is None else "text"
        for paragraph, click in enumerate(arrival.paragraphs):
            yield Entrance(_FADE._replace(order=click), number, paragraph, build)
        if not arrival.paragraphs:
            yield Entrance(_FADE._replace(order=arrival.click), number, build=build)
