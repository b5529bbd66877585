"""Existing PowerPoint files: opening them, reading them as pages, and changing only what is meant to change."""
