"""Somebody's PowerPoint file as a template."""
