"""The stages of a sister project, which follows its original in another language."""
