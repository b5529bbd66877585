"""Table layout, shared by our own tables and imported ones."""
