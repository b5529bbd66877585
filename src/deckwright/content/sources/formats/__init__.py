"""One reader for each kind of file. They run in a child process, and give pieces of content."""
