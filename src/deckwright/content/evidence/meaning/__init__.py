"""Figures with their meaning, and matching those that a deck types to those that its sources state."""
