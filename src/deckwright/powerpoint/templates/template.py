"""Reading a PowerPoint file as a template: which layout serves which kind of page, and what is missing."""

import re
from collections import Counter

from deckwright.findings import Failure, Finding
from deckwright.powerpoint.package.opened import OpenedDeck, OpenPart
from deckwright.powerpoint.reading.nodes import Reader
from deckwright.powerpoint.reading.shapes import placeholder_of
from deckwright.powerpoint.templates.branding import ink_on, theme_of
from deckwright.powerpoint.templates.frames import Binding, frame_of, layout_name, text_slots
from deckwright.powerpoint.templates.learning import add_body, learned_layout, texts_by_size
from deckwright.scene.template import Frame, Template

#: For each kind of page, PowerPoint's type for its layout, and words that such a layout's name has.
_SIGNS = {
    "cover": ("title", r"title slide|cover|封面|标题幻灯片|標題投影片|表紙"),
    "section": ("secHead", r"section|divider|chapter|节标题|章节|过渡|章節"),
    "content": ("obj", r"and content|^content$|标题和内容|内容页|標題及"),
    "closing": ("", r"closing|thank|\bend\b|结束|封底|致谢"),
}
#: More samples than this tell nothing new.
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
        self._samples = [
            Reader(self.deck, part) for part in slides[:_MOST_SAMPLES] + slides[_MOST_SAMPLES:][-1:]
        ]
        self._offered = [layout for layout in self.deck.layouts() if text_slots(layout)]
        #: The kinds of page whose layouts were learned from slides.
        self._made: set[str] = set()
        frames = {}
        for kind, (layout, sample) in self._chosen().items():
            frames[kind], self.bindings[kind] = frame_of(Reader(self.deck, layout), kind, sample)
        reader = Reader(self.deck, self.bindings["content"].part)
        slots = [slot for frame in frames.values() for slot in frame.layout.slots]
        self.template = Template(
            reader.canvas, theme_of(reader, reader.canvas, frames["content"], slots, language), frames
        )
        #: For content pages that do not fill the body, which "Reset slide" would otherwise bring back empty.
        self.title_only = self._title_only(frames["content"])
        for kind in ("cover", "closing"):
            if self.bindings[kind].heading_index:
                remedy = 'its title stands where the sample slide has it, until "Reset slide" is used'
                self._gap(f"title placeholder for the heading of its {kind} layout", remedy)
        if not frames["content"].slot("body"):
            self._gap("content layout with a text placeholder", "text goes into text boxes under the title")

    def _title_only(self, content: Frame) -> Binding:
        def look(frame: Frame) -> object:
            return frame.heading, frame.layout.background, [node.bounds for node in frame.layout.artwork]

        for layout in self._offered:
            if len(text_slots(layout)) == 1 and _has_title(layout):
                frame, binding = frame_of(Reader(self.deck, layout), "content", None)
                if look(frame) == look(content):
                    return binding
        return self.bindings["content"]

    def _gap(self, lack: str, remedy: str) -> None:
        self.gaps.append(Finding("template.gap", f"the template has no {lack}", remedy))

    def _chosen(self) -> dict[str, tuple[OpenPart, Reader | None]]:
        samples = self._samples
        inner = [each for each in samples[1:] or samples if not self._is("cover", each.parts[1])]
        usual = Counter(each.parts[1] for each in inner[:-1] or inner).most_common(1)
        alike = [each for each in inner if each.parts[1] is usual[0][0]]
        alike = alike[:-1] if len(alike) > 2 and alike[-1] is samples[-1] else alike
        content = self._learned(alike, "content") or self._content(usual[0][0] if usual else None)
        chosen: dict[str, tuple[OpenPart, Reader | None]] = {"content": (content, None)}
        for kind, ends in (("cover", samples[:1]), ("closing", samples[2:][-1:])):
            posters = [each for each in ends if self._is_poster(each, kind, alike)]
            if learned := self._learned(posters, kind):
                chosen[kind] = learned, None
            elif posters and posters[0].parts[1] in self._offered:
                chosen[kind] = posters[0].parts[1], posters[0]
        # Where the design lives on slides, the deck's other layouts do not have it.
        for kind in () if "cover" in self._made else ("cover", "closing", "section"):
            if kind not in chosen and (
                layout := next((each for each in self._offered if self._is(kind, each)), None)
            ):
                chosen[kind] = layout, None
        for kind, stand_in in (("cover", "content"), ("closing", "cover"), ("section", "cover")):
            if kind not in chosen:
                chosen[kind] = chosen[stand_in]
                if kind != "closing":
                    self._gap(f"{kind} layout", f'{kind} pages use "{layout_name(chosen[kind][0])}"')
        return chosen

    def _is(self, kind: str, layout: OpenPart) -> bool:
        stated, name = _SIGNS[kind]
        return layout.tree.get("type") == stated or bool(re.search(name, layout_name(layout), re.IGNORECASE))

    def _is_poster(self, sample: Reader, kind: str, ordinary: list[Reader]) -> bool:
        """A first or last slide with few texts that is not an ordinary one."""
        layout, texts = sample.parts[1], texts_by_size(sample)
        if not 0 < len(texts) <= (6 if kind == "cover" else 3) or (kind == "cover" and sample in ordinary):
            return False
        if not any(map(placeholder_of, texts)):
            return kind == "cover" or sample.box(texts[0]).center[1] > 0.3 * sample.canvas.height
        is_special = layout.tree.get("type", "cust") in ("cust", "title") and not self._is("content", layout)
        return is_special and not (ordinary and layout is ordinary[0].parts[1])

    def _learned(self, samples: list[Reader], kind: str) -> OpenPart | None:
        layout = (
            learned_layout(samples, f"{kind.title()} (from slides)", kind != "content") if samples else None
        )
        if layout and _has_title(layout):
            self._made.add(kind)
            if kind == "content" and len(text_slots(layout)) == 1:
                reader = Reader(self.deck, layout)
                frame = frame_of(reader, kind, None)[0]
                add_body(layout, frame.room, _BODY_SHARE * min(reader.canvas), ink_on(reader, frame.ground))
            self._gap(
                f"layout with the design of its {kind} slides",
                "one is made from them; check the contact sheet",
            )
            return layout
        return None

    def _content(self, usual: OpenPart | None) -> OpenPart:
        def rank(layout: OpenPart) -> tuple[bool, ...]:
            reader, slots = Reader(self.deck, layout), text_slots(layout)
            roomy = any(
                reader.box(each).area > 0.3 * reader.canvas.width * reader.canvas.height for each in slots
            )
            is_poster = any(self._is(kind, layout) for kind in ("cover", "section", "closing"))
            return (
                not is_poster,
                len(slots) == 2 and roomy,
                layout is usual,
                self._is("content", layout),
                len(slots) == 1,
            )

        titled = [layout for layout in self._offered if _has_title(layout)]
        if not titled:
            message = (
                "the template has no layout with a title placeholder, and no sample slide with a heading"
            )
            raise Failure(
                Finding(
                    "template.no-title",
                    message,
                    "in PowerPoint, open View > Slide Master and tick Title on a layout",
                )
            )
        return max(titled, key=rank)


def _has_title(layout: OpenPart) -> bool:
    return "title" in map(placeholder_of, text_slots(layout))
