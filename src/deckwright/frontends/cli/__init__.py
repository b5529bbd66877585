"""The `deckwright` command."""

from deckwright.frontends.cli.entry import main

__all__ = ["main"]
