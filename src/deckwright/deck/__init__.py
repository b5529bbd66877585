"""What each stage does for a deck: its actions, its rules, its work orders and who answers them."""
