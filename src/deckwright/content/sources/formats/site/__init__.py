"""Telling a web page's article from the site around it."""
