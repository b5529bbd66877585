"""The driver that needs no model. It arranges a document's own words, and never adds to them."""
