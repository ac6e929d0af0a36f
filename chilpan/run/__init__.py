"""In the builder: which pages must run, and their processes."""
