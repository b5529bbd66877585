"""A picture, with its caption and credit."""

import functools
import math

from deckwright.page.components import attributes
from deckwright.page.components.block import Component, Extent, least_visual_height
from deckwright.page.components.declaration import Declaration, PageLayout
from deckwright.page.components.pen import Pen
from deckwright.page.components.prose import height_of, paragraph, prose
from deckwright.page.components.svg_pictures import painted
from deckwright.scene.geometry import Box, Rect
from deckwright.scene.nodes import Bitmap, Node, Picture
from deckwright.scene.text import Paragraph

_FOCUS = {
    "center": (0.5, 0.5),
    "top": (0.5, 0.0),
    "bottom": (0.5, 1.0),
    "left": (0.0, 0.5),
    "right": (1.0, 0.5),
}
#: With no `fit`, a picture is cropped only while this share of it is left.
_KEPT = 0.6
#: A small picture that is shown whole is not enlarged past this, where it would blur.
_ENLARGEMENT = 1.6


class Photo(Component):
    declaration = Declaration(
        "picture",
        "media",
        holds="a caption",
        notes="A picture's `fit` is `cover` (crop, keeping `focus`) or `contain` (screenshots and figures). "
        "Always give `alt`.",
        example="""<d:row>
<d:picture href="../images/site.jpg" alt="The dam at dawn" credit="Photo: A. Lee"/>
<d:list>
<d:item icon="bolt" title="1.27 GW">Seven stations on one river</d:item>
<d:item icon="clock" title="Ten years">Built in two phases</d:item>
</d:list>
</d:row>""",
        layouts=[
            PageLayout(
                "picture",
                "图片",
                'a row: it with `grow="2"`, beside a `d:list`. `fit="contain"` for charts and screenshots',
                suits="something to see",
                holds="it, and 2-3 points on what to notice",
            )
        ],
    )
    href = attributes.text(required=True)
    alt = attributes.text()
    credit = attributes.text()
    fit = attributes.choice(("cover", "contain"), listed=False)
    focus = attributes.choice(_FOCUS, "center")

    fills_height = has_edge = is_scalable = True

    @functools.cached_property
    def loaded(self) -> tuple[Bitmap, str] | None:
        file = self.document.file(self.href, self.source.element)
        if file and file.is_svg:
            return painted(file, self.document, self.source.element)
        return self.document.bitmap(self.href, self.source.element)

    def caption(self, pen: Pen, align: str = "start") -> list[Paragraph]:
        run = pen.run(pen.size("caption", ceiling=1.15), "muted")
        credit = [paragraph(pen, self.credit, pen.run(pen.floor("caption"), "muted"), align)]
        return prose(pen, self.body, run, align=align) + (credit if self.credit else [])

    def _caption_height(self, pen: Pen, width: float) -> float:
        height = height_of(self.caption(pen), width)
        return height + pen.px(10) if height else 0.0

    def measure(self, pen: Pen, width: float) -> Extent:
        natural = width * self.loaded[0].height / self.loaded[0].width if self.loaded else math.inf
        least = min(least_visual_height(pen, 250), natural)
        return Extent(least + self._caption_height(pen, width), math.inf)

    def picture(self, pen: Pen, box: Box, fit: str, radius: float = 0.0) -> Picture | None:
        if not self.loaded:
            return None
        bitmap, source = self.loaded
        whole, filling = sorted((box.width / bitmap.width, box.height / bitmap.height))
        cropped = fit == "cover" or (not fit and whole / filling >= _KEPT and filling <= pen.px(_ENLARGEMENT))
        scale = filling if cropped else min(whole, pen.px(_ENLARGEMENT))
        width, height = bitmap.width * scale, bitmap.height * scale
        across, down = _FOCUS[self.focus if cropped else "center"]
        box = pen.mirrored(box)
        x, y = box.x + (box.width - width) * across, box.y + (box.height - height) * down
        extent = Box(x, y, width, height)
        return Picture(
            bitmap=bitmap,
            geometry=Rect(box, radius, radius) if cropped else Rect(extent),
            extent=extent,
            source=source,
            alt=self.alt or " ".join(self.body.split()),
        )

    def draw(self, pen: Pen, box: Box) -> list[Node]:
        below = self._caption_height(pen, box.width)
        area = box._replace(height=max(box.height - below, 1.0))
        picture = self.picture(pen, area, self.fit, pen.px(pen.styling.radius))
        nodes: list[Node] = [picture] if picture else []
        if below:
            shown = picture.box if picture else area
            caption = self.caption(pen, "center" if shown.width < box.width - 1 else "start")
            frame = box._replace(y=shown.bottom + pen.px(10), height=below - pen.px(10))
            nodes.append(pen.text(caption, frame))
        return nodes
