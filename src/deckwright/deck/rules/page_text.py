"""A page's text with its raised and lowered digits kept apart. Run together, 10 and a raised 6 would read 106."""

from deckwright.scene.nodes import Text
from deckwright.scene.text import Paragraph, Run
from deckwright.text.superscripts import shifted


def run_as_read(run: Run) -> str:
    return shifted(run.text, run.rise)


def paragraph_as_read(paragraph: Paragraph) -> str:
    return paragraph.spelled(run_as_read)


def text_as_read(node: Text) -> str:
    return "\n".join(map(paragraph_as_read, node.paragraphs))
