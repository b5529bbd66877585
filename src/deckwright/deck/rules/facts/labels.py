"""What each figure on a page is given for: by its sentence, its row and column, or the label beside it."""

from collections.abc import Iterator, Sequence

from deckwright.content.evidence.claims import Claim, claims_of, figures_in, topic_words, without_figures
from deckwright.content.evidence.facts import Fact, facts_of
from deckwright.content.plan.outline import table
from deckwright.deck.rules.page_text import paragraph_as_read
from deckwright.scene.exhibits import Chart
from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Group, Node, Text

#: On a page with more texts than this, a neighbour says little, and finding it would take quadratic time.
_MOST_TEXTS = 200
#: As many as a card has beside its figure: an icon, a label and a remark.
_NEAREST = 3


def stated_claims(rows: Sequence[Sequence[str]], node: Node) -> list[Claim]:
    """`rows` are the node's data, if it is a table or a chart."""
    if isinstance(node, Text):
        markdown = "\n\n".join(filter(_has_words, map(paragraph_as_read, node.paragraphs)))
    else:
        markdown = table(rows[0], rows[1:]) if rows else ""
    facts = facts_of(markdown) if any(map(str.isdigit, markdown)) else []
    return [claim for fact in facts for claim in claims_of(fact)]


def labelled_claims(node: Text, texts: Sequence[Text]) -> Iterator[Claim]:
    """A figure that stands alone is labelled by the rest of its text box, else by the nearest words in line."""
    lines = list(map(paragraph_as_read, node.paragraphs))
    lone = [line for line in lines if figures_in(line) and not _has_words(line)]
    if len(lone) != 1:
        return
    label = next(filter(_has_words, lines), "") or next(filter(_has_words, _in_line(node, texts)), "")
    first_line = label.partition("\n")[0]
    passage = f"{without_figures(first_line)}: {lone[0]}"
    words = topic_words(without_figures(passage))
    fact = Fact("", "sentence", passage, "", 0, 0, "", ())
    yield Claim(figures_in(lone[0])[0], words, words, fact, text=lone[0])


def beside(claim: Claim, node: Node, texts: Sequence[Text], icons: Sequence[Group]) -> Claim:
    """With what else could give it a sign as its headings: the title, the texts around it, a falling arrow."""
    if isinstance(node, Group):
        title = node.exhibit.title if isinstance(node.exhibit, Chart) else None
        around = [title.text] if title else []
    else:
        around = [each.text for each in texts if each.placeholder == "title" or each is node]
        around += _in_line(node, [*texts, *icons])[:_NEAREST]
    return claim._replace(fact=claim.fact._replace(headings=tuple(around)))


def _in_line(node: Node, others: Sequence[Text | Group]) -> list[str]:
    """What stands beside, above or below it, nearest first. An icon says its name."""
    if len(others) > _MOST_TEXTS:
        return []
    bounds = node.bounds
    gaps = (
        (_gap(bounds, each.bounds), each.text if isinstance(each, Text) else each.icon)
        for each in others
        if each is not node
    )
    return [text for gap, text in sorted(gaps) if gap < float("inf")]


def _has_words(text: str) -> bool:
    return bool(topic_words(without_figures(text)))


def _gap(one: Box, other: Box) -> float:
    """How far apart they are, if one is beside, above or below the other."""
    across = max(one.x - other.right, other.x - one.right)
    down = max(one.y - other.bottom, other.y - one.bottom)
    return max(across, down) if min(across, down) < 0 else float("inf")
