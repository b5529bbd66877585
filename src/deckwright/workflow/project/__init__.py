"""A project folder: its files, its lock, its records and its earlier versions."""
