"""What the engine, the stage actions and the drivers hand to each other."""
