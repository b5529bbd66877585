"""Markdown as typed parts, and back."""
