"""Changing an existing deck's slides, words and data."""
