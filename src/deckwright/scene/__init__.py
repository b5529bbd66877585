"""The typed tree that a page is parsed into once. Gates, previews and export all read it."""
