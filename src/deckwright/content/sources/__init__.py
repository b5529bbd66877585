"""The documents that people bring, and the content that is read from them."""
