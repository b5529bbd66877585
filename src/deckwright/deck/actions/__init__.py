"""What each stage has to do, as a list of tasks. An action lists work; the engine decides what is open."""
