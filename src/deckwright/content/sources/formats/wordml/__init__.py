"""The markup of a Word file."""
