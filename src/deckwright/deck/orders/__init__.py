"""What each kind of work order is about."""
