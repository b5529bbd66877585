"""The stage runner. It knows tasks, gates and the recovery matrix, and nothing about slides."""
