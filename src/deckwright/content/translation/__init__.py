"""A deck's words in another language: where they are kept, and what they must keep."""
