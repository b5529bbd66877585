"""Finding fonts and measuring text."""
