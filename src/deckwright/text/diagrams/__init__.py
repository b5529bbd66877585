"""Diagrams that are written as text: in our own lines of arrows, or in Mermaid."""
