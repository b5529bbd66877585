"""Page components: the writer states intent, and this package does the layout."""
