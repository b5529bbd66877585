"""The Mermaid of a source, which components draw."""

from deckwright.text.markdown.parts import Code, Part


def drawn_as(part: Part | None) -> str:
    """The name of its component and of its layout; empty for any other part."""
    if not isinstance(part, Code) or part.language != "mermaid":
        return ""
    from deckwright.text.diagrams.drawable import component_for

    return component_for(part.language, part.text)
