"""What a deck says: its sources, the evidence in them, the plan and its pictures."""
