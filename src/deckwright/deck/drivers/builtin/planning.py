"""From sources to a spec."""

import re
from dataclasses import replace
from functools import cache, partial

from deckwright.content.evidence.citing import with_citations
from deckwright.content.evidence.library import Library
from deckwright.content.plan.roster import Block, with_unique_ids
from deckwright.content.plan.spec import MOST_PAGES, Asset
from deckwright.content.plan.writing import look_of, spec_text
from deckwright.deck.drivers.builtin.composing import compositions, fits
from deckwright.deck.drivers.builtin.digesting import with_slight_topics_joined, within_limit
from deckwright.deck.drivers.builtin.labels import Labels, labels_for
from deckwright.deck.drivers.builtin.outline import outline_of
from deckwright.deck.drivers.builtin.paging import Pager, Sketch
from deckwright.deck.drivers.builtin.signposts import signposted
from deckwright.deck.drivers.builtin.tables import with_tables_prepared
from deckwright.deck.drivers.builtin.topics import DocumentOutline, Topic
from deckwright.deck.drivers.builtin.words import weight_of
from deckwright.deck.orders.materials import PlanMaterial
from deckwright.page.reading import read_page
from deckwright.scene.page import PageSetting
from deckwright.text.file_names import slug
from deckwright.text.markdown.parts import Figure, Prose, markdown_of

_FAREWELL = re.compile(
    r"(thanks|thank you|questions|q ?& ?a|contact( us)?|谢谢|感谢.{0,4}|联系(我们|方式)|شكرا.*)\W*",
    re.IGNORECASE,
)
#: Layouts that show the same content about equally well, and so can take turns.
_INTERCHANGEABLE = ("cards", "list", "steps", "comparison", "spotlight")
#: In a document of more words than this, a topic's prose gets one page and not three.
_LONG_DOCUMENT = 8_000
#: Nobody presents a whole book, so past this many words there is a page limit unless the person sets another.
_BOOK, _PAGES_FOR_A_BOOK = 60_000, 80


def plan(material: PlanMaterial) -> str:
    choices = {
        "driver": "builtin",
        "generation mode": "continuous",
        "speaker notes": "enabled",
        **material.choices,
    }
    choices.setdefault("language", material.language())
    labels = labels_for(choices["language"])
    outline = outline_of(material.sources, material.pictures, labels.overview)
    setting = material.setting._replace(
        theme=look_of(choices).defaults(), footer=outline.title, language=choices["language"]
    )
    with_notes, limit = choices["speaker notes"].lower() != "disabled", int(choices.get("page limit") or 0)
    sketches = _Planner(setting, labels, outline).sketches(with_notes, limit)
    roster = with_unique_ids([_block(sketch, number) for number, sketch in enumerate(sketches, 1)])
    roster = with_citations(roster, Library(dict(material.sources)))
    figures = {part.link: part for sketch in sketches for part in sketch.parts if isinstance(part, Figure)}
    pictures = [Asset(link, "Existing", figure.alt, 0) for link, figure in figures.items()]
    return spec_text(outline.title, choices, roster, pictures, outline.left_out)


def _block(sketch: Sketch, number: int = 1) -> Block:
    fields = {
        "layout": sketch.layout,
        "kicker": sketch.kicker,
        "subtitle": sketch.subtitle,
        "content": markdown_of(sketch.parts),
        "notes": markdown_of(map(Prose, sketch.notes)),
    }
    name = sketch.layout if sketch.layout in ("cover", "agenda") else slug(sketch.title)
    if sketch.layout == "section":
        name += "_section"
    return Block(name, number, sketch.title, {field: text for field, text in fields.items() if text})


class _Planner:
    def __init__(self, setting: PageSetting, labels: Labels, outline: DocumentOutline) -> None:
        self._labels = labels
        self._outline = outline
        self._fit = cache(partial(fits, read=partial(read_page, setting=setting)))

    def sketches(self, with_notes: bool, limit: int) -> list[Sketch]:
        outline = self._outline
        cover = self._cover()
        words = sum(weight_of(*topic.parts) for topic in outline.topics)
        limit = limit or (_PAGES_FOR_A_BOOK if words > _BOOK else MOST_PAGES)
        most_paragraphs = 5 if words > _LONG_DOCUMENT else 15
        pages_of = partial(self._pages, most_paragraphs if with_notes else None)
        topics = [
            each
            for topic in outline.topics
            for each in with_tables_prepared(topic, self._labels, outline.left_out)
        ]
        paged = within_limit(self._joined(topics), limit - 1, pages_of, self._fits, outline.left_out)
        sketches = [cover, *signposted(paged, limit - 1, self._labels, self._fits_as_named)]
        for previous, sketch in zip([cover, *sketches], sketches, strict=False):
            sketch.layout = sketch.layout or self._layout(sketch, previous.layout)
        return sketches

    def _joined(self, topics: list[Topic]) -> list[Topic]:
        farewell = topics[-1:] if topics and _FAREWELL.fullmatch(topics[-1].title) else []
        return [*with_slight_topics_joined(topics[: len(topics) - len(farewell)]), *farewell]

    def _pages(self, most_paragraphs: int | None, topic: Topic) -> list[Sketch]:
        closing = Sketch(topic.title, parts=topic.parts, layout="closing")
        is_farewell = _FAREWELL.fullmatch(topic.title) and weight_of(*topic.parts) < 30
        if is_farewell and self._fits_as_named(closing):
            return [closing]
        return Pager(topic, self._fits, self._labels.continued, self._outline.left_out).pages(most_paragraphs)

    def _cover(self) -> Sketch:
        outline = self._outline
        bare = Sketch(outline.title, notes=outline.notes, layout="cover")
        cover = replace(bare, subtitle=outline.subtitle, parts=outline.byline)
        if not self._fits_as_named(cover) and (outline.subtitle or outline.byline):
            opening = [Prose(outline.subtitle), *outline.byline] if outline.subtitle else outline.byline
            outline.topics.insert(0, Topic(self._labels.overview, self._labels.overview, "", opening))
            return bare
        return cover

    def _layout(self, sketch: Sketch, previous: str) -> str:
        fitting = (each.layout for each in compositions(_block(sketch), sketch.parts) if self._fit(each))
        best = next(fitting, "bullets")
        if best == previous and best in _INTERCHANGEABLE:
            return next((other for other in fitting if other != best and other in _INTERCHANGEABLE), best)
        return best

    def _fits(self, sketch: Sketch) -> bool:
        return any(map(self._fit, compositions(_block(sketch), sketch.parts)))

    def _fits_as_named(self, sketch: Sketch) -> bool:
        first = compositions(_block(sketch), sketch.parts)[0]
        return first.layout == sketch.layout and self._fit(first)
