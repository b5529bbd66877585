"""Deckwright turns documents into PowerPoint decks that people can edit."""
