"""Placing the boxes of a flow, and leading its arrows between them."""
