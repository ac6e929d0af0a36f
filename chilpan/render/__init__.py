"""Results to HTML and notebooks."""
