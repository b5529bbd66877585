"""Small tables that are worked out from a long sheet of rows, so that nobody has to add them up."""
