"""Pages to requests."""
