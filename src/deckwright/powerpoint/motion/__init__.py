"""Transitions, entrances and narration."""
