"""What the sources say, and whether a deck keeps to it."""
