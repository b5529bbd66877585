"""Who writes the files that work orders name."""
