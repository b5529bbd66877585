"""Research, for a deck that has a topic and no documents."""

from collections.abc import Iterator
from functools import partial

from deckwright.deck.actions.registry import action
from deckwright.deck.orders.materials import ResearchMaterial
from deckwright.findings import Phrase
from deckwright.workflow.context import Context
from deckwright.workflow.project.files import digest, text_of
from deckwright.workflow.tasks import Authored, Extract

#: One worker to each, so that they neither repeat nor sway each other.
_ANGLES = {
    "background": "What it is, how it works and how it came about: definitions, actors, dated events.",
    "figures": "Its size and trend: recent figures, series over time and comparisons, with units and dates.",
    "outlook": "What is disputed or risky, real cases of success and failure, and what is expected next.",
}
_PREFIX = "sources/research_"


@action(str)
def research_topic(context: Context) -> Iterator[Authored]:
    choices = context.settings.choices
    topic = choices.get("brief")
    if not topic or choices.get("sources"):
        return
    if any(not file.startswith(_PREFIX) for file in context.project.files("sources")):
        return
    for name, angle in _ANGLES.items():
        file = f"{_PREFIX}{name}.md"
        yield Authored(
            key=f"research/{name}",
            label=Phrase.of("label.research", angle=name),
            file=file,
            extract=Extract(Phrase.of("label.brief"), digest(topic)),
            material=partial(ResearchMaterial, topic, angle),
            subject=partial(text_of, file),
        )
