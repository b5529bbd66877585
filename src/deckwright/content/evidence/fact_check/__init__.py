"""The fact check: claims, the passages that a checker is shown, and its verdicts."""
