"""Reads any SVG into the scene tree. `document.py` is the way in."""
