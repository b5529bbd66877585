"""The `anthropic` driver: Claude, through the SDK."""
