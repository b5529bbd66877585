"""The look: themes and icons."""
