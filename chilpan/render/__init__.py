"""A page's HTML."""
