"""What a run depends on, and the store that keeps it."""
