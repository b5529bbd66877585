"""What an existing deck holds."""
