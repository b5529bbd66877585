"""Small hand-built scenes for the tests of text flow and rendering."""

import io

from PIL import Image

from deckwright.scene.canvas import Canvas
from deckwright.scene.flow import flow
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Bitmap, Text
from deckwright.scene.page import Page
from deckwright.scene.paint import Color
from deckwright.scene.text import Paragraph, Run
from deckwright.text.fonts.font import Font

BLACK, RED, BLUE = Color("000000"), Color("FF0000"), Color("0000FF")


def run(text, size=20, family="Arial", **style):
    return Run(text, Font((family,), size), BLACK, **style)


def text_node(*runs, frame=None, **paragraph):
    frame = frame or Box(20, 20, 360, 160)
    return Text(paragraphs=flow([Paragraph(runs, **paragraph)], frame), frame=frame)


def page_of(*nodes, **fields):
    return Page(canvas=Canvas(400, 200), nodes=list(nodes), **fields)


def two_tone_bitmap(kind="PNG"):
    """Red on the left and blue on the right."""
    picture = Image.new("RGB", (64, 32), "red")
    picture.paste("blue", (32, 0, 64, 32))
    output = io.BytesIO()
    picture.save(output, kind)
    return Bitmap(output.getvalue(), f"image/{kind.lower()}", 64, 32)
