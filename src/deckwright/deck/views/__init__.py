"""A project's files as objects, each read once and shared by the stages of one command."""
