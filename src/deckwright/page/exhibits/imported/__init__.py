"""The JSON of PPT Master's markers. Whatever cannot be honoured raises ValueError, with the reason."""
