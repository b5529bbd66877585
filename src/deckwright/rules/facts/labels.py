"""What each figure on a page is given for: by its sentence, its row and column, or the label beside it."""

from collections.abc import Iterator, Sequence

from deckwright.evidence.claims import Claim, claims_of, figures_in, topic_words, without_figures
from deckwright.evidence.facts import Fact, facts_of
from deckwright.plan.outline import table
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Node, Text

#: On a page with more texts than this, a neighbour says little, and finding it would take quadratic time.
_MOST_TEXTS = 200


def stated_claims(rows: Sequence[Sequence[str]], node: Node) -> list[Claim]:
    """`rows` are the node's data, if it is a table or a chart."""
    if isinstance(node, Text):
        markdown = "\n\n".join(text for each in node.paragraphs if _has_words(text := each.text))
    else:
        markdown = table(rows[0], rows[1:]) if rows else ""
    facts = facts_of(markdown) if any(map(str.isdigit, markdown)) else []
    return [claim for fact in facts for claim in claims_of(fact)]


def labelled_claims(node: Text, texts: Sequence[Text]) -> Iterator[Claim]:
    """A figure that stands alone is labelled by the rest of its text box, else by the nearest words in line."""
    lines = [paragraph.text for paragraph in node.paragraphs]
    lone = [line for line in lines if figures_in(line) and not _has_words(line)]
    if len(lone) != 1:
        return
    label = next(filter(_has_words, lines), "")
    if not label and len(texts) <= _MOST_TEXTS:
        gaps = ((_gap(node.bounds, each.bounds), each.text) for each in texts if each is not node)
        label = next((text for gap, text in sorted(gaps) if gap < float("inf") and _has_words(text)), "")
    passage = f"{without_figures(label.partition(chr(10))[0])}: {lone[0]}"
    words = topic_words(without_figures(passage))
    yield Claim(figures_in(lone[0])[0], words, words, Fact("", "sentence", passage, "", 0, 0, "", ()))


def _has_words(text: str) -> bool:
    return bool(topic_words(without_figures(text)))


def _gap(one: Box, other: Box) -> float:
    """How far apart they are, if one is beside, above or below the other."""
    across = max(one.x - other.right, other.x - one.right)
    down = max(one.y - other.bottom, other.y - one.bottom)
    return max(across, down) if min(across, down) < 0 else float("inf")
