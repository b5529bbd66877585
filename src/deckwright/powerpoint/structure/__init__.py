"""Scene-to-scene passes that give a drawn page the structure of a hand-made slide."""
