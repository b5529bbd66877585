"""Rules that hold the numbers of a deck against the sources."""
