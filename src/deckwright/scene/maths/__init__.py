"""Reading LaTeX, and setting it on one line of text."""
