"""A page as a notebook to download, and that notebook's view."""
