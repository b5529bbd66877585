"""Markdown as other tools extend it."""
