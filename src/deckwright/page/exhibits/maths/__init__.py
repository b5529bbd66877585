"""LaTeX as a small tree, and that tree as a drawing or as a line of text."""
