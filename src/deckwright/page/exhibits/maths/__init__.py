"""A formula that stands by itself, as a drawing."""
