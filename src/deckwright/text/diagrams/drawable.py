"""Which fences of a source can be drawn, and as what."""

from deckwright.text.diagrams.flows import read_flow
from deckwright.text.diagrams.mermaid import kind_of
from deckwright.text.diagrams.sequences import Closing, read_sequence
from deckwright.text.diagrams.tabular import rows_of


def component_for(language: str, code: str) -> str:
    """The name of the component that takes this Mermaid as its body; empty when none can read it all."""
    match kind_of(code) if language == "mermaid" else "":
        case "flowchart":
            flow = read_flow(code)
            return "diagram" if flow.titles and not (flow.unread or flow.is_too_large) else ""
        case "sequence":
            exchange = read_sequence(code)
            return "sequence" if exchange.messages and not (exchange.unread or exchange.is_too_large) else ""
        case "pie":
            return "chart" if rows_of(code) else ""
        case "gantt":
            return "gantt" if rows_of(code) else ""
    return ""


def words_drawn(code: str) -> list[str]:
    """What its drawing says, without Mermaid's own words and the names that it gives to boxes."""
    match component_for("mermaid", code):
        case "diagram":
            flow = read_flow(code)
            return [*flow.titles.values(), *flow.groups, *(edge.label for edge in flow.edges)]
        case "sequence":
            exchange = read_sequence(code)
            labels = (step.label for step in exchange.steps if not isinstance(step, Closing))
            return [*exchange.titles.values(), *labels]
        case "chart" | "gantt":
            return [cell for row in rows_of(code)[1:] for cell in row]
    return [code]
