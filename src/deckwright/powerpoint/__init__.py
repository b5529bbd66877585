"""PowerPoint files: opening, reading, editing and writing them."""
