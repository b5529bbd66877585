"""Reading a PowerPoint file as a template: which layout serves which kind of page, and what is missing."""

import re
from collections import Counter

from deckwright.findings import Failure, Finding, Phrase
from deckwright.powerpoint.package.building import Part
from deckwright.powerpoint.package.opened import OpenedDeck
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import placeholder_of
from deckwright.powerpoint.templates.branding import ink_on, theme_of
from deckwright.powerpoint.templates.frames import ROOMY, Binding, frame_of, layout_name, text_slots
from deckwright.powerpoint.templates.learning import add_body, learned_layout, texts_by_size
from deckwright.scene.template import Frame, Template

#: For each kind of page, PowerPoint's type for its layout, and words that such a layout's name has.
_SIGNS = {
    "cover": ("title", r"title slide|cover|封面|标题幻灯片|標題投影片|表紙"),
    "section": ("secHead", r"section|divider|chapter|节标题|章节|过渡|章節"),
    "content": ("obj", r"and content|^content$|标题和内容|内容页|標題及"),
    "closing": ("", r"closing|thank|\bend\b|结束|封底|致谢"),
}
_NAMES = {
    "cover": Phrase.of("template.cover"),
    "section": Phrase.of("template.section"),
    "content": Phrase.of("template.content"),
    "closing": Phrase.of("template.closing"),
}
#: More samples than this tell nothing new, except for the last.
_MOST_SAMPLES = 40
#: The size of body text in a learned layout: 20 points on the usual slide.
_BODY_SHARE = 1 / 27


class TemplateFile:
    """Raises Failure: deck.unreadable or template.no-title. `deck` gains the layouts that are learned."""

    def __init__(self, content: bytes, language: str = "") -> None:
        self.deck = OpenedDeck(content)
        #: What the template lacks, and what stands in for it.
        self.gaps: list[Finding] = []
        self.bindings: dict[str, Binding] = {}
        slides = self.deck.slides()
        del slides[_MOST_SAMPLES:-1]
        self._samples = [Reader(self.deck, part) for part in slides]
        self._offered = [layout for layout in self.deck.layouts() if text_slots(layout)]
        #: The kinds of page whose layouts were learned from slides.
        self._made: set[str] = set()
        frames = {}
        for kind, (layout, sample) in self._chosen().items():
            frames[kind], self.bindings[kind] = frame_of(Reader(self.deck, layout), kind, sample)
        reader = Reader(self.deck, self.bindings["content"].part)
        slots = [slot for frame in frames.values() for slot in frame.layout.slots]
        theme = theme_of(reader, frames["content"], slots, language)
        self.template = Template(reader.canvas, theme, frames)
        #: For content pages that do not fill the body, which "Reset slide" would otherwise bring back empty.
        self.title_only = self._title_only(frames["content"])
        for kind in ("cover", "closing"):
            if self.bindings[kind].heading_index:
                self.gaps.append(Finding.of("template.gap/heading", kind=_NAMES[kind]))
        if not frames["content"].slot("body"):
            self.gaps.append(Finding.of("template.gap/body"))

    def _title_only(self, content: Frame) -> Binding:
        def look(frame: Frame) -> object:
            return frame.heading, frame.layout.background, [node.bounds for node in frame.layout.artwork]

        for layout in self._offered:
            if len(text_slots(layout)) == 1 and _has_title(layout):
                frame, binding = frame_of(Reader(self.deck, layout), "content", None)
                if look(frame) == look(content):
                    return binding
        return self.bindings["content"]

    def _chosen(self) -> dict[str, tuple[Part, Reader | None]]:
        samples = self._samples
        inner = [each for each in samples[1:] or samples if not _looks_like("cover", each.parts[1])]
        usual = Counter(each.parts[1] for each in inner[:-1] or inner).most_common(1)
        alike = [each for each in inner if each.parts[1] is usual[0][0]]
        alike = alike[:-1] if len(alike) > 2 and alike[-1] is samples[-1] else alike
        content = self._learned(alike, "content") or self._content(usual[0][0] if usual else None)
        chosen: dict[str, tuple[Part, Reader | None]] = {"content": (content, None)}
        for kind, ends in (("cover", samples[:1]), ("closing", samples[-1:] if len(samples) > 2 else [])):
            posters = [each for each in ends if self._is_poster(each, kind, alike)]
            if learned := self._learned(posters, kind):
                chosen[kind] = learned, None
            elif posters and posters[0].parts[1] in self._offered:
                chosen[kind] = posters[0].parts[1], posters[0]
        # Where the design lives on slides, the deck's other layouts do not have it.
        if "cover" not in self._made:
            for kind in ("cover", "closing", "section"):
                layout = next((each for each in self._offered if _looks_like(kind, each)), None)
                if layout:
                    chosen.setdefault(kind, (layout, None))
        for kind, stand_in in (("cover", "content"), ("closing", "cover"), ("section", "cover")):
            if kind not in chosen:
                chosen[kind] = chosen[stand_in]
                if kind != "closing":
                    used = layout_name(chosen[kind][0])
                    self.gaps.append(Finding.of("template.gap/layout", kind=_NAMES[kind], layout=used))
        return chosen

    def _is_poster(self, sample: Reader, kind: str, ordinary: list[Reader]) -> bool:
        """A first or last slide with few texts that is not an ordinary one."""
        layout, texts = sample.parts[1], texts_by_size(sample)
        if not 0 < len(texts) <= (6 if kind == "cover" else 3) or (kind == "cover" and sample in ordinary):
            return False
        if not any(map(placeholder_of, texts)):
            return kind == "cover" or sample.box(texts[0]).center[1] > 0.3 * sample.canvas.height
        is_custom = layout.tree.get("type", "cust") in ("cust", "title")
        is_special = is_custom and not _looks_like("content", layout)
        return is_special and not (ordinary and layout is ordinary[0].parts[1])

    def _learned(self, samples: list[Reader], kind: str) -> Part | None:
        name = f"{kind.title()} (from slides)"
        layout = learned_layout(samples, name, is_poster=kind != "content") if samples else None
        if not (layout and _has_title(layout)):
            return None
        self._made.add(kind)
        if kind == "content" and len(text_slots(layout)) == 1:
            reader = Reader(self.deck, layout)
            frame = frame_of(reader, kind, None)[0]
            add_body(layout, frame.room, _BODY_SHARE * min(reader.canvas), ink_on(reader, frame.ground))
        self.gaps.append(Finding.of("template.gap/learned", kind=_NAMES[kind]))
        return layout

    def _content(self, usual: Part | None) -> Part:
        def rank(layout: Part) -> tuple[bool, ...]:
            reader, slots = Reader(self.deck, layout), text_slots(layout)
            is_roomy = len(slots) == 2 and any(reader.share(reader.box(each)) > ROOMY for each in slots)
            is_poster = any(_looks_like(kind, layout) for kind in ("cover", "section", "closing"))
            return not is_poster, is_roomy, layout is usual, _looks_like("content", layout), len(slots) == 1

        titled = [layout for layout in self._offered if _has_title(layout)]
        if not titled:
            raise Failure(Finding.of("template.no-title"))
        return max(titled, key=rank)


def _looks_like(kind: str, layout: Part) -> bool:
    stated, name = _SIGNS[kind]
    return layout.tree.get("type") == stated or bool(re.search(name, layout_name(layout), re.IGNORECASE))


def _has_title(layout: Part) -> bool:
    return "title" in map(placeholder_of, text_slots(layout))
