"""Icons by name: the project's own, then the bundled Tabler set."""
