"""Taking the words out of a page, and putting others in their places."""
