"""New data in an existing deck."""
