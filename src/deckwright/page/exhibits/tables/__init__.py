"""What a table shows beyond its words: the roles of its rows, its looks, and the marks in its cells."""
