"""A PDF has only placed words and shapes; its structure is worked out from where they stand."""
