"""The `deckwright` command."""

from deckwright.cli.entry import main

__all__ = ["main"]
