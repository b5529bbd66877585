"""What lies around a page's blocks: its headings, foot and artwork, and the room that they leave."""
