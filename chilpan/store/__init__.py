"""What a run consulted, and the cache that keeps the run."""
