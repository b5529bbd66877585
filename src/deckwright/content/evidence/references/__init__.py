"""Data by reference: a block names cells of a source, and code copies them whenever the block is read."""
