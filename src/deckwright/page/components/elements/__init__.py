"""The blocks that a page may use. `d:NAME` is declared and drawn in NAME.py, which is found by that name."""
