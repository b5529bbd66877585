"""The stages of the fact check."""
